//! Showing a result that is already stored. However a show ends, it only changes when the player is
//! told, never what they have.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, TickEvent};
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::{JoinEvent, QuitEvent, SneakEvent};
use rungstone_core::state::player;
use rungstone_core::view::outbox;

use super::odds::Odds;
use super::stage::Stage;
use super::{reels, spatial};
use crate::armorskin::settings::Settings;
use crate::armorskin::skins::{Catalogue, Skin};

/// The prizes that the player has yet to hear of, as `<skin>` or `<skin>:<refund>`.
const UNTOLD: &str = "armorskin.untold";
/// How many ticks longer than the first a reel's last frame takes.
const SLOWING_TICKS: f32 = 6.0;

pub(super) struct ShowPlugin;

impl Plugin for ShowPlugin {
    fn build(&self, app: &mut App) {
        app.on(advance)
            .on(tell_after_absence)
            .on(|world, &QuitEvent(player)| _ = player.take::<Show>(world))
            .on(|world, _: &ReloadEvent| {
                player::online(world)
                    .to_vec()
                    .into_iter()
                    .for_each(|it| end(world, it))
            })
            .on(|world, &SneakEvent(player)| {
                if current(world, player).is_some_and(|show| show.stage.is_some()) {
                    end(world, player);
                }
            });
    }
}

#[derive(Clone)]
pub(super) struct Prize {
    pub(super) skin: Arc<Skin>,
    /// The keys that came back, if it was a duplicate.
    pub(super) refund: Option<i64>,
}

#[derive(Component, Clone)]
pub(super) struct Show {
    pub(super) prizes: Vec<Prize>,
    pub(super) told: usize,
    /// Ticks since the result was stored.
    pub(super) age: u32,
    /// Where the 3D opening stands. `None` is the reels.
    pub(super) stage: Option<Stage>,
    frames: u32,
    /// What passes by on the reels comes from these, not from the draw.
    passing: Arc<Odds<Arc<Skin>>>,
    seed: u64,
}

impl Show {
    /// How long the frame takes that is `before_stop` frames from the end.
    pub(super) fn frame_ticks(&self, before_stop: u32) -> u32 {
        let nearness = 1.0 - before_stop.min(self.frames) as f32 / self.frames.max(1) as f32;
        1 + (SLOWING_TICKS * nearness.powi(3)) as u32
    }

    pub(super) fn spin_ticks(&self) -> u32 {
        (0..self.frames).map(|frame| self.frame_ticks(frame)).sum()
    }

    /// How many frames a reel has still to turn, so many ticks before it stops.
    pub(super) fn frames_left(&self, ticks_left: u32) -> u32 {
        let (mut frames, mut ticks) = (0, 0);
        while ticks < ticks_left {
            ticks += self.frame_ticks(frames);
            frames += 1;
        }
        frames
    }

    /// What is on a reel, `place` frames before its prize.
    pub(super) fn on_reel(&self, reel: usize, place: i64) -> &Arc<Skin> {
        let mut random =
            Random::seeded(self.seed ^ ((reel as u64) << 32).wrapping_add_signed(place));
        self.passing
            .draw(&mut random)
            .filter(|_| place != 0)
            .unwrap_or(&self.prizes[reel].skin)
    }
}

pub(super) fn current(world: &World, player: Player) -> Option<&Show> {
    world.get(player.entity())
}

pub(super) fn is_running(world: &World, player: Player) -> bool {
    current(world, player).is_some_and(|show| show.told < show.prizes.len())
}

pub(super) fn begin(world: &mut World, player: Player, prizes: Vec<Prize>) {
    let crates = &world.config::<Settings>().crates;
    let stage = player
        .presence(world)
        .filter(|_| crates.is_spatial)
        .map(Stage::before);
    let seed = world.resource_mut::<Random>().between(0, i64::MAX) as u64;
    remember_untold(world, player, &prizes);
    let passing = Arc::new(Odds::usual(world));
    player.insert(
        world,
        Show {
            prizes,
            told: 0,
            age: 0,
            stage,
            frames: crates.spin_frames,
            passing,
            seed,
        },
    );
    if stage.is_some() {
        spatial::begin(world, player)
    } else {
        reels::begin(world, player)
    }
}

fn advance(world: &mut World, _: &TickEvent) {
    for player in player::online_with(world, |_: &Show| true) {
        let Some(show) =
            current(world, player).filter(|it| it.age > 0 || outbox::is_saved(world, player))
        else {
            continue;
        };
        let show = Show {
            age: show.age + 1,
            ..show.clone()
        };
        player.insert(world, show.clone());
        let is_alive = player.presence(world).is_some_and(|it| it.health > 0.0);
        let goes_on = match show.stage {
            Some(stage) => is_alive && spatial::advance(world, player, &show, stage),
            None => reels::advance(world, player, &show),
        };
        if !goes_on {
            end(world, player);
        }
    }
}

pub(super) fn play_spin(world: &mut World, player: Player) {
    world.config::<Settings>().crates.on_spin.run(
        world,
        player,
        Cause::new("crate", Tokens::new()),
    );
}

/// Tells the player of each prize up to the `count`th that they have not heard of.
pub(super) fn tell_up_to(world: &mut World, player: Player, count: usize) {
    let Some(mut show) = world
        .get_mut::<Show>(player.entity())
        .filter(|it| it.told < count)
    else {
        return;
    };
    let (from, prizes) = (
        std::mem::replace(&mut show.told, count),
        show.prizes.clone(),
    );
    remember_untold(world, player, &prizes[count..]);
    prizes[from..count]
        .iter()
        .for_each(|prize| tell(world, player, prize));
}

/// Skips whatever is left.
pub(super) fn end(world: &mut World, player: Player) {
    tell_up_to(
        world,
        player,
        current(world, player).map_or(0, |show| show.prizes.len()),
    );
    if player
        .take::<Show>(world)
        .is_some_and(|show| show.stage.is_some())
    {
        spatial::end(world, player);
    }
}

fn tell(world: &mut World, player: Player, prize: &Prize) {
    let (settings, tokens) = (world.config::<Settings>(), prize.tokens());
    let (line, effects) = match prize.refund {
        None => (notice("armorskin.crate.won"), &settings.crates.on_win),
        Some(_) => (
            notice("armorskin.crate.duplicate"),
            &settings.crates.on_duplicate,
        ),
    };
    line.with_all(&tokens).send(world, player);
    effects.run(world, player, Cause::new("crate", tokens));
}

impl Prize {
    pub(super) fn tokens(&self) -> Tokens {
        self.skin.tokens().with("refund", self.refund.unwrap_or(0))
    }
}

fn remember_untold(world: &mut World, player: Player, prizes: &[Prize]) {
    let word = |it: &Prize| {
        it.refund.map_or(it.skin.id.clone(), |refund| {
            format!("{}:{refund}", it.skin.id)
        })
    };
    match prizes.iter().map(word).collect::<Vec<_>>().join(" ") {
        none if none.is_empty() => _ = player.remove(world, UNTOLD),
        words => player.set(world, UNTOLD, words),
    }
}

/// A quit or a crash cut the show short.
fn tell_after_absence(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let catalogue = world.config::<Catalogue>();
    let prize = |word: &str| {
        let (id, refund) = word.split_once(':').unwrap_or((word, ""));
        Some(Prize {
            skin: catalogue.0.get(id)?.clone(),
            refund: refund.parse().ok(),
        })
    };
    let untold: Vec<_> = player
        .text(world, UNTOLD)
        .unwrap_or_default()
        .split(' ')
        .filter_map(prize)
        .collect();
    player.remove(world, UNTOLD);
    untold.iter().for_each(|prize| tell(world, player, prize));
}
