//! Who may use the wardrobe and the shop.

use rungstone_core::access::permissions;
use rungstone_core::prelude::*;

use super::settings::Settings;

pub(super) fn check_wardrobe(world: &World, player: Player) -> Outcome {
    if !world.config::<Settings>().has_wardrobe {
        return Err(notice("armorskin.wardrobe.disabled"));
    }
    check_node(world, player, "exyliaarmorskin.wardrobe")
}

pub(super) fn check_buying(world: &World, player: Player) -> Outcome {
    check_node(world, player, "exyliaarmorskin.buy")
}

fn check_node(world: &World, player: Player, node: &str) -> Outcome {
    if !permissions::has(world, player, node) {
        return Err(notice("armorskin.feature-locked"));
    }
    Ok(())
}
