//! Readers for values that both `skins.yml` and `animations.yml` have.

use rungstone_core::config::unknown;
use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;

const TRIM_PATTERNS: [&str; 16] = [
    "coast",
    "dune",
    "eye",
    "host",
    "raiser",
    "rib",
    "sentry",
    "shaper",
    "silence",
    "snout",
    "spire",
    "tide",
    "vex",
    "ward",
    "wayfinder",
    "wild",
];
const TRIM_MATERIALS: [&str; 10] = [
    "amethyst",
    "copper",
    "diamond",
    "emerald",
    "gold",
    "iron",
    "lapis",
    "netherite",
    "quartz",
    "redstone",
];

/// Each piece with the word for it in files and commands.
pub(in crate::armorskin) fn piece_names() -> [(&'static str, Piece); 4] {
    Piece::ALL.map(|piece| (piece.name(), piece))
}

pub(super) fn read_trim_pattern(field: &Field) -> Option<&'static str> {
    read_trim_name(field, "trim pattern", &TRIM_PATTERNS)
}

pub(super) fn read_trim_material(field: &Field) -> Option<&'static str> {
    read_trim_name(field, "trim material", &TRIM_MATERIALS)
}

/// One name, or several with commas between them.
pub(super) fn read_trim_materials(field: &Field) -> Vec<&'static str> {
    let written = read_name(field).unwrap_or_default();
    let names = written
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty());
    names
        .filter_map(|name| find_trim(field, name, "trim material", &TRIM_MATERIALS))
        .collect()
}

fn read_trim_name(field: &Field, what: &str, known: &[&'static str]) -> Option<&'static str> {
    find_trim(field, &read_name(field)?, what, known)
}

/// A trim only decorates, so a name that is not among `known` is only a warning.
fn find_trim(
    field: &Field,
    written: &str,
    what: &str,
    known: &[&'static str],
) -> Option<&'static str> {
    let wanted = written.trim_start_matches("minecraft:");
    let found = known.iter().copied().find(|&name| name == wanted);
    if found.is_none() {
        field.warn(unknown(what, written, known));
    }
    found
}

/// Reads a name, trimmed and in lower case. An empty one counts as left out.
pub(super) fn read_name(field: &Field) -> Option<String> {
    let name = field.optional::<String>()?.trim().to_lowercase();
    if name.is_empty() { None } else { Some(name) }
}

/// Reads seconds, and gives at least one tick.
pub(super) fn read_ticks(field: &Field) -> u64 {
    let seconds: f64 = field.or_default();
    (seconds * TICKS_PER_SECOND as f64).round().max(1.0) as u64
}

pub(super) fn read_frames(field: &Field) -> u64 {
    field.or_default::<u32>().into()
}
