//! The one action language. Rewards, effect blocks and menu clicks all compile to [`Actions`].
//!
//! - `cause` says why actions run, and `nesting` limits how many they may start in turn.
//! - `menu_controls` and `key_controls` are how actions reach the menus and the crates.
//! - `step` is one action, and `list` checks and runs several.
//! - `contents` says what a reward holds.
//! - `charges` has the checks that a menu button makes before it charges.
//! - `keys` declares what files may write. `read_effect` reads effects, and `read` reads the rest.

mod cause;
mod charges;
mod contents;
mod key_controls;
mod keys;
mod list;
mod menu_controls;
mod nesting;
mod read;
mod read_effect;
mod step;

pub use self::cause::Cause;
pub(crate) use self::key_controls::KeyControls;
pub use self::keys::SOUND_CATEGORIES;
pub use self::list::Actions;
pub(crate) use self::menu_controls::MenuControls;
pub(crate) use self::nesting::Nesting;
