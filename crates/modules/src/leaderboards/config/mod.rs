//! `panels.yml`
//!
//! - `sorting`: who is on a panel, and in what order.
//! - `panel`: a panel, as the owner describes it.
//! - `keys`: what the file may hold.
//! - `read`: reading and checking it.

mod keys;
mod panel;
mod read;
mod sorting;

pub(super) use self::keys::FACINGS;
pub(super) use self::panel::{Column, ColumnKind, Panel, Panels, Placement};
pub(super) use self::read::{FILE, NAMES, check_room_has_space, panel_ids};
