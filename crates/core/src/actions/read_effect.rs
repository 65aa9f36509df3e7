//! Effect blocks as files write them.

use super::effect::{Bar, BarColour, BarOverlay, Effect, Firework, Noise, Particles};
use crate::clock::TICKS_PER_SECOND;
use crate::config::{Configs, Field, Read};
use crate::minecraft::{Named, ParticleKind, RgbColor, Sound, SoundCategory, Vec3};
use crate::number;
use crate::settings::Settings;
use crate::text::{Template, parse_colour, rgb_of};

const MAX_PARTICLES: i32 = 1000;

/// A key that is empty, such as `sound: ""`, switches that part off.
pub(super) fn block(field: &Field) -> Vec<Effect<Template>> {
    let parts: [(&str, fn(&Field) -> Option<Effect<Template>>); 6] = [
        ("title", title),
        ("action-bar", action_bar),
        ("boss-bar", boss_bar),
        ("sound", |field| field.optional().map(Effect::Sound)),
        ("particle", |field| field.optional().map(Effect::Particles)),
        ("firework", firework),
    ];
    let written = parts
        .into_iter()
        .map(|(key, read)| (field.get(key).whole(), read));
    written
        .filter(|(part, _)| !part.is_empty())
        .filter_map(|(part, read)| read(&part))
        .collect()
}

fn text(field: &Field) -> Template {
    if field.is_section() {
        field.get("text").or_default()
    } else {
        field.or_default()
    }
}

fn ticks(field: &Field, default_seconds: f32) -> u32 {
    (field.within(0.0..=3600.0).unwrap_or(default_seconds) * TICKS_PER_SECOND as f32).round() as u32
}

fn title(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::Title {
        text: text(field),
        subtitle: field.detail("subtitle").or_default(),
        fade_in: ticks(&field.detail("fade-in"), 0.5),
        stay: ticks(&field.detail("stay"), 3.5),
        fade_out: ticks(&field.detail("fade-out"), 1.0),
    })
}

pub(super) fn action_bar(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::ActionBar {
        text: text(field),
        ticks: ticks(&field.detail("duration"), 0.0),
    })
}

fn boss_bar(field: &Field) -> Option<Effect<Template>> {
    let countdown = ticks(&field.detail("countdown"), 0.0);
    let ticks = if countdown > 0 {
        countdown
    } else {
        5 * TICKS_PER_SECOND as u32
    };
    let progress = field.detail("progress").within(0.0..=1.0).unwrap_or(1.0);
    Some(Effect::BossBar {
        bar: Bar {
            progress,
            ..field.optional()?
        },
        ticks,
        drains: countdown > 0,
    })
}

/// A key that both spellings of English may name.
fn either<'a>(field: &Field<'a>, british: &str, american: &str) -> Field<'a> {
    let (british, american) = (field.detail(british), field.detail(american));
    if american.is_set() { american } else { british }
}

impl Read for Bar<Template> {
    fn read(field: &Field) -> Option<Self> {
        use {BarColour::*, BarOverlay::*};
        let colours = [
            ("pink", Pink),
            ("blue", Blue),
            ("red", Red),
            ("green", Green),
            ("yellow", Yellow),
            ("purple", Purple),
            ("white", White),
        ];
        let overlays = [
            ("progress", Smooth),
            ("notched_6", Six),
            ("notched_10", Ten),
            ("notched_12", Twelve),
            ("notched_20", Twenty),
        ];
        Some(Self {
            text: text(field),
            colour: either(field, "colour", "color")
                .choice("colour", &colours)
                .unwrap_or(Purple),
            overlay: field
                .detail("overlay")
                .choice("overlay", &overlays)
                .unwrap_or(Smooth),
            progress: 1.0,
        })
    }
}

/// The name and the numbers of `NAME|1|2`.
fn one_line(field: &Field, text: &str, most: usize) -> Option<(String, Vec<f32>)> {
    let mut parts = text.split('|').map(str::trim);
    let name = parts.next()?.to_owned();
    let number = |part| {
        let number = number::unsigned(part)
            .map_err(|error| field.error(error.about(part)))
            .ok()?;
        f32::try_from(number).ok()
    };
    let numbers: Vec<_> = parts.map(number).collect::<Option<_>>()?;
    if numbers.len() > most {
        field.error(format!("takes at most {most} numbers after the name"));
    }
    Some((name, numbers))
}

impl Noise {
    pub(super) fn parse(field: &Field, text: &str) -> Option<Self> {
        let (name, numbers) = one_line(field, text, 2)?;
        let [volume, pitch] = [0, 1].map(|at| numbers.get(at).copied().unwrap_or(1.0));
        let sound = Sound::cosmetic(field, &name, Sound::UiButtonClick);
        Some(Self {
            sound,
            volume,
            pitch,
            category: SoundCategory::Master,
        })
    }
}

impl Read for Noise {
    fn read(field: &Field) -> Option<Self> {
        use SoundCategory::*;
        if !field.is_section() {
            return Self::parse(field, field.text()?);
        }
        let categories = [
            ("master", Master),
            ("music", Music),
            ("record", Record),
            ("weather", Weather),
            ("block", Block),
            ("hostile", Hostile),
            ("neutral", Neutral),
            ("player", Player),
            ("ambient", Ambient),
            ("voice", Voice),
        ];
        let name = field.get("name");
        Some(Self {
            volume: field.get("volume").within(0.0..=100.0).unwrap_or(1.0),
            pitch: field.get("pitch").within(0.0..=2.0).unwrap_or(1.0),
            category: field
                .get("category")
                .choice("category", &categories)
                .unwrap_or(Master),
            sound: Sound::cosmetic(&name, name.needed().text()?, Sound::UiButtonClick),
        })
    }
}

impl Read for Particles {
    fn read(field: &Field) -> Option<Self> {
        let (name, count, spread, speed) = if field.is_section() {
            let [count, spread, speed] = [("count", 1.0), ("spread", 0.0), ("speed", 0.0)]
                .map(|(key, default)| field.get(key).within(0.0..=1e6).unwrap_or(default));
            (
                field.get("name").required()?,
                count,
                Vec3::splat(spread),
                speed,
            )
        } else {
            let (name, numbers) = one_line(field, field.text()?, 5)?;
            let at = |index: usize| numbers.get(index).copied();
            match *numbers {
                [count, x, y, z, ..] => (name, count, Vec3::new(x, y, z), at(4).unwrap_or(0.0)),
                _ => (
                    name,
                    at(0).unwrap_or(1.0),
                    Vec3::splat(at(1).unwrap_or(0.0)),
                    at(2).unwrap_or(0.0),
                ),
            }
        };
        if count > MAX_PARTICLES as f32 {
            field.error(format!(
                "at most {MAX_PARTICLES} particles can be shown at once"
            ));
        }
        let kind = ParticleKind::cosmetic(field, &name, ParticleKind::find("crit")?);
        Some(Self {
            kind,
            count: count as i32,
            spread,
            speed,
        })
    }
}

/// A colour only decorates, so a bad one is a warning.
impl Read for RgbColor {
    fn read(field: &Field) -> Option<Self> {
        let text = field.text()?;
        let colour = parse_colour(text, &field.world().config::<Settings>().palette);
        if colour.is_none() {
            field.warn(format!(
                "`{text}` is not a colour; write it like \"#ffaa00\" or gold"
            ));
        }
        colour.map(rgb_of)
    }
}

fn firework(field: &Field) -> Option<Effect<Template>> {
    let shapes = [
        ("ball", 0),
        ("ball_large", 1),
        ("star", 2),
        ("creeper", 3),
        ("burst", 4),
    ];
    let colours = either(field, "colours", "colors").or_default::<Vec<RgbColor>>();
    Some(Effect::Firework(Firework {
        colours: if colours.is_empty() {
            vec![RgbColor::new(255, 255, 255)]
        } else {
            colours
        },
        fades: field.get("fades").or_default(),
        shape: field.get("shape").choice("shape", &shapes).unwrap_or(0),
        flicker: field.get("flicker").or_default(),
        trail: field.get("trail").or_default(),
    }))
}
