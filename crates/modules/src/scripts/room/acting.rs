//! What an actor is doing for one player. Only its motion and a character's place outlast the
//! visit.

use std::sync::Arc;

use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;

use super::actor::Actor;
use super::motion::Key;
use super::{Motion, Playback, Playing, Route, Spot};
use crate::scripts::easing::Sweep;
use crate::scripts::library::{CLIPS, MOTIONS};
use crate::scripts::now;

pub(in crate::scripts) struct Acting {
    /// Where it stands when it is not on its way.
    place: DVec3,
    yaw: Option<f32>,
    pub(in crate::scripts) route: Option<Route>,
    /// A character's id, or `player`.
    pub(in crate::scripts) follows: Option<String>,
    pub(in crate::scripts) playback: Option<Playback>,
    pub(in crate::scripts) motion: Option<(Arc<Motion>, Playing)>,
    /// By [`Channel`]. Each wins over the motion's track of the same name.
    pub(in crate::scripts) ramps: [Option<Ramp>; 3],
    pub(in crate::scripts) slide: Option<Slide>,
    pub(in crate::scripts) scales_from_bottom: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scripts) enum Channel {
    Scale,
    Rotation,
    Opacity,
}

#[derive(Clone, Copy)]
pub(in crate::scripts) enum Ramp {
    Still(f64),
    Between(f64, f64, Sweep),
    /// For ever, by so much a second.
    Spin {
        from: f64,
        start: f64,
        speed: f64,
    },
}

#[derive(Clone, Copy)]
pub(in crate::scripts) struct Slide {
    pub(in crate::scripts) from: DVec3,
    pub(in crate::scripts) to: DVec3,
    pub(in crate::scripts) sweep: Sweep,
}

impl Ramp {
    fn value(self, now: f64) -> f64 {
        match self {
            Self::Still(value) => value,
            Self::Between(from, to, sweep) => from + (to - from) * sweep.share(now),
            Self::Spin { from, start, speed } => from + (now - start) * speed,
        }
    }

    fn is_moving(self, now: f64) -> bool {
        match self {
            Self::Still(_) => false,
            Self::Between(.., sweep) => !sweep.is_over(now),
            Self::Spin { .. } => true,
        }
    }
}

impl Acting {
    /// As the player finds it on coming in.
    pub(super) fn begin(world: &World, player: Player, spot: &Spot, actor: &Actor) -> Self {
        let stored = |aspect| player.text(world, &spot.key(aspect));
        let stand = stored("place").and_then(|it| serde_json::from_str::<([f64; 3], f32)>(it).ok());
        let playing = stored("motion").and_then(|it| serde_json::from_str(it).ok());
        let motion = playing
            .or_else(|| actor.motion.clone())
            .and_then(|playing: Playing| {
                let motion = MOTIONS.find(world, &[&spot.room], &playing.motion).ok()?;
                Some((
                    motion,
                    Playing {
                        since: now(world),
                        ..playing
                    },
                ))
            });
        Self {
            place: stand.map_or(actor.at, |(place, _)| place.into()),
            yaw: stand.map(|(_, yaw)| yaw).or(actor.facing),
            route: None,
            follows: None,
            playback: spot.authored_playback(world),
            motion,
            ramps: [None; 3],
            slide: None,
            scales_from_bottom: false,
        }
    }

    /// Where it is and which way it faces, apart from its motion.
    pub(in crate::scripts) fn stance(&self, now: f64) -> (DVec3, Option<f32>) {
        match (&self.route, self.slide) {
            (Some(route), _) => {
                let (place, yaw) = route.at(now);
                (place, yaw.or(self.yaw))
            }
            (_, Some(Slide { from, to, sweep })) => (from.lerp(to, sweep.share(now)), self.yaw),
            _ => (self.place, self.yaw),
        }
    }

    /// One who is walking turns on arriving.
    pub(in crate::scripts) fn face(&mut self, yaw: f32) {
        self.yaw = Some(yaw);
        self.route
            .iter_mut()
            .for_each(|route| route.facing = Some(yaw));
    }

    pub(super) fn key(&self, now: f64) -> Key {
        let motion = self
            .motion
            .as_ref()
            .filter(|(_, playing)| !playing.is_at_rest);
        let mut key = motion.map_or(Key::REST, |(motion, playing)| motion.sample(playing, now));
        for (index, ramp) in self.ramps.iter().enumerate() {
            key.channels[index] = ramp.map_or(key.channels[index], |ramp| ramp.value(now));
        }
        key
    }

    pub(in crate::scripts) fn value(&self, channel: Channel, now: f64) -> f64 {
        self.key(now).channels[channel as usize]
    }

    pub(super) fn is_moving(&self, now: f64) -> bool {
        let is_playing = |(motion, playing): &(Arc<Motion>, Playing)| {
            playing.is_running && !motion.sweep.is_over(playing.phase(now))
        };
        self.follows.is_some()
            || self.route.as_ref().is_some_and(|route| !route.is_over(now))
            || self.slide.is_some_and(|slide| !slide.sweep.is_over(now))
            || self
                .playback
                .as_ref()
                .is_some_and(|playback| playback.is_running(now))
            || self.motion.as_ref().is_some_and(is_playing)
            || self.ramps.iter().flatten().any(|ramp| ramp.is_moving(now))
    }
}

impl Spot {
    pub(in crate::scripts) fn authored_playback(&self, world: &World) -> Option<Playback> {
        let clip = CLIPS
            .find(world, &[&self.room], self.actor()?.clip.as_ref()?)
            .ok()?;
        Some(Playback::new(clip, now(world)))
    }

    pub(in crate::scripts) fn store_place(
        &self,
        world: &mut World,
        player: Player,
        place: DVec3,
        yaw: f32,
    ) {
        player.set(
            world,
            &self.key("place"),
            serde_json::json!([place.to_array(), yaw]).to_string(),
        );
    }

    pub(in crate::scripts) fn store_motion(
        &self,
        world: &mut World,
        player: Player,
        playing: &Playing,
    ) {
        if let Ok(text) = serde_json::to_string(&playing.caught_up(now(world))) {
            player.set(world, &self.key("motion"), text);
        }
    }
}
