//! Words: in chat, in speech bubbles, and across the screen.

use std::time::Duration;

use bevy_ecs::prelude::*;
use rungstone_core::model::minecraft::DVec3;
use rungstone_core::prelude::*;
use rungstone_core::rules::script::{
    Cue, CutsceneEvent, CutsceneStage, Flow, LONGEST_WAIT, Performed, verb,
};
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::{Output, To};
use rungstone_core::view::props::{Prop, PropKind};

use crate::scripts::arguments::DURATION;
use crate::scripts::config::{PartKind, shown_text};
use crate::scripts::quit::remove_on_quit;
use crate::scripts::room;
use crate::scripts::time::now;

const BUBBLE_GROUP: &str = "scripts.bubble";
const BUBBLE_HEIGHT: f64 = 2.45;
const DEFAULT_TITLE_SECONDS: f64 = 5.0;
/// No more would fit on the screen, so the oldest goes.
const MOST_TITLES: usize = 8;
const FADE_OUT_TICKS: u32 = 5;

/// The line of dialogue that is being said. A new one replaces it.
#[derive(Component)]
struct SpokenLine {
    /// A character's id, or `player`. `None` is the narrator, whose lines are subtitles.
    speaker: Option<String>,
    text: Styled,
    until: f64,
}

/// What `SHOWTEXT` has put on the screen, the oldest first. A client has one title, so they stand
/// side by side in it.
#[derive(Component, Default)]
struct ShownTitles(Vec<ShownTitle>);

struct ShownTitle {
    id: String,
    text: Styled,
    until: f64,
}

pub(super) fn register(app: &mut App) {
    let verbs = [
        verb("MESSAGE:<text...>", "A chat line to the player", message).lasts(),
        verb("BROADCAST:<text...>", "A chat line to everyone", broadcast).lasts(),
        verb(
            "SAY:<text...>",
            "A bubble over the player, who also reads it in chat",
            say_as_player,
        ),
        verb(
            "NPCSAY:<character>|<text...>",
            "The same over a character",
            say_as_character,
        )
        .check(|world, arguments| {
            room::check_part(world, arguments, PartKind::Character, "character")
        }),
        verb("NARRATE:<text...>", "A subtitle", narrate),
        verb(
            "SETSENTENCE:[text...]",
            "The action bar; with no text, clears it",
            set_action_bar,
        ),
        verb(
            "SHOWTEXT:[id]|<text>|dur=",
            "A title, for 5 seconds unless dur says otherwise",
            show_title,
        )
        .arg(DURATION),
        verb(
            "CLEARTEXT:[id]",
            "Clears that title; with no id, any title and line",
            clear_text,
        ),
    ];
    app.on(on_tick)
        .on(on_scene)
        .on(remove_on_quit::<SpokenLine>)
        .on(remove_on_quit::<ShownTitles>)
        .add_verbs(verbs);
}

fn message(world: &mut World, cue: &Cue) -> Performed {
    let text = shown_text(world, cue);
    outbox::send(world, cue.player, Output::Chat(text));
    Ok(Flow::Next)
}

fn broadcast(world: &mut World, cue: &Cue) -> Performed {
    let text = shown_text(world, cue);
    outbox::send(world, To::Everyone, Output::Chat(text));
    Ok(Flow::Next)
}

fn say_as_player(world: &mut World, cue: &Cue) -> Performed {
    let name = cue.player.name(world).into();
    say(world, cue, "player".to_owned(), name);
    Ok(Flow::Next)
}

fn say_as_character(world: &mut World, cue: &Cue) -> Performed {
    let character = room::part_for_cue(world, cue, PartKind::Character, "character")?;
    let name = character.display_name();
    say(world, cue, character.id, name);
    Ok(Flow::Next)
}

fn say(world: &mut World, cue: &Cue, speaker: String, name: Styled) {
    notice("scripts.said")
        .with("speaker", name)
        .with("text", shown_text(world, cue))
        .send(world, cue.player);
    replace_line(world, cue, Some(speaker));
    draw_bubble(world, cue.player);
}

fn narrate(world: &mut World, cue: &Cue) -> Performed {
    replace_line(world, cue, None);
    draw_titles(world, cue.player);
    Ok(Flow::Next)
}

fn set_action_bar(world: &mut World, cue: &Cue) -> Performed {
    let text = shown_text(world, cue);
    let ticks = to_ticks(reading_seconds(&text));
    let action_bar = Effect::ActionBar { text, ticks };
    outbox::send(world, cue.player, Output::Effect(action_bar));
    Ok(Flow::Next)
}

fn show_title(world: &mut World, cue: &Cue) -> Performed {
    let title = ShownTitle {
        id: cue.text("id").to_lowercase(),
        text: shown_text(world, cue),
        until: now(world) + cue.optional(&DURATION).unwrap_or(DEFAULT_TITLE_SECONDS),
    };
    let ShownTitles(mut titles) = cue.player.take(world).unwrap_or_default();
    match titles.iter_mut().find(|shown| shown.id == title.id) {
        Some(shown) => *shown = title,
        None => titles.push(title),
    }
    titles.drain(..titles.len().saturating_sub(MOST_TITLES));
    cue.player.insert(world, ShownTitles(titles));
    draw_titles(world, cue.player);
    Ok(Flow::Next)
}

fn clear_text(world: &mut World, cue: &Cue) -> Performed {
    if !cue.has("id") {
        end_titles(world, cue.player, |_| true);
        end_line(world, cue.player);
        return Ok(Flow::Next);
    }
    let id = cue.text("id").to_lowercase();
    end_titles(world, cue.player, |title| title.id == id);
    Ok(Flow::Next)
}

fn on_tick(world: &mut World, _: &TickEvent) {
    let now = now(world);
    let is_over = |title: &ShownTitle| title.until <= now;
    for player in player::online_with(world, |titles: &ShownTitles| titles.0.iter().any(is_over)) {
        end_titles(world, player, is_over);
    }
    for player in player::online_with(world, |line: &SpokenLine| line.until <= now) {
        end_line(world, player);
    }
    // A bubble moves with its speaker.
    for player in player::online_with(world, |line: &SpokenLine| line.speaker.is_some()) {
        draw_bubble(world, player);
    }
}

fn on_scene(world: &mut World, &CutsceneEvent(player, scene): &CutsceneEvent) {
    if scene == CutsceneStage::Skipped {
        end_titles(world, player, |_| true);
        end_line(world, player);
    }
}

/// How much longer the line that is being said stays up.
pub(super) fn line_time_left(world: &World, player: Player) -> Option<Duration> {
    let line = world.get::<SpokenLine>(player.entity())?;
    Duration::try_from_secs_f64(line.until - now(world)).ok()
}

/// Keeps the line up for at least `seconds` more, to go with a voice.
pub(super) fn extend_line(world: &mut World, player: Player, seconds: f64) {
    let until = now(world) + seconds;
    let Some(mut line) = world.get_mut::<SpokenLine>(player.entity()) else {
        return;
    };
    line.until = line.until.max(until);
    if line.speaker.is_none() {
        draw_titles(world, player);
    }
}

fn replace_line(world: &mut World, cue: &Cue, speaker: Option<String>) {
    let text = shown_text(world, cue);
    let until = now(world) + reading_seconds(&text);
    end_line(world, cue.player);
    let line = SpokenLine {
        speaker,
        text,
        until,
    };
    cue.player.insert(world, line);
}

fn end_line(world: &mut World, player: Player) {
    let Some(line) = player.take::<SpokenLine>(world) else {
        return;
    };
    match line.speaker {
        Some(_) => draw_bubble(world, player),
        None => draw_titles(world, player),
    }
}

fn end_titles(world: &mut World, player: Player, ends: impl Fn(&ShownTitle) -> bool) {
    if let Some(mut titles) = world.get_mut::<ShownTitles>(player.entity())
        && titles.0.extract_if(.., |title| ends(title)).count() > 0
    {
        draw_titles(world, player);
    }
}

/// The client has one timer for the title and the subtitle, so they are always sent together.
fn draw_titles(world: &mut World, player: Player) {
    let mut text = Styled::default();
    let mut subtitle = Styled::default();
    let mut until = 0.0;
    if let Some(ShownTitles(titles)) = world.get(player.entity()) {
        text = Styled::join(titles.iter().map(|title| title.text.clone()), "  ");
        until = titles.iter().map(|title| title.until).fold(until, f64::max);
    }
    if let Some(line) = world.get::<SpokenLine>(player.entity())
        && line.speaker.is_none()
    {
        subtitle = line.text.clone();
        until = line.until.max(until);
    }

    let titles = Effect::Title {
        text,
        subtitle,
        fade_in: 0,
        stay: to_ticks(until - now(world)),
        fade_out: FADE_OUT_TICKS,
    };
    outbox::send(world, player, Output::Effect(titles));
}

fn draw_bubble(world: &mut World, player: Player) {
    let prop = bubble(world, player);
    outbox::show_props(world, player, BUBBLE_GROUP, prop.into_iter().collect());
}

fn bubble(world: &World, player: Player) -> Option<Prop> {
    let line = world.get::<SpokenLine>(player.entity())?;
    let speaker = line.speaker.as_ref()?;
    if speaker == "player" && player.presence(world)?.is_hidden {
        return None;
    }
    let feet = room::stance_of(world, player, speaker)?.position;
    let over_head = feet + DVec3::Y * BUBBLE_HEIGHT;
    Some(Prop::new(
        0,
        over_head,
        None,
        PropKind::Text(line.text.clone()),
    ))
}

fn reading_seconds(text: &Styled) -> f64 {
    let letters = text.plain().chars().count();
    (1.0 + 0.06 * letters as f64).clamp(2.0, LONGEST_WAIT.as_secs_f64())
}

fn to_ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64).round() as u32
}
