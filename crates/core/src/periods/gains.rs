//! Counts what each player gains in a period.

use bevy_ecs::world::World;

use super::board::PeriodBoard;
use super::registry::Boards;
use crate::saving;
use crate::state::changes::ChangeEvent;
use crate::state::events::WipeEvent;
use crate::state::holder::{Holder, Network};
use crate::state::player::Player;

/// A loss counts against a gain, so that buying and selling again earns nothing.
pub(super) fn on_change(world: &mut World, change: &ChangeEvent) {
    let boards = world.resource::<Boards>().by_variable.get(&change.name);
    let Some((player, boards)) = change.player.zip(boards.cloned()) else {
        return;
    };
    for board in boards.iter() {
        if change.after.is_none() {
            remove_unpaid_gains(world, player, board, &change.name);
        } else if change.gain() != 0 {
            let period_id = board.current_id(world);
            player.add(
                world,
                &board.gain_key(&period_id, &change.name),
                change.gain(),
            );
            Network.start(world, &board.open_key(&period_id), 1);
        }
    }
}

fn remove_unpaid_gains(world: &mut World, player: Player, board: &PeriodBoard, stored: &str) {
    let open = board.open_periods(world).into_iter();
    let keys: Vec<_> = open
        .map(|period_id| board.gain_key(period_id, stored))
        .collect();
    for key in keys {
        player.remove(world, &key);
    }
}

/// Wiping a variable wipes the gains made in it, even if their board is no longer in its file.
pub(super) fn on_wipe(world: &mut World, wipe: &WipeEvent) {
    let sources = &world.resource::<Boards>().sources;
    let modules: Vec<_> = sources
        .iter()
        .map(|(names, _)| format!("{}.", names.module))
        .collect();
    if modules.iter().any(|module| wipe.prefix.starts_with(module)) {
        return;
    }
    let mut gains = Vec::new();
    for module in modules {
        for board_and_period in Network.under(world, &format!("{module}open.")) {
            gains.push(format!("{module}{board_and_period}.{}", wipe.prefix));
        }
    }
    for gain in gains {
        if wipe.is_exact {
            saving::purge(world, &gain);
        } else {
            saving::wipe(world, &gain);
        }
    }
}
