//! How high a player can be, given what last held them up and how long ago that was.

use valence::math::Vec3Swizzles;
use valence::prelude::DVec3;

use super::surroundings::Floor;

/// In blocks. A jump rises 1.25.
const JUMP: f64 = 1.3;
/// The game's, in blocks a tick, each tick.
const GRAVITY: f64 = 0.08;
/// In blocks a move. The ceiling sinks at half the game's gravity, and no faster than this.
const FASTEST_SINKING: f64 = 1.0;
/// In blocks. A longer step through the air counts as several moves.
const LONGEST_LEAP: f64 = 1.0;

/// What holds up a player who is not standing.
#[derive(Clone, Copy)]
pub(super) enum Footing {
    /// Water, a ladder, a cobweb and the like.
    Soft,
    Bubbles,
    Riptide,
    /// `climb` is in blocks a tick.
    Wings {
        climb: f64,
    },
}

impl Footing {
    /// How far above it the player may be thrown.
    fn rise(self) -> f64 {
        match self {
            Self::Soft => 2.0,
            Self::Bubbles => 8.0,
            Self::Riptide => 60.0,
            Self::Wings { climb } => 6.0 + climb.max(0.0).powi(2) / (2.0 * GRAVITY),
        }
    }
}

/// A player's way through the air since something last held them up.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    take_off: DVec3,
    /// How far above `take_off` the player may get.
    rise: f64,
    /// Since `take_off`. A client in the air sends one each tick.
    moves: f64,
    /// The greatest height since then, which a bounce gives back.
    peak: f64,
}

impl Flight {
    pub(super) fn starting_at(take_off: DVec3) -> Self {
        Self {
            take_off,
            rise: JUMP,
            moves: 0.0,
            peak: take_off.y,
        }
    }

    pub(super) fn take_off(self) -> DVec3 {
        self.take_off
    }

    pub(super) fn is_airborne(self) -> bool {
        self.moves > 0.0
    }

    /// The flight after one more move. `None` if the player is higher than they can be.
    pub(super) fn after(
        self,
        from: DVec3,
        to: DVec3,
        footing: Option<Footing>,
        floor: Option<Floor>,
    ) -> Option<Self> {
        let cost = (from.xz().distance(to.xz()) / LONGEST_LEAP).max(1.0);
        let flown = Self {
            moves: self.moves + cost,
            peak: self.peak.max(to.y),
            ..self
        };
        // Whoever lands on a stair may step up it in the same tick.
        let step_up = if floor.is_some() {
            super::surroundings::STEP_UP
        } else {
            0.0
        };
        if to.y > flown.ceiling() + step_up && !matches!(footing, Some(Footing::Wings { .. })) {
            return None;
        }
        // A throw carries on past whatever the player brushes on the way up.
        let carried = if self.rise > JUMP && to.y > from.y {
            flown.ceiling() - to.y
        } else {
            0.0
        };
        let rise = footing.map_or(JUMP, Footing::rise).max(carried);
        // A fall goes on past whatever the player brushes on the way down.
        let peak = if to.y < from.y { self.peak } else { to.y };
        Some(match floor {
            Some(Floor { place, is_bouncy }) => {
                let bounce = if is_bouncy { self.peak - place.y } else { 0.0 };
                Self {
                    rise: rise.max(bounce),
                    peak,
                    ..Self::starting_at(place)
                }
            }
            None if footing.is_some() => Self {
                rise,
                peak,
                ..Self::starting_at(to)
            },
            None => flown,
        })
    }

    /// The greatest height at which the player can be by now.
    fn ceiling(self) -> f64 {
        let hang_time = 6.0 + 5.0 * self.rise.sqrt();
        let falling = (self.moves - hang_time).max(0.0);
        let speeding_up = falling.min(FASTEST_SINKING / (GRAVITY / 2.0));
        let sunk = GRAVITY / 4.0 * speeding_up.powi(2) + (falling - speeding_up) * FASTEST_SINKING;
        self.take_off.y + self.rise - sunk
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game's own arc from height 0, with a speed in blocks a tick, until it is below `end`.
    fn arc(mut speed: DVec3, end: f64) -> Vec<DVec3> {
        let mut places = vec![DVec3::ZERO];
        while let Some(&last) = places.last().filter(|last| last.y >= end) {
            places.push(last + speed);
            speed = DVec3::new(speed.x * 0.91, (speed.y - GRAVITY) * 0.98, 0.0);
        }
        places
    }

    fn fly(start: Flight, places: &[DVec3]) -> Option<Flight> {
        places.windows(2).try_fold(start, |flight, pair| {
            flight.after(pair[0], pair[1], None, None)
        })
    }

    fn held_by(footing: Footing) -> Flight {
        let start = Flight::starting_at(DVec3::ZERO);
        start
            .after(DVec3::ZERO, DVec3::ZERO, Some(footing), None)
            .unwrap()
    }

    #[test]
    fn every_throw_that_the_game_gives_is_allowed_to_the_bottom_of_the_world() {
        for (start, forward, up) in [
            (Flight::starting_at(DVec3::ZERO), 1.2, 0.42),
            (held_by(Footing::Soft), 0.3, 0.4),
            (held_by(Footing::Bubbles), 0.0, 1.0),
            (held_by(Footing::Riptide), 0.0, 3.0),
            (held_by(Footing::Riptide), 3.0, 0.0),
            (held_by(Footing::Wings { climb: 0.0 }), 3.5, 0.0),
            (held_by(Footing::Wings { climb: 1.5 }), 2.0, 1.5),
        ] {
            let places = arc(DVec3::new(forward, up, 0.0), -400.0);
            assert!(fly(start, &places).is_some(), "{forward} forward, {up} up");
        }
    }

    #[test]
    fn a_high_jump_a_hover_and_a_slow_fall_are_not() {
        let start = Flight::starting_at(DVec3::ZERO);
        assert!(fly(start, &arc(DVec3::Y * 0.5, 0.0)).is_none());
        for sinking in [0.0, 0.1, 0.3] {
            let places: Vec<_> = (0..80)
                .map(|tick| DVec3::NEG_Y * sinking * tick as f64)
                .collect();
            assert!(fly(start, &places).is_none(), "{sinking}");
        }
    }

    #[test]
    fn only_a_bouncy_floor_gives_a_fall_back() {
        for is_bouncy in [true, false] {
            let floor = Some(Floor {
                place: DVec3::ZERO,
                is_bouncy,
            });
            let falling = Flight::starting_at(DVec3::Y * 20.0);
            let nearly = falling
                .after(DVec3::Y, DVec3::Y * 0.06, None, floor)
                .unwrap();
            let landed = nearly
                .after(DVec3::Y * 0.06, DVec3::ZERO, None, floor)
                .unwrap();
            assert_eq!(fly(landed, &arc(DVec3::Y * 1.5, 0.0)).is_some(), is_bouncy);
        }
    }
}
