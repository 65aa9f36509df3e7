//! EssentialsX.
//!
//! - `settings` reads its `config.yml`, and `places` its warps and spawn.
//! - `kits` and `worth` read `kits.yml` and `worth.yml`.
//! - `users` reads each player's money, homes and uses of kits, and nothing else of their file.

mod kits;
mod places;
mod settings;
mod users;
mod worth;

pub(super) use self::kits::import_kits;
pub(super) use self::places::import_places;
pub(super) use self::settings::Essentials;
pub(super) use self::users::{Balances, import_users};
pub(super) use self::worth::import_worth;
