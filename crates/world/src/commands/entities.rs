//! Commands that move, change, summon and kill.

use rungstone_core::commands::{Form, args};
use rungstone_core::model::minecraft::{DVec3, EntityKind, Named, title};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::saving::PlayerRef;
use rungstone_core::state::events::DepartureEvent;
use rungstone_core::state::player;
use valence::prelude::{GameMode, Look};

use super::coordinates::{self, COORDINATE, PLACE, with_coordinates};
use crate::mob_kinds::is_mob;
use crate::mobs;
use crate::players::{self, MODES, Place};

const MODE: Arg<(&str, GameMode)> = Arg::new("mode", |_, text| {
    args::choice(text, &MODES.map(|mode| (mode.0, mode)))
})
.suggesting(|_| args::words(&MODES.map(|(name, _)| name)));

const MOB: Arg<EntityKind> = Arg::new("mob", |_, text| {
    let kind = EntityKind::find(text).filter(|&kind| is_mob(kind));
    kind.ok_or_else(|| args::unknown(text, mob_names()))
})
.suggesting(|_| mob_names());

/// This only completes the name. It checks nothing, since who is online is not known when a
/// file is loaded.
const DESTINATION: Arg<()> =
    Arg::new("destination", |_, _| Ok(())).suggesting(player::online_names);

fn mob_names() -> Vec<String> {
    EntityKind::all()
        .filter(|&kind| is_mob(kind))
        .map(|kind| kind.key().to_owned())
        .collect()
}

pub(super) fn commands() -> impl Iterator<Item = Form> {
    let online_only = [
        command("tp <destination>", teleport_to_player),
        command("tp <player> <destination>", teleport_to_player).compels(),
        command("tp <x> <y> <z>", teleport),
        command("tp <player> <x> <y> <z>", teleport).compels(),
        command("tp <player> <x> <y> <z> <yaw> <pitch>", teleport).compels(),
        command("spawn", go_to_spawn),
        command("spawn <player>", go_to_spawn)
            .permission("rungstone.command.tp")
            .compels(),
        command("setspawn", set_spawn).changes(),
        command("setspawn <x> <y> <z>", set_spawn).changes(),
        command("summon <mob>", summon),
        command("summon <mob> <x> <y> <z>", summon),
        command("fly", toggle_flight),
        command("fly <player>", toggle_flight)
            .permission("rungstone.command.gamemode")
            .compels(),
        command("kill [player]", kill).punishes(),
        command("kill @e", kill_mobs),
    ];
    let online_only = online_only.map(|form| {
        with_coordinates(form)
            .arg(MOB)
            .arg(DESTINATION)
            .online_only()
    });
    let game_mode = command("gamemode <mode> [player]", set_mode)
        .arg(MODE)
        .changes()
        .compels();
    online_only.into_iter().chain([game_mode])
}

fn set_mode(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let mode = call.get(&MODE)?;
    players::set_mode(world, player, mode);
    call.reply(
        world,
        notice("world.mode")
            .about(player)
            .with("mode", title(mode.0)),
    );
    Ok(())
}

fn toggle_flight(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let has_wings = !players::has_wings(world, player);
    players::set_wings(world, player, has_wings);
    let reply = match has_wings {
        true => notice("world.fly.on"),
        false => notice("world.fly.off"),
    };
    call.reply(world, reply.about(player));
    Ok(())
}

fn teleport_and_reply(world: &mut World, call: &Call, to: DVec3, look: Option<Look>) -> Outcome {
    let player = call.player()?;
    emit(world, DepartureEvent(player));
    players::teleport(world, player, to, look);
    call.reply(
        world,
        notice("world.teleported")
            .about(player)
            .with("place", format_place(to)),
    );
    Ok(())
}

fn format_place(DVec3 { x, y, z }: DVec3) -> String {
    format!("{}, {}, {}", x.floor(), y.floor(), z.floor())
}

fn teleport(world: &mut World, call: &Call) -> Outcome {
    let now = call
        .player()?
        .presence(world)
        .map_or(Look::default(), |presence| Place::of(presence).look);
    let angle = |name, now: f32| {
        call.optional(&COORDINATE.named(name)).map_or(now, |angle| {
            angle.resolve(now.into()).rem_euclid(360.0) as f32
        })
    };
    let pitch = (angle("pitch", now.pitch) + 180.0).rem_euclid(360.0) - 180.0;
    let look = (!call.text("yaw").is_empty())
        .then(|| Look::new(angle("yaw", now.yaw), pitch.clamp(-90.0, 90.0)));
    teleport_and_reply(world, call, coordinates::read(world, call, PLACE)?, look)
}

fn teleport_to_player(world: &mut World, call: &Call) -> Outcome {
    let name = call.text("destination");
    let other = if name == "@s" {
        call.sender.player()
    } else {
        player::find_online(world, &PlayerRef::from(name))
    };
    let Place { position, look } = other
        .and_then(|other| other.presence(world))
        .map(Place::of)
        .ok_or_else(|| notice("core.player.offline").with("name", name))?;
    teleport_and_reply(world, call, position, Some(look))
}

fn go_to_spawn(world: &mut World, call: &Call) -> Outcome {
    let Place { position, look } = players::spawn_place(world);
    teleport_and_reply(world, call, position, Some(look))
}

fn set_spawn(world: &mut World, call: &Call) -> Outcome {
    let sender = if call.text("x").is_empty() {
        Some(call.sender()?)
    } else {
        call.sender.player()
    };
    let look = sender
        .and_then(|sender| sender.presence(world))
        .map_or(Look::default(), |presence| Look::new(presence.yaw, 0.0));
    let position = coordinates::read(world, call, PLACE)?;
    players::set_spawn(world, Place { position, look });
    call.reply(
        world,
        notice("world.spawn-set").with("place", format_place(position)),
    );
    Ok(())
}

fn summon(world: &mut World, call: &Call) -> Outcome {
    if mobs::all(world).len() >= mobs::MAX_MOBS {
        return Err(notice("world.too-many-mobs").with("limit", mobs::MAX_MOBS));
    }
    let kind = call.get(&MOB)?;
    mobs::summon(world, kind, coordinates::read(world, call, PLACE)?);
    call.reply(
        world,
        notice("world.summoned").with("mob", title(kind.key())),
    );
    Ok(())
}

fn kill(world: &mut World, call: &Call) -> Outcome {
    players::kill(world, call.player()?, notice("world.death.command"));
    Ok(())
}

fn kill_mobs(world: &mut World, call: &Call) -> Outcome {
    let mut killed: usize = 0;
    for mob in mobs::all(world).to_vec() {
        if mobs::hurt(world, mob, f32::MAX, None).is_some() {
            killed += 1;
        }
    }
    call.reply(world, notice("world.killed-mobs").with("count", killed));
    Ok(())
}
