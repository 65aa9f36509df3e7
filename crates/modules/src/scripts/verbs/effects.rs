//! Looks that are stored: a hotspot's, a room's and the screen's.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};

use super::switches;
use crate::scripts::arguments::RESET;
use crate::scripts::knobs;
use crate::scripts::library::Library;
use crate::scripts::room::{
    self, EFFECT_KNOBS, EffectKind, FX, FX_UNDRAWN, LOOK, LOOK_KNOBS, Look, PRESETS, Part, Spot,
    Switch,
};

const UNDRAWN_PRESETS: [&str; 5] = ["grayscale", "sepia", "invert", "crt", "pixelate"];
const UNDRAWN_LOOK: &[&str] = &[
    "contrast", "saturate", "hue", "blur", "tint", "alpha", "blend", "scan", "gap", "block",
    "levels", "dither", "down", "scope",
];

const KIND: Arg<EffectKind> = Arg::new("type", |_, text| args::choice(text, &EffectKind::ALL));
const STATE: Arg<Option<bool>> = Arg::new("state", |_, text| {
    args::choice(
        text,
        &[("on", Some(true)), ("off", Some(false)), ("toggle", None)],
    )
});
const PRESET: Arg<String> = Arg::new("preset", |_, text| {
    args::id_among(
        text,
        args::words(&[PRESETS.map(|(name, _)| name), UNDRAWN_PRESETS].concat()),
    )
});

pub(super) fn add(app: &mut App) {
    let verbs = [
        verb(
            "SETHOTSPOTFX:[hotspot]|glowsize=|glowcolor=|shadow=|shalpha=|shlen=\
             |brightness=|opacity=|reset=",
            "A prop's glow, shadow and light",
            restyle,
        )
        .args(FX)
        .cannot_draw(FX_UNDRAWN)
        .check(check_fx),
        verb(
            "SETROOMFX:<type>|count=|speed=|opacity=|color=|mingap=|maxgap=|reset=",
            "Turns the knobs of the room's effects of a type",
            turn_knobs,
        )
        .arg(KIND)
        .args(EFFECT_KNOBS)
        .check(check_knobs),
        verb(
            "TOGGLEROOMFX:<effect>|[state]",
            "Turns an effect on or off, or toggles it",
            |world, cue| {
                switches::turn(
                    world,
                    cue,
                    Switch::EFFECT,
                    "effect",
                    cue.optional(&STATE).flatten(),
                )
            },
        )
        .arg(STATE)
        .check(|world, it| Part::Effect.check(world, it, "effect")),
        verb(
            "ADJUST:<preset>|brightness=|vignette=|strength=",
            "The screen's look: night, warm, poison, dream or none",
            adjust,
        )
        .arg(PRESET)
        .args(LOOK_KNOBS)
        .cannot_draw(UNDRAWN_LOOK)
        .check(|_, it| match it.optional(&PRESET) {
            Some(preset) if UNDRAWN_PRESETS.contains(&preset.as_str()) => {
                Err(Fault::undrawn(&preset))
            }
            _ => Ok(()),
        }),
    ];
    app.add_verbs(verbs.map(|verb| verb.arg(RESET).changes()));
}

/// Warns that only text can be seen through, unless one of the props is text.
pub(super) fn check_translucent(props: &[Spot]) -> Result<(), Fault> {
    let is_text = |spot: &Spot| {
        spot.actor()
            .is_some_and(|it| matches!(it.look, Look::Text(_)))
    };
    if props.is_empty() || props.iter().any(is_text) {
        return Ok(());
    }
    Err(Fault::Undrawn(notice("scripts.fault.opaque")))
}

fn check_fx(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let props = Part::Prop.named_by(world, arguments, "hotspot")?;
    if arguments.text("shadow").eq_ignore_ascii_case("cast") {
        return Err(Fault::Undrawn(notice("scripts.fault.cast")));
    }
    let is_partial = arguments
        .text("opacity")
        .parse()
        .is_ok_and(|it: f64| it.fract() != 0.0);
    if is_partial {
        check_translucent(&props)
    } else {
        Ok(())
    }
}

fn restyle(world: &mut World, cue: &Cue) -> Performed {
    let spot = Part::Prop.of(world, cue, "hotspot")?;
    knobs::turn(world, cue, &spot.key("fx"), &FX);
    room::redraw(world, cue.player);
    Ok(Flow::Next)
}

fn check_knobs(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    let (Some(kind), name) = (arguments.optional(&KIND), arguments.text("type")) else {
        return Ok(());
    };
    let library = world.config::<Library>();
    let mut effects = library.rooms.iter().flat_map(|room| room.effects.values());
    match kind.undrawn().iter().find(|knob| arguments.has(knob)) {
        _ if kind == EffectKind::Undrawn => Err(Fault::undrawn(name)),
        _ if !effects.any(|effect| effect.kind == kind) => {
            Err(notice("scripts.fault.no-effect").with("name", name).into())
        }
        Some(knob) => Err(Fault::undrawn(&format!("{name} with {knob}"))),
        None => Ok(()),
    }
}

fn turn_knobs(world: &mut World, cue: &Cue) -> Performed {
    let (room, kind) = (room::of_cue(world, cue)?, cue.get(&KIND)?);
    for (id, _) in room
        .effects
        .iter()
        .filter(|(_, effect)| effect.kind == kind)
    {
        knobs::turn(world, cue, &room.key("knobs", id), &EFFECT_KNOBS);
    }
    room::redraw(world, cue.player);
    Ok(Flow::Next)
}

fn adjust(world: &mut World, cue: &Cue) -> Performed {
    cue.player.remove_under(world, &format!("{LOOK}."));
    cue.player.set(world, LOOK, cue.get(&PRESET)?);
    knobs::turn(world, cue, LOOK, &LOOK_KNOBS);
    room::draw_atmosphere(world, cue.player, None);
    Ok(Flow::Next)
}
