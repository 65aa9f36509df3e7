//! What `/region set` can set, and how each value is typed.

use std::collections::HashSet;

use rungstone_core::commands::args;
use rungstone_core::commands::file_edits::EntryDraft;
use rungstone_core::config::Value;
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;

use super::coordinates::Coordinate;

/// Typed as the value, it deletes the key.
const NONE: &str = "none";

/// How a value is typed.
#[derive(Clone, Copy)]
enum Typing {
    Word,
    /// `true`, `false`, or words with spaces or commas between them.
    SwitchOrList,
    List,
    /// `x y z`, or `here`.
    Place,
    /// Blocks, each with its weight before or after it.
    Mix,
    Yaml,
}

/// A key of a region, with dots between its levels.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) key: &'static str,
    typing: Typing,
}

const SETTINGS: [(&str, Typing); 21] = [
    ("break", Typing::SwitchOrList),
    ("build", Typing::SwitchOrList),
    ("permission", Typing::Word),
    ("requirements", Typing::Yaml),
    ("enter", Typing::Word),
    ("regrow", Typing::Word),
    ("personal", Typing::Word),
    ("loot", Typing::Word),
    ("refill", Typing::Yaml),
    ("refill.blocks", Typing::Mix),
    ("refill.every", Typing::Word),
    ("refill.at-mined", Typing::Word),
    ("refill.warn", Typing::List),
    ("refill.exit", Typing::Place),
    ("mobs", Typing::Yaml),
    ("mobs.types", Typing::List),
    ("mobs.cap", Typing::Word),
    ("mobs.every", Typing::Word),
    ("from", Typing::Place),
    ("to", Typing::Place),
    ("base", Typing::Word),
];

/// The keys that a section cannot do without. A command sets one, so the others start as this.
const STARTING_VALUES: [(&str, &str); 4] = [
    ("refill.every", "5m"),
    ("refill.blocks", "{STONE: 100}"),
    ("mobs.types", "[COW]"),
    ("mobs.cap", "8"),
];

/// `refill.` may be left off.
pub(super) const KEY: Arg<Setting> = Arg::new("key", |_, text| {
    let settings = SETTINGS.map(|(key, typing)| (key, Setting { key, typing }));
    args::choice(&format!("refill.{text}"), &settings).or_else(|_| args::choice(text, &settings))
})
.suggesting(|_| args::words(&SETTINGS.map(|(key, _)| key)));

impl Setting {
    /// `None` deletes the key. `here` is where the sender stands, if they are a player.
    ///
    /// Most of what makes no sense is passed on as it was typed. Loading the file then says what
    /// is wrong.
    pub(super) fn parse(
        self,
        typed: &str,
        here: Option<BlockPos>,
    ) -> Result<Option<Value>, Notice> {
        if typed.eq_ignore_ascii_case(NONE) {
            return Ok(None);
        }
        let is_switch = ["true", "false"].contains(&typed.to_lowercase().as_str());
        Ok(Some(match self.typing {
            Typing::Word => Value::text(typed.trim_matches(['"', '\''])),
            Typing::SwitchOrList if is_switch => Value::text(typed.to_lowercase()),
            Typing::SwitchOrList | Typing::List => Value::list(words(typed)),
            Typing::Place => place(position(typed, here)?),
            Typing::Mix => mix(typed)?,
            Typing::Yaml => Value::parse(typed).unwrap_or_else(|_| Value::text(typed)),
        }))
    }

    /// The first part of its key, such as `refill`.
    pub(super) fn section(self) -> &'static str {
        self.key.split('.').next().unwrap_or_default()
    }

    pub(super) fn write(self, region: &mut EntryDraft, value: Option<Value>) -> Result<(), String> {
        let Some(value) = value else {
            return region.remove(self.key);
        };
        let becomes_mine = self.section() == "refill" && region.written("refill").is_none();
        region.set(self.key, value)?;

        for (key, value) in STARTING_VALUES {
            if key.starts_with(self.section()) && region.written(key).is_none() {
                region.set(key, Value::parse(value)?)?;
            }
        }
        // Nobody could dig in a mine that is protected.
        if becomes_mine && region.written("break").is_none() {
            region.set("break", Value::text("true"))?;
        }
        Ok(())
    }
}

/// `here`, or three coordinates, each of which may count from `here` with a `~`.
pub(super) fn position(typed: &str, here: Option<BlockPos>) -> Result<BlockPos, Notice> {
    let written = match typed.eq_ignore_ascii_case("here") {
        true => vec!["~"; 3],
        false => words(typed),
    };
    let unclear = || notice("world.region.bad-place").with("input", typed);
    let axis = |word: &str, origin: Option<i32>| {
        let origin = origin.or((!word.starts_with('~')).then_some(0))?;
        let coordinate = Coordinate::parse(word).ok()?;
        Some(coordinate.resolve(origin.into()).floor() as i32)
    };
    let [x, y, z] = written[..] else {
        return Err(unclear());
    };
    Ok(BlockPos::new(
        axis(x, here.map(|it| it.x)).ok_or_else(unclear)?,
        axis(y, here.map(|it| it.y)).ok_or_else(unclear)?,
        axis(z, here.map(|it| it.z)).ok_or_else(unclear)?,
    ))
}

pub(super) fn place(BlockPos { x, y, z }: BlockPos) -> Value {
    Value::text(format!("{x},{y},{z}"))
}

fn words(typed: &str) -> Vec<&str> {
    let words = typed.split([' ', ',', '[', ']', '{', '}', '"']);
    words.filter(|word| !word.is_empty()).collect()
}

/// `stone 90 iron_ore 10`, `{STONE: 90, IRON_ORE: 10}` or WorldEdit's `90%stone,10%iron_ore`. With
/// no weights at all, the blocks come equally often.
fn mix(typed: &str) -> Result<Value, Notice> {
    let spaced = typed
        .replace("minecraft:", "")
        .replace([':', '%', '='], " ");
    let is_weight = |word: &&str| !word.starts_with(char::is_alphabetic);
    let (mut weights, blocks): (Vec<_>, Vec<_>) = words(&spaced).into_iter().partition(is_weight);
    if weights.is_empty() {
        weights = vec!["1"; blocks.len()];
    }
    if weights.len() != blocks.len() {
        return Err(notice("world.region.bad-mix"));
    }
    let mut seen = HashSet::new();
    if let Some(twice) = blocks.iter().find(|it| !seen.insert(it.to_lowercase())) {
        return Err(notice("world.region.block-twice").with("input", *twice));
    }
    let weights = weights.into_iter().map(Value::text);
    Ok(Value::section(blocks.into_iter().zip(weights)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_may_be_typed_in_any_of_the_usual_ways() {
        let expected = Value::parse("{stone: 89.5, iron_ore: 10}").unwrap();
        for typed in [
            "stone 89.5 iron_ore 10",
            "stone:89.5,minecraft:iron_ore:10",
            "{stone: 89.5, iron_ore: 10}",
            "89.5%stone,10%iron_ore",
        ] {
            assert_eq!(mix(typed).ok().as_ref(), Some(&expected), "{typed}");
        }
        assert_eq!(
            mix("stone dirt").ok(),
            Value::parse("{stone: 1, dirt: 1}").ok()
        );
        for typed in ["stone 1,5", "stone 90 iron_ore", "stone 5 STONE 1"] {
            assert!(mix(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_place_may_count_from_where_the_player_stands() {
        let here = BlockPos::new(1, 2, 3);
        let read = |typed| position(typed, Some(here)).ok();
        assert_eq!(read("HERE"), Some(here));
        assert_eq!(read("~ ~-5, -7.5"), Some(BlockPos::new(1, -3, -8)));
        assert_eq!([read("1 2"), read("1 2 z")], [None, None]);
        assert!(position("~ 2 3", None).is_err());
    }
}
