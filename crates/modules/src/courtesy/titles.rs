//! `/title`. As in the game, a subtitle and the times are set first, and show with the next title.

use bevy_ecs::component::Component;
use rungstone_core::commands::{Form, args};
use rungstone_core::prelude::*;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

const TIME_SLOTS: [&str; 3] = ["fade-in", "stay", "fade-out"];
const USUAL_TICKS: [u32; 3] = [10, 70, 20];
const TICKS: Arg<i64> = Arg::new("ticks", |_, text| args::between(text, 0, 72_000));

#[derive(Component)]
struct Subtitle(Styled);

#[derive(Component)]
struct Times([u32; 3]);

pub(super) fn commands() -> [Form; 5] {
    let times = command(
        "title <player> times <fade-in> <stay> <fade-out>",
        set_times,
    );
    [
        command("title <player> title <text...>", show_title),
        command("title <player> subtitle <text...>", set_subtitle),
        command("title <player> actionbar <text...>", show_action_bar),
        command("title <player> clear", clear),
        TIME_SLOTS
            .into_iter()
            .fold(times, |form, slot| form.arg(TICKS.named(slot))),
    ]
    .map(Form::online_only)
}

/// The game's command takes JSON. Of that, the words and a colour are used.
fn text(call: &Call) -> Styled {
    let json: serde_json::Value = serde_json::from_str(call.text("text")).unwrap_or_default();
    let Some(words) = json.as_str().or(json["text"].as_str()) else {
        return call.message().clone();
    };
    let colour = json["color"].as_str().and_then(|name| name.try_into().ok());
    colour.into_iter().fold(words.into(), Styled::coloured)
}

fn show(world: &mut World, call: &Call, effect: Effect<Styled>) -> Outcome {
    outbox::send(world, call.player()?, Output::Effect(effect));
    call.reply(world, notice("courtesy.shown"));
    Ok(())
}

fn title(text: Styled, subtitle: Styled, [fade_in, stay, fade_out]: [u32; 3]) -> Effect<Styled> {
    Effect::Title {
        text,
        subtitle,
        fade_in,
        stay,
        fade_out,
    }
}

fn show_title(world: &mut World, call: &Call) -> Outcome {
    let player = call.player()?;
    let subtitle = player
        .take::<Subtitle>(world)
        .map(|it| it.0)
        .unwrap_or_default();
    let times = world
        .get::<Times>(player.entity())
        .map_or(USUAL_TICKS, |it| it.0);
    show(world, call, title(text(call), subtitle, times))
}

fn set_subtitle(world: &mut World, call: &Call) -> Outcome {
    call.player()?.insert(world, Subtitle(text(call)));
    call.reply(world, notice("courtesy.next-title"));
    Ok(())
}

fn set_times(world: &mut World, call: &Call) -> Outcome {
    let ticks = TIME_SLOTS.map(|slot| call.optional(&TICKS.named(slot)).unwrap_or(0) as u32);
    call.player()?.insert(world, Times(ticks));
    call.reply(world, notice("courtesy.next-title"));
    Ok(())
}

fn show_action_bar(world: &mut World, call: &Call) -> Outcome {
    show(
        world,
        call,
        Effect::ActionBar {
            text: text(call),
            ticks: 0,
        },
    )
}

fn clear(world: &mut World, call: &Call) -> Outcome {
    call.player()?.take::<Subtitle>(world);
    show(
        world,
        call,
        title(Styled::default(), Styled::default(), [0; 3]),
    )
}
