//! What reading a map came across, for the log and for `rungstone check`.

use std::collections::BTreeMap;

use rungstone_model::minecraft::BlockKind;

use crate::blocks::FoundBlock;

/// A file can make up any number of names.
const MAX_STAND_INS: usize = 2000;
const MAX_NAME_LETTERS: usize = 80;

/// The first data version of each release.
const RELEASES: [(i32, &str); 17] = [
    (0, "1.8"),
    (100, "1.9"),
    (500, "1.10"),
    (800, "1.11"),
    (1022, "1.12"),
    (1444, "1.13"),
    (1901, "1.14"),
    (2200, "1.15"),
    (2504, "1.16"),
    (2681, "1.17"),
    (2825, "1.18"),
    (3066, "1.19"),
    (3438, "1.20"),
    (3940, "1.21"),
    (4764, "26.1"),
    (4883, "26.2"),
    (4998, "26.3"),
];

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// How many finished chunks have each data version. One with none counts as version 0.
    pub versions: BTreeMap<i32, u64>,
    /// How many chunks are half generated.
    pub unfinished: u64,
    /// By the name that was saved.
    pub stand_ins: BTreeMap<String, StandIn>,
    /// How many blocks lie above or below the world's heights, and are left out.
    pub out_of_reach: u64,
    /// What could not be read, by the name of its file.
    pub damage: BTreeMap<String, Vec<String>>,
}

/// A block that is shown in the place of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StandIn {
    pub block: BlockKind,
    pub count: u64,
}

impl Findings {
    pub(crate) fn count_blocks(&mut self, found: &FoundBlock, count: u64) {
        if let Some(name) = found.stands_in_for.as_ref().filter(|_| count > 0) {
            let name = name.escape_debug().take(MAX_NAME_LETTERS).collect();
            let block = found.state.to_kind();
            self.add_stand_in(name, StandIn { block, count });
        }
    }

    pub(crate) fn note_damage(&mut self, file: &str, cause: String) {
        self.damage.entry(file.to_owned()).or_default().push(cause);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for (version, count) in other.versions {
            *self.versions.entry(version).or_default() += count;
        }
        for (name, stand_in) in other.stand_ins {
            self.add_stand_in(name, stand_in);
        }
        self.unfinished += other.unfinished;
        self.out_of_reach += other.out_of_reach;
        self.damage.extend(other.damage);
    }

    fn add_stand_in(&mut self, name: String, stand_in: StandIn) {
        if let Some(known) = self.stand_ins.get_mut(&name) {
            known.count += stand_in.count;
        } else if self.stand_ins.len() < MAX_STAND_INS {
            self.stand_ins.insert(name, stand_in);
        }
    }
}

/// The release of the game, such as `1.16`, that saves with this data version.
pub fn release_of(version: i32) -> &'static str {
    let release = RELEASES.iter().rfind(|(first, _)| *first <= version);
    release.map_or(RELEASES[0].1, |(_, name)| name)
}
