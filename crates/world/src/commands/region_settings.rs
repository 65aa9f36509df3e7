//! What `/region set` can set, and how each value is typed.

use rungstone_core::commands::args;
use rungstone_core::commands::file_edits::EntryDraft;
use rungstone_core::config::Value;
use rungstone_core::model::minecraft::BlockPos;
use rungstone_core::prelude::*;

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

const SETTINGS: [(&str, Typing); 19] = [
    ("break", Typing::SwitchOrList),
    ("build", Typing::SwitchOrList),
    ("permission", Typing::Word),
    ("requirements", Typing::Yaml),
    ("enter", Typing::Word),
    ("regrow", Typing::Word),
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

/// The keys that a section cannot do without. One command sets one key, so the others start as this.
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
    /// `here` is where the sender stands, if they are a player.
    pub(super) fn write(
        self,
        region: &mut EntryDraft,
        typed: &str,
        here: Option<BlockPos>,
    ) -> Result<(), String> {
        if typed.eq_ignore_ascii_case(NONE) {
            return region.remove(self.key);
        }
        region.set(self.key, self.typing.parse(typed, here))?;

        let section = self.key.split('.').next().unwrap_or_default();
        for (key, value) in STARTING_VALUES {
            if key.starts_with(section) && region.written(key).is_none() {
                region.set(key, Value::parse(value)?)?;
            }
        }
        // Nobody could dig in a mine that is protected.
        if section == "refill" && region.written("break").is_none() {
            region.set("break", Value::text("true"))?;
        }
        Ok(())
    }
}

impl Typing {
    /// What makes no sense is written as it was typed. Loading the file then says what is wrong.
    fn parse(self, typed: &str, here: Option<BlockPos>) -> Value {
        let is_switch = ["true", "false"].contains(&typed.to_lowercase().as_str());
        match self {
            Self::Word => Value::text(typed.trim_matches(['"', '\''])),
            Self::SwitchOrList if is_switch => Value::text(typed.to_lowercase()),
            Self::SwitchOrList | Self::List => Value::list(words(typed)),
            Self::Place => match here.filter(|_| typed.eq_ignore_ascii_case("here")) {
                Some(here) => place(here),
                None => Value::text(words(typed).join(",")),
            },
            Self::Mix => mix(typed),
            Self::Yaml => Value::parse(typed).unwrap_or_else(|_| Value::text(typed)),
        }
    }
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
fn mix(typed: &str) -> Value {
    let spaced = typed
        .replace("minecraft:", "")
        .replace([':', '%', '='], " ");
    let is_weight = |word: &&str| !word.starts_with(char::is_alphabetic);
    let (mut weights, blocks): (Vec<_>, Vec<_>) = words(&spaced).into_iter().partition(is_weight);
    if weights.is_empty() {
        weights = vec!["1"; blocks.len()];
    }
    if weights.len() != blocks.len() {
        return Value::text(typed);
    }
    Value::section(blocks.into_iter().zip(weights.into_iter().map(Value::text)))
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
            assert_eq!(mix(typed), expected, "{typed}");
        }
        assert_eq!(
            mix("stone dirt"),
            Value::parse("{stone: 1, dirt: 1}").unwrap()
        );
        assert_eq!(mix("stone 1,5"), Value::text("stone 1,5"));
    }
}
