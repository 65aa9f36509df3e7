//! Other plugins' names for things, in our words.
//!
//! - `materials` finds an item by any of its names.
//! - `item` builds one of our items, and `components` reads one as the game saves it.
//! - `nodes` translates permission nodes.

mod components;
mod item;
mod materials;
mod nodes;

pub(super) use self::components::read_saved_item;
pub(super) use self::item::Item;
pub(super) use self::materials::{is_old_name, material, old_materials};
pub(super) use self::nodes::NodeNames;
