//! What the dashboard reads. Each reader has a connection of its own, which can change nothing, and
//! sees the database as it stood at one moment.
//!
//! - `reader` connects.
//! - `books` has money and prizes, and `progress` has ranks and returning players.
//! - `players` finds and reads one player, and `trail` pages through the audit rows.

mod books;
mod players;
mod progress;
mod reader;
mod trail;

pub(crate) use self::books::total_of;
pub use self::books::{Books, DayOfSource, Draws, Gainer};
pub use self::players::{KnownPlayer, Profile};
pub use self::progress::{Cohort, RankReach};
pub use self::reader::Reader;
pub use self::trail::{TrailFilter, TrailRow};
pub use crate::sums::{IMPORT, PAYMENTS, day_of};
