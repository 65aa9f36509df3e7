//! LuckPerms' groups and users. Nobody ends up with more than they had: a grant that is only for a
//! place is left out, and such a denial holds everywhere.
//!
//! - `data` reads its YAML or JSON storage, and the file of `/lp export`.
//! - `groups` writes `groups.yml`, and `users` gives players their groups and nodes.

mod data;
mod groups;
mod users;

pub(super) use self::data::Data;
pub(super) use self::groups::import_groups;
pub(super) use self::users::import_users;
