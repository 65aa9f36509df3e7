//! What a player pays to pass a gate.

use bevy_ecs::world::World;

use crate::goods::inventory;
use crate::goods::money::{self, Money, Price};
use crate::goods::total_cost::TotalCost;
use crate::model::minecraft::ItemKind;
use crate::runtime::clock;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

/// What passing takes from the player.
#[derive(Default)]
#[must_use]
pub struct Bill {
    pub(super) money: Vec<Money>,
    pub(super) items: Vec<(ItemKind, i64)>,
    pub(super) record: Option<String>,
}

impl Bill {
    /// Whether passing costs nothing, and starts no cooldown.
    pub fn is_empty(&self) -> bool {
        self.money.is_empty() && self.items.is_empty() && self.record.is_none()
    }

    pub fn takes_money(&self) -> bool {
        !self.money.is_empty()
    }

    /// The money that it takes, in words.
    pub fn show_money(&self, world: &World) -> Styled {
        match self.money.is_empty() {
            true => Price::Free.show(world),
            false => Styled::join(self.money.iter().map(|it| it.show().into()), ", "),
        }
    }

    /// The bill with its money `count` times over, if the player can pay that.
    pub fn times(mut self, world: &World, player: Player, count: i64) -> Result<Self, Notice> {
        for price in &mut self.money {
            *price = price
                .times(count)
                .ok_or_else(|| notice("core.money.too-much"))?;
            money::check_funds(world, player, price)?;
        }
        Ok(self)
    }

    /// The money and items of the bill, to which further costs can be added.
    pub(crate) fn total_cost(&self, world: &World, player: Player) -> Result<TotalCost, Notice> {
        let mut total = TotalCost::default();
        for price in &self.money {
            total.add_money(world, player, price)?;
        }
        for &(kind, count) in &self.items {
            total.add_items(kind, count);
        }
        Ok(total)
    }

    /// Takes the money and items, and starts the cooldown. Call it before anything else changes the
    /// player, while the check still holds.
    pub fn charge(self, world: &mut World, player: Player, why: &str) -> Result<(), Notice> {
        if !self.is_empty() {
            outbox::confirm(world, player);
        }
        for price in &self.money {
            money::charge(world, player, price, why)?;
        }
        for (kind, count) in self.items {
            inventory::take(world, player, kind, count, why);
        }
        if let Some(record) = self.record {
            player.set(world, &record, clock::now(world).0);
        }
        Ok(())
    }
}
