//! Words: in chat, in bubbles, and across the screen.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::model::minecraft::{DVec3, title};
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{Cue, Flow, LONGEST_WAIT, Performed, Scene, SceneEvent, verb};
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::{Output, To};
use rungstone_core::view::props::{Prop, PropKind};

use crate::scripts::arguments::DUR;
use crate::scripts::room::{self, Part};
use crate::scripts::{forget, now};

const BUBBLE: &str = "scripts.bubble";
const BUBBLE_HEIGHT: f64 = 2.45;
const TITLE_SECONDS: f64 = 5.0;
const FADE_TICKS: u32 = 5;

/// The line being said. A new one replaces it.
#[derive(Component)]
struct Line {
    /// A character's id, or `player`. The narrator has none.
    speaker: Option<String>,
    text: Styled,
    until: f64,
}

#[derive(Component)]
struct Title {
    id: String,
    text: Styled,
    until: f64,
}

pub(super) fn add(app: &mut App) {
    app.on(on_tick)
        .on(on_scene)
        .on(forget::<Line>)
        .on(forget::<Title>)
        .add_verbs([
            verb(
                "MESSAGE:<text...>",
                "A chat line to the player",
                |world, cue| chat(world, cue, cue.player.into()),
            )
            .lasts(),
            verb(
                "BROADCAST:<text...>",
                "A chat line to everyone",
                |world, cue| chat(world, cue, To::Everyone),
            )
            .lasts(),
            verb(
                "SAY:<text...>",
                "A bubble over the player, who also reads it in chat",
                |world, cue| {
                    let name = cue.player.name(world).into();
                    speak(world, cue, "player".to_owned(), name)
                },
            ),
            verb(
                "NPCSAY:<character>|<text...>",
                "The same over a character",
                |world, cue| {
                    let spot = Part::Character.of(world, cue, "character")?;
                    let name = spot
                        .actor()
                        .map(|it| it.name.clone())
                        .filter(|name| !name.is_empty());
                    let name = name.unwrap_or_else(|| title(&spot.id).into());
                    speak(world, cue, spot.id, name)
                },
            )
            .check(|world, it| Part::Character.check(world, it, "character")),
            verb("NARRATE:<text...>", "A subtitle", |world, cue| {
                begin_line(world, cue, None)
            }),
            verb(
                "SETSENTENCE:[text...]",
                "The action bar; with no text, clears it",
                |world, cue| {
                    let text = cue.styled(world, "text");
                    let ticks = ticks(reading_time(&text));
                    outbox::send(
                        world,
                        cue.player,
                        Output::Effect(Effect::ActionBar { text, ticks }),
                    );
                    Ok(Flow::Next)
                },
            ),
            verb(
                "SHOWTEXT:[id]|<text>|dur=",
                "A title, for 5 seconds unless dur says otherwise",
                show,
            )
            .arg(DUR),
            verb(
                "CLEARTEXT:[id]",
                "Clears that title; with no id, any title and line",
                clear,
            ),
        ]);
}

fn chat(world: &mut World, cue: &Cue, to: To) -> Performed {
    let text = cue.styled(world, "text");
    outbox::send(world, to, Output::Chat(text));
    Ok(Flow::Next)
}

fn reading_time(text: &Styled) -> f64 {
    (1.0 + 0.06 * text.plain().chars().count() as f64).clamp(2.0, LONGEST_WAIT.as_secs_f64())
}

fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64).round() as u32
}

fn speak(world: &mut World, cue: &Cue, speaker: String, name: Styled) -> Performed {
    notice("scripts.said")
        .with("speaker", name)
        .with("text", cue.styled(world, "text"))
        .send(world, cue.player);
    begin_line(world, cue, Some(speaker))
}

fn begin_line(world: &mut World, cue: &Cue, speaker: Option<String>) -> Performed {
    let text = cue.styled(world, "text");
    let (until, is_narrated) = (now(world) + reading_time(&text), speaker.is_none());
    end_line(world, cue.player);
    cue.player.insert(
        world,
        Line {
            speaker,
            text,
            until,
        },
    );
    if is_narrated {
        draw_captions(world, cue.player)
    } else {
        draw_bubble(world, cue.player)
    }
    Ok(Flow::Next)
}

fn end_line(world: &mut World, player: Player) {
    match player.take::<Line>(world) {
        Some(Line { speaker: None, .. }) => draw_captions(world, player),
        Some(_) => draw_bubble(world, player),
        None => {}
    }
}

fn end_title(world: &mut World, player: Player) {
    if player.take::<Title>(world).is_some() {
        draw_captions(world, player);
    }
}

pub(super) fn time_left(world: &World, player: Player) -> Option<Duration> {
    Duration::try_from_secs_f64(world.get::<Line>(player.entity())?.until - now(world)).ok()
}

/// Keeps the line up for at least so long, to go with a voice.
pub(super) fn stretch(world: &mut World, player: Player, seconds: f64) {
    let until = now(world) + seconds;
    let Some(mut line) = world.get_mut::<Line>(player.entity()) else {
        return;
    };
    line.until = line.until.max(until);
    if line.speaker.is_none() {
        draw_captions(world, player);
    }
}

fn show(world: &mut World, cue: &Cue) -> Performed {
    let until = now(world) + cue.optional(&DUR).unwrap_or(TITLE_SECONDS);
    let title = Title {
        id: cue.text("id").to_lowercase(),
        text: cue.styled(world, "text"),
        until,
    };
    cue.player.insert(world, title);
    draw_captions(world, cue.player);
    Ok(Flow::Next)
}

fn clear(world: &mut World, cue: &Cue) -> Performed {
    let title = world.get::<Title>(cue.player.entity());
    if !cue.has("id") || title.is_some_and(|it| it.id == cue.text("id").to_lowercase()) {
        end_title(world, cue.player);
    }
    if !cue.has("id") {
        end_line(world, cue.player);
    }
    Ok(Flow::Next)
}

/// The client has one timer for the title and the subtitle, so they are always sent together.
fn draw_captions(world: &mut World, player: Player) {
    let title = world
        .get::<Title>(player.entity())
        .map(|it| (it.text.clone(), it.until));
    let line = world
        .get::<Line>(player.entity())
        .filter(|line| line.speaker.is_none());
    let (text, title_until) = title.unwrap_or_default();
    let (subtitle, line_until) = line
        .map(|it| (it.text.clone(), it.until))
        .unwrap_or_default();
    let stay = ticks(title_until.max(line_until) - now(world));
    let title = Effect::Title {
        text,
        subtitle,
        fade_in: 0,
        stay,
        fade_out: FADE_TICKS,
    };
    outbox::send(world, player, Output::Effect(title));
}

fn draw_bubble(world: &mut World, player: Player) {
    let is_hidden = player.presence(world).is_some_and(|it| it.is_hidden);
    let bubble = world.get::<Line>(player.entity()).and_then(|line| {
        let speaker = line
            .speaker
            .as_ref()
            .filter(|it| !(is_hidden && *it == "player"))?;
        let (feet, _) = room::whereabouts(world, player, speaker)?;
        Some(Prop::new(
            0,
            feet + DVec3::Y * BUBBLE_HEIGHT,
            None,
            PropKind::Text(line.text.clone()),
        ))
    });
    outbox::show_props(world, player, BUBBLE, bubble.into_iter().collect());
}

fn on_tick(world: &mut World, _: &TickEvent) {
    let now = now(world);
    player::online_with(world, |it: &Title| it.until <= now)
        .into_iter()
        .for_each(|it| end_title(world, it));
    player::online_with(world, |it: &Line| it.until <= now)
        .into_iter()
        .for_each(|it| end_line(world, it));
    for player in player::online_with(world, |it: &Line| it.speaker.is_some()) {
        draw_bubble(world, player);
    }
}

fn on_scene(world: &mut World, &SceneEvent(player, scene): &SceneEvent) {
    if scene == Scene::Skipped {
        end_title(world, player);
        end_line(world, player);
    }
}
