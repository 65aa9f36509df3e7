//! What becomes of each packet that a newer client sends.
//!
//! - `check` refuses a malformed packet of 1.20.1.
//! - `actions` has sneaking, digging, attacking and using.
//! - `windows` has clicks, the hotbar and creative stacks.
//! - `dispatch` picks the translation of each packet.

mod actions;
mod check;
mod dispatch;
mod windows;

pub(super) use self::check::check;
pub(super) use self::dispatch::translation;
pub(crate) use self::dispatch::{client_settings, custom_payload};
pub use self::windows::PICK_BLOCK_CHANNEL;
