//! A pointer in the world. It is never stored, and goes when a cutscene ends.

use bevy_ecs::prelude::*;
use rungstone_core::commands::args;
use rungstone_core::goods::inventory::item;
use rungstone_core::model::minecraft::{DVec3, ItemKind};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    self, Arguments, Cue, CutsceneEvent, CutsceneStage, Fault, Flow, Performed, verb,
};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::props::{Pose, Prop, PropKind};

use crate::scripts::arguments::{self, FRAME, RESET, XYZ, has_position, wants_reset};
use crate::scripts::config::{self, CLIPS};
use crate::scripts::quit::remove_on_quit;
use crate::scripts::room::{self, ClipPlayback};
use crate::scripts::time::now;

const GROUP: &str = "scripts.cursor";
/// How far ahead of the player's eyes it floats when it has no position.
const BLOCKS_AHEAD: f64 = 2.5;
const VISIBLE: Arg<bool> = Arg::new("visible", |_, text| {
    args::choice(text, &[("show", true), ("hide", false)])
});

#[derive(Component, Default)]
struct Cursor {
    item: Option<ItemKind>,
    playback: Option<ClipPlayback>,
    position: Option<DVec3>,
    /// With `None`, it is shown except in a cutscene.
    is_visible: Option<bool>,
}

pub(super) fn register(app: &mut App) {
    let set_cursor = verb(
        "SETCURSOR:cursor=|frame=|x=|y=|z=|visible=|reset=",
        "Shows an item or a clip as a pointer, at a place or ahead of the player",
        set_cursor,
    )
    .args(XYZ)
    .arg(FRAME)
    .args([VISIBLE, RESET])
    .check(check_cursor);
    app.on(on_tick)
        .on(on_scene)
        .on(remove_on_quit::<Cursor>)
        .add_verbs([set_cursor]);
}

/// `cursor` names a clip, or else an item.
fn check_cursor(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    has_position(arguments)?;
    let name = arguments.text("cursor");
    if config::check_id(world, CLIPS, name).is_err() {
        item_called(name)?;
    }
    Ok(())
}

fn item_called(name: &str) -> Result<ItemKind, Notice> {
    match name.eq_ignore_ascii_case("eye") {
        true => Ok(ItemKind::EnderEye),
        false => args::named(name),
    }
}

fn set_cursor(world: &mut World, cue: &Cue) -> Performed {
    let existing = cue.player.take::<Cursor>(world);
    let kept = if wants_reset(cue) { None } else { existing };
    let sets_anything = ["cursor", "frame", "x", "visible"]
        .iter()
        .any(|key| cue.has(key));
    if sets_anything || kept.is_some() {
        let mut cursor = kept.unwrap_or_default();
        cursor.apply(world, cue);
        cue.player.insert(world, cursor);
    }
    draw(world, cue.player);
    Ok(Flow::Next)
}

fn on_tick(world: &mut World, _: &TickEvent) {
    for player in player::online_with(world, |_: &Cursor| true) {
        draw(world, player);
    }
}

fn on_scene(world: &mut World, &CutsceneEvent(player, scene): &CutsceneEvent) {
    if scene == CutsceneStage::Ended && player.take::<Cursor>(world).is_some() {
        draw(world, player);
    }
}

fn draw(world: &mut World, player: Player) {
    let prop = visible_prop(world, player);
    outbox::show_props(world, player, GROUP, prop.into_iter().collect());
}

fn visible_prop(world: &World, player: Player) -> Option<Prop> {
    let cursor = world.get::<Cursor>(player.entity())?;
    let presence = player.presence(world)?;
    let is_visible = cursor
        .is_visible
        .unwrap_or(!script::is_in_cutscene(world, player));
    if !is_visible {
        return None;
    }

    let ahead = presence.eyes() + presence.gaze() * BLOCKS_AHEAD;
    let body = PropKind::Item(item::one(cursor.shown_item(now(world))));
    Some(Prop {
        pose: Pose::scaled(0.5),
        ..Prop::new(0, cursor.position.unwrap_or(ahead), None, body)
    })
}

impl Cursor {
    /// Changes what the token sets, and keeps the rest.
    fn apply(&mut self, world: &World, cue: &Cue) {
        if cue.has("cursor") {
            let name = cue.text("cursor");
            let clip = room::find_for_cue(world, cue, CLIPS, name).ok();
            self.playback = clip.map(|clip| ClipPlayback::new(clip, now(world)));
            self.item = item_called(name).ok();
        }
        if let Some(playback) = &mut self.playback
            && let Some(frame) = cue.optional(&FRAME)
        {
            playback.freeze_on(frame);
        }
        self.position = arguments::position(world, cue, 1.0).ok().or(self.position);
        self.is_visible = cue.optional(&VISIBLE).or(self.is_visible);
    }

    fn shown_item(&self, now: f64) -> ItemKind {
        self.playback
            .as_ref()
            .and_then(|playback| playback.frame(now).item())
            .or(self.item)
            .unwrap_or(ItemKind::SpectralArrow)
    }
}
