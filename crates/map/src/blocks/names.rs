//! The block of 1.20.1 for a name and properties that any version saved.

use std::collections::BTreeMap;

use rungstone_model::minecraft::{BlockKind, BlockState, PropName, PropValue};

const STAND_INS: &str = include_str!("stand_ins.txt");
/// The data version of 1.14, which took the name `stone_slab` for a new block.
const NEW_STONE_SLABS: i32 = 1901;

/// Blocks that are the same under another name.
const RENAMED: [(&str, &str); 5] = [
    ("grass_path", "dirt_path"),
    ("sign", "oak_sign"),
    ("wall_sign", "oak_wall_sign"),
    ("short_grass", "grass"),
    ("iron_chain", "chain"),
];

/// For a block of a mod, or of a version yet to come: how its name ends, and a block of that shape.
const SHAPES: &str = "_stairs=stone_stairs _slab=stone_slab _wall=cobblestone_wall \
    _fence_gate=oak_fence_gate _fence=oak_fence _trapdoor=oak_trapdoor _door=oak_door \
    _pane=glass_pane glass=glass _bars=iron_bars _leaves=oak_leaves _log=oak_log _wood=oak_wood \
    _planks=oak_planks _button=stone_button _plate=stone_pressure_plate _carpet=gray_carpet \
    _wall_hanging_sign=oak_wall_hanging_sign _hanging_sign=oak_hanging_sign \
    _wall_sign=oak_wall_sign _sign=oak_sign wall_torch=wall_torch torch=torch lantern=lantern \
    _sapling=oak_sapling grass=grass bush=fern flower=poppy air=air";

/// The owner's own choices of block, by the saved name that each replaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replacements(BTreeMap<String, BlockKind>);

/// What a saved block has become.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FoundBlock {
    pub(crate) state: BlockState,
    /// The saved name, if this is another block in its place.
    pub(crate) stands_in_for: Option<String>,
}

/// A name without the game's own namespace.
pub(crate) fn bare(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

impl Replacements {
    pub fn insert(&mut self, saved_name: &str, block: BlockKind) {
        let name = saved_name.trim().to_lowercase();
        self.0.insert(bare(&name).to_owned(), block);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a block written as `minecraft:name[key=value]`.
    pub(crate) fn find_written(&self, written: &str, version: i32) -> FoundBlock {
        let (name, properties) = split_state(written);
        self.find(name, &properties, version)
    }

    /// A property or a value that 1.20.1 lacks is left out.
    pub(crate) fn find(&self, name: &str, properties: &[(&str, &str)], version: i32) -> FoundBlock {
        let name = bare(name);
        let own = BlockKind::from_str(current_name(name, properties, version));
        let chosen = self.0.get(name).copied();
        if let Some(kind) = own.filter(|_| chosen.is_none()) {
            return FoundBlock {
                state: with_properties(kind.to_state(), properties),
                stands_in_for: None,
            };
        }

        let block = chosen
            .map(BlockKind::to_state)
            .or_else(|| listed_stand_in(name))
            .unwrap_or_else(|| same_shape(name));
        let dry = block.set(PropName::Waterlogged, PropValue::False);
        FoundBlock {
            state: with_properties(dry, properties),
            stands_in_for: Some(name.to_owned()),
        }
    }
}

fn current_name<'a>(name: &'a str, properties: &[(&str, &str)], version: i32) -> &'a str {
    let has_water = |&(key, value): &(&str, &str)| key == "level" && value != "0";
    match name {
        "stone_slab" if version < NEW_STONE_SLABS => "smooth_stone_slab",
        "cauldron" if properties.iter().any(has_water) => "water_cauldron",
        _ => {
            let renamed = RENAMED.iter().find(|(old, _)| *old == name);
            renamed.map_or(name, |(_, new)| new)
        }
    }
}

fn listed_stand_in(name: &str) -> Option<BlockState> {
    let mut written = name.to_owned();
    let rules = STAND_INS.lines().filter(|line| !line.starts_with('#'));
    for (old, new) in rules.filter_map(|line| line.split_once(' ')) {
        if !written.contains(old) {
            continue;
        }
        written = written.replacen(old, new.trim_matches('-'), 1);
        let (name, properties) = split_state(&written);
        if let Some(kind) = BlockKind::from_str(name) {
            return Some(with_properties(kind.to_state(), &properties));
        }
    }
    None
}

fn same_shape(name: &str) -> BlockState {
    let mut shapes = SHAPES.split(' ').filter_map(|pair| pair.split_once('='));
    let shape = shapes.find(|(ending, _)| name.ends_with(ending));
    let kind = shape.and_then(|(_, block)| BlockKind::from_str(block));
    kind.unwrap_or(BlockKind::Stone).to_state()
}

fn split_state(written: &str) -> (&str, Vec<(&str, &str)>) {
    let (name, properties) = written.split_once('[').unwrap_or((written, ""));
    let properties = properties.trim_end_matches(']').split(',');
    let pairs = properties.filter_map(|property| property.split_once('='));
    (name, pairs.collect())
}

fn with_properties(mut state: BlockState, properties: &[(&str, &str)]) -> BlockState {
    for &(key, value) in properties {
        let (Some(key), Some(value)) = (PropName::from_str(key), PropValue::from_str(value)) else {
            continue;
        };
        state = state.set(key, value);
        // Before 1.16 the arm of a wall was true or false.
        if value == PropValue::True && state.get(key) == Some(PropValue::None) {
            state = state.set(key, PropValue::Low);
        }
    }
    state
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEWEST: i32 = 5006;

    fn state(written: &str) -> BlockState {
        let found = Replacements::default().find_written(written, NEWEST);
        assert_eq!(found.stands_in_for, None, "{written}");
        found.state
    }

    #[test]
    fn every_block_of_the_newest_version_has_a_listed_stand_in_of_its_own_shape() {
        let table = include_str!("../../../protocol/tables/777.json");
        let table: serde_json::Value = serde_json::from_str(table).unwrap();
        let names = table["ids"]["block"].as_array().unwrap();
        let names = names.iter().map(|name| name.as_str().unwrap());
        let newer: Vec<_> = names
            .filter(|name| BlockKind::from_str(current_name(name, &[], NEWEST)).is_none())
            .collect();
        assert!(newer.len() > 165);
        for name in newer {
            let stand_in = listed_stand_in(name).unwrap_or_else(|| panic!("{name}"));
            assert!(!stand_in.is_air());
            for shape in ["_stairs", "_slab", "_wall", "_door", "_sign", "_fence"] {
                let has_shape = stand_in.to_kind().to_str().ends_with(shape);
                assert_eq!(has_shape, name.ends_with(shape), "{name}");
            }
        }
    }

    #[test]
    fn a_stand_in_keeps_the_facing_and_the_shape() {
        let saved = "minecraft:tuff_brick_stairs[facing=west,half=top,shape=inner_left]";
        let expected = FoundBlock {
            state: state("deepslate_brick_stairs[facing=west,half=top,shape=inner_left]"),
            stands_in_for: Some("tuff_brick_stairs".to_owned()),
        };
        assert_eq!(
            Replacements::default().find_written(saved, NEWEST),
            expected
        );
    }

    #[test]
    fn the_owners_choice_wins_and_a_mods_block_goes_by_its_ending() {
        let mut chosen = Replacements::default();
        chosen.insert("minecraft:Tuff_Slab", BlockKind::BrickSlab);
        for (saved, expected) in [
            ("tuff_slab[type=top]", "brick_slab[type=top]"),
            ("woods:fir_stairs[half=top]", "stone_stairs[half=top]"),
            ("machines:boiler", "stone"),
        ] {
            assert_eq!(chosen.find_written(saved, NEWEST).state, state(expected));
        }
    }

    #[test]
    fn a_renamed_block_or_a_newer_property_is_no_stand_in() {
        for (saved, version, expected) in [
            ("short_grass", 3953, "grass"),
            ("grass_path", 2586, "dirt_path"),
            ("stone_slab[type=top]", 1631, "smooth_stone_slab[type=top]"),
            ("stone_slab", 1976, "stone_slab"),
            ("cauldron[level=2]", 2586, "water_cauldron[level=2]"),
            ("cauldron[level=0]", 2586, "cauldron"),
            ("brick_wall[east=true]", 2230, "brick_wall[east=low]"),
            ("player_head[powered=true]", 3953, "player_head"),
            ("note_block[instrument=trumpet]", 4786, "note_block"),
        ] {
            let expected = FoundBlock {
                state: state(expected),
                stands_in_for: None,
            };
            assert_eq!(
                Replacements::default().find_written(saved, version),
                expected
            );
        }
    }
}
