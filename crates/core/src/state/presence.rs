//! Where an online player is, and which way they look.

use bevy_ecs::prelude::*;

use crate::model::minecraft::DVec3;

/// How many blocks a player can reach from their eyes, as vanilla servers allow.
pub const REACH: f64 = 6.0;
pub const FULL_HEALTH: f32 = 20.0;

/// Where an online player is. The host keeps it up to date.
#[derive(Component, Clone, Debug)]
pub struct Presence {
    pub position: DVec3,
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub is_creative: bool,
    pub is_sneaking: bool,
    /// They are invisible, with all that they wear and hold.
    pub is_hidden: bool,
}

impl Default for Presence {
    fn default() -> Self {
        Self {
            position: DVec3::ZERO,
            yaw: 0.0,
            pitch: 0.0,
            health: FULL_HEALTH,
            is_creative: false,
            is_sneaking: false,
            is_hidden: false,
        }
    }
}

impl Presence {
    pub fn eyes(&self) -> DVec3 {
        let height = if self.is_sneaking { 1.27 } else { 1.62 };
        self.position + DVec3::Y * height
    }

    pub fn reaches(&self, target: DVec3) -> bool {
        self.eyes().distance(target) <= REACH
    }

    /// The way the player looks, as a vector of length 1.
    pub fn gaze(&self) -> DVec3 {
        let yaw = f64::from(self.yaw).to_radians();
        let pitch = f64::from(self.pitch).to_radians();
        DVec3::new(
            -yaw.sin() * pitch.cos(),
            -pitch.sin(),
            yaw.cos() * pitch.cos(),
        )
    }
}
