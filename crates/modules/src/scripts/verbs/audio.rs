//! Sounds, music and ambience. A client cannot loop a sound, so the server plays it again.

use bevy_ecs::prelude::*;
use rungstone_core::commands::args;
use rungstone_core::model::minecraft::{DVec3, Named, Sound, SoundCategory};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Arguments, Cue, Fault, Flow, Performed, verb};
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::events::JoinEvent;
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use serde::{Deserialize, Serialize};

use super::speech;
use crate::scripts::arguments::ranged;
use crate::scripts::config::{ScriptsConfig, SoundDefinition};
use crate::scripts::quit::remove_on_quit;
use crate::scripts::time::now;

/// A player's ambience is stored under this, by each sound's key.
const AMBIENCE_PREFIX: &str = "scripts.ambience.";
/// How far to the side a sound is at full pan.
const FULL_PAN_BLOCKS: f64 = 4.0;
const MIN_LOOP_SECONDS: f64 = 0.25;

const SOUND: Arg<SoundDefinition> = Arg::new("sound", parse_sound);
const VOLUME: Arg<f64> = ranged::<0, 100>("vol");
const PAN: Arg<f64> = ranged::<-100, 100>("pan");
const OVERLAP: Arg<f64> = ranged::<0, 3600>("xfade");
const REPEAT_AT: Arg<f64> = ranged::<1, 3600>("xfadeat");

/// A sound as one token asked for it. Its shape is part of the database format.
#[derive(Clone, Serialize, Deserialize)]
struct SoundRequest {
    key: String,
    volume: f32,
    pan: f64,
    pitch: f32,
    /// The seconds from one start of a loop to the next.
    every: Option<f64>,
}

/// A player's loops and their music.
#[derive(Component, Default)]
struct Playlist {
    tracks: Vec<Track>,
}

struct Track {
    category: SoundCategory,
    sound: SoundRequest,
    /// It is infinite for music that does not loop.
    next_play: f64,
}

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb(
            "SOUND:<sound>|vol=|pan=",
            "Plays a sound; it loops if audio.yml says so",
            |world, cue| start(world, cue, SoundCategory::Master),
        ),
        verb(
            "MUSIC:<sound>|vol=|pan=|xfade=|xfadeat=",
            "Replaces the music; it loops if it has a length",
            |world, cue| start(world, cue, SoundCategory::Music),
        )
        .lasts(),
        verb(
            "AMBIENCE:<sound>|vol=|pan=|xfade=|xfadeat=",
            "Adds a loop that is back at each join",
            |world, cue| start(world, cue, SoundCategory::Ambient),
        )
        .changes(),
        verb(
            "VOICE:<sound>|vol=|pan=",
            "Plays speech, and keeps the line up for its length",
            voice,
        ),
        verb(
            "STOPSOUND:<sound>",
            "Stops every copy of a sound, and its loop",
            stop_sound,
        )
        .changes(),
    ];
    let verbs = verbs.map(|verb| {
        verb.arg(SOUND)
            .args([VOLUME, PAN, OVERLAP, REPEAT_AT])
            .check(check_overlap)
    });
    app.on(replay_due_tracks)
        .on(restore_ambience)
        .on(remove_on_quit::<Playlist>)
        .add_verbs(verbs);
}

fn parse_sound(world: &World, text: &str) -> Result<SoundDefinition, Notice> {
    let config = world.config::<ScriptsConfig>();
    if let Some(declared) = config.sounds.get(&text.to_lowercase()) {
        return Ok(declared.clone());
    }
    SoundDefinition::from_key(text).ok_or_else(|| {
        let declared = config.sounds.keys().map(String::as_str);
        let vanilla = Sound::all().map(|sound| sound.key());
        args::unknown(text, declared.chain(vanilla))
    })
}

/// `xfade` counts back from the end of a sound, so the sound needs a length.
fn check_overlap(_: &World, arguments: &Arguments) -> Result<(), Fault> {
    let has_no_length = arguments
        .optional(&SOUND)
        .is_some_and(|sound| sound.seconds.is_none());
    if has_no_length && arguments.has("xfade") && !arguments.has("xfadeat") {
        return Err(notice("scripts.fault.length").into());
    }
    Ok(())
}

fn voice(world: &mut World, cue: &Cue) -> Performed {
    let seconds = cue.get(&SOUND)?.seconds.unwrap_or(0.0);
    speech::extend_line(world, cue.player, seconds);
    start(world, cue, SoundCategory::Voice)
}

fn stop_sound(world: &mut World, cue: &Cue) -> Performed {
    stop(world, cue.player, &cue.get(&SOUND)?.key);
    Ok(Flow::Next)
}

fn start(world: &mut World, cue: &Cue, category: SoundCategory) -> Performed {
    let player = cue.player;
    let sound = requested_sound(cue, category)?;
    for key in replaced_keys(world, player, category, &sound.key) {
        stop(world, player, &key);
    }

    if category == SoundCategory::Ambient
        && sound.every.is_some()
        && let Ok(json) = serde_json::to_string(&sound)
    {
        player.set(world, &ambience_key(&sound.key), json);
    }
    if player.is_online(world) {
        play(world, player, category, sound);
    }
    Ok(Flow::Next)
}

fn requested_sound(cue: &Cue, category: SoundCategory) -> Result<SoundRequest, Notice> {
    let sound = cue.get(&SOUND)?;
    let loops = sound.loops || matches!(category, SoundCategory::Music | SoundCategory::Ambient);
    let usual_interval = match sound.seconds {
        Some(length) if loops => Some(length - cue.optional(&OVERLAP).unwrap_or(0.0)),
        _ => None,
    };
    let interval = cue.optional(&REPEAT_AT).or(usual_interval);
    Ok(SoundRequest {
        key: sound.key,
        volume: cue.optional(&VOLUME).unwrap_or(100.0) as f32 / 100.0,
        pan: cue.optional(&PAN).unwrap_or(0.0) / 100.0,
        pitch: sound.pitch,
        every: interval.map(|seconds| seconds.max(MIN_LOOP_SECONDS)),
    })
}

/// A sound replaces a loop of itself, and music replaces any other music.
fn replaced_keys(world: &World, player: Player, category: SoundCategory, key: &str) -> Vec<String> {
    let Some(playlist) = world.get::<Playlist>(player.entity()) else {
        return Vec::new();
    };
    let is_music = category == SoundCategory::Music;
    playlist
        .tracks
        .iter()
        .filter(|track| track.sound.key == key || (is_music && track.category == category))
        .map(|track| track.sound.key.clone())
        .collect()
}

fn replay_due_tracks(world: &mut World, _: &TickEvent) {
    let now = now(world);
    let is_due = |track: &Track| track.next_play <= now;
    let has_due_track = |playlist: &Playlist| playlist.tracks.iter().any(is_due);
    for player in player::online_with(world, has_due_track) {
        let Some(mut playlist) = world.get_mut::<Playlist>(player.entity()) else {
            continue;
        };
        let due: Vec<_> = playlist
            .tracks
            .extract_if(.., |track| is_due(track))
            .collect();
        for track in due {
            play(world, player, track.category, track.sound);
        }
    }
}

/// The loops start with the next tick, by when the world has put the player in their place.
fn restore_ambience(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let sounds: Vec<SoundRequest> = player
        .under(world, AMBIENCE_PREFIX)
        .into_iter()
        .filter_map(|key| player.text(world, &ambience_key(key)))
        .filter_map(|json| serde_json::from_str(json).ok())
        .collect();
    for sound in sounds {
        let track = Track {
            category: SoundCategory::Ambient,
            sound,
            next_play: 0.0,
        };
        add_track(world, player, track);
    }
}

fn play(world: &mut World, player: Player, category: SoundCategory, sound: SoundRequest) {
    let Some(presence) = player.presence(world) else {
        return;
    };
    let (sin, cos) = f64::from(presence.yaw).to_radians().sin_cos();
    let right = DVec3::new(-cos, 0.0, -sin);
    let output = ClientOverride::Sound {
        key: sound.key.clone(),
        category,
        position: presence.eyes() + right * sound.pan * FULL_PAN_BLOCKS,
        volume: sound.volume,
        pitch: sound.pitch,
    };
    outbox::send_override(world, player, output);

    // Music is listed even if it does not loop, so that the next music can stop it.
    if sound.every.is_some() || category == SoundCategory::Music {
        let next_play = now(world) + sound.every.unwrap_or(f64::INFINITY);
        let track = Track {
            category,
            sound,
            next_play,
        };
        add_track(world, player, track);
    }
}

fn add_track(world: &mut World, player: Player, track: Track) {
    let mut playlist = player.take::<Playlist>(world).unwrap_or_default();
    playlist.tracks.push(track);
    player.insert(world, playlist);
}

fn stop(world: &mut World, player: Player, key: &str) {
    if let Some(mut playlist) = world.get_mut::<Playlist>(player.entity()) {
        playlist.tracks.retain(|track| track.sound.key != key);
    }
    player.remove(world, &ambience_key(key));
    outbox::send_override(world, player, ClientOverride::StopSound(key.to_owned()));
}

fn ambience_key(sound_key: &str) -> String {
    format!("{AMBIENCE_PREFIX}{sound_key}")
}
