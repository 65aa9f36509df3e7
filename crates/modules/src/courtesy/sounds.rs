//! `/playsound`, in the game's own form. The sound is always played where its hearer is.

use rungstone_core::commands::{Form, args};
use rungstone_core::model::minecraft::{Sound, SoundCategory};
use rungstone_core::prelude::*;
use rungstone_core::rules::actions::SOUND_CATEGORIES;
use rungstone_core::view::effect::{Effect, SoundEffect};
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

const SOUND: Arg<Sound> =
    Arg::new("sound", |_, text| args::named(text)).suggesting(args::names::<Sound>);
const CATEGORY: Arg<SoundCategory> =
    Arg::new("category", |_, text| args::choice(text, &SOUND_CATEGORIES))
        .suggesting(|_| args::words(&SOUND_CATEGORIES.map(|(name, _)| name)));
const HERE: Arg<()> = Arg::new("~", |_, text| args::choice(text, &[("~", ())]));
const VOLUME: Arg<f32> = Arg::new("volume", |_, text| {
    let number = text.parse().ok().filter(|it| (0.0..=100.0).contains(it));
    number.ok_or_else(|| notice("core.number.invalid").with("input", text))
});
const PITCH: Arg<f32> = VOLUME.named("pitch");

pub(super) fn commands() -> [Form; 1] {
    let form = command(
        "playsound <sound> [category] [player] [~] [~] [~] [volume] [pitch]",
        play,
    );
    [form
        .arg(SOUND)
        .arg(CATEGORY)
        .arg(HERE)
        .arg(VOLUME)
        .arg(PITCH)
        .online_only()]
}

fn play(world: &mut World, call: &Call) -> Outcome {
    let sound = SoundEffect {
        sound: call.get(&SOUND)?,
        category: call.optional(&CATEGORY).unwrap_or(SoundCategory::Master),
        volume: call.optional(&VOLUME).unwrap_or(1.0),
        pitch: call.optional(&PITCH).unwrap_or(1.0).min(2.0),
    };
    let player = call.player()?;
    outbox::send(world, player, Output::Effect(Effect::Sound(sound)));
    call.reply(world, notice("courtesy.played").about(player));
    Ok(())
}
