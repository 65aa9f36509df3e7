//! What can be clicked in the fitting room.

use crate::armorskin::wardrobe::Part;

const MOST_SKINS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    /// The skin at this place of the arc, from the left.
    Skin(usize),
    Part(Part),
    PreviousPage,
    NextPage,
    Body,
    Save,
    Clear,
    Revert,
    Unequip,
    Crate,
    Tour,
    Leave,
}

impl Control {
    fn all() -> impl Iterator<Item = Self> {
        let single = [
            Self::PreviousPage,
            Self::NextPage,
            Self::Body,
            Self::Save,
            Self::Clear,
            Self::Revert,
            Self::Unequip,
            Self::Crate,
            Self::Tour,
            Self::Leave,
        ];
        single
            .into_iter()
            .chain(Part::all().map(Self::Part))
            .chain((0..MOST_SKINS).map(Self::Skin))
    }

    /// The id of the prop that is clicked. What is seen of it has the next.
    pub(super) fn id(self) -> u32 {
        2 * Self::all().position(|other| other == self).unwrap_or(0) as u32
    }

    pub(super) fn with_id(id: u32) -> Option<Self> {
        Self::all().nth(id as usize / 2)
    }
}
