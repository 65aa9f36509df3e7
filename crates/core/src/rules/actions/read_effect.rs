//! Effect blocks as files write them.

use super::keys::{BAR_COLOURS, BAR_OVERLAYS, FIREWORK_SHAPES, SOUND_CATEGORIES};
use crate::config::{Field, Read};
use crate::model::minecraft::{Named, ParticleKind, RgbColor, Sound, SoundCategory, Vec3};
use crate::model::number;
use crate::runtime::clock::TICKS_PER_SECOND;
use crate::text::Template;
use crate::view::effect::{Bar, Effect, Firework, Particles, SoundEffect};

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

fn ticks(field: &Field) -> u32 {
    (field.or_default::<f32>() * TICKS_PER_SECOND as f32).round() as u32
}

fn title(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::Title {
        text: text(field),
        subtitle: field.detail("subtitle").or_default(),
        fade_in: ticks(&field.detail("fade-in")),
        stay: ticks(&field.detail("stay")),
        fade_out: ticks(&field.detail("fade-out")),
    })
}

pub(super) fn action_bar(field: &Field) -> Option<Effect<Template>> {
    Some(Effect::ActionBar {
        text: text(field),
        ticks: ticks(&field.detail("duration")),
    })
}

fn boss_bar(field: &Field) -> Option<Effect<Template>> {
    let countdown = ticks(&field.detail("countdown"));
    let ticks = if countdown > 0 {
        countdown
    } else {
        5 * TICKS_PER_SECOND as u32
    };
    let progress = field.detail("progress").or_default();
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
    let british = field.detail(british);
    let american = field.detail(american);
    if american.is_set() { american } else { british }
}

impl Read for Bar<Template> {
    fn read(field: &Field) -> Option<Self> {
        let text = text(field);
        let colour = either(field, "colour", "color").choice("colour", &BAR_COLOURS);
        let overlay = field.detail("overlay").choice("overlay", &BAR_OVERLAYS);
        Some(Self {
            text,
            colour: colour?,
            overlay: overlay?,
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

/// `NAME|volume|pitch`
pub(super) fn sound_on_one_line(field: &Field, text: &str) -> Option<SoundEffect> {
    let (name, numbers) = one_line(field, text, 2)?;
    let [volume, pitch] = [0, 1].map(|at| numbers.get(at).copied().unwrap_or(1.0));
    let sound = field.name_or(&name, Sound::UiButtonClick);
    Some(SoundEffect {
        sound,
        volume,
        pitch,
        category: SoundCategory::Master,
    })
}

impl Read for SoundEffect {
    fn read(field: &Field) -> Option<Self> {
        if !field.is_section() {
            return sound_on_one_line(field, field.text()?);
        }
        let name = field.get("name");
        let volume = field.get("volume").or_default();
        let pitch = field.get("pitch").or_default();
        let category = field.get("category").choice("category", &SOUND_CATEGORIES);
        let sound = name.name_or(name.needed().text()?, Sound::UiButtonClick);
        Some(Self {
            sound,
            volume,
            pitch,
            category: category?,
        })
    }
}

impl Read for Particles {
    fn read(field: &Field) -> Option<Self> {
        let (name, count, spread, speed) = if field.is_section() {
            let [count, spread, speed] =
                ["count", "spread", "speed"].map(|key| field.get(key).or_default::<f32>());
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
        let kind = field.name_or(&name, ParticleKind::find("crit")?);
        Some(Self {
            kind,
            count: count as i32,
            spread,
            speed,
        })
    }
}

fn firework(field: &Field) -> Option<Effect<Template>> {
    let colours = either(field, "colours", "colors").or_default::<Vec<RgbColor>>();
    Some(Effect::Firework(Firework {
        colours: if colours.is_empty() {
            vec![RgbColor::new(255, 255, 255)]
        } else {
            colours
        },
        fades: field.get("fades").or_default(),
        shape: field
            .get("shape")
            .choice("shape", &FIREWORK_SHAPES)
            .unwrap_or_default(),
        flicker: field.get("flicker").or_default(),
        trail: field.get("trail").or_default(),
    }))
}
