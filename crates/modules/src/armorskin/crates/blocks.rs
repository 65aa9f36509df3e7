//! Blocks that open the crate. They are kept in `config.yml`, so they outlive any edit of the
//! world.

use bevy_ecs::prelude::{Component, Resource};
use rungstone_core::config::{Folder, edit_list, parse_place};
use rungstone_core::model::minecraft::{BlockPos, DVec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};
use rungstone_core::state::bound_blocks::{self, BoundBlockClickEvent};
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent};
use rungstone_core::view::outbox;
use rungstone_core::view::props::{Prop, PropKind};

use super::opening::{self, Payment};
use super::{screens, show};
use crate::armorskin::settings::{FILE, Settings};

/// One click is up to three packets, and a held button repeats it every four ticks.
const CLICK_TICKS: u64 = 6;
const HOLOGRAM_RANGE: f64 = 48.0;

pub(super) struct BlocksPlugin;

impl Plugin for BlocksPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Bound>()
            .add_commands([
                command("armorskinsadmin crate block add", add),
                command("armorskinsadmin crate block remove", remove),
                command("armorskinsadmin crate block clear", clear),
                command("armorskinsadmin crate block list", list),
            ])
            .on(|world, _: &StartEvent| {
                bind(world, world.config::<Settings>().crates.blocks.clone())
            })
            .on(|world, _: &ReloadEvent| {
                bind(world, world.config::<Settings>().crates.blocks.clone())
            })
            .on(|world, &JoinEvent(player)| draw_holograms(world, player))
            .on(|world, &PlayerSecondEvent(player)| draw_holograms(world, player))
            .on(click);
    }
}

#[derive(Resource, Default)]
struct Bound(Vec<BlockPos>);

#[derive(Component)]
struct LastClick(u64);

#[derive(Component)]
struct SeesHolograms;

fn bound(world: &World) -> &[BlockPos] {
    &world.resource::<Bound>().0
}

fn bind(world: &mut World, blocks: Vec<BlockPos>) {
    bound_blocks::set(world, "armorskin", &blocks);
    world.insert_resource(Bound(blocks));
}

fn click(
    world: &mut World,
    &BoundBlockClickEvent {
        player,
        position,
        is_right,
    }: &BoundBlockClickEvent,
) {
    let now = clock::tick(world);
    let is_repeat = world
        .get::<LastClick>(player.entity())
        .is_some_and(|it| now < it.0 + CLICK_TICKS);
    // Behind a 3D opening the block is still there, and a click meant for a button may land on it.
    let is_on_stage = show::current(world, player).is_some_and(|show| show.stage.is_some());
    if !bound(world).contains(&position) || is_repeat || is_on_stage {
        return;
    }
    player.insert(world, LastClick(now));
    let outcome = match opening::key_hand(world, player) {
        _ if !is_right => screens::show_odds(world, player),
        Some(hand) => opening::open(world, player, Payment::Held(hand)),
        None => screens::ask_how_many(world, player),
    };
    outcome.unwrap_or_else(|refusal| refusal.refuse(world, player));
}

fn draw_holograms(world: &mut World, player: Player) {
    let is_on_stage = show::current(world, player).is_some_and(|show| show.stage.is_some());
    let viewer = player
        .presence(world)
        .filter(|_| world.config::<Settings>().crates.is_on && !is_on_stage);
    let places = bound(world)
        .iter()
        .map(|&block| centre(block) + DVec3::Y * 0.8);
    let near = places.zip(0..).filter(|(place, _)| {
        viewer.is_some_and(|it| it.position.distance(*place) < HOLOGRAM_RANGE)
    });
    let text = || PropKind::Text(notice("armorskin.crate.hologram").about(player).bare(world));
    let holograms: Vec<_> = near
        .map(|(place, id)| Prop::new(id, place, None, text()))
        .collect();
    if !holograms.is_empty() {
        player.insert(world, SeesHolograms);
    } else if player.take::<SeesHolograms>(world).is_none() {
        return;
    }
    outbox::show_props(world, player, "crate-holograms", holograms);
}

fn written(BlockPos { x, y, z }: BlockPos) -> String {
    format!("world,{x},{y},{z}")
}

fn looked_at(world: &World, call: &Call) -> Result<BlockPos, Notice> {
    bound_blocks::looked_at(world, call.sender()?)
        .ok_or_else(|| notice("armorskin.block.none-in-sight"))
}

/// Changes the file, and only then what is bound. Other edits in the file wait for a reload.
fn save(
    world: &mut World,
    keep: impl Fn(Option<BlockPos>) -> bool,
    added: Option<BlockPos>,
) -> Outcome {
    let change = |items: &mut Vec<String>| {
        items.retain(|item| keep(parse_place(item).ok()));
        items.extend(added.map(written));
    };
    let saved = edit_list(
        world.resource::<Folder>(),
        FILE,
        &["crate", "blocks"],
        change,
    );
    saved.map_err(|cause| notice("armorskin.block.not-saved").with("cause", cause))?;
    let kept = bound(world)
        .iter()
        .copied()
        .filter(|&block| keep(Some(block)));
    bind(world, kept.chain(added).collect());
    Ok(())
}

fn add(world: &mut World, call: &Call) -> Outcome {
    let block = looked_at(world, call)?;
    if bound(world).contains(&block) {
        return Err(notice("armorskin.block.already-bound"));
    }
    save(world, |other| other != Some(block), Some(block))?;
    call.reply(
        world,
        notice("armorskin.block.added").with("place", written(block)),
    );
    Ok(())
}

fn remove(world: &mut World, call: &Call) -> Outcome {
    let block = Some(looked_at(world, call)?).filter(|block| bound(world).contains(block));
    let block = block.ok_or_else(|| notice("armorskin.block.not-bound"))?;
    save(world, |other| other != Some(block), None)?;
    call.reply(
        world,
        notice("armorskin.block.removed").with("place", written(block)),
    );
    Ok(())
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    save(world, |_| false, None)?;
    list(world, call)
}

fn list(world: &mut World, call: &Call) -> Outcome {
    let places: Vec<_> = bound(world).iter().copied().map(written).collect();
    call.reply(
        world,
        notice("armorskin.block.list")
            .with("count", places.len())
            .with("places", places.join("; ")),
    );
    Ok(())
}
