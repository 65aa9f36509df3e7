//! Selling what a player carries, at the prices in `prices.yml`.

use bevy_ecs::world::World;
use indexmap::IndexMap;

use super::gate::{Need, RankLookup};
use crate::config::Configs;
use crate::goods::inventory;
use crate::goods::money::{self, Boosted, Money, Source};
use crate::goods::sell_prices::SellPrices;
use crate::model::minecraft::{ItemKind, ItemStack};
use crate::runtime::game_rules::GameRules;
use crate::state::player::Player;
use crate::text::messages::{Notice, notice};

/// So many of each material.
type Amounts = IndexMap<ItemKind, i64>;

/// What was sold. It is nothing if `count` is 0.
#[derive(Default)]
pub struct Sale {
    pub count: i64,
    /// One for each currency, with multipliers.
    proceeds: Vec<Money>,
    /// What has a price, but was left for the player's next rank.
    pub kept: Amounts,
}

impl Sale {
    pub fn show_proceeds(&self) -> String {
        let amounts: Vec<_> = self.proceeds.iter().map(Money::show).collect();
        amounts.join(", ")
    }
}

pub fn sell_slot(world: &mut World, player: Player, slot: usize) -> Result<Sale, Notice> {
    sell(world, player, &[slot], &Amounts::new())
}

pub fn sell_all(world: &mut World, player: Player) -> Result<Sale, Notice> {
    let slots: Vec<_> = inventory::carried().collect();
    sell(world, player, &slots, &needed_for_rank(world, player))
}

fn needed_for_rank(world: &World, player: Player) -> Amounts {
    let mut needed = Amounts::new();
    if let Some(ranks) = world.get_resource::<RankLookup>()
        && world.config::<GameRules>().keeps_rank_items
    {
        for need in (ranks.needs)(world, player) {
            if let Need::Item(kind, count) = need {
                let total = needed.entry(kind).or_default();
                *total = total.saturating_add(count);
            }
        }
    }
    needed
}

fn sell(
    world: &mut World,
    player: Player,
    slots: &[usize],
    needed: &Amounts,
) -> Result<Sale, Notice> {
    let prices = world.config::<SellPrices>();
    let too_much = || notice("core.money.too-much");

    let mut offered = IndexMap::new();
    for stack in slots
        .iter()
        .filter_map(|&slot| inventory::slot(world, player, slot))
    {
        if let Some(price) = prices.of(stack) {
            let (_, count) = offered.entry(stack.item).or_insert((price, 0));
            *count += i64::from(stack.count());
        }
    }

    let mut sale = Sale::default();
    for (&kind, (price, count)) in &mut offered {
        if let Some(&needed) = needed.get(&kind) {
            sale.kept.insert(kind, needed.min(*count));
            *count -= needed.min(*count);
        }
        if *count > 0 {
            sale.count += *count;
            let total = price
                .times(*count)
                .and_then(|it| it.add_to(&mut sale.proceeds));
            total.ok_or_else(too_much)?;
        }
    }
    for total in &mut sale.proceeds {
        total.minor = money::boosted(world, player, Boosted::Money, Source::Sell, total.minor);
        if !money::can_hold(world, player, total) {
            return Err(too_much());
        }
    }

    for (kind, (_, count)) in offered.into_iter().filter(|(_, (_, count))| *count > 0) {
        let is_sold = |stack: &ItemStack| stack.item == kind && prices.of(stack).is_some();
        inventory::remove(world, player, slots.iter().copied(), count, is_sold);
    }
    for total in &sale.proceeds {
        money::deposit(world, player, total, &format!("sold {} items", sale.count));
    }
    Ok(sale)
}
