//! What one player is trying on.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::prelude::*;
use rungstone_core::view::stage::Stage;

use super::layout::Layout;
use crate::armorskin::skins::{Catalogue, Skin};
use crate::armorskin::wardrobe::Part;
use crate::armorskin::{ownership, wearing};

/// The id of the skin on each piece, from the head down.
pub(super) type Outfit = [Option<String>; 4];

#[derive(Component, Clone)]
pub(super) struct Fitting {
    pub(super) stage: Stage,
    pub(super) draft: Outfit,
    /// What a click on a skin dresses.
    pub(super) part: Part,
    /// Those that the player owned on entering come first.
    pub(super) skins: Arc<[Arc<Skin>]>,
    pub(super) page: usize,
    pub(super) quarter_turns: u8,
    /// The tick at which the player asked to buy, if they have yet to confirm.
    pub(super) asked_at: Option<u64>,
    /// The tick at which the guided tour began.
    pub(super) tour_from: Option<u64>,
    /// The place in the hotbar. A change of it is a turn of the mouse wheel.
    pub(super) wheel: usize,
    pub(super) was_hidden: bool,
}

pub(super) fn worn(world: &World, player: Player) -> Outfit {
    Piece::ALL.map(|piece| Some(wearing::chosen_skin(world, player, piece)?.id.clone()))
}

pub(super) fn skins_for(world: &World, player: Player) -> Arc<[Arc<Skin>]> {
    let owned_pieces = ownership::owned_pieces_lookup(world, player);
    let mut skins: Vec<_> = world.config::<Catalogue>().skins().cloned().collect();
    skins.sort_by_cached_key(|skin| owned_pieces(skin).is_empty());
    skins.into()
}

impl Fitting {
    pub(super) fn tried_on(&self, piece: Piece) -> Option<&Arc<Skin>> {
        let id = self.draft[piece as usize].as_ref()?;
        self.skins.iter().find(|skin| skin.id == *id)
    }

    /// The pieces whose draft is not what the player wears.
    pub(super) fn changed(&self, world: &World, player: Player) -> Vec<Piece> {
        let worn = worn(world, player);
        let differs = |&piece: &Piece| self.draft[piece as usize] != worn[piece as usize];
        Piece::ALL.into_iter().filter(differs).collect()
    }

    pub(super) fn on_page(&self, layout: &Layout) -> &[Arc<Skin>] {
        self.skins
            .chunks(2 * layout.per_side)
            .nth(self.page)
            .unwrap_or_default()
    }

    pub(super) fn page_count(&self, layout: &Layout) -> usize {
        self.skins.len().div_ceil(2 * layout.per_side).max(1)
    }

    /// After the last page comes the first.
    pub(super) fn turn_page(&mut self, layout: &Layout, by: isize) {
        let pages = self.page_count(layout) as isize;
        self.page = (self.page as isize + by).rem_euclid(pages) as usize;
    }

    pub(super) fn try_on(&mut self, skin: &Skin) -> Outcome {
        if !self.part.pieces().any(|piece| skin.fits(piece)) {
            return Err(notice("armorskin.does-not-fit").with_all(&skin.tokens()));
        }
        for piece in self.part.pieces().filter(|&piece| skin.fits(piece)) {
            self.draft[piece as usize] = Some(skin.id.clone());
        }
        Ok(())
    }
}
