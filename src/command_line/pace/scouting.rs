//! Measures what each field, mine and pen gives, by working there with good tools.

use std::collections::HashSet;
use std::path::Path;

use bevy_ecs::world::World;
use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, item};
use rungstone_core::goods::money::{self, Boosted, Currencies, Source};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::rules::gate::Need;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::Player;
use rungstone_core::stats::counters::{self, Counter};
use rungstone_world::workplaces::{self, Workplace};

use super::sandbox::Sandbox;

/// Each place is worked this many times, for so many targets. The middle result counts, so that a
/// milestone does not.
const ROUNDS: usize = 5;
const TARGETS_PER_ROUND: u64 = 200;
const TOOLS: [ItemKind; 3] = [
    ItemKind::NetheritePickaxe,
    ItemKind::NetheriteShovel,
    ItemKind::Shears,
];

pub(super) struct Place {
    pub(super) workplace: Workplace,
    /// What one target pays with no multiplier, in the default currency's smallest unit.
    pub(super) worth: f64,
    items: HashSet<ItemKind>,
    counters: HashSet<String>,
}

impl Place {
    pub(super) fn gives(&self, need: &Need) -> bool {
        match need {
            Need::Item(kind, _) => self.items.contains(kind),
            Need::Counter(name, _) => self.counters.contains(name),
        }
    }
}

pub(super) fn scout(dir: &Path) -> anyhow::Result<Vec<Place>> {
    let mut sandbox = Sandbox::start(dir)?;
    let scout = sandbox.join()?;
    let workplaces = workplaces::survey(sandbox.world()).into_iter();
    Ok(workplaces
        .map(|workplace| measure(&mut sandbox, scout, workplace))
        .collect())
}

fn measure(sandbox: &mut Sandbox, scout: Player, workplace: Workplace) -> Place {
    let names = counters::names(sandbox.world());
    let values = |world: &World| -> Vec<_> {
        names
            .iter()
            .map(|name| counter_value(world, scout, name))
            .collect()
    };
    let before = values(sandbox.world());

    let mut items = HashSet::new();
    let mut earnings = Vec::new();
    for _ in 0..ROUNDS {
        let world = sandbox.world();
        inventory::edit(world, scout, |slots| slots.fill(None));
        for tool in TOOLS {
            inventory::give(world, scout, &item::one(tool), 1);
        }
        let shift = workplace.shift(world, scout, 1.0);
        let poorer = balance(world, scout);
        shift.take(world, scout, TARGETS_PER_ROUND);
        items.extend(
            inventory::slots(world, scout)
                .iter()
                .flatten()
                .map(|stack| stack.item)
                .filter(|it| !TOOLS.contains(it)),
        );
        sandbox.run(scout, "sell all");
        earnings.push(
            (balance(sandbox.world(), scout) - poorer) as f64 / multiplier(sandbox.world(), scout),
        );
    }

    earnings.sort_by(f64::total_cmp);
    let changes = before.into_iter().zip(values(sandbox.world()));
    let risen = names
        .iter()
        .zip(changes)
        .filter(|(_, (before, after))| after > before);
    Place {
        worth: earnings[ROUNDS / 2] / TARGETS_PER_ROUND as f64,
        counters: risen.map(|(name, _)| name.clone()).collect(),
        items,
        workplace,
    }
}

pub(super) fn counter_value(world: &World, player: Player, name: &str) -> i64 {
    let variable = Counter(name.to_owned()).find(world);
    variable
        .and_then(|it| it.value(world, Some(player)))
        .unwrap_or(0)
}

fn balance(world: &World, player: Player) -> i64 {
    let currencies = world.config::<Currencies>();
    currencies
        .get("")
        .map_or(0, |currency| player.count(world, &currency.variable))
}

/// What the player's sales are multiplied by now.
pub(super) fn multiplier(world: &World, player: Player) -> f64 {
    money::boosted(world, player, Boosted::Money, Source::Sell, 1000) as f64 / 1000.0
}
