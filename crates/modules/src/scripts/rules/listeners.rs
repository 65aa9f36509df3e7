//! From what happens to the rules that wait for it, with the values that their chains get.

use bevy_ecs::prelude::*;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{BlockPos, Named};
use rungstone_core::prelude::*;
use rungstone_core::saving;
use rungstone_core::state::bound_blocks::BlockLookup;
use rungstone_core::state::events::*;
use rungstone_core::state::player;

use super::trigger::{self, Key};
use super::{fire, is_awaited};
use crate::scripts::forget;
use rungstone_core::runtime::events::TickEvent;

pub(in crate::scripts) struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Newcomers>()
            .on(|world, &JoinEvent(player)| world.resource_mut::<Newcomers>().0.push(player))
            .on(greet)
            .on(|world, &QuitEvent(player)| fire(world, player, &Key::Quit, |_| Tokens::new()))
            .on(|world, &ChatEvent { player, ref text }| {
                fire(world, player, &Key::Chat, |_| one("message", text))
            })
            .on(|world, &HarvestEvent { player, block, .. }| {
                fire(world, player, &Key::Break, |_| {
                    one("block", block.state.to_kind().key())
                })
            })
            .on(|world, &KillEvent { player, kind }| {
                fire(world, player, &Key::Kill, |_| one("mob", kind.key()))
            })
            .on(|world, &RankupEvent { player, ref rank }| {
                fire(world, player, &Key::Rankup, |_| one("rank", rank))
            })
            .on(|world, &PrestigeEvent { player, level }| {
                fire(world, player, &Key::Prestige, |_| one("level", level))
            })
            .on(crate_opened)
            .on(count_second)
            .on(forget::<SecondsOnline>)
            .on(variable_changed);
    }
}

/// Their rules wait for the tick, by when the world has put them in their place.
#[derive(Resource, Default)]
struct Newcomers(Vec<Player>);

#[derive(Component)]
struct SecondsOnline(u64);

fn one(name: &'static str, value: impl Into<Styled>) -> Tokens {
    Tokens::new().with(name, value)
}

fn greet(world: &mut World, _: &TickEvent) {
    for player in std::mem::take(&mut world.resource_mut::<Newcomers>().0) {
        if player.is_online(world) {
            fire(world, player, &Key::Join, |_| Tokens::new());
        }
    }
}

/// One whose key came back was free, and could be repeated for ever.
fn crate_opened(
    world: &mut World,
    &PrizeEvent {
        player,
        ref skin,
        is_duplicate,
        refund,
    }: &PrizeEvent,
) {
    if refund == 0 {
        fire(world, player, &Key::Crate, |_| {
            one("skin", skin).with("duplicate", is_duplicate)
        });
    }
}

fn count_second(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    if is_awaited(world, &Key::Timer) {
        let seconds = world
            .get::<SecondsOnline>(player.entity())
            .map_or(1, |it| it.0 + 1);
        player.insert(world, SecondsOnline(seconds));
        fire(world, player, &Key::Timer, |_| one("seconds", seconds));
    }
}

/// A global variable's rules run for everyone online.
fn variable_changed(world: &mut World, event: &VariableEvent) {
    let (
        key,
        &VariableEvent {
            player,
            before,
            after,
            ..
        },
    ) = (Key::Variable(event.name.clone()), event);
    for player in player.map_or_else(|| player::online(world).to_vec(), |player| vec![player]) {
        fire(world, player, &key, |_| {
            let values = one("change", trigger::change(before, after));
            values
                .with("before", before.unwrap_or(0))
                .with("after", after.unwrap_or(0))
        });
    }
}

pub(in crate::scripts) fn entered(world: &mut World, player: Player, room: &str) {
    fire(world, player, &Key::Enter, |_| one("room", room));
}

/// A player is on the block under their feet, and on a plate or a carpet at them.
pub(in crate::scripts) fn stepped(world: &mut World, player: Player, feet: BlockPos) {
    for at in [
        BlockPos {
            y: feet.y - 1,
            ..feet
        },
        feet,
    ] {
        fire(world, player, &Key::Place(at), |_| Tokens::new());
        fire(world, player, &Key::Floor, |world| {
            let block = world
                .get_resource::<BlockLookup>()
                .and_then(|it| it.0(world, player, at));
            one("block", block.map_or("", |block| block.to_kind().key()))
        });
    }
}

pub(in crate::scripts) fn stepped_into(world: &mut World, player: Player, region: &str) {
    fire(world, player, &Key::Region(region.to_owned()), |_| {
        Tokens::new()
    });
}

/// `verb` is empty unless it was chosen from the coin.
pub(in crate::scripts) fn clicked(world: &mut World, player: Player, hotspot: &str, verb: &str) {
    if let Err(refusal) = saving::refuse_if_stalled(world) {
        return refusal.refuse(world, player);
    }
    fire(world, player, &Key::Click(hotspot.to_owned()), |world| {
        let item = inventory::held(world, player, Hand::Main).map_or("", |stack| stack.item.key());
        one("hotspot", hotspot)
            .with("item", item)
            .with("verb", verb)
    });
}
