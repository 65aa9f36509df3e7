//! A scene of props that stands in front of one player.

use super::props::{Pose, Prop, PropKind};
use crate::model::minecraft::DVec3;
use crate::state::presence::Presence;

/// A player who is this far from where they stood has been teleported away.
const MAX_VIEWER_DRIFT: f64 = 4.0;

/// Where the player stood when the scene began, and the way that they looked.
#[derive(Clone, Copy)]
pub struct Stage {
    feet: DVec3,
    yaw: f32,
}

/// A place as the viewer sees it, in blocks from their feet.
#[derive(Clone, Copy)]
pub struct Offset {
    pub ahead: f64,
    pub right: f64,
    pub up: f64,
}

impl Stage {
    pub fn in_front_of(viewer: &Presence) -> Self {
        Self {
            feet: viewer.position,
            yaw: viewer.yaw,
        }
    }

    /// False once the viewer has died, or has been moved away.
    pub fn is_watched_by(self, viewer: &Presence) -> bool {
        viewer.health > 0.0 && viewer.position.distance(self.feet) < MAX_VIEWER_DRIFT
    }

    pub fn position(self, Offset { ahead, right, up }: Offset) -> DVec3 {
        let (sin, cos) = f64::from(self.yaw).to_radians().sin_cos();
        self.feet + DVec3::new(-sin * ahead - cos * right, up, cos * ahead - sin * right)
    }

    /// A prop that faces the viewer.
    pub fn prop(self, id: u32, place: Offset, body: PropKind, pose: Pose) -> Prop {
        Prop {
            pose,
            ..Prop::new(id, self.position(place), Some(self.yaw + 180.0), body)
        }
    }
}
