//! `/kits` and `/kitsadmin`.

use rungstone::Player;
use rungstone::events::{ClaimEvent, emit};
use rungstone::module::config::Configs;
use rungstone::module::goods::give_item;
use rungstone::module::rules::Bill;
use rungstone::module::text::Tokens;
use rungstone::module::{Arg, Call, Form, Holder, Notice, Outcome, command, menus, notice};
use valence::prelude::{ItemStack, World};

use crate::config::{Kit, Kits};

const CLAIMED: &str = "kits.claimed";

const KIT: Arg<String> = Arg::new("kit", |_, text| Ok(text.to_lowercase())).suggesting(|world| {
    let kits = world.config::<Kits>();
    kits.all.iter().map(|kit| kit.id.clone()).collect()
});

pub(crate) fn all() -> [Form; 3] {
    [
        command("kits", open_menu),
        command("kits claim <kit>", claim).arg(KIT).changes(),
        command("kitsadmin reset <player>", reset)
            .permission("kits.admin")
            .changes(),
    ]
}

fn open_menu(world: &mut World, call: &Call) -> Outcome {
    menus::open(world, call.sender()?, "kits");
    Ok(())
}

fn claim(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let id = call.get(&KIT)?;
    let kits = world.config::<Kits>();
    let Some(kit) = kits.all.iter().find(|kit| kit.id == id) else {
        return Err(notice("kits.unknown").with("kit", id));
    };
    let reason = format!("kit {id}");
    claimable(world, player, kit)?.charge(world, player, &reason)?;

    let tokens = Tokens::new().with("kit", &kit.name);
    call.reply(world, notice("kits.claimed").with_all(&tokens));
    give_item(
        world,
        player,
        &ItemStack::new(kit.item, 1, None),
        kit.count,
        &reason,
    );
    kit.reward.run(world, player, &reason, tokens);
    // The kit is given already. If the bonus cannot be paid, say so, and do not return an error.
    let is_first = player.add(world, CLAIMED, 1) == 1;
    if is_first && let Err(refusal) = kits.first_kit_bonus.pay(world, player, &reason) {
        call.reply(world, refusal);
    }
    emit(
        world,
        ClaimEvent {
            player,
            module: "kits",
            id,
        },
    );
    Ok(())
}

/// Decides, and changes nothing.
pub(crate) fn claimable(world: &World, player: Player, kit: &Kit) -> Result<Bill, Notice> {
    let bill = kit.gate.check(world, player, &kit.record())?;
    kit.reward.check(world)?;
    Ok(bill)
}

pub(crate) fn count_ready(world: &World, player: Player) -> usize {
    let kits = world.config::<Kits>();
    kits.all
        .iter()
        .filter(|kit| claimable(world, player, kit).is_ok())
        .count()
}

fn reset(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let count = player.under(world, "kits.last.").len();
    player.remove_under(world, "kits.last.");
    call.reply(world, notice("kits.reset").with("count", count));
    Ok(())
}
