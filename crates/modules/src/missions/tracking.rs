//! Hands missions out, and notices when they are finished.

use rungstone_core::prelude::*;
use rungstone_core::runtime::calendar::{Period, is_far_ahead};
use rungstone_core::runtime::clock::{self, TICKS_PER_SECOND};
use rungstone_core::saving;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::view::output::To;

use super::claim;
use super::config::{Missions, POOLS};
use super::draw::draw;
use super::held::{self, Held, Stage};

pub(super) fn check_now_and_then(
    world: &mut World,
    &PlayerSecondEvent(player): &PlayerSecondEvent,
) {
    let second = clock::tick(world) / TICKS_PER_SECOND + u64::from(player.entity().index());
    if second.is_multiple_of(world.config::<Missions>().check_seconds) {
        update(world, player);
    }
}

pub(super) fn update(world: &mut World, player: Player) {
    let missions = world.config::<Missions>();
    if missions.all.is_empty() || saving::is_stalled(world) {
        return;
    }
    let mut all = held::all(world, player);
    for held in &mut all {
        notice_finish(world, player, &missions, held);
    }
    if !clock::is_date_trusted(world) {
        return;
    }
    let mut is_renewed = false;
    for (_, pool) in POOLS {
        let of_pool = all.extract_if(.., |held| held.pool == pool).collect();
        is_renewed |= rotate(world, player, &missions, pool, of_pool);
    }
    if is_renewed {
        notice("missions.rotated").send(world, player);
        missions
            .on_rotation
            .run(world, player, Cause::new("missions", Tokens::new()));
    }
}

fn notice_finish(world: &mut World, player: Player, missions: &Missions, held: &mut Held) {
    if !held.is_claimable(world, player) {
        return;
    }
    let was_open = held.stage == Stage::Open;
    let is_paid = missions.is_auto_claim && claim::claim(world, player, held).is_ok();
    let Some(mission) = missions.get(&held.id).filter(|_| was_open) else {
        return;
    };
    let tokens = claim::tokens(mission, held);
    if !is_paid {
        held.stage = Stage::Done;
        held.save(world, player);
        notice("missions.finished")
            .with_all(&tokens)
            .send(world, player);
        missions
            .on_finish
            .run(world, player, Cause::new("missions", Tokens::new()));
    }
    if held.pool == Period::Weekly && missions.broadcasts_weekly {
        let news = notice("missions.weekly-finished").with_all(&tokens);
        news.about(player).send(world, To::Everyone);
    }
}

/// Brings one pool up to date, and says whether new missions took the place of old ones.
fn rotate(
    world: &mut World,
    player: Player,
    missions: &Missions,
    pool: Period,
    all: Vec<Held>,
) -> bool {
    let now = missions.calendar.number(world, pool);
    let is_over = |held: &Held| held.number < now || is_far_ahead(held.number, now);
    let has_current = !all.iter().all(is_over);
    let had_any = !all.is_empty();

    for mut held in all.into_iter().filter(is_over) {
        // A finished mission is never lost. If its reward has a mistake, it waits until that is fixed.
        let is_owed = held.is_claimable(world, player) && missions.get(&held.id).is_some();
        if !is_owed || claim::claim(world, player, &mut held).is_ok() {
            held.delete(world, player);
        }
    }
    if has_current {
        return false;
    }
    let mut is_handed_any = false;
    for (mission, target) in draw(missions, pool, now) {
        if let Some(held) = Held::new(world, player, mission, now, target) {
            held.save(world, player);
            is_handed_any = true;
        }
    }
    had_any && is_handed_any
}
