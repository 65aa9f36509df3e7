//! A pointer in the world. It is never stored, and goes when a cutscene ends.

use bevy_ecs::prelude::*;
use rungstone_core::commands::args;
use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{DVec3, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{self, Cue, Flow, Performed, Scene, SceneEvent, verb};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::props::{Pose, Prop, PropKind};

use crate::scripts::arguments::{self, FRAME, RESET, XYZ, has_position, resets};
use crate::scripts::library::CLIPS;
use crate::scripts::room::{Frame, Playback};
use crate::scripts::{forget, now};

const GROUP: &str = "scripts.cursor";
/// How far ahead of the player's eyes it floats when it has no place.
const AHEAD: f64 = 2.5;
const VISIBLE: Arg<bool> = Arg::new("visible", |_, text| {
    args::choice(text, &[("show", true), ("hide", false)])
});

#[derive(Component, Default)]
struct Cursor {
    item: Option<ItemKind>,
    playback: Option<Playback>,
    place: Option<DVec3>,
    /// Without a say, it is shown except in a cutscene.
    is_visible: Option<bool>,
}

pub(super) fn add(app: &mut App) {
    app.on(on_tick)
        .on(on_scene)
        .on(forget::<Cursor>)
        .add_verbs([verb(
            "SETCURSOR:cursor=|frame=|x=|y=|z=|visible=|reset=",
            "Shows an item or a clip as a pointer, at a place or ahead of the player",
            set,
        )
        .args(XYZ)
        .arg(FRAME)
        .args([VISIBLE, RESET])
        .check(|world, it| {
            has_position(it)?;
            let name = it.text("cursor");
            Ok(CLIPS
                .check(world, name)
                .or_else(|_| args::named::<ItemKind>(name).map(drop))?)
        })]);
}

fn set(world: &mut World, cue: &Cue) -> Performed {
    let before = cue.player.take::<Cursor>(world).filter(|_| !resets(cue));
    if ["cursor", "frame", "x", "visible"]
        .iter()
        .any(|key| cue.has(key))
        || before.is_some()
    {
        let (mut cursor, name) = (before.unwrap_or_default(), cue.text("cursor"));
        if cue.has("cursor") {
            cursor.playback = CLIPS
                .for_cue(world, cue, name)
                .ok()
                .map(|it| Playback::new(it, now(world)));
            cursor.item = args::named(name).ok();
        }
        if let Some((playback, frame)) = cursor.playback.as_mut().zip(cue.optional(&FRAME)) {
            playback.freeze_on(frame);
        }
        cursor.place = arguments::position(cue).ok().or(cursor.place);
        cursor.is_visible = cue.optional(&VISIBLE).or(cursor.is_visible);
        cue.player.insert(world, cursor);
    }
    draw(world, cue.player);
    Ok(Flow::Next)
}

fn draw(world: &mut World, player: Player) {
    let is_shown = |it: &&Cursor| it.is_visible.unwrap_or(!script::is_watching(world, player));
    let cursor = world
        .get::<Cursor>(player.entity())
        .filter(is_shown)
        .zip(player.presence(world));
    let prop = cursor.map(|(cursor, presence)| {
        let kind = match cursor
            .playback
            .as_ref()
            .map(|playback| playback.frame(now(world)))
        {
            Some(Frame::Item(kind)) => kind,
            Some(Frame::Block(kind)) => kind.to_item_kind(),
            _ => cursor.item.unwrap_or(ItemKind::SpectralArrow),
        };
        let place = cursor
            .place
            .unwrap_or(presence.eyes() + presence.gaze() * AHEAD);
        Prop {
            pose: Pose::scaled(0.5),
            ..Prop::new(0, place, None, PropKind::Item(item::one(kind)))
        }
    });
    outbox::show_props(world, player, GROUP, prop.into_iter().collect());
}

fn on_tick(world: &mut World, _: &TickEvent) {
    player::online_with(world, |_: &Cursor| true)
        .into_iter()
        .for_each(|player| draw(world, player));
}

fn on_scene(world: &mut World, &SceneEvent(player, scene): &SceneEvent) {
    if scene == Scene::Ended && player.take::<Cursor>(world).is_some() {
        draw(world, player);
    }
}
