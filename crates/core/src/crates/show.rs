//! A show is the animation of a result that is already stored. However it ends, that changes only
//! when the player is told, never what they have.

use std::sync::Arc;

use bevy_ecs::component::Component;

use super::definition::Crate;
use super::prize::{Award, DrawnPrize};
use super::registry;
use super::spin::Spin;
use crate::prelude::*;
use crate::state::events::{JoinEvent, QuitEvent};
use crate::view::stage::Stage;

/// The opening that a player is watching. They watch one at a time, whichever crate it is of.
#[derive(Component, Clone)]
pub(super) struct Show {
    pub(super) the_crate: Arc<Crate>,
    /// One for each reel.
    pub(super) prizes: Vec<DrawnPrize>,
    /// How many of the prizes the player has been told of.
    pub(super) told: usize,
    /// Ticks since the result was stored.
    pub(super) age: u32,
    /// Where the 3D opening stands. It is `None` for reels in a menu.
    pub(super) stage: Option<Stage>,
    pub(super) spin: Spin,
}

/// Whether a show goes on after this tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShowStatus {
    Playing,
    Over,
}

pub(super) fn current(world: &World, player: Player) -> Option<&Show> {
    world.get(player.entity())
}

/// Whether the player's show has a prize still to reveal.
pub(super) fn is_spinning(world: &World, player: Player) -> bool {
    current(world, player).is_some_and(|show| show.told < show.prizes.len())
}

/// Whether the player is watching a 3D opening.
pub(super) fn is_spatial(world: &World, player: Player) -> bool {
    current(world, player).is_some_and(|show| show.stage.is_some())
}

pub(super) fn play_spin_effects(world: &mut World, player: Player, the_crate: &Crate) {
    let cause = Cause::new("crate", Tokens::new());
    the_crate.settings.on_spin.run(world, player, cause);
}

/// Tells the player of those among the first `count` prizes that they have not heard of.
pub(super) fn tell_up_to(world: &mut World, player: Player, count: usize) {
    let Some(mut show) = world.get_mut::<Show>(player.entity()) else {
        return;
    };
    let already_told = show.told;
    if already_told >= count {
        return;
    }
    show.told = count;

    let the_crate = show.the_crate.clone();
    let prizes = show.prizes.clone();
    store_untold(world, player, &the_crate, &prizes[count..]);
    for drawn in &prizes[already_told..count] {
        tell(world, player, &the_crate, drawn);
    }
}

/// The prizes that were not yet told stay stored, for [`tell_after_absence`].
pub(super) fn forget_on_quit(world: &mut World, &QuitEvent(player): &QuitEvent) {
    player.take::<Show>(world);
}

/// Tells of the prizes whose show a quit or a crash cut short.
pub(super) fn tell_after_absence(world: &mut World, &JoinEvent(player): &JoinEvent) {
    for the_crate in registry::all(world) {
        let stored = player
            .text(world, &the_crate.stored.untold)
            .unwrap_or_default();
        let untold: Vec<_> = stored
            .split(' ')
            .filter_map(|word| decode(&the_crate, word))
            .collect();
        player.remove(world, &the_crate.stored.untold);
        for drawn in &untold {
            tell(world, player, &the_crate, drawn);
        }
    }
}

pub(super) fn tell(world: &mut World, player: Player, the_crate: &Crate, drawn: &DrawnPrize) {
    let Crate {
        messages, settings, ..
    } = the_crate;
    let (message, effects) = match drawn.award {
        Award::Won => (&messages.won, &settings.on_win),
        Award::Duplicate { .. } => (&messages.duplicate, &settings.on_duplicate),
    };
    let tokens = drawn.tokens();
    message.clone().with_all(&tokens).send(world, player);
    effects.run(world, player, Cause::new("crate", tokens.clone()));
    if drawn.award == Award::Won {
        let tier = &drawn.prize.tier;
        tier.effects
            .run(world, player, Cause::new("crate", tokens.clone()));
        Actions::broadcasting(&tier.broadcast).run(
            world,
            player,
            Cause::new("crate", tokens.clone()),
        );
    }
    drawn.prize.reward.announce(world, player, tokens);
}

pub(super) fn store_untold(
    world: &mut World,
    player: Player,
    the_crate: &Crate,
    untold: &[DrawnPrize],
) {
    if untold.is_empty() {
        player.remove(world, &the_crate.stored.untold);
    } else {
        let words: Vec<_> = untold.iter().map(encode).collect();
        player.set(world, &the_crate.stored.untold, words.join(" "));
    }
}

/// A prize is stored as `<id>`, and a duplicate as `<id>:<refund>`.
fn encode(drawn: &DrawnPrize) -> String {
    match drawn.award {
        Award::Won => drawn.prize.id.clone(),
        Award::Duplicate { refund } => format!("{}:{refund}", drawn.prize.id),
    }
}

/// Gives `None` for a prize that the crate no longer has.
fn decode(the_crate: &Crate, word: &str) -> Option<DrawnPrize> {
    let (id, refund) = word.split_once(':').unwrap_or((word, ""));
    let award = match refund.parse() {
        Ok(refund) => Award::Duplicate { refund },
        Err(_) => Award::Won,
    };
    let prize = the_crate.prize(id)?.clone();
    Some(DrawnPrize { prize, award })
}
