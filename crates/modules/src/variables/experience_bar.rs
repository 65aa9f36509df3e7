//! Shows the level of one variable on the experience bar.

use std::sync::Arc;

use rungstone_core::prelude::*;
use rungstone_core::state::changes::ChangeEvent;
use rungstone_core::stats::variables::{Declarations, Declared, Part, Variable};
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

/// If `declared` is the bar's variable, announces a new level and redraws the bar.
pub(super) fn follow(world: &mut World, declared: &Declared, change: &ChangeEvent) {
    if declared.is_on_experience_bar
        && let Some(player) = change.player
        && let Some(curve) = &declared.curve
    {
        let before = curve.level(change.before.unwrap_or(0));
        let after = curve.level(change.after.unwrap_or(0));
        if after > before {
            notice("variables.level-up")
                .with("level", after)
                .send(world, player);
        }
        draw(world, player);
    }
}

pub(super) fn draw(world: &mut World, player: Player) {
    let declarations = world.config::<Declarations>();
    let (level, progress) = declarations
        .0
        .values()
        .find_map(|declared| level_and_progress(world, player, declared))
        .unwrap_or_default();
    outbox::send(world, player, Output::Experience { level, progress });
}

/// `None` unless `declared` is the bar's variable, and the player holds it.
fn level_and_progress(
    world: &World,
    player: Player,
    declared: &Arc<Declared>,
) -> Option<(i32, f32)> {
    if !declared.is_on_experience_bar {
        return None;
    }
    let curve = declared.curve.as_ref()?;
    let variable = Variable::with_parts(declared).next()?;
    let xp = variable.value(world, Some(player))?;
    let percentage = curve.part(Part::ProgressPercentage, xp)?;
    Some((curve.level(xp) as i32, percentage as f32 / 100.0))
}
