//! Materials, sounds and entities by their Bukkit names or their keys.

use super::{BlockKind, EntityKind, ItemKind, Sound};
use crate::spelling::unknown;

/// A kind of thing that the game has a name for, such as an item or a sound.
pub trait Named: Copy {
    /// What an error calls this kind of thing.
    const WHAT: &'static str;
    /// Bukkit names that are not the key in capitals.
    const BUKKIT: &'static [(&'static str, &'static str)] = &[];

    fn all() -> impl Iterator<Item = Self>;

    fn key(self) -> &'static str;

    /// The thing with this Bukkit name or key, in any letter case.
    fn find(name: &str) -> Option<Self> {
        let name = name
            .trim()
            .to_ascii_lowercase()
            .replace(['.', '-', ' '], "_");
        let name = name.strip_prefix("minecraft:").unwrap_or(&name);
        let renamed = Self::BUKKIT.iter().find(|(bukkit, _)| *bukkit == name);
        let name = renamed.map_or(name, |(_, key)| key);
        let fold = |byte| if byte == b'.' { b'_' } else { byte };
        Self::all().find(|kind| {
            kind.key().len() == name.len() && kind.key().bytes().map(fold).eq(name.bytes())
        })
    }

    /// As [`Self::find`], with an error that suggests the nearest name.
    fn from_name(name: &str) -> Result<Self, String> {
        Self::find(name).ok_or_else(|| unknown(Self::WHAT, name, Self::all().map(Self::key)))
    }
}

impl Named for ItemKind {
    const WHAT: &'static str = "material";

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn key(self) -> &'static str {
        self.to_str()
    }
}

impl Named for BlockKind {
    const WHAT: &'static str = "block";

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn key(self) -> &'static str {
        self.to_str()
    }
}

impl Named for Sound {
    const WHAT: &'static str = "sound";

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn key(self) -> &'static str {
        self.to_ident()
            .into_inner()
            .trim_start_matches("minecraft:")
    }
}

impl Named for EntityKind {
    const WHAT: &'static str = "entity type";
    const BUKKIT: &'static [(&'static str, &'static str)] =
        &[("mushroom_cow", "mooshroom"), ("snowman", "snow_golem")];

    fn all() -> impl Iterator<Item = Self> {
        (0..)
            .map(Self::new)
            .take_while(|kind| kind.translation_key().is_some())
    }

    fn key(self) -> &'static str {
        self.translation_key()
            .unwrap_or_default()
            .trim_start_matches("entity.minecraft.")
    }
}

/// Whether an entity is a mob, which here means that it has a spawn egg.
pub fn is_mob(kind: EntityKind) -> bool {
    ItemKind::from_str(&format!("{}_spawn_egg", kind.key())).is_some()
}

/// `sugar_cane` as `Sugar Cane`.
pub fn title(key: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect::<String>()
    };
    key.split(['_', '-', '.'])
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bukkit_names_and_keys_name_the_same_thing() {
        for name in ["BLOCK_NOTE_BLOCK_PLING", "minecraft:block.note_block.pling"] {
            assert_eq!(Sound::find(name), Some(Sound::BlockNoteBlockPling));
        }
        assert_eq!(ItemKind::find("Sugar_Cane"), Some(ItemKind::SugarCane));
        assert_eq!(
            EntityKind::find("MUSHROOM_COW"),
            Some(EntityKind::MOOSHROOM)
        );
        assert_eq!(
            EntityKind::find("zombified_piglin"),
            Some(EntityKind::ZOMBIFIED_PIGLIN)
        );
    }

    #[test]
    fn a_slip_gets_the_nearest_name() {
        let cause = BlockKind::from_name("WHAET").unwrap_err();
        assert_eq!(cause, "unknown block `WHAET`; did you mean `wheat`?");
    }
}
