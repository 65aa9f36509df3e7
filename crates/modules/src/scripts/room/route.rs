//! Moving along a path.

use rungstone_core::model::minecraft::DVec3;

use crate::scripts::easing::{LINEAR, Tween};

/// A path of straight legs, and when it is walked.
#[derive(Clone)]
pub(crate) struct Route {
    /// There is at least one.
    points: Vec<DVec3>,
    pub(crate) tween: Tween,
    /// The way that the walker turns on arriving.
    pub(super) final_yaw: Option<f32>,
}

/// Where someone's feet are, and which way they face.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub(crate) position: DVec3,
    pub(crate) yaw: Option<f32>,
}

impl Route {
    /// It takes no time until it is [`Self::timed`].
    pub(crate) fn through(points: Vec<DVec3>) -> Self {
        Self {
            points,
            tween: Tween::once(0.0, 0.0, LINEAR),
            final_yaw: None,
        }
    }

    pub(crate) fn timed(self, start: f64, seconds: f64, final_yaw: Option<f32>) -> Self {
        Self {
            tween: Tween::once(start, seconds, LINEAR),
            final_yaw,
            ..self
        }
    }

    pub(crate) fn stance(&self, now: f64) -> Stance {
        let is_over = self.is_over(now);
        let mut stance = Stance {
            position: self.points[0],
            yaw: None,
        };
        let mut distance = self.length() * self.tween.progress(now);

        for (from, to) in self.legs().filter(|(from, to)| from != to) {
            let length = from.distance(to);
            if distance >= 0.0 {
                let progress = if is_over {
                    1.0
                } else {
                    (distance / length).min(1.0)
                };
                stance.position = from.lerp(to, progress);
                stance.yaw = Some(yaw_of(to - from));
            }
            distance -= length;
        }

        if is_over {
            stance.yaw = self.final_yaw.or(stance.yaw);
        }
        stance
    }

    pub(crate) fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    pub(crate) fn is_over(&self, now: f64) -> bool {
        self.tween.is_over(now)
    }

    fn legs(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.points.windows(2).map(|leg| (leg[0], leg[1]))
    }
}

/// The yaw of someone who looks along `direction`.
pub(crate) fn yaw_of(direction: DVec3) -> f32 {
    (-direction.x).atan2(direction.z).to_degrees() as f32
}
