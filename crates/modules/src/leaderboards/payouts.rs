//! The command by which a panel's winners are paid when its period ends.

use rungstone_core::commands::Form;
use rungstone_core::periods::{self, POSITION};
use rungstone_core::prelude::*;

use super::commands::PANEL;

pub(super) fn commands() -> [Form; 1] {
    let reward = command("leaderboardadmin reward <player> <panel> <position>", pay);
    [reward.arg(PANEL).arg(POSITION).changes()]
}

/// A position gets every reward that covers it.
fn pay(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let panel = call.get(&PANEL)?;
    let position = call.get(&POSITION)? as u32;
    let mut count = 0;
    if let Some(board) = &panel.gains {
        let prizes: Vec<_> = board
            .prizes
            .iter()
            .filter(|it| it.positions.contains(&position))
            .collect();
        let tokens = Tokens::new()
            .with("position", position)
            .with("panel", &panel.title);
        periods::pay(world, player, board, &prizes, &tokens)?;
        count = prizes.len();
    }
    call.reply(
        world,
        notice("leaderboards.admin.rewarded").with("count", count),
    );
    Ok(())
}
