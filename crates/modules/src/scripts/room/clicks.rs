//! Clicks on doors and actors, and the coin: the menu of what can be done with one.

use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::menus::{self, Entry, Menu, Viewer};
use rungstone_core::model::minecraft::{
    DVec3, ItemKind, Named, Sound, SoundCategory, centre, title,
};
use rungstone_core::prelude::*;
use rungstone_core::rules::script;
use rungstone_core::runtime::clock;
use rungstone_core::state::bound_blocks::{self, BoundBlockClickEvent};
use rungstone_core::state::presence::{Presence, REACH};
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use rungstone_core::view::props::PropEvent;

use super::drawing::{GROUP, PROPS_PER_ACTOR};
use super::visit::{self, Visit};
use super::{Spot, Switch};
use crate::scripts::library::Library;
use crate::scripts::rules;

pub(in crate::scripts) const COIN: &str = "verbcoin";
/// Those of a hotspot that lists none. Any other verb is shown as paper.
const USUAL_VERBS: [(&str, ItemKind); 3] = [
    ("look", ItemKind::Spyglass),
    ("use", ItemKind::Lever),
    ("talk", ItemKind::WritableBook),
];

pub(super) fn claim_doors(world: &mut World) {
    let library = world.config::<Library>();
    let doors = library
        .rooms
        .iter()
        .filter(|it| it.is_built(world))
        .flat_map(|it| it.doors.values());
    let blocks: Vec<_> = doors.flat_map(|door| door.blocks.blocks()).collect();
    bound_blocks::set(world, "scripts", &blocks);
}

pub(super) fn on_door(
    world: &mut World,
    &BoundBlockClickEvent {
        player,
        position,
        is_right,
    }: &BoundBlockClickEvent,
) {
    let (tick, is_watching) = (clock::tick(world), script::is_watching(world, player));
    let Some(mut visit) = world.get_mut::<Visit>(player.entity()) else {
        return;
    };
    let room = visit.room.clone();
    let Some((id, door)) = room.doors.iter().find(|it| it.1.blocks.contains(position)) else {
        return;
    };
    // One click may come once for each hand.
    if !is_right
        || is_watching
        || visit
            .knocked_at
            .replace(tick)
            .is_some_and(|it| tick < it + 2)
    {
        return;
    }
    let held = inventory::held(world, player, Hand::Main).map(|stack| stack.item);
    if !Switch::LOCKED.is_on(world, player, &room, id) {
        Switch::OPEN.set(world, player, &room, id, None);
    } else if door.key.is_some() && door.key == held {
        Switch::LOCKED.set(world, player, &room, id, Some(false));
        notice("scripts.unlocked").send(world, player);
    } else {
        let (key, category) = (
            Sound::BlockChestLocked.key().to_owned(),
            SoundCategory::Block,
        );
        let rattle = ClientOverride::Sound {
            key,
            category,
            position: centre(position),
            volume: 1.0,
            pitch: 1.0,
        };
        outbox::send_override(world, player, rattle);
        notice("scripts.locked").send(world, player);
    }
    rules::clicked(world, player, id, "");
}

pub(super) fn on_prop(world: &mut World, &PropEvent { player, group, id }: &PropEvent) {
    let Some(room) = visit::of(world, player).filter(|_| group == GROUP) else {
        return;
    };
    let Some((id, actor)) = room.actors.get_index((id / PROPS_PER_ACTOR) as usize) else {
        return;
    };
    let spot = Spot {
        room: room.clone(),
        id: id.clone(),
    };
    let is_near = |(presence, (place, _)): (&Presence, (DVec3, f32))| {
        presence.eyes().distance(place) <= REACH + f64::from(actor.size)
    };
    let is_near = player
        .presence(world)
        .zip(visit::whereabouts(world, player, id))
        .is_some_and(is_near);
    match actor.verbs.is_empty() {
        _ if !is_near || script::is_watching(world, player) => {}
        true => use_verb(world, player, &spot, ""),
        false => open_coin(world, player, spot),
    }
}

pub(in crate::scripts) fn open_coin(world: &mut World, player: Player, spot: Spot) {
    menus::open_about(world, player, COIN, spot);
}

pub(in crate::scripts) fn use_verb(world: &mut World, player: Player, spot: &Spot, verb: &str) {
    let is_here = visit::of(world, player).is_some_and(|room| room.id == spot.room.id);
    if is_here && !Switch::TAKEN.is_on(world, player, &spot.room, &spot.id) {
        rules::clicked(world, player, &spot.id, verb);
    }
}

pub(in crate::scripts) fn coin() -> Menu {
    Menu::new(COIN, "modules/scripts/menus/verbcoin.yml")
        .tokens(describe)
        .list("verbs", &["verb"], verbs)
}

fn describe(_: &World, viewer: &Viewer) -> Tokens {
    let Some(spot) = viewer.subject::<Spot>() else {
        return Tokens::new();
    };
    let name = spot
        .actor()
        .map(|actor| actor.name.clone())
        .filter(|name| !name.is_empty());
    let tokens = Tokens::new()
        .with("hotspot", &spot.id)
        .with("room", &spot.room.id);
    tokens.with(
        "hotspot_name",
        name.unwrap_or_else(|| title(&spot.id).into()),
    )
}

fn verbs(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let own = viewer
        .subject::<Spot>()
        .and_then(Spot::actor)
        .map(|actor| &actor.verbs);
    let verbs = match own.filter(|verbs| !verbs.is_empty()) {
        Some(verbs) => verbs.iter().map(String::as_str).collect(),
        None => USUAL_VERBS.map(|(verb, _)| verb).to_vec(),
    };
    let entry = |verb: &str| {
        let icon = USUAL_VERBS
            .iter()
            .find(|it| it.0 == verb)
            .map_or(ItemKind::Paper, |it| it.1);
        let tokens = Tokens::new()
            .with("verb", verb)
            .with("name", Template::translated(&title(verb), world).fixed());
        Entry::new(format!("coin-{verb}"), "verb", icon, tokens)
    };
    verbs.into_iter().map(entry).collect()
}
