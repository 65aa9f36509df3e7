//! Passages, triggers, lights and doors.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Cue, Flow, Performed, verb};

use crate::scripts::arguments::DUR;
use crate::scripts::room::{self, Part, Switch};

/// `None` toggles.
const LOCK: Arg<Option<bool>> = Arg::new("state", |_, text| {
    args::choice(
        text,
        &[
            ("locked", Some(true)),
            ("unlocked", Some(false)),
            ("toggle", None),
        ],
    )
});
const OPENING: Arg<Option<bool>> = Arg::new("state", |_, text| {
    args::choice(
        text,
        &[
            ("open", Some(true)),
            ("closed", Some(false)),
            ("toggle", None),
        ],
    )
});

pub(super) fn add(app: &mut App) {
    let walkables = [
        verb(
            "WALKABLE_ON:<id>|[room]",
            "Opens a walkable area",
            |world, cue| set(world, cue, Switch::WALKABLE, true),
        ),
        verb("WALKABLE_OFF:<id>|[room]", "Walls it off", |world, cue| {
            set(world, cue, Switch::WALKABLE, false)
        }),
    ];
    let regions = [
        verb(
            "REGION_ON:<id>|[room]",
            "Arms a step region",
            |world, cue| set(world, cue, Switch::REGION, true),
        ),
        verb("REGION_OFF:<id>|[room]", "Disarms it", |world, cue| {
            set(world, cue, Switch::REGION, false)
        }),
    ];
    let lights = [
        verb(
            "LIGHTZONE_ON:<id>|[room]",
            "Lights a zone's lamps",
            |world, cue| set(world, cue, Switch::LIGHT, true),
        ),
        verb(
            "LIGHTZONE_OFF:<id>|[room]",
            "Puts them out",
            |world, cue| set(world, cue, Switch::LIGHT, false),
        ),
    ];
    let doors = [
        verb(
            "SETHOTSPOTLOCK:[hotspot]|<state>",
            "locked, unlocked or toggle; it neither opens nor closes",
            |world, cue| turn(world, cue, Switch::LOCKED, "hotspot", cue.get(&LOCK)?),
        )
        .arg(LOCK),
        verb(
            "SETHOTSPOTOPEN:[hotspot]|<state>",
            "open, closed or toggle, locked or not",
            |world, cue| turn(world, cue, Switch::OPEN, "hotspot", cue.get(&OPENING)?),
        )
        .arg(OPENING),
    ];
    app.add_verbs(walkables.map(|it| {
        it.check(|world, it| Part::Walkable.check(world, it, "id"))
            .changes()
    }))
    .add_verbs(regions.map(|it| {
        it.check(|world, it| Part::Region.check(world, it, "id"))
            .changes()
    }))
    .add_verbs(lights.map(|it| {
        it.check(|world, it| Part::Light.check(world, it, "id"))
            .changes()
    }))
    .add_verbs([verb(
        "TOGGLELIGHT:dur=",
        "Darkens the player's room, or lights it again",
        toggle_light,
    )
    .arg(DUR)
    .changes()])
    .add_verbs(doors.map(|it| {
        it.check(|world, it| Part::Door.check(world, it, "hotspot"))
            .changes()
    }));
}

fn set(world: &mut World, cue: &Cue, switch: Switch, is_on: bool) -> Performed {
    turn(world, cue, switch, "id", Some(is_on))
}

pub(super) fn turn(
    world: &mut World,
    cue: &Cue,
    switch: Switch,
    slot: &str,
    to: Option<bool>,
) -> Performed {
    let spot = switch.part.of(world, cue, slot)?;
    switch.set(world, cue.player, &spot.room, &spot.id, to);
    Ok(Flow::Next)
}

fn toggle_light(world: &mut World, cue: &Cue) -> Performed {
    let room = room::of_cue(world, cue)?;
    Switch::DARK.set(world, cue.player, &room, "", None);
    room::draw_atmosphere(world, cue.player, cue.optional(&DUR));
    Ok(Flow::Next)
}
