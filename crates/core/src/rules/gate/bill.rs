//! What a player pays to pass a gate.

use bevy_ecs::world::World;

use crate::goods::inventory;
use crate::goods::money::{self, Money, Price};
use crate::goods::total_cost::TotalCost;
use crate::model::minecraft::ItemKind;
use crate::runtime::clock;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::stats::variables::Variable;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

/// What passing takes from the player.
#[derive(Default)]
#[must_use]
pub struct Bill {
    pub(super) money: Vec<Money>,
    pub(super) items: Vec<(ItemKind, i64)>,
    /// Each variable that levels are paid from, by its stored name, with what is left of it.
    lowered: Vec<(String, i64)>,
    pub(super) record: Option<String>,
}

impl Bill {
    /// Whether passing costs nothing, and starts no cooldown.
    pub fn is_empty(&self) -> bool {
        self.money.is_empty()
            && self.items.is_empty()
            && self.lowered.is_empty()
            && self.record.is_none()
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

    /// The bill with its money `count` times over, if the player can pay that. Levels pay for one.
    pub fn times(mut self, world: &World, player: Player, count: i64) -> Result<Self, Notice> {
        if count > 1 && !self.lowered.is_empty() {
            return Err(notice("core.money.too-much"));
        }
        for price in &mut self.money {
            *price = price
                .times(count)
                .ok_or_else(|| notice("core.money.too-much"))?;
            money::check_funds(world, player, price)?;
        }
        Ok(self)
    }

    /// Adds levels of a variable, and returns how many the player has to spare before those. The
    /// player drops to the start of a level. Gives `None` if players have no such levels.
    pub(super) fn add_levels(
        &mut self,
        world: &World,
        player: Player,
        name: &str,
        count: i64,
    ) -> Option<i64> {
        let variable = Variable::declared(world, name)?;
        let curve = variable.curve()?;
        let stored_as = variable.ranked_as()?;
        let billed = self.lowered.iter().rev().find(|(it, _)| *it == stored_as);
        let held = billed.map_or(player.count(world, &stored_as), |&(_, left)| left);
        let level = curve.level(held);
        if count > 0 {
            let left = curve.threshold(level.saturating_sub(count).max(1));
            self.lowered.push((stored_as, left.try_into().ok()?));
        }
        Some(level - 1)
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

    /// Takes the money, items and levels, and starts the cooldown. Call it before anything else changes the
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
        for (variable, left) in self.lowered {
            player.set(world, &variable, left);
        }
        if let Some(record) = self.record {
            player.set(world, &record, clock::now(world).0);
        }
        Ok(())
    }
}
