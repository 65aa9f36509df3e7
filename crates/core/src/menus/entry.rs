//! What a module puts in a list, and whom it is shown to.

use std::any::Any;
use std::sync::Arc;

use crate::goods::inventory;
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::state::player::Player;
use crate::text::Tokens;

/// Who is looking, and at what.
#[derive(Clone)]
pub struct Viewer {
    /// Whose menu it is.
    pub player: Player,
    pub(super) subject: Arc<dyn Any + Send + Sync>,
}

impl Viewer {
    /// What `open_about` was given.
    #[doc(hidden)]
    pub fn subject<T: 'static>(&self) -> Option<&T> {
        self.subject.downcast_ref()
    }
}

/// One thing in a menu's list, such as a rank or a reward.
#[non_exhaustive]
pub struct Entry {
    /// Names it from one drawing to the next, and fills `%id%`.
    pub id: String,
    /// Chooses the `<state>_template` that draws it.
    pub state: &'static str,
    /// Shown unless the template names a material.
    pub icon: ItemStack,
    /// The values for its template.
    pub tokens: Tokens,
    /// Which of the list's slots it is in. `None` is the one after the entry before.
    pub place: Option<usize>,
}

impl Entry {
    /// An entry whose icon is one plain item.
    pub fn new(id: impl Into<String>, state: &'static str, icon: ItemKind, tokens: Tokens) -> Self {
        Self::showing(id, state, inventory::item::one(icon), tokens)
    }

    /// As [`Self::new`], with a whole stack for the icon.
    pub fn showing(
        id: impl Into<String>,
        state: &'static str,
        icon: ItemStack,
        tokens: Tokens,
    ) -> Self {
        Self {
            id: id.into(),
            state,
            icon,
            tokens,
            place: None,
        }
    }
}
