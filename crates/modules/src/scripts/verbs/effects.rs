//! The look of a prop, of a room and of the screen. Each is stored for the player.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};

use super::switches;
use crate::scripts::arguments::RESET;
use crate::scripts::config::{
    Appearance, EFFECT_PARAMS, EffectKind, PROP_FX_PARAMS, PartKind, RoomPart, ScriptsConfig,
    Switch, UNDRAWN_PROP_FX,
};
use crate::scripts::params::store_overrides;
use crate::scripts::room::{self, SCREEN_KEY, SCREEN_PARAMS, SCREEN_PRESETS, SwitchChange};

/// These presets and keys of `ADJUST` are accepted with a warning, since no client can show them.
const UNDRAWN_PRESETS: [&str; 5] = ["grayscale", "sepia", "invert", "crt", "pixelate"];
const UNDRAWN_SCREEN_PARAMS: &[&str] = &[
    "contrast", "saturate", "hue", "blur", "tint", "alpha", "blend", "scan", "gap", "block",
    "levels", "dither", "down", "scope",
];

const KIND: Arg<EffectKind> = Arg::new("type", |_, text| args::choice(text, &EffectKind::ALL));
const STATE: Arg<SwitchChange> =
    Arg::new("state", |_, text| switches::parse_change(text, "on", "off"));
const PRESET: Arg<String> = Arg::new("preset", |_, text| {
    let drawn = SCREEN_PRESETS.map(|preset| preset.name);
    args::id_among(text, args::words(&[drawn, UNDRAWN_PRESETS].concat()))
});

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "SETHOTSPOTFX:[hotspot]|glowsize=|glowcolor=|shadow=|shalpha=|shlen=\
             |brightness=|opacity=|reset=",
            "A prop's glow, shadow and light",
            set_prop_fx,
        )
        .args(PROP_FX_PARAMS)
        .cannot_draw(UNDRAWN_PROP_FX)
        .check(check_prop_fx),
        verb(
            "SETROOMFX:<type>|count=|speed=|opacity=|color=|mingap=|maxgap=|reset=",
            "Turns the knobs of the room's effects of a type",
            set_room_fx,
        )
        .arg(KIND)
        .args(EFFECT_PARAMS)
        .check(check_room_fx),
        verb(
            "TOGGLEROOMFX:<effect>|[state]",
            "Turns an effect on or off, or toggles it",
            toggle_room_fx,
        )
        .arg(STATE)
        .check(|world, arguments| room::check_part(world, arguments, PartKind::Effect, "effect")),
        verb(
            "ADJUST:<preset>|brightness=|vignette=|strength=",
            "The screen's look: night, warm, poison, dream or none",
            adjust_screen,
        )
        .arg(PRESET)
        .args(SCREEN_PARAMS)
        .cannot_draw(UNDRAWN_SCREEN_PARAMS)
        .check(check_preset),
    ];
    app.add_verbs(verbs.map(|verb| verb.arg(RESET).changes()));
}

fn check_prop_fx(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let props = room::possible_parts(world, arguments, PartKind::Prop, "hotspot")?;
    if arguments.text("shadow").eq_ignore_ascii_case("cast") {
        return Err(Fault::Undrawn(notice("scripts.fault.cast")));
    }
    if let Ok(opacity) = arguments.text("opacity").parse::<f64>()
        && opacity.fract() != 0.0
    {
        return check_translucent(&props);
    }
    Ok(())
}

/// Warns that only text can be seen through, unless one of the props is text.
pub(super) fn check_translucent(props: &[RoomPart]) -> Result<(), Fault> {
    let has_text = props
        .iter()
        .filter_map(RoomPart::actor)
        .any(|actor| matches!(actor.appearance, Appearance::Text(_)));
    if props.is_empty() || has_text {
        return Ok(());
    }
    Err(Fault::Undrawn(notice("scripts.fault.opaque")))
}

fn set_prop_fx(world: &mut World, cue: &Cue) -> Performed {
    let prop = room::part_for_cue(world, cue, PartKind::Prop, "hotspot")?;
    store_overrides(world, cue, &prop.storage_key("fx"), &PROP_FX_PARAMS);
    room::redraw(world, cue.player);
    Ok(Flow::Next)
}

fn check_room_fx(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let Some(kind) = arguments.optional(&KIND) else {
        return Ok(());
    };
    let name = arguments.text("type");
    if kind == EffectKind::Undrawn {
        return Err(Fault::undrawn(name));
    }

    let is_in_a_room = world
        .config::<ScriptsConfig>()
        .rooms
        .iter()
        .flat_map(|room| room.effects.values())
        .any(|effect| effect.kind == kind);
    if !is_in_a_room {
        return Err(notice("scripts.fault.no-effect").with("name", name).into());
    }

    for param in kind.undrawn_params() {
        if arguments.has(param) {
            return Err(Fault::undrawn(&format!("{name} with {param}")));
        }
    }
    Ok(())
}

fn set_room_fx(world: &mut World, cue: &Cue) -> Performed {
    let room = room::room_for_cue(world, cue)?;
    let kind = cue.get(&KIND)?;
    for (id, effect) in &room.effects {
        if effect.kind == kind {
            store_overrides(world, cue, &room.storage_key("knobs", id), &EFFECT_PARAMS);
        }
    }
    room::redraw(world, cue.player);
    Ok(Flow::Next)
}

fn toggle_room_fx(world: &mut World, cue: &Cue) -> Performed {
    let change = cue.optional(&STATE).unwrap_or(SwitchChange::Toggle);
    switches::change_part(world, cue, "effect", Switch::Effect, change)
}

fn check_preset(_: &World, arguments: &Arguments) -> Result<(), Fault> {
    let strength = arguments.text("strength").parse::<f64>();
    let is_partial = strength.is_ok_and(|strength| 0.0 < strength && strength < 1.0);
    match arguments.optional(&PRESET) {
        Some(preset) if UNDRAWN_PRESETS.contains(&preset.as_str()) => Err(Fault::undrawn(&preset)),
        // Status effects are either on or off.
        Some(preset) if is_partial && ["poison", "dream"].contains(&preset.as_str()) => Err(
            Fault::Undrawn(notice("scripts.fault.strength").with("name", preset)),
        ),
        _ => Ok(()),
    }
}

fn adjust_screen(world: &mut World, cue: &Cue) -> Performed {
    cue.player.remove_under(world, &format!("{SCREEN_KEY}."));
    cue.player.set(world, SCREEN_KEY, cue.get(&PRESET)?);
    store_overrides(world, cue, SCREEN_KEY, &SCREEN_PARAMS);
    room::draw_atmosphere(world, cue.player, None);
    Ok(Flow::Next)
}
