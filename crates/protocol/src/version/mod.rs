//! The client versions that can join. All that is known of one comes from its file in `versions/`,
//! by way of the table that `scripts/tables` makes of it.
//!
//! - `change` names the ways in which versions' packets differ.
//! - `packets` names the packets that are translated.
//! - `table` is one version's table.
//! - `supported` lists every version.

mod change;
mod packets;
mod supported;
mod table;

pub(crate) use self::change::Change;
pub(crate) use self::packets::{Clientbound, Serverbound};
pub use self::supported::supported_releases;
pub(crate) use self::supported::{NATIVE_PROTOCOL, NATIVE_RELEASE, VERSIONS, is_supported};
pub(crate) use self::table::{IdMap, Version};
