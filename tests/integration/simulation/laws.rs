//! What must be true of the store once every server has crashed for the last time.

use std::collections::BTreeMap;

use bevy_ecs::world::World;
use rungstone_core::commands::{self, Sender};
use rungstone_core::inventory;
use rungstone_core::minecraft::{ItemKind, ItemStack};
use rungstone_core::outbox::{Outbox, Output};
use rungstone_core::player::{self, Player};
use rungstone_core::saving::{Answer, AuditRow, Question};
use rungstone_store::Stepped;

use super::server::Server;
use super::{PLAYERS, play};

/// What was asked for, and what people were told.
#[derive(Default)]
pub(super) struct Ledger {
    pub(super) gems: Grants,
    pub(super) keys: Grants,
    heard: Vec<(&'static str, String)>,
    /// How often each thing happened.
    pub(super) events: BTreeMap<&'static str, usize>,
}

/// Whom each grant was for. The nth is 4 to the n, so a total tells how often each was applied.
#[derive(Default)]
pub(super) struct Grants(Vec<&'static str>);

impl Grants {
    pub(super) fn next(&mut self, name: &'static str) -> i64 {
        if self.0.len() == 30 {
            return 0;
        }
        self.0.push(name);
        4_i64.pow(self.0.len() as u32 - 1)
    }

    /// The grants that make up `total`, if some do, each once.
    fn within(&self, total: i64) -> Option<Vec<(&'static str, i64)>> {
        let all = self.0.iter().enumerate().map(|(index, name)| (*name, 1 << (2 * index)));
        let applied: Vec<_> = all.filter(|(_, amount)| total & amount != 0).collect();
        (applied.iter().map(|(_, amount)| amount).sum::<i64>() == total).then_some(applied)
    }
}

const CONFIRMATIONS: [&str; 11] = [
    "paid for a pair",
    "paid for the milestone",
    "paid the kit",
    "paid the gift",
    "paid the rank",
    "You bought",
    "You won",
    "You paid",
    "Sold",
    "Gave",
    "It will reach",
];

impl Ledger {
    pub(super) fn note(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }

    pub(super) fn hear(&mut self, who: &'static str, line: String) {
        if let Some(kind) = CONFIRMATIONS.iter().find(|kind| line.contains(**kind)) {
            self.note(kind);
        }
        self.heard.push((who, line.replace(',', "")));
    }

    pub(super) fn count_in(&mut self, other: Self) {
        for (event, count) in other.events {
            *self.events.entry(event).or_default() += count;
        }
    }

    fn told(&self, who: &str, words: &str) -> i64 {
        self.heard.iter().filter(|(to, line)| *to == who && line.contains(words)).count() as i64
    }
}

macro_rules! law {
    ($left:expr, $holds:tt, $right:expr, $($what:tt)+) => {
        let (left, right) = ($left, $right);
        let holds = left $holds right;
        if !holds {
            let (what, holds) = (format!($($what)+), stringify!($holds));
            return Err(format!("{what}: {left} is not {holds} {right}"));
        }
    };
}

/// What one player has, and what their records say that they did.
struct Standing {
    name: &'static str,
    dollars: i64,
    gems: i64,
    keys: i64,
    opened: i64,
    harvested: i64,
    kits: i64,
    gifts: i64,
    ranks: i64,
    skins: i64,
    items: Vec<ItemStack>,
    money_rows: Vec<AuditRow>,
}

pub(super) fn check(
    servers: &mut [Server; 2],
    store: &mut Stepped,
    ledger: &Ledger,
) -> Result<(), String> {
    let server = &mut servers[0];
    for name in PLAYERS {
        let ticket = server.app.world.spawn_empty().id();
        player::request_login(&mut server.app.world, ticket, player::offline_uuid(name), name);
    }
    server.settle(store);
    let world = &mut server.app.world;
    // The variable is empty until it is first added to.
    let pairs = numbers(world, "--null", "0%rungstone_var_pairs%")[0];
    let players = PLAYERS.map(|name| Standing::read(world, store, name));
    let ground = servers.iter().flat_map(|server| play::ground(&server.app.world));
    let mut items: Vec<_> = ground.map(|stored| stored.stack().unwrap()).collect();
    items.extend(players.iter().flat_map(|it| it.items.clone()));

    let sum = |part: fn(&Standing) -> i64| players.iter().map(part).sum::<i64>();
    let count =
        |kind| items.iter().filter(move |it| it.item == kind).map(|it| i64::from(it.count()));
    let [cane, key_items] =
        [ItemKind::SugarCane, ItemKind::TripwireHook].map(|it| count(it).sum::<i64>());
    let prizes = items.iter().map(|it| i64::from(it.count())).sum::<i64>() - cane - key_items;
    let earned = sum(Standing::earned) + 3 * (sum(|it| it.harvested) - cane);
    law!(sum(|it| it.dollars), ==, earned, "dollars held and earned");
    law!(prizes, ==, sum(|it| it.opened), "prizes and crates opened");
    law!(pairs, ==, sum(|it| it.harvested / 2), "the global count and the players' counts");

    let keys = sum(|it| it.keys + it.opened - 2 * it.kits) + key_items;
    let keys = ledger.keys.within(keys).ok_or(format!("no grants add up to {keys} keys"))?;
    let gems = sum(|it| it.gems);
    let gems = ledger.gems.within(gems).ok_or(format!("no grants add up to {gems} gems"))?;
    for (grants, applied, told) in [(&ledger.gems, &gems, "Gave"), (&ledger.keys, &keys, "You got")]
    {
        for (index, name) in grants.0.iter().enumerate() {
            let amount = 1 << (2 * index);
            let who = if told == "Gave" { "console" } else { name };
            let times = applied.contains(&(name, amount)).into();
            let heard = ledger.told(who, &format!("{told} {amount} "));
            law!(heard, <=, times, "{told} {amount} {name}");
        }
    }
    for player in &players {
        let name = player.name;
        let grants = gems.iter().chain(&keys).filter(|(to, _)| *to == name).count() as i64;
        law!(ledger.told("console", &format!("reach {name}")), <=, grants, "grants sent to {name}");
        player.check(ledger)?;
    }
    Ok(())
}

fn numbers(world: &mut World, name: &str, placeholders: &str) -> Vec<i64> {
    world.resource_mut::<Outbox>().take();
    commands::run(world, Sender::Console, &format!("papi parse {name} {placeholders}"));
    let Some((_, Output::Chat(text))) = world.resource_mut::<Outbox>().take().pop() else {
        panic!("{name} could not join");
    };
    let text = text.plain().replace(".00", "").replace("true", "1").replace("false", "0");
    text.split(' ').map(|it| it.parse().unwrap_or_else(|_| panic!("{text}"))).collect()
}

impl Standing {
    fn read(world: &mut World, store: &mut Stepped, name: &'static str) -> Self {
        let placeholders = "%survivalcore_economy_raw% %survivalcore_economy_raw_gems% \
            %exyliaarmorskin_keys% %survivalcore_stats_counter_crates.opened% \
            %survivalcore_farming_count_cane% %survivalcore_stats_counter_reclaim.claimed% \
            %survivalcore_playtime_rewards_claimed% %survivalcore_rankup_rank_order% \
            %exyliaarmorskin_unlocked%";
        let [dollars, gems, keys, opened, harvested, kits, gifts, ranks, skins] =
            numbers(world, name, placeholders).try_into().unwrap();
        let uuid = player::offline_uuid(name);
        let player: Player = player::by_uuid(world, uuid).unwrap();
        let items = inventory::slots(world, player).iter().flatten().cloned().collect();
        let history = Question::History { player: uuid, kind: "money".to_owned(), limit: 9999 };
        let Ok(Answer::History(money_rows)) = store.answer(history) else { panic!() };
        Self {
            name,
            dollars,
            gems,
            keys,
            opened,
            harvested,
            kits,
            gifts,
            ranks,
            skins,
            items,
            money_rows,
        }
    }

    fn earned(&self) -> i64 {
        let farmed = self.harvested / 2 * 10 + i64::from(self.harvested >= 3) * 100;
        farmed + self.kits * 20 + self.gifts * 1000 - self.ranks * 50 - self.skins * 70
    }

    fn check(&self, ledger: &Ledger) -> Result<(), String> {
        let (name, rows) = (self.name, self.money_rows.iter());
        for (currency, balance) in [("dollars", self.dollars * 100), ("gems", self.gems)] {
            let moved = rows.clone().filter(|row| row.subject == currency).map(|row| row.change);
            law!(moved.sum::<i64>(), ==, balance, "{name}'s audit and {currency}");
        }
        let audited =
            |reason: &str| rows.clone().filter(|it| it.reason.starts_with(reason)).count();
        for (words, stored) in [
            ("paid for a pair", self.harvested / 2),
            ("paid for the milestone", (self.harvested >= 3).into()),
            ("paid the kit", self.kits),
            ("paid the gift", self.gifts),
            ("paid the rank", self.ranks),
            ("You bought", self.skins),
            // A crash may have a prize announced again, so these are numbered instead of counted.
            (&format!("prize {}.", self.opened + 1), 0),
            ("You paid", audited("paid to") as i64),
            ("paid you", audited("paid by") as i64),
            ("Sold", audited("sold") as i64),
        ] {
            law!(ledger.told(name, words), <=, stored, "`{words}`, told to {name} and stored");
        }
        Ok(())
    }
}
