//! An item by its name of today, its name or number before 1.13, or one of EssentialsX's short names.

use rungstone_core::model::minecraft::{ItemKind, Named, dye_name};

const OLD_NAMES: &str = include_str!("old_names.txt");
const OLD_NUMBERS: &str = include_str!("old_numbers.txt");
const WOODS: [&str; 6] = ["oak", "spruce", "birch", "jungle", "acacia", "dark_oak"];
/// What a short name of a tool or a piece of armor starts with, and what that stands for.
const SHORT_STARTS: [(&str, &str); 11] = [
    ("gold", "golden"),
    ("wood", "wooden"),
    ("chain", "chainmail"),
    ("d", "diamond"),
    ("i", "iron"),
    ("g", "golden"),
    ("s", "stone"),
    ("w", "wooden"),
    ("l", "leather"),
    ("c", "chainmail"),
    ("n", "netherite"),
];
const SHORT_ENDS: [(&str, &str); 6] = [
    ("spade", "shovel"),
    ("pick", "pickaxe"),
    ("helm", "helmet"),
    ("plate", "chestplate"),
    ("legs", "leggings"),
    ("pants", "leggings"),
];

fn squeezed(name: &str) -> String {
    let name = name.trim().to_lowercase();
    let name = name.strip_prefix("minecraft:").unwrap_or(&name);
    name.replace(['_', ' '], "")
}

fn of_today(squeezed: &str) -> Option<ItemKind> {
    let letters = |kind: &ItemKind| kind.key().bytes().filter(|&letter| letter != b'_');
    ItemKind::all().find(|kind| letters(kind).eq(squeezed.bytes()))
}

fn by_short_name(name: &str) -> Option<ItemKind> {
    let with_end = |(end, full): (&str, &str)| Some(format!("{}{full}", name.strip_suffix(end)?));
    let names = [name.to_owned()].into_iter();
    let mut names = names.chain(SHORT_ENDS.into_iter().filter_map(with_end));
    names.find_map(|name| {
        let with_start = |(start, full): (&str, &str)| {
            let kind = of_today(&format!("{full}{}", name.strip_prefix(start)?))?;
            Some(kind).filter(|kind| kind.max_stack() == 1)
        };
        of_today(&name).or_else(|| SHORT_STARTS.into_iter().find_map(with_start))
    })
}

/// What a name meant before 1.13, for each data value from 0 up.
fn variants(squeezed: &str) -> Vec<ItemKind> {
    let mut lines = OLD_NAMES.lines();
    let line = lines.find_map(|line| line.strip_prefix(squeezed)?.strip_prefix(' '));
    let mut names = Vec::new();
    for name in line.unwrap_or_default().split_whitespace() {
        if let Some(rest) = name.strip_prefix("{colour}") {
            names.extend((0..16).filter_map(dye_name).map(|it| format!("{it}{rest}")));
        } else if let Some(rest) = name.strip_prefix("{wood}") {
            names.extend(WOODS.map(|wood| format!("{wood}{rest}")));
        } else {
            names.push(name.to_owned());
        }
    }
    names.iter().filter_map(|it| ItemKind::find(it)).collect()
}

/// Each number from before 1.13, with its name.
fn old_numbers() -> impl Iterator<Item = (u16, &'static str)> {
    let run = |line: &'static str| {
        let (first, names) = line.split_once(' ')?;
        Some((first.parse::<u16>().ok()?..).zip(names.split(' ')))
    };
    OLD_NUMBERS.lines().filter_map(run).flatten()
}

/// `written` may end in a data value, as `wool:14` does. Today's meaning of a name comes first.
pub(crate) fn material(written: &str) -> Option<ItemKind> {
    let name = squeezed(written);
    let (name, data) = name.split_once(':').unwrap_or((&name, "0"));
    let index: usize = data.parse().ok()?;
    if let Ok(number) = name.parse::<u16>() {
        let (_, name) = old_numbers().find(|&(known, _)| known == number)?;
        return old_materials(name).get(index).copied();
    }
    let plain = |find: fn(&str) -> Option<ItemKind>| find(name).filter(|_| index == 0);
    let found = plain(of_today).or_else(|| variants(name).get(index).copied());
    found.or_else(|| plain(by_short_name))
}

/// As [`material`], for a file from before 1.13, in which `melon` is a slice. One for each data value.
pub(crate) fn old_materials(name: &str) -> Vec<ItemKind> {
    match variants(&squeezed(name)) {
        none if none.is_empty() => Vec::from_iter(material(name)),
        variants => variants,
    }
}

/// Whether only a file from before 1.13 would have this name.
pub(crate) fn is_old_name(name: &str) -> bool {
    let name = squeezed(name);
    of_today(&name).is_none() && !variants(&name).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_is_found_by_any_of_its_names() {
        for (written, key) in [
            ("minecraft:Iron_Sword", "iron_sword"),
            ("stonesword", "stone_sword"),
            ("dpickaxe", "diamond_pickaxe"),
            ("goldspade", "golden_shovel"),
            ("ihelm", "iron_helmet"),
            ("rawfish", "cod"),
            ("WOOL:14", "red_wool"),
            ("melon", "melon"),
            ("272", "stone_sword"),
            ("322:1", "enchanted_golden_apple"),
            ("360", "melon_slice"),
        ] {
            assert_eq!(material(written).map(Named::key), Some(key));
        }
        assert_eq!(old_materials("melon"), [ItemKind::MelonSlice]);
        assert_eq!(["stick:3", "ruby", "dore"].map(material), [None; 3]);
    }

    #[test]
    fn every_old_number_leads_to_an_item() {
        for (number, name) in old_numbers() {
            assert!(material(&number.to_string()).is_some(), "{name}");
        }
    }

    #[test]
    fn every_old_name_leads_to_items_that_exist() {
        for line in OLD_NAMES.lines().filter(|line| !line.starts_with('#')) {
            let (name, now) = line.split_once(' ').unwrap();
            let count = match now.split_once('}') {
                Some(("{colour", _)) => 16,
                Some(_) => WOODS.len(),
                None => now.split(' ').count(),
            };
            assert_eq!(variants(name).len(), count, "{name}");
        }
    }
}
