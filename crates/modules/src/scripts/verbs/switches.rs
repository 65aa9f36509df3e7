//! Turning walkable areas, regions, lights and doors on and off.

use rungstone_core::commands::args;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, Verb, verb};

use crate::scripts::arguments::DURATION;
use crate::scripts::config::{PartKind, Switch};
use crate::scripts::room::{self, SwitchChange};

const LOCK_STATE: Arg<SwitchChange> =
    Arg::new("state", |_, text| parse_change(text, "locked", "unlocked"));
const OPEN_STATE: Arg<SwitchChange> =
    Arg::new("state", |_, text| parse_change(text, "open", "closed"));

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "WALKABLE_ON:<id>|[room]",
            "Opens a walkable area",
            |world, cue| turn_on(world, cue, Switch::Walkable),
        )
        .check(check_walkable),
        verb("WALKABLE_OFF:<id>|[room]", "Walls it off", |world, cue| {
            turn_off(world, cue, Switch::Walkable)
        })
        .check(check_walkable),
        verb(
            "REGION_ON:<id>|[room]",
            "Arms a step region",
            |world, cue| turn_on(world, cue, Switch::Region),
        )
        .check(check_region),
        verb("REGION_OFF:<id>|[room]", "Disarms it", |world, cue| {
            turn_off(world, cue, Switch::Region)
        })
        .check(check_region),
        verb(
            "LIGHTZONE_ON:<id>|[room]",
            "Lights a zone's lamps",
            |world, cue| turn_on(world, cue, Switch::Light),
        )
        .check(check_light),
        verb(
            "LIGHTZONE_OFF:<id>|[room]",
            "Puts them out",
            |world, cue| turn_off(world, cue, Switch::Light),
        )
        .check(check_light),
        verb(
            "TOGGLELIGHT:dur=",
            "Darkens the player's room, or lights it again",
            toggle_darkness,
        )
        .arg(DURATION),
        verb(
            "SETHOTSPOTLOCK:[hotspot]|<state>",
            "locked, unlocked or toggle; it neither opens nor closes",
            set_locked,
        )
        .arg(LOCK_STATE)
        .check(check_door),
        verb(
            "SETHOTSPOTOPEN:[hotspot]|<state>",
            "open, closed or toggle, locked or not",
            set_open,
        )
        .arg(OPEN_STATE)
        .check(check_door),
    ];
    app.add_verbs(verbs.map(Verb::changes));
}

/// Parses the word for `on`, the word for `off`, or `toggle`.
pub(super) fn parse_change(text: &str, on: &str, off: &str) -> Result<SwitchChange, Notice> {
    let choices = [
        (on, SwitchChange::On),
        (off, SwitchChange::Off),
        ("toggle", SwitchChange::Toggle),
    ];
    args::choice(text, &choices)
}

fn check_walkable(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Walkable, "id")
}

fn check_region(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Region, "id")
}

fn check_light(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Light, "id")
}

fn check_door(world: &World, arguments: &Arguments) -> Result<(), Fault> {
    room::check_part(world, arguments, PartKind::Door, "hotspot")
}

fn turn_on(world: &mut World, cue: &Cue, switch: Switch) -> Performed {
    change_part(world, cue, "id", switch, SwitchChange::On)
}

fn turn_off(world: &mut World, cue: &Cue, switch: Switch) -> Performed {
    change_part(world, cue, "id", switch, SwitchChange::Off)
}

fn set_locked(world: &mut World, cue: &Cue) -> Performed {
    change_part(world, cue, "hotspot", Switch::Locked, cue.get(&LOCK_STATE)?)
}

fn set_open(world: &mut World, cue: &Cue) -> Performed {
    change_part(world, cue, "hotspot", Switch::Open, cue.get(&OPEN_STATE)?)
}

/// Changes a switch of the part that the token's `slot` names.
pub(super) fn change_part(
    world: &mut World,
    cue: &Cue,
    slot: &str,
    switch: Switch,
    change: SwitchChange,
) -> Performed {
    let part = room::part_for_cue(world, cue, switch.part_kind(), slot)?;
    room::change_switch(world, cue.player, &part.room, &part.id, switch, change);
    Ok(Flow::Next)
}

fn toggle_darkness(world: &mut World, cue: &Cue) -> Performed {
    let player = cue.player;
    let room = room::room_for_cue(world, cue)?;
    room::change_switch(world, player, &room, "", Switch::Dark, SwitchChange::Toggle);
    room::draw_atmosphere(world, player, cue.optional(&DURATION));
    Ok(Flow::Next)
}
