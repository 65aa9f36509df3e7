//! Sounds, and the loops that the server keeps by playing them again.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::commands::args;
use rungstone_core::model::minecraft::{DVec3, Named, Sound, SoundCategory};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Flow, Performed, verb};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use serde::{Deserialize, Serialize};

use super::speech;
use crate::scripts::arguments::ranged;
use crate::scripts::library::Library;
use crate::scripts::{forget, now};

const AMBIENCE: &str = "scripts.ambience.";
/// How far to the side a sound is at full pan, in blocks.
const PAN_REACH: f64 = 4.0;
const SHORTEST_LOOP: f64 = 0.25;

const SOUND: Arg<Sample> = Arg::new("sound", |world, text| {
    let library = world.config::<Library>();
    let own = library.sounds.get(&text.to_lowercase()).cloned();
    let names = library
        .sounds
        .keys()
        .map(String::as_str)
        .chain(Sound::all().map(|it| it.key()));
    let plain = || {
        Some(Sample {
            key: key(text)?,
            seconds: None,
            loops: false,
            pitch: 1.0,
        })
    };
    own.or_else(plain).ok_or_else(|| args::unknown(text, names))
});
const VOLUME: Arg<f64> = ranged::<0, 100>("vol");
const PAN: Arg<f64> = ranged::<-100, 100>("pan");
const OVERLAP: Arg<f64> = ranged::<0, 3600>("xfade");
const REPEAT_AT: Arg<f64> = ranged::<1, 3600>("xfadeat");

/// An entry of `audio.yml`, or a sound that a token names directly.
#[derive(Clone)]
pub(in crate::scripts) struct Sample {
    key: String,
    seconds: Option<f64>,
    loops: bool,
    pitch: f32,
}

/// A sound of the game's, or one with a namespace, which only the client's resource pack knows.
fn key(text: &str) -> Option<String> {
    let is_allowed =
        |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || "_-./".contains(it);
    let is_part = |part: &str| !part.is_empty() && part.chars().all(is_allowed);
    let is_packed = text
        .split_once(':')
        .is_some_and(|(pack, path)| is_part(pack) && is_part(path));
    Sound::find(text)
        .map(|it| it.key().to_owned())
        .or(is_packed.then(|| text.to_owned()))
}

impl Read for Sample {
    fn read(field: &Field) -> Option<Self> {
        let (length, loops) = (field.get("length"), field.get("loop").or(false));
        let length: Option<Duration> = if loops {
            length.required()
        } else {
            length.optional()
        };
        let pitch = field.get("pitch").within(0.5..=2.0).unwrap_or(1.0);
        let hint = "is neither a sound of the game's nor a key such as `pack:door.creak`";
        let key = field
            .get("key")
            .needed()
            .parse(|text| key(text).ok_or(hint))?;
        Some(Self {
            key,
            seconds: length.map(|it| it.as_secs_f64()),
            loops,
            pitch,
        })
    }
}

/// A sound as one token asked for it. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
struct Voicing {
    key: String,
    volume: f32,
    pan: f64,
    pitch: f32,
    every: Option<f64>,
}

/// The loops, and the music, each with when it is next played.
#[derive(Component, Default)]
struct Playlist(Vec<(SoundCategory, Voicing, f64)>);

pub(super) fn add(app: &mut App) {
    use SoundCategory::{Ambient, Master, Music, Voice};
    let players = [
        verb(
            "SOUND:<sound>|vol=|pan=",
            "Plays a sound; it loops if audio.yml says so",
            |world, cue| start(world, cue, Master),
        ),
        verb(
            "MUSIC:<sound>|vol=|pan=|xfade=|xfadeat=",
            "Replaces the music; it loops if it has a length",
            |world, cue| start(world, cue, Music),
        )
        .lasts(),
        verb(
            "AMBIENCE:<sound>|vol=|pan=|xfade=|xfadeat=",
            "Adds a loop that is back at each join",
            |world, cue| start(world, cue, Ambient),
        )
        .changes(),
        verb(
            "VOICE:<sound>|vol=|pan=",
            "Plays speech, and keeps the line up for its length",
            |world, cue| {
                speech::stretch(world, cue.player, cue.get(&SOUND)?.seconds.unwrap_or(0.0));
                start(world, cue, Voice)
            },
        ),
        verb(
            "STOPSOUND:<sound>",
            "Stops every copy of a sound, and its loop",
            |world, cue| {
                stop(world, cue.player, &cue.get(&SOUND)?.key);
                Ok(Flow::Next)
            },
        )
        .changes(),
    ];
    app.on(repeat)
        .on(restore)
        .on(forget::<Playlist>)
        .add_verbs(players.map(|verb| {
            verb.arg(SOUND)
                .args([VOLUME, PAN, OVERLAP, REPEAT_AT])
                .check(|_, it| Ok(check_overlap(it)?))
        }));
}

fn check_overlap(arguments: &Arguments) -> Outcome {
    let has_no_length = arguments
        .optional(&SOUND)
        .is_some_and(|sample| sample.seconds.is_none());
    if has_no_length && arguments.has("xfade") && !arguments.has("xfadeat") {
        return Err(notice("scripts.fault.length"));
    }
    Ok(())
}

fn start(world: &mut World, cue: &Cue, category: SoundCategory) -> Performed {
    let (
        player,
        Sample {
            key,
            seconds,
            loops,
            pitch,
        },
    ) = (cue.player, cue.get(&SOUND)?);
    let loops = loops || matches!(category, SoundCategory::Music | SoundCategory::Ambient);
    let overlapped = seconds
        .filter(|_| loops)
        .map(|it| it - cue.optional(&OVERLAP).unwrap_or(0.0));
    let voicing = Voicing {
        key,
        volume: cue.optional(&VOLUME).unwrap_or(100.0) as f32 / 100.0,
        pan: cue.optional(&PAN).unwrap_or(0.0) / 100.0,
        pitch,
        every: cue
            .optional(&REPEAT_AT)
            .or(overlapped)
            .map(|it| it.max(SHORTEST_LOOP)),
    };
    let listed = world
        .get::<Playlist>(player.entity())
        .into_iter()
        .flat_map(|it| &it.0);
    let replaced = listed.filter(|it| {
        it.1.key == voicing.key || (it.0, category) == (SoundCategory::Music, SoundCategory::Music)
    });
    for key in replaced.map(|it| it.1.key.clone()).collect::<Vec<_>>() {
        stop(world, player, &key);
    }
    if let (SoundCategory::Ambient, Some(_), Ok(text)) =
        (category, voicing.every, serde_json::to_string(&voicing))
    {
        player.set(world, &format!("{AMBIENCE}{}", voicing.key), text);
    }
    if player.is_online(world) {
        play(world, player, category, voicing);
    }
    Ok(Flow::Next)
}

fn play(world: &mut World, player: Player, category: SoundCategory, voicing: Voicing) {
    let Some(presence) = player.presence(world) else {
        return;
    };
    let (sin, cos) = f64::from(presence.yaw).to_radians().sin_cos();
    let position = presence.eyes() + DVec3::new(-cos, 0.0, -sin) * voicing.pan * PAN_REACH;
    let Voicing {
        volume,
        pitch,
        every,
        ..
    } = voicing;
    outbox::send_override(
        world,
        player,
        ClientOverride::Sound {
            key: voicing.key.clone(),
            category,
            position,
            volume,
            pitch,
        },
    );
    if every.is_some() || category == SoundCategory::Music {
        list(
            world,
            player,
            (
                category,
                voicing,
                now(world) + every.unwrap_or(f64::INFINITY),
            ),
        );
    }
}

fn list(world: &mut World, player: Player, entry: (SoundCategory, Voicing, f64)) {
    let mut playlist = player.take::<Playlist>(world).unwrap_or_default();
    playlist.0.push(entry);
    player.insert(world, playlist);
}

fn stop(world: &mut World, player: Player, key: &str) {
    if let Some(mut playlist) = world.get_mut::<Playlist>(player.entity()) {
        playlist.0.retain(|it| it.1.key != key);
    }
    player.remove(world, &format!("{AMBIENCE}{key}"));
    outbox::send_override(world, player, ClientOverride::StopSound(key.to_owned()));
}

fn repeat(world: &mut World, _: &TickEvent) {
    let now = now(world);
    for player in player::online_with(world, |it: &Playlist| it.0.iter().any(|it| it.2 <= now)) {
        let Some(mut playlist) = world.get_mut::<Playlist>(player.entity()) else {
            continue;
        };
        for (category, voicing, _) in playlist
            .0
            .extract_if(.., |it| it.2 <= now)
            .collect::<Vec<_>>()
        {
            play(world, player, category, voicing);
        }
    }
}

/// They start with the tick, by when the world has put the player in their place.
fn restore(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let read = |key| serde_json::from_str(player.text(world, &format!("{AMBIENCE}{key}"))?).ok();
    for voicing in player
        .under(world, AMBIENCE)
        .into_iter()
        .filter_map(read)
        .collect::<Vec<_>>()
    {
        list(world, player, (SoundCategory::Ambient, voicing, 0.0));
    }
}
