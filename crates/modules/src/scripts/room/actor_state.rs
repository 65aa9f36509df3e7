//! What an actor is doing for one player. Only its motion and a character's position outlast the
//! visit.

use std::sync::Arc;

use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;

use super::playback::ClipPlayback;
use super::route::{Route, Stance};
use crate::scripts::config::{
    self, Actor, CLIPS, Channel, Keyframe, MOTIONS, Motion, MotionState, RoomPart,
};
use crate::scripts::easing::Tween;
use crate::scripts::time::now;

/// Everything about a character or a prop that changes during a player's visit.
pub(crate) struct ActorState {
    /// Where it stands when it has no route or slide.
    position: DVec3,
    yaw: Option<f32>,
    pub(crate) route: Option<Route>,
    /// A character's id, or `player`.
    pub(crate) follows: Option<String>,
    pub(crate) playback: Option<ClipPlayback>,
    pub(crate) motion: Option<ActiveMotion>,
    /// Indexed by [`Channel`]. A ramp wins over what the motion does to the same channel.
    pub(crate) ramps: [Option<Ramp>; 3],
    pub(crate) slide: Option<Slide>,
    pub(crate) scales_from_bottom: bool,
}

/// A prop's motion, and how far it has been played.
pub(crate) struct ActiveMotion {
    pub(crate) definition: Arc<Motion>,
    pub(crate) state: MotionState,
}

/// How a token has told one [`Channel`] of a prop to change over time.
#[derive(Clone, Copy)]
pub(crate) enum Ramp {
    Constant(f64),
    Between {
        from: f64,
        to: f64,
        tween: Tween,
    },
    /// Grows for ever, by `speed` each second.
    Spin {
        from: f64,
        start: f64,
        speed: f64,
    },
}

/// A prop's move in a straight line.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub(crate) from: DVec3,
    pub(crate) to: DVec3,
    pub(crate) tween: Tween,
}

impl ActorState {
    /// The actor as the player finds it on entering the room.
    pub(super) fn load(world: &World, player: Player, part: &RoomPart, actor: &Actor) -> Self {
        let (position, yaw) = match load_position(world, player, part) {
            Some((position, yaw)) => (position.into(), Some(yaw)),
            None => (actor.position, actor.yaw),
        };
        Self {
            position,
            yaw,
            route: None,
            follows: None,
            playback: default_playback(world, part),
            motion: load_motion(world, player, part, actor),
            ramps: [None; 3],
            slide: None,
            scales_from_bottom: false,
        }
    }

    /// Where it is and which way it faces, leaving out its motion.
    pub(crate) fn stance(&self, now: f64) -> Stance {
        if let Some(route) = &self.route {
            let mut stance = route.stance(now);
            stance.yaw = stance.yaw.or(self.yaw);
            return stance;
        }
        let position = match self.slide {
            Some(slide) => slide.from.lerp(slide.to, slide.tween.progress(now)),
            None => self.position,
        };
        Stance {
            position,
            yaw: self.yaw,
        }
    }

    /// A character who is walking turns on arriving.
    pub(crate) fn face(&mut self, yaw: f32) {
        self.yaw = Some(yaw);
        if let Some(route) = &mut self.route {
            route.final_yaw = Some(yaw);
        }
    }

    pub(crate) fn channel_value(&self, channel: Channel, now: f64) -> f64 {
        self.keyframe(now).channels[channel as usize]
    }

    /// What its motion and its ramps together make of it.
    pub(super) fn keyframe(&self, now: f64) -> Keyframe {
        let mut keyframe = match &self.motion {
            Some(motion) if !motion.state.is_at_rest => {
                motion.definition.sample(&motion.state, now)
            }
            _ => Keyframe::REST,
        };
        for (channel, ramp) in self.ramps.iter().enumerate() {
            if let Some(ramp) = ramp {
                keyframe.channels[channel] = ramp.value(now);
            }
        }
        keyframe
    }

    pub(super) fn is_moving(&self, now: f64) -> bool {
        self.follows.is_some()
            || self.route.as_ref().is_some_and(|route| !route.is_over(now))
            || self.slide.is_some_and(|slide| !slide.tween.is_over(now))
            || self
                .playback
                .as_ref()
                .is_some_and(|playback| playback.is_running(now))
            || self
                .motion
                .as_ref()
                .is_some_and(|motion| motion.is_moving(now))
            || self.ramps.iter().flatten().any(|ramp| ramp.is_moving(now))
    }
}

impl ActiveMotion {
    fn is_moving(&self, now: f64) -> bool {
        self.state.is_running && !self.definition.tween.is_over(self.state.phase_at(now))
    }
}

impl Ramp {
    fn value(self, now: f64) -> f64 {
        match self {
            Self::Constant(value) => value,
            Self::Between { from, to, tween } => from + (to - from) * tween.progress(now),
            Self::Spin { from, start, speed } => from + (now - start) * speed,
        }
    }

    fn is_moving(self, now: f64) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Between { tween, .. } => !tween.is_over(now),
            Self::Spin { .. } => true,
        }
    }
}

/// Starts the clip that the room's file gives the actor, if it gives one.
pub(crate) fn default_playback(world: &World, part: &RoomPart) -> Option<ClipPlayback> {
    let id = part.actor()?.clip.as_ref()?;
    let clip = config::find(world, CLIPS, &[&part.room], id).ok()?;
    Some(ClipPlayback::new(clip, now(world)))
}

/// The stored form, `[[x, y, z], yaw]`, is part of the database format.
pub(crate) fn store_position(
    world: &mut World,
    player: Player,
    part: &RoomPart,
    position: DVec3,
    yaw: f32,
) {
    let json = serde_json::json!([position.to_array(), yaw]);
    player.set(world, &part.storage_key("place"), json.to_string());
}

fn load_position(world: &World, player: Player, part: &RoomPart) -> Option<([f64; 3], f32)> {
    let json = player.text(world, &part.storage_key("place"))?;
    serde_json::from_str(json).ok()
}

pub(crate) fn store_motion(
    world: &mut World,
    player: Player,
    part: &RoomPart,
    state: &MotionState,
) {
    if let Ok(json) = serde_json::to_string(&state.advanced_to(now(world))) {
        player.set(world, &part.storage_key("motion"), json);
    }
}

/// The motion that the player has stored, or else the one in the room's file.
fn load_motion(
    world: &World,
    player: Player,
    part: &RoomPart,
    actor: &Actor,
) -> Option<ActiveMotion> {
    let stored = player
        .text(world, &part.storage_key("motion"))
        .and_then(|json| serde_json::from_str(json).ok());
    let mut state: MotionState = stored.or_else(|| actor.motion.clone())?;
    state.since = now(world);
    let definition = config::find(world, MOTIONS, &[&part.room], &state.motion).ok()?;
    Some(ActiveMotion { definition, state })
}
