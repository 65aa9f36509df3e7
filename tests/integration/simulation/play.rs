//! What the players and the console do in the simulated game.

use bevy_ecs::prelude::*;
use rungstone_core::commands::{self, Sender};
use rungstone_core::goods::inventory::{self, Click, StoredStack};
use rungstone_core::model::minecraft::{BlockPos, BlockState, ItemKind, ItemStack};
use rungstone_core::runtime::events::emit;
use rungstone_core::runtime::random::Random;
use rungstone_core::saving::{self, login};
use rungstone_core::state::bound_blocks::BoundBlockClickEvent;
use rungstone_core::state::events::{DropEvent, HarvestEvent, Harvested, SneakEvent};
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::{self, Player};
use rungstone_core::view::props::PropEvent;

use super::files::Theme;
use super::ledger::Ledger;
use super::{PLAYERS, days, launch};

const GROUND: &str = "ground";

/// Lent to a server for one tick.
#[derive(Resource)]
pub(super) struct Turn {
    pub(super) random: Random,
    pub(super) ledger: Ledger,
}

pub(super) fn act(world: &mut World) {
    let Some(mut turn) = world.remove_resource::<Turn>() else {
        return;
    };
    let is_launch = matches!(turn.ledger.theme, Theme::Launch);
    let is_days = matches!(turn.ledger.theme, Theme::Days(_));
    for _ in 0..turn.random.between(0, 4) {
        let name = PLAYERS[turn.random.between(0, 2) as usize];
        let other = PLAYERS[turn.random.between(0, 2) as usize];
        let uuid = player::offline_uuid(name);
        let roll = turn.random.between(0, 119);
        match player::by_uuid(world, uuid).filter(|player| player.is_online(world)) {
            _ if roll >= 104 && is_launch => {
                launch::vote(world, &turn.ledger, name, turn.random.between(0, 99))
            }
            Some(player) if is_launch => {
                launch::play(world, player, roll, turn.random.between(1, 40))
            }
            Some(player) if is_days => days::play(world, player, roll),
            _ if roll >= 112 && !is_days => administer(world, &mut turn, name),
            Some(player) => play(world, player, other, roll, turn.random.between(1, 40)),
            // They may be on the other server, or on their way to it.
            None if roll < 18 => {
                let ticket = world.spawn_empty().id();
                login::request_login(world, ticket, uuid, name);
            }
            None => {}
        }
    }
    world.insert_resource(turn);
}

fn administer(world: &mut World, turn: &mut Turn, name: &'static str) {
    let line = match turn.random.between(0, 99) {
        0 => return saving::stop(world),
        1..=50 => format!("eco give {name} {} gems", turn.ledger.gems.next(name)),
        _ => format!(
            "armorskinsadmin keys give {name} {}",
            turn.ledger.keys.next(name)
        ),
    };
    commands::run(world, Sender::Console, &line);
}

fn play(world: &mut World, player: Player, other: &str, roll: i64, amount: i64) {
    let mut run = |line: &str| commands::run(world, Sender::Player(player), line);
    match roll {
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
            let event = BoundBlockClickEvent {
                player,
                position: BlockPos::new(0, 65, 7),
                is_right: true,
            };
            emit(world, event);
        }
        46..56 => {
            let kind = if amount < 30 {
                ItemKind::TripwireHook
            } else {
                ItemKind::SugarCane
            };
            hold(world, player, kind);
            inventory::drop_held(world, player, amount % 2 == 0);
        }
        56..66 => pick_up(world, player),
        66..72 => inventory::close(world, player),
        72..76 => login::quit(world, player),
        76..86 => emit(world, SneakEvent(player)),
        86..94 => {
            run("menu gate");
            click_first_slot(world, player);
            let on_npc = PropEvent {
                player,
                group: "npcs",
                id: 0,
                is_right: true,
            };
            emit(world, on_npc);
        }
        _ => cut_cane(world, player),
    }
}

/// The world allows no harvest while saving is stalled.
pub(super) fn cut_cane(world: &mut World, player: Player) {
    if saving::is_stalled(world) {
        return;
    }
    inventory::give(
        world,
        player,
        &ItemStack::new(ItemKind::SugarCane, 1, None),
        1,
    );
    let block = Harvested {
        state: BlockState::SUGAR_CANE,
        was_placed: false,
    };
    emit(
        world,
        HarvestEvent {
            player,
            block,
            fell_above: Vec::new(),
        },
    );
}

fn click_first_slot(world: &mut World, player: Player) {
    inventory::resend(world, player);
    if let Some(frame) = inventory::take_view(world, player).and_then(|view| view.frame) {
        inventory::click(
            world,
            player,
            frame.id,
            Some(Click::Pick {
                slot: 0,
                is_right: false,
            }),
        );
    }
}

fn hold(world: &mut World, player: Player, kind: ItemKind) {
    let hotbar = &inventory::slots(world, player)[inventory::HOTBAR];
    let place = hotbar
        .iter()
        .position(|slot| slot.as_ref().is_some_and(|stack| stack.item == kind));
    inventory::select(world, player, place.unwrap_or(8) as i64);
}

/// What lies on a server's ground, which is stored as the world stores it: with that server.
pub(super) fn ground(world: &World) -> Vec<StoredStack> {
    serde_json::from_str(ThisServer.text(world, GROUND).unwrap_or("[]")).unwrap()
}

fn set_ground(world: &mut World, stacks: &[StoredStack]) {
    ThisServer.set(world, GROUND, serde_json::to_string(stacks).unwrap());
}

pub(super) fn drop_on_ground(world: &mut World, event: &DropEvent) {
    set_ground(
        world,
        &[ground(world), vec![(&event.stack).into()]].concat(),
    );
}

fn pick_up(world: &mut World, player: Player) {
    let mut stacks = ground(world);
    for stored in &mut stacks {
        stored.count -= i64::from(inventory::pick_up(world, player, &stored.stack().unwrap()));
    }
    stacks.retain(|stack| stack.count > 0);
    set_ground(world, &stacks);
}
