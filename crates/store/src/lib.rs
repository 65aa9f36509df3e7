//! Rungstone's database, on a thread of its own: one connection commits checkpoints, and another
//! answers questions, so that neither waits for the other and the tick waits for nothing.
//!
//! Each file uses only those above it.
//!
//! | File | Holds |
//! |---|---|
//! | `error` | what can go wrong |
//! | `run` | one run of one server, in whose name rows are written |
//! | `database` | where the database is, and connecting to it |
//! | `rows` | reading and writing many rows |
//! | `live_file` | noticing that a running server's SQLite file was replaced |
//! | `servers` | which servers are running, and takeovers |
//! | `sums` | adding the audit trail up by day |
//! | `wipes` | deleting a variable from every player |
//! | `profiles` | players' names, and claiming and reading their profiles |
//! | `inbox` | changes that wait for a player |
//! | `shared` | the variables of the whole network, and choosing its leader |
//! | `writes` | a checkpoint's variables, blocks and audit rows |
//! | `filtered` | copies of the rankings that have a filter |
//! | `session` | a whole checkpoint, as one transaction |
//! | `rankings` | players in the order of a variable |
//! | `transfer` | copying SQLite to PostgreSQL |
//! | `backup` | making backups |
//! | `restore` | going back to a backup |
//! | `questions` | the reads that may be slow |
//! | `reports` | what the dashboard reads |
//! | `import` | storing the players of another server |
//! | `worker` | the store's thread; start reading at [`open`] |
//! | `stepped` | the store without its thread, for simulations |

mod backup;
pub mod contract;
mod database;
mod error;
mod filtered;
mod import;
mod inbox;
mod live_file;
mod profiles;
mod questions;
mod rankings;
pub mod reports;
mod restore;
mod rows;
mod run;
mod servers;
mod session;
mod shared;
mod stepped;
mod sums;
mod transfer;
mod wipes;
mod worker;
mod writes;

pub use self::backup::backup;
pub use self::database::Database;
pub use self::error::Error;
pub use self::import::{Census, Import, Newcomer};
pub use self::restore::restore;
pub use self::session::{CommittedCheckpoint, Session};
pub use self::stepped::SteppedStore;
pub use self::transfer::transfer;
pub use self::worker::open;

#[cfg(test)]
mod tests;
