//! What becomes of variables when the server starts, and when a player joins or quits.

use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::changes;
use rungstone_core::state::holder::Network;
use rungstone_core::stats::variables::{Declarations, Edit, Variable, stored_name};

/// Temporary global variables last for as long as any server of the network runs.
pub(super) fn start(world: &mut World) {
    if saving::peers(world).is_empty() {
        let is_global = true;
        Network.remove_under(world, &temporary_prefix(is_global));
    }
    apply_declarations(world);
}

/// Watches every declared variable for changes, and gives the global ones their starting values.
pub(super) fn apply_declarations(world: &mut World) {
    let declarations = world.config::<Declarations>();
    let names = declarations
        .0
        .values()
        .map(|declared| declared.stored_as.clone());
    changes::watch(world, "variables", names);
    give_starting_values(world, None);
}

pub(super) fn join(world: &mut World, player: Player) {
    // After a crash there was no quit.
    forget_temporary(world, player);
    give_starting_values(world, Some(player));
}

pub(super) fn forget_temporary(world: &mut World, player: Player) {
    let is_global = false;
    player.remove_under(world, &temporary_prefix(is_global));
}

fn temporary_prefix(is_global: bool) -> String {
    let is_permanent = false;
    stored_name("", is_global, is_permanent)
}

/// Without a player, it gives those of the global variables.
fn give_starting_values(world: &mut World, player: Option<Player>) {
    for declared in world.config::<Declarations>().0.values() {
        if let Some(variable) = Variable::with_parts(declared).next()
            && let Some(start) = declared.start
            && variable.value(world, player).is_none()
        {
            changes::unearned(world, |world| {
                variable.write(world, player, Edit::Give(start))
            });
        }
    }
}
