//! Plain values, which know nothing of files, players or the server.
//!
//! - [`spelling`] suggests the name that a slip was meant to be.
//! - [`number`] and [`duration`] read and show amounts and lengths of time.
//! - [`time`] is a moment on the calendar.
//! - [`minecraft`] has the game's items, blocks, sounds and places.
//! - [`text`] has styled text, the markup that it is written in, and its languages.

pub mod duration;
pub mod minecraft;
pub mod number;
pub mod spelling;
pub mod text;
pub mod time;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
