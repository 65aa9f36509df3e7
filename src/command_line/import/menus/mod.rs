//! DeluxeMenus. A click that loses a requirement or a price does nothing, so that nothing is free.
//!
//! - `requirements` turns requirements into conditions, and `clicks` turns commands into actions.
//! - `convert` writes the menus, and the commands that open them.

mod clicks;
mod convert;
mod requirements;

pub(super) use self::convert::import;
