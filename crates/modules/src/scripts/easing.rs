//! Easing curves, and the tweens that follow them.

use std::f64::consts::TAU;

use rungstone_core::commands::args;
use rungstone_core::prelude::*;

/// Maps the fraction of the time that has passed to the fraction of the way, which may overshoot.
pub(crate) type Easing = fn(f64) -> f64;

pub(crate) const LINEAR: Easing = |time| time;
pub(crate) const IN_OUT_QUAD: Easing = |time| {
    if time < 0.5 {
        2.0 * time * time
    } else {
        1.0 - 2.0 * (1.0 - time).powi(2)
    }
};

pub(crate) const EASINGS: [(&str, Easing); 7] = [
    ("linear", LINEAR),
    ("inQuad", |time| time * time),
    ("outQuad", |time| 1.0 - (1.0 - time).powi(2)),
    ("inOutQuad", IN_OUT_QUAD),
    ("outBack", out_back),
    ("outElastic", out_elastic),
    ("outBounce", out_bounce),
];

pub(crate) const EASING: Arg<Easing> = Arg::new("easing", |_, text| args::choice(text, &EASINGS));

fn out_back(time: f64) -> f64 {
    1.0 + 2.7 * (time - 1.0).powi(3) + 1.7 * (time - 1.0).powi(2)
}

fn out_elastic(time: f64) -> f64 {
    1.0 - (1.0 - time).powi(4) * (time * TAU * 3.0).cos()
}

/// A fall, and then three hops that are each half as long as the last.
fn out_bounce(time: f64) -> f64 {
    let beats = time * 2.75;
    let hops: [(f64, f64); 4] = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
    let height = hops
        .into_iter()
        .map(|(peak, half_length)| half_length * half_length - (beats - peak).powi(2))
        .fold(0.0, f64::max);
    1.0 - height
}

/// Progress from 0 to 1 over a span of time, along an easing curve.
#[derive(Clone, Copy)]
pub(crate) struct Tween {
    pub(crate) start: f64,
    pub(crate) seconds: f64,
    pub(crate) easing: Easing,
    pub(crate) repeat: Repeat,
}

/// What a [`Tween`] does when it reaches its end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    Once,
    Loop,
    PingPong,
}

pub(crate) const REPEATS: [(&str, Repeat); 3] = [
    ("once", Repeat::Once),
    ("loop", Repeat::Loop),
    ("pingpong", Repeat::PingPong),
];

impl Tween {
    pub(crate) fn once(start: f64, seconds: f64, easing: Easing) -> Self {
        Self {
            start,
            seconds,
            easing,
            repeat: Repeat::Once,
        }
    }

    pub(crate) fn progress(self, now: f64) -> f64 {
        if self.is_over(now) {
            return 1.0;
        }
        let laps = (now - self.start) / self.seconds;
        let time = match self.repeat {
            Repeat::Once => laps,
            Repeat::Loop => laps.rem_euclid(1.0),
            Repeat::PingPong => 1.0 - (laps.rem_euclid(2.0) - 1.0).abs(),
        };
        (self.easing)(time)
    }

    pub(crate) fn is_over(self, now: f64) -> bool {
        self.seconds <= 0.0 || (self.repeat == Repeat::Once && now >= self.start + self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_runs_from_0_to_1_and_only_two_overshoot() {
        for (name, curve) in EASINGS {
            assert!(curve(0.0).abs() < 1e-9, "{name}");
            assert!((curve(1.0) - 1.0).abs() < 1e-9, "{name}");

            let overshoots = (0..100).any(|step| curve(f64::from(step) / 100.0) > 1.0);
            let should_overshoot = ["outBack", "outElastic"].contains(&name);
            assert_eq!(overshoots, should_overshoot, "{name}");
        }
    }

    #[test]
    fn a_loop_cuts_back_and_a_pingpong_returns() {
        let mut tween = Tween::once(10.0, 4.0, LINEAR);
        assert_eq!(tween.progress(15.0), 1.0);
        tween.repeat = Repeat::Loop;
        assert_eq!(tween.progress(15.0), 0.25);
        tween.repeat = Repeat::PingPong;
        assert_eq!(tween.progress(15.0), 0.75);
    }
}
