//! The values that go into messages and menus.
//!
//! ```
//! use std::time::Duration;
//!
//! use rungstone::module::text::{Tokens, time_left};
//! use rungstone::module::{Notice, notice};
//! use valence::prelude::World;
//!
//! fn too_soon(world: &World, left: Duration) -> Notice {
//!     let tokens = Tokens::new().with("time", time_left(world, left));
//!     notice("kits.too-soon").with_all(&tokens)
//! }
//! ```

pub use rungstone_core::text::messages::time_left;
pub use rungstone_core::text::{Styled, Tokens};
