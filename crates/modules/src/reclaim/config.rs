//! Reads `modules/reclaim/config.yml`.

use std::cmp::Reverse;

use rungstone_core::model::minecraft::title;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Cooldown, Gate};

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
        loader.read(
            "modules/reclaim/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let mut sections = Vec::new();
                for (id, field) in file.guarded("sections").definitions() {
                    sections.push(read_section(id, &field));
                }
                sections.sort_by_key(|section| Reverse(section.priority));
                Self(sections)
            },
        )
    }
}

fn read_section(id: String, field: &Field) -> Section {
    let permission = field
        .guarded("permission")
        .or(format!("survivalcore.reclaim.{id}"));
    let name = field.get("display-name").or(title(&id).into());
    let priority = field.guarded("priority").or_default();
    let gate = Gate {
        permission: Some(permission.trim().to_owned()),
        cooldown: Some(field.guarded("each").or(Cooldown::Once)),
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
