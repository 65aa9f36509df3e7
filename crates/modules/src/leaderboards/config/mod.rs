//! `panels.yml`
//!
//! - `panel`: a panel, as the owner describes it.
//! - `keys`: what the file may hold.
//! - `read`: reading and checking it.

mod keys;
mod panel;
mod read;

pub(super) use self::keys::FACINGS;
pub(super) use self::panel::{
    Column, ColumnKind, FilterValue, Panel, PanelFilter, Panels, Placement, PositionReward,
};
pub(super) use self::read::{FILE, check_room_has_space, panel_ids};
