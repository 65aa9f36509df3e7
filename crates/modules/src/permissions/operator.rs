//! `/op` and `/deop`.

use rungstone_core::access::grants;
use rungstone_core::commands::Form;
use rungstone_core::prelude::*;

pub(super) fn commands() -> [Form; 2] {
    [
        command("op <player>", op).changes(),
        command("deop <player>", deop).changes().punishes(),
    ]
}

fn op(world: &mut World, call: &Call) -> Outcome {
    grants::set_operator(world, call.player()?, true);
    call.reply(world, notice("permissions.opped"));
    Ok(())
}

fn deop(world: &mut World, call: &Call) -> Outcome {
    grants::set_operator(world, call.player()?, false);
    call.reply(world, notice("permissions.deopped"));
    Ok(())
}
