//! The simulated game: its files, and what the players and the console do in it.

use bevy_ecs::prelude::*;
use rungstone_core::clock::Random;
use rungstone_core::commands::{self, Sender};
use rungstone_core::events::{DropEvent, HarvestEvent, Harvested, emit};
use rungstone_core::fixtures::FixtureEvent;
use rungstone_core::inventory::{self, StoredStack};
use rungstone_core::minecraft::{BlockPos, BlockState, ItemKind, ItemStack};
use rungstone_core::player::{self, Holder, Player, ThisServer};
use rungstone_core::saving;

use super::PLAYERS;
use super::laws::Ledger;
use crate::game::Files;

/// Dollars are earned and spent, and `laws` knows these amounts. Gems only come from the console.
pub(super) const FILES: Files = &[
    ("modules/welcome/config.yml", "first-join: {commands: []}"),
    ("modules/economy/prices.yml", "prices: {SUGAR_CANE: 3}"),
    ("modules/variables/variables.yml", "variables: {pairs: {scope: global}}"),
    ("modules/leaderboards/panels.yml", "panels: {}"),
    (
        "modules/farming/categories.yml",
        "categories: {cane: {tracked: [SUGAR_CANE], reward-every: 2,
          reward: {money: 10, variables: {pairs: 1}, message: paid for a pair},
          milestones: {first: {required-count: 3, money: 100, message: paid for the milestone}}}}",
    ),
    (
        "modules/reclaim/config.yml",
        "sections: {default: {each: 10s, money: 20, message: paid the kit,
          commands: ['armorskinsadmin item key %player% 2']}}",
    ),
    (
        "modules/playtime/rewards.yml",
        "rewards: {gift: {required-playtime: 1s, money: 1000, message: paid the gift}}",
    ),
    (
        "modules/rankup/ranks.yml",
        "ranks: {top: {order: 1, requirements: [{type: money, amount: 50}],
          reward: {message: paid the rank}}}",
    ),
    ("modules/armorskin/skins.yml", "skins: {only: {price: 70}}"),
    (
        "modules/armorskin/config.yml",
        "crate: {reward: ITEM, spin-frames: 2, stagger-seconds: 0,
          on-win: {message: 'prize %survivalcore_stats_counter_crates.opened%.'}}",
    ),
];

const GROUND: &str = "ground";

/// Lent to a server for one tick.
#[derive(Resource)]
pub(super) struct Turn {
    pub(super) random: Random,
    pub(super) ledger: Ledger,
}

pub(super) fn act(world: &mut World) {
    let Some(mut turn) = world.remove_resource::<Turn>() else { return };
    for _ in 0..turn.random.between(0, 4) {
        let [name, other] = [(); 2].map(|()| PLAYERS[turn.random.between(0, 2) as usize]);
        let (uuid, deed) = (player::offline_uuid(name), turn.random.between(0, 99));
        match player::by_uuid(world, uuid).filter(|it| it.is_online(world)) {
            _ if deed >= 94 => administer(world, &mut turn, name),
            Some(player) => play(world, player, other, deed, turn.random.between(1, 40)),
            // They may be on the other server, or on their way to it.
            None if deed < 15 => {
                let ticket = world.spawn_empty().id();
                player::request_login(world, ticket, uuid, name);
            }
            None => {}
        }
    }
    world.insert_resource(turn);
}

fn administer(world: &mut World, turn: &mut Turn, name: &'static str) {
    let line = match turn.random.between(0, 99) {
        0 => return saving::stop(world),
        1..=2 => "rungstone reload".to_owned(),
        3..=50 => format!("eco give {name} {} gems", turn.ledger.gems.next(name)),
        _ => format!("armorskinsadmin keys give {name} {}", turn.ledger.keys.next(name)),
    };
    commands::run(world, Sender::Console, &line);
}

fn play(world: &mut World, player: Player, other: &str, deed: i64, amount: i64) {
    let mut run = |line: &str| commands::run(world, Sender::Player(player), line);
    match deed {
        0..8 => run(&format!("pay {other} {amount}")),
        8..13 => run(&format!("pay {other} {amount} gems")),
        13..17 => run("sell all"),
        17..24 => run("reclaim"),
        24..27 => run("playtime gift"),
        27..30 => run("rankup claim"),
        30..33 => run("wardrobe buy only confirm"),
        33..38 => run("wardrobe crate 1"),
        38..46 => {
            hold(world, player, ItemKind::TripwireHook);
            emit(world, FixtureEvent { player, position: BlockPos::new(0, 65, 7), is_right: true });
        }
        46..56 => {
            let kind = if amount < 30 { ItemKind::TripwireHook } else { ItemKind::SugarCane };
            hold(world, player, kind);
            inventory::drop_held(world, player, amount % 2 == 0);
        }
        56..66 => pick_up(world, player),
        66..72 => inventory::close(world, player),
        72..76 => player::quit(world, player),
        _ if saving::is_stalled(world) => {}
        _ => {
            inventory::give(world, player, &ItemStack::new(ItemKind::SugarCane, 1, None), 1);
            let block = Harvested { state: BlockState::SUGAR_CANE, was_placed: false };
            emit(world, HarvestEvent { player, block, fell_above: Vec::new() });
        }
    }
}

fn hold(world: &mut World, player: Player, kind: ItemKind) {
    let hotbar = &inventory::slots(world, player)[inventory::HOTBAR];
    let place = hotbar.iter().position(|slot| slot.as_ref().is_some_and(|it| it.item == kind));
    inventory::select(world, player, place.unwrap_or(8) as i64);
}

/// What lies on a server's ground, which is stored as the world stores it: with that server.
pub(super) fn ground(world: &World) -> Vec<StoredStack> {
    serde_json::from_str(ThisServer.text(world, GROUND).unwrap_or("[]")).unwrap()
}

fn set_ground(world: &mut World, stacks: &[StoredStack]) {
    ThisServer.set(world, GROUND, serde_json::to_string(stacks).unwrap());
}

pub(super) fn land(world: &mut World, event: &DropEvent) {
    set_ground(world, &[ground(world), vec![(&event.stack).into()]].concat());
}

fn pick_up(world: &mut World, player: Player) {
    let mut stacks = ground(world);
    for stored in &mut stacks {
        stored.count -= i64::from(inventory::pick_up(world, player, &stored.stack().unwrap()));
    }
    stacks.retain(|stack| stack.count > 0);
    set_ground(world, &stacks);
}
