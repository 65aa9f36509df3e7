//! What the server itself kept.
//!
//! - `settings` reads `server.properties`, and `world` copies the map.
//! - `lists` has the operators, the whitelist and the bans, and `stats` the time played.

mod lists;
mod settings;
mod stats;
mod world;

pub(super) use self::lists::import_lists;
pub(super) use self::settings::Properties;
pub(super) use self::stats::import_stats;
pub(super) use self::world::Map;
