//! Declares and reads `modules/reclaim/config.yml`.
//!
//! Each key is declared once, with its type, its default and its meaning. The reader takes the
//! default from there, and the manual's table and editors' schemas are made from it too.

use std::cmp::Reverse;

use rungstone_core::model::minecraft::title;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

/// The keys at the top of the file.
const FILE: &[Key] = &[Key::new(
    "sections",
    Kind::Entries("id", &Kind::Section(SECTION)),
    "The kits, each under an id that you choose.",
)
.guarded()];

/// The keys of one kit. Misspelling a guarded key is an error, since it could give the kit away.
const SECTION: &[Key] = &[
    Key::new("display-name", Kind::Text, "The name that players see.")
        .otherwise("made from the id"),
    Key::new(
        "permission",
        Kind::Text,
        "The node that a player needs. `\"\"` opens the kit to everyone.",
    )
    .otherwise("`survivalcore.reclaim.<id>`")
    .guarded(),
    Key::new(
        "priority",
        Kind::Whole,
        "A player gets the kit with the highest priority that they have the node for.",
    )
    .default("0")
    .guarded(),
    Key::new(
        "each",
        Kind::Duration,
        "The cooldown. `-1` or `once` lets each player collect the kit only once.",
    )
    .default("-1")
    .guarded(),
    Key::include(Actions::REWARD_KEYS, "What the kit gives."),
];

/// Every section, highest priority first. Those of equal priority stay in the file's order.
#[derive(Default)]
pub(super) struct Sections(pub(super) Vec<Section>);

/// One kit.
pub(super) struct Section {
    pub(super) id: String,
    pub(super) name: Styled,
    priority: i64,
    /// Who may claim it, how often, and at what price.
    pub(super) gate: Gate,
    pub(super) reward: Actions,
}

impl Sections {
    /// The section of the highest priority for which the player has the permission.
    pub(super) fn best_for(&self, world: &World, player: Player) -> Option<&Section> {
        self.0
            .iter()
            .find(|section| section.gate.permits(world, player))
    }
}

pub(super) fn section_ids(world: &World) -> Vec<String> {
    let sections = world.config::<Sections>();
    sections
        .0
        .iter()
        .map(|section| section.id.clone())
        .collect()
}

impl Config for Sections {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/reclaim/config.yml", FILE, |file| {
            let mut sections = Vec::new();
            for (id, field) in file.get("sections").definitions() {
                sections.push(read_section(id, &field));
            }
            sections.sort_by_key(|section| Reverse(section.priority));
            Self(sections)
        })
    }
}

fn read_section(id: String, field: &Field) -> Section {
    let permission = field
        .get("permission")
        .or(format!("survivalcore.reclaim.{id}"));
    let name = field.get("display-name").or(title(&id).into());
    let priority = field.get("priority").or_default();
    let gate = Gate {
        permission: Some(permission.trim().to_owned()),
        cooldown: field.get("each").optional(),
        ..Gate::around(field)
    };
    let reward = Actions::reward(field, &["section"]);
    Section {
        id,
        name,
        priority,
        gate,
        reward,
    }
}
