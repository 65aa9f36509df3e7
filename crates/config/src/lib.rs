//! The owner's YAML files, read into typed values. Everything is loaded and checked, and then
//! swapped in as one snapshot.
//!
//! A module declares a file's keys as a table of [`Key`], and implements [`Config`] to read them
//! through [`Field`]. Editors' schemas and the manual's tables are made from the same table.
//!
//! - `node` is a parsed file, which `yaml` and `brackets` make.
//!   `slips` says what is wrong with one that cannot be parsed.
//! - `folder` is the server folder, and `source` one file's text from it.
//! - `problem` is something amiss in a file, and `lock` shuts what a mistake would make free.
//! - `keys` declares what a file may hold. `schema` and `manual` describe that.
//! - `report` collects what a load found, and `file` is one file while it is being read.
//! - `field` is one place in a file, and `values` reads the everyday types from one.
//! - `loader` opens files, and `snapshot` holds the configs that were loaded.
//! - `edit` changes a file in place, for a command. `foreign` reads other programs' files.

mod brackets;
mod edit;
mod field;
mod file;
mod folder;
mod foreign;
mod keys;
mod loader;
mod lock;
mod manual;
mod node;
mod problem;
mod report;
mod schema;
mod slips;
mod snapshot;
mod source;
mod values;
mod yaml;

pub use rungstone_model::spelling::{nearest, unknown};

pub use self::edit::{Draft, EditError, Value, edit_list, edit_values};
pub use self::field::{Field, Read, is_id};
pub use self::file::PlaceholderCheck;
pub use self::folder::Folder;
pub use self::keys::{Key, Kind, Shared, words};
pub use self::loader::{Loader, inspect, read_once};
pub use self::lock::Lock;
pub use self::manual::{key_tables, unread_keys};
pub use self::node::Node;
pub use self::problem::{Problem, Severity};
pub use self::report::Report;
pub use self::schema::schemas;
pub use self::snapshot::{Config, Configs, load, register, reload};
pub use self::source::Sources;
pub use self::values::{Location, STARTER, TextReader, parse_place, read_area};

#[cfg(test)]
mod tests;
