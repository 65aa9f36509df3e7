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

use rungstone_core::config::{Field, Read};
use rungstone_core::state::player::Player;
pub use rungstone_core::text::messages::time_left;
pub use rungstone_core::text::{Styled, Tokens};
use valence::prelude::World;

/// A text from the owner's file, which may have colours and placeholders. Declare its key as
/// `Kind::Text`.
///
/// ```
/// use rungstone::Player;
/// use rungstone::module::text::{Template, Tokens};
/// use rungstone::module::{Notice, notice};
/// use valence::prelude::World;
///
/// fn tip(world: &World, player: Player, tip: &Template) -> Notice {
///     notice("tips.tip").with("tip", tip.render(world, player, &Tokens::new()))
/// }
/// ```
#[derive(Clone, Default)]
pub struct Template(rungstone_core::text::Template);

impl Template {
    /// The text with `tokens` and this player's placeholders filled in.
    pub fn render(&self, world: &World, player: Player, tokens: &Tokens) -> Styled {
        self.0.render(world, Some(player), tokens)
    }
}

impl Read for Template {
    fn read(field: &Field) -> Option<Self> {
        Read::read(field).map(Self)
    }
}
