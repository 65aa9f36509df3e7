//! The numbers of the slots. They are as in the player's own window, with the cursor after them.

use std::ops::Range;

pub(super) const CRAFTING: Range<usize> = 1..5;
pub(super) const ARMOR: Range<usize> = 5..9;
pub const MAIN: Range<usize> = 9..36;
pub const HOTBAR: Range<usize> = 36..45;
pub const OFF_HAND: usize = 45;
pub const CURSOR: usize = 46;
/// How many slots a player has, counting the cursor.
pub(super) const SLOTS: usize = 47;

/// The slots that the player carries things in, as against wears.
pub fn carried() -> impl Iterator<Item = usize> {
    MAIN.chain(HOTBAR).chain([OFF_HAND])
}
