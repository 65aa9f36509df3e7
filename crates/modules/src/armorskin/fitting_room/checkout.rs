//! Buys what a draft needs, and wears it.

use std::sync::Arc;

use rungstone_core::goods::money::{Money, Price};
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Refusal;
use rungstone_core::saving;
use rungstone_core::view::outbox;

use super::fitting::Fitting;
use crate::armorskin::skins::Skin;
use crate::armorskin::wardrobe::Part;
use crate::armorskin::{access, ownership, shop, wearing};

/// The skins of a draft that the player does not own.
#[derive(Default)]
pub(super) struct Basket {
    pub(super) skins: Vec<Arc<Skin>>,
    totals: Vec<Money>,
}

impl Basket {
    /// It is refused if one of them is not for sale to the player.
    pub(super) fn of(world: &World, player: Player, fitting: &Fitting) -> Result<Self, Notice> {
        let mut basket = Self::default();
        for piece in fitting.changed(world, player) {
            let Some(skin) = fitting.tried_on(piece) else {
                continue;
            };
            let is_listed = basket.skins.iter().any(|other| other.id == skin.id);
            if is_listed || ownership::owned_pieces(world, player, skin).contains(&piece) {
                continue;
            }
            let blocked = || {
                let refusal = notice("armorskin.spatial.save-blocked").with_all(&skin.tokens());
                refusal.with("piece", Part::Piece(piece).display_name(world))
            };
            if let Price::Of(price) = shop::price_for(world, player, skin).map_err(|_| blocked())? {
                price
                    .clone()
                    .add_to(&mut basket.totals)
                    .ok_or_else(blocked)?;
            }
            basket.skins.push(skin.clone());
        }
        Ok(basket)
    }

    pub(super) fn show_price(&self, world: &World) -> Styled {
        match self.totals.is_empty() {
            true => Price::Free.show(world),
            false => Styled::join(self.totals.iter().map(|it| it.show().into()), ", "),
        }
    }

    pub(super) fn check(&self, world: &World, player: Player) -> Outcome {
        if self
            .skins
            .iter()
            .any(|skin| skin.purchase_gate.lock.is_locked())
        {
            return Err(Refusal::Locked.into());
        }
        self.totals
            .iter()
            .try_for_each(|total| shop::check_funds(world, player, total))
    }
}

/// All of it happens, or nothing does.
pub(super) fn save(world: &mut World, player: Player, fitting: &Fitting) -> Outcome {
    saving::refuse_if_stalled(world)?;
    access::check_wardrobe(world, player)?;
    let basket = Basket::of(world, player, fitting)?;
    basket.check(world, player)?;

    for skin in &basket.skins {
        shop::purchase(world, player, skin)?;
    }
    for piece in fitting.changed(world, player) {
        match fitting.tried_on(piece) {
            Some(skin) => wearing::choose(world, player, piece, skin),
            None => wearing::clear_choice(world, player, piece),
        }
    }
    outbox::confirm(world, player);
    notice("armorskin.spatial.saved").send(world, player);
    Ok(())
}
