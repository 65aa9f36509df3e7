//! The seven curves of a movement.

use std::f64::consts::TAU;

use rungstone_core::commands::args;
use rungstone_core::prelude::*;

/// From the share of the time to the share of the way, which may overshoot.
pub(super) type Easing = fn(f64) -> f64;

pub(super) const LINEAR: Easing = |time| time;
pub(super) const SMOOTH: Easing = |time| {
    if time < 0.5 {
        2.0 * time * time
    } else {
        1.0 - 2.0 * (1.0 - time).powi(2)
    }
};

pub(super) const ALL: [(&str, Easing); 7] = [
    ("linear", LINEAR),
    ("inQuad", |time| time * time),
    ("outQuad", |time| 1.0 - (1.0 - time).powi(2)),
    ("inOutQuad", SMOOTH),
    ("outBack", |time| {
        1.0 + 2.7 * (time - 1.0).powi(3) + 1.7 * (time - 1.0).powi(2)
    }),
    ("outElastic", |time| {
        1.0 - (1.0 - time).powi(4) * (time * TAU * 3.0).cos()
    }),
    ("outBounce", bounce),
];

pub(super) const EASING: Arg<Easing> = Arg::new("easing", |_, text| args::choice(text, &ALL));

/// A fall, and three hops that are each half as long as the last.
fn bounce(time: f64) -> f64 {
    let beats = time * 2.75;
    let hops = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
    let height = |(top, half): (f64, f64)| half * half - (beats - top).powi(2);
    1.0 - hops.into_iter().map(height).fold(0.0, f64::max)
}

/// A stretch of time with a curve.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub(super) start: f64,
    pub(super) seconds: f64,
    pub(super) easing: Easing,
    pub(super) repeat: Repeat,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeat {
    Once,
    Loop,
    PingPong,
}

pub(super) const REPEATS: [(&str, Repeat); 3] = [
    ("once", Repeat::Once),
    ("loop", Repeat::Loop),
    ("pingpong", Repeat::PingPong),
];

impl Sweep {
    pub(super) fn once(start: f64, seconds: f64, easing: Easing) -> Self {
        Self {
            start,
            seconds,
            easing,
            repeat: Repeat::Once,
        }
    }

    pub(super) fn share(self, now: f64) -> f64 {
        let laps = (now - self.start) / self.seconds;
        (self.easing)(match self.repeat {
            _ if self.is_over(now) => return 1.0,
            Repeat::Once => laps,
            Repeat::Loop => laps.rem_euclid(1.0),
            Repeat::PingPong => 1.0 - (laps.rem_euclid(2.0) - 1.0).abs(),
        })
    }

    pub(super) fn is_over(self, now: f64) -> bool {
        self.seconds <= 0.0 || (self.repeat == Repeat::Once && now >= self.start + self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_runs_from_0_to_1_and_only_two_overshoot() {
        for (name, curve) in ALL {
            assert!(
                curve(0.0).abs() < 1e-9 && (curve(1.0) - 1.0).abs() < 1e-9,
                "{name}"
            );
            let overshoots = (0..100).any(|step| curve(f64::from(step) / 100.0) > 1.0);
            assert_eq!(
                overshoots,
                ["outBack", "outElastic"].contains(&name),
                "{name}"
            );
        }
    }

    #[test]
    fn a_loop_cuts_back_and_a_pingpong_returns() {
        let at = |repeat| {
            Sweep {
                repeat,
                ..Sweep::once(10.0, 4.0, LINEAR)
            }
            .share(15.0)
        };
        assert_eq!(
            [Repeat::Once, Repeat::Loop, Repeat::PingPong].map(at),
            [1.0, 0.25, 0.75]
        );
    }
}
