//! `{flag}`, which is short for a script flag's placeholder.

use bevy_ecs::world::World;

use crate::config::Configs;
use crate::runtime::settings::Settings;

/// Writes each `{flag}` as its placeholder. Palette names and other braces stay as they are.
pub fn with_flags(text: &str, world: &World) -> String {
    let settings = world.config::<Settings>();
    let is_flag = |name: &str| {
        name.starts_with(|letter: char| letter.is_alphanumeric() || letter == '_')
            && name
                .chars()
                .all(|letter| letter.is_alphanumeric() || "_.".contains(letter))
            && !settings.palette.has(name)
    };
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| match part.split_once('}') {
        Some((name, rest)) if is_flag(name) => format!("{text}%rungstone_flag_{name}%{rest}"),
        _ => format!("{text}{{{part}"),
    })
}
