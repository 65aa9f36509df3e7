//! Reads `modules/farming/categories.yml`, and says what counts in each category.

use indexmap::IndexMap;
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::{
    BlockKind, EntityKind, ItemKind, Named, block_of_crop, is_ripe, plant_of, title,
};
use rungstone_core::prelude::*;
use rungstone_core::state::events::{HarvestEvent, Harvested, KillEvent};

use super::keys::{FILE, TYPES, Tracked};

#[derive(Default)]
pub(super) struct Categories(pub(super) IndexMap<String, Category>);

/// Some blocks or mobs that share one count, and the rewards for that count.
pub(super) struct Category {
    pub(super) id: String,
    pub(super) card: Card,
    blocks: Vec<BlockKind>,
    mobs: Vec<EntityKind>,
    needs_ripe: bool,
    /// Whether the blocks that fall with a broken one count too, as of sugar cane.
    counts_above: bool,
    /// The reward for every so many.
    pub(super) regular: Option<Series>,
    /// Lowest first.
    pub(super) milestones: Vec<Milestone>,
    /// The reward that repeats after the last milestone.
    pub(super) infinite: Option<Series>,
}

pub(super) struct Milestone {
    pub(super) id: String,
    pub(super) name: Styled,
    pub(super) count: i64,
    pub(super) reward: Actions,
}

/// A reward at `start + every`, `start + 2 × every` and so on.
pub(super) struct Series {
    pub(super) start: i64,
    pub(super) every: i64,
    pub(super) reward: Actions,
}

pub(super) fn category_ids(world: &World) -> Vec<String> {
    world.config::<Categories>().0.keys().cloned().collect()
}

impl Config for Categories {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/farming/categories.yml", FILE, |file| {
            let mut categories = IndexMap::new();
            for (id, field) in file.get("categories").definitions() {
                categories.insert(id.clone(), read_category(id, &field));
            }
            Self(categories)
        })
    }
}

fn read_category(id: String, field: &Field) -> Category {
    let kind = field.get("type").choice("type", &TYPES);
    let tracked = field.get("tracked");
    let tracked = tracked.needed();
    let mut blocks = Vec::new();
    let mut mobs = Vec::new();
    if kind == Some(Tracked::Mobs) {
        mobs = tracked.or_default();
    } else {
        blocks = tracked.list().iter().filter_map(read_block).collect();
    }

    let milestones = field.get("milestones").definitions().into_iter();
    let mut milestones: Vec<_> = milestones
        .map(|(id, field)| read_milestone(id, &field))
        .collect();
    milestones.sort_by_key(|milestone| milestone.count);
    let every = field
        .get("reward-every")
        .optional::<i64>()
        .filter(|&every| every > 0);
    let reward = Actions::reward(&field.get("reward"), &["category", "count"]);
    let highest = milestones.last().map_or(0, |milestone| milestone.count);
    Category {
        card: Card::read(&id, field, ItemKind::Wheat),
        blocks,
        mobs,
        needs_ripe: field.get("require-max-growth").or_default(),
        counts_above: field.get("count-above").or_default(),
        regular: every.map(|every| Series {
            start: 0,
            every,
            reward,
        }),
        infinite: read_infinite(&field.get("infinite-milestone"), highest),
        milestones,
        id,
    }
}

fn read_block(field: &Field) -> Option<BlockKind> {
    field.parse(|name| {
        BlockKind::from_name(name)
            .or_else(|cause| ItemKind::find(name).and_then(block_of_crop).ok_or(cause))
    })
}

fn read_milestone(id: String, field: &Field) -> Milestone {
    Milestone {
        name: field.get("display-name").or(title(&id).into()),
        count: field.get("required-count").required().unwrap_or_default(),
        reward: Actions::reward(field, &["category", "count", "milestone"]),
        id,
    }
}

fn read_infinite(field: &Field, start: i64) -> Option<Series> {
    let interval = field.get("interval");
    let reward = Actions::reward(field, &["category", "count"]);
    if !field.get("enabled").or(!field.is_empty()) {
        return None;
    }
    let every = interval.required()?;
    Some(Series {
        start,
        every,
        reward,
    })
}

impl Category {
    /// The name of one of the category's player variables.
    pub(super) fn variable(&self, name: &str) -> String {
        format!("farming.{}.{name}", self.id)
    }

    pub(super) fn count(&self, world: &World, player: Player) -> i64 {
        player.count(world, &self.variable("count"))
    }

    /// How many milestones a count has reached.
    pub(super) fn level(&self, count: i64) -> i64 {
        self.milestones
            .partition_point(|milestone| milestone.count <= count) as i64
    }

    pub(super) fn blocks_in(&self, harvest: &HarvestEvent) -> i64 {
        let above = if self.counts_above {
            harvest.fell_above.as_slice()
        } else {
            &[]
        };
        let broken = above.iter().chain([&harvest.block]);
        broken.filter(|block| self.accepts(block)).count() as i64
    }

    fn accepts(&self, block: &Harvested) -> bool {
        let is_same_plant = |&kind: &BlockKind| plant_of(kind) == plant_of(block.state.to_kind());
        self.blocks.iter().any(is_same_plant)
            && !block.was_placed
            && (!self.needs_ripe || is_ripe(block.state))
    }

    pub(super) fn mobs_in(&self, kill: &KillEvent) -> i64 {
        self.mobs.contains(&kill.kind).into()
    }
}
