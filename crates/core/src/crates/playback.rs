//! Starting, advancing and ending a show, whether it is in a menu or in the world.

use std::sync::Arc;

use super::definition::Crate;
use super::prize::DrawnPrize;
use super::settings::OpeningStyle;
use super::show::{self, Show, ShowStatus};
use super::spin::Spin;
use super::{reels, registry, spatial};
use crate::prelude::*;
use crate::runtime::events::{ReloadEvent, TickEvent};
use crate::runtime::random::Random;
use crate::state::events::SneakEvent;
use crate::state::player;
use crate::view::outbox;
use crate::view::stage::Stage;

pub(super) fn begin(
    world: &mut World,
    player: Player,
    the_crate: &Arc<Crate>,
    prizes: Vec<DrawnPrize>,
) {
    let stage = match the_crate.settings.opening {
        OpeningStyle::Inventory | OpeningStyle::Instant => None,
        OpeningStyle::Spatial => player.presence(world).map(Stage::in_front_of),
    };
    // Another crate's 3D opening may still be waiting at its buttons.
    if stage.is_none() && show::is_spatial(world, player) {
        end(world, player);
    }

    let seed = world.resource_mut::<Random>().between(0, i64::MAX) as u64;
    show::store_untold(world, player, the_crate, &prizes);
    let show = Show {
        the_crate: the_crate.clone(),
        prizes,
        told: 0,
        age: 0,
        stage,
        spin: Spin::new(the_crate, seed),
    };
    player.insert(world, show);

    if stage.is_some() {
        spatial::begin(world, player);
    } else {
        reels::begin(world, player, the_crate);
    }
}

pub(super) fn advance_all(world: &mut World, _: &TickEvent) {
    for player in player::online_with(world, |_: &Show| true) {
        advance(world, player);
    }
}

fn advance(world: &mut World, player: Player) {
    let Some(show) = show::current(world, player) else {
        return;
    };
    // Nothing may reveal the result before it is stored.
    if show.age == 0 && !outbox::is_saved(world, player) {
        return;
    }

    let mut show = show.clone();
    show.age += 1;
    player.insert(world, show.clone());
    let status = match show.stage {
        Some(stage) => spatial::advance(world, player, &show, stage),
        None => reels::advance(world, player, &show),
    };
    if status == ShowStatus::Over {
        end(world, player);
    }
}

pub(super) fn skip_on_sneak(world: &mut World, &SneakEvent(player): &SneakEvent) {
    if show::is_spatial(world, player) {
        end(world, player);
    }
}

pub(super) fn end_all_after_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        use_reloaded_crate(world, player);
        end(world, player);
    }
}

/// The prizes that are left are announced with the effects of the new files, if those still have
/// the crate.
fn use_reloaded_crate(world: &mut World, player: Player) {
    if let Some(show) = show::current(world, player)
        && let Some(reloaded) = registry::find(world, &show.the_crate.id)
        && let Some(mut show) = world.get_mut::<Show>(player.entity())
    {
        show.the_crate = reloaded;
    }
}

/// Skips the rest of the player's show, if they have one, and tells them of every prize.
pub(super) fn end(world: &mut World, player: Player) {
    let Some(show) = show::current(world, player) else {
        return;
    };
    let count = show.prizes.len();
    show::tell_up_to(world, player, count);

    if let Some(ended) = player.take::<Show>(world)
        && ended.stage.is_some()
    {
        spatial::end(world, player);
    }
}
