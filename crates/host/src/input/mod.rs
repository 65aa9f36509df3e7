//! Turns clients' packets into calls on the core, and into this crate's events.
//!
//! - `bound_blocks` handles clicks on blocks that belong to a module.
//! - `picking` handles the middle click on a block.
//! - `movement`, `typing`, `items` and `actions` each read one family of packets. A reader returns
//!   `None` for a packet that is malformed or not its own.
//! - `queue` collects a tick's packets, and gives them to the readers in order.

mod actions;
mod bound_blocks;
mod items;
pub(crate) mod movement;
mod picking;
pub(crate) mod queue;
pub(crate) mod typing;
