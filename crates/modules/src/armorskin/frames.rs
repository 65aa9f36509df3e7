//! The leather that is shown in place of skinned armor. Players who wear the same armor in the same
//! skin share each frame, so it is made and encoded once.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use bevy_ecs::system::Resource;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::model::minecraft::ItemStack;

use super::skins::{Look, Skin};

/// A piece of armor as it really is. All who wear an equal one have the same `Arc`.
pub(super) type Armor = Arc<ItemStack>;

/// Each different piece that is being worn with a skin.
#[derive(Resource, Default)]
pub(super) struct WornArmor(Vec<Weak<ItemStack>>);

impl WornArmor {
    pub(super) fn share(&mut self, stack: ItemStack) -> Armor {
        self.0.retain(|armor| armor.strong_count() > 0);
        let mut worn = self.0.iter().filter_map(Weak::upgrade);
        worn.find(|armor| **armor == stack).unwrap_or_else(|| {
            let armor = Arc::new(stack);
            self.0.push(Arc::downgrade(&armor));
            armor
        })
    }
}

/// What has been worked out in one tick, by the addresses of what it was made from.
pub(super) struct Frames {
    tick: u64,
    looks: BTreeMap<*const Skin, [Look; 4]>,
    leather: BTreeMap<(*const Skin, *const ItemStack), Arc<ItemStack>>,
}

impl Frames {
    pub(super) fn of_tick(tick: u64) -> Self {
        Self {
            tick,
            looks: BTreeMap::new(),
            leather: BTreeMap::new(),
        }
    }

    pub(super) fn look(&mut self, skin: &Skin, piece: Piece) -> Look {
        let looks = self.looks.entry(skin);
        looks.or_insert_with(|| skin.looks(self.tick))[piece as usize]
    }

    /// `shown` is the frame before, which is quicker to repaint than to make anew.
    pub(super) fn leather(
        &mut self,
        skin: &Skin,
        piece: Piece,
        armor: &Armor,
        shown: Option<(Look, Arc<ItemStack>)>,
    ) -> Arc<ItemStack> {
        let look = self.look(skin, piece);
        let make = || match shown {
            Some((before, mut leather)) => {
                look.repaint(Arc::make_mut(&mut leather), Some(before));
                leather
            }
            None => Arc::new(look.in_place_of(piece, armor)),
        };
        let leather = self.leather.entry((skin, Arc::as_ptr(armor)));
        leather.or_insert_with(make).clone()
    }
}
