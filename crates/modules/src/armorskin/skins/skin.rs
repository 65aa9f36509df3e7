//! One skin.

use std::sync::Arc;

use rungstone_core::crates::Tier;
use rungstone_core::goods::inventory::item::{self, Piece};
use rungstone_core::model::minecraft::{ItemKind, ItemStack};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

use super::animation::Animation;
use super::effects::Effects;
use super::look::{LEATHER, Look};

pub(in crate::armorskin) struct Skin {
    pub(in crate::armorskin) id: String,
    pub(in crate::armorskin) name: Styled,
    pub(in crate::armorskin) tier: Arc<Tier>,
    /// Its price is the skin's own, or else its tier's. Without one the skin is not for sale.
    pub(in crate::armorskin) purchase_gate: Gate,
    /// The pieces that it fits, from the head down.
    pub(in crate::armorskin) pieces: Vec<Piece>,
    /// These apply while any piece wears it.
    pub(in crate::armorskin) worn_effects: Effects,
    /// These apply while every piece that it fits wears it.
    pub(in crate::armorskin) set_effects: Effects,
    pub(super) icon: Option<ItemKind>,
    /// How it looks without its animation.
    pub(super) base_look: Look,
    pub(super) animation: Option<Animation>,
}

impl Skin {
    pub(in crate::armorskin) fn fits(&self, piece: Piece) -> bool {
        self.pieces.contains(&piece)
    }

    pub(in crate::armorskin) fn tokens(&self) -> Tokens {
        Tokens::new()
            .with("skin", &self.id)
            .with("name", &self.name)
            .with("reward", &self.name)
            .with("tier", &self.tier.name)
    }

    /// The item for a menu: the skin on `piece` if it fits that, and otherwise its icon or its
    /// largest piece.
    pub(in crate::armorskin) fn preview(&self, piece: Option<Piece>, tick: u64) -> ItemStack {
        let piece = match (piece, self.icon) {
            (Some(piece), _) if self.fits(piece) => piece,
            (_, Some(icon)) if !LEATHER.contains(&icon) => return item::one(icon),
            (_, icon) => icon.and_then(Piece::of).unwrap_or(self.largest_piece()),
        };
        self.looks(tick)[piece as usize].to_leather(piece)
    }

    /// The chestplate if the skin fits it, and otherwise its topmost piece.
    fn largest_piece(&self) -> Piece {
        match self.pieces.first() {
            Some(&topmost) if !self.fits(Piece::Chestplate) => topmost,
            _ => Piece::Chestplate,
        }
    }

    /// Each piece's look, from the head down. It depends only on the server's tick, so all wearers
    /// agree.
    pub(in crate::armorskin) fn looks(&self, tick: u64) -> [Look; 4] {
        Piece::ALL.map(|piece| match &self.animation {
            Some(animation) => animation.look(self.base_look, tick, piece),
            None => self.base_look,
        })
    }
}
