use std::cmp::Reverse;

use rungstone_core::model::minecraft::title;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::{Cooldown, Gate};

/// Highest priority first; equals stay in the file's order.
#[derive(Default)]
pub(super) struct Sections(pub(super) Vec<Section>);

pub(super) struct Section {
    pub(super) id: String,
    pub(super) name: Styled,
    priority: i64,
    pub(super) gate: Gate,
    pub(super) reward: Actions,
}

impl Config for Sections {
    fn load(loader: &Loader) -> Self {
        let mut sections: Vec<_> = loader.read(
            "modules/reclaim/config.yml",
            rungstone_core::config::UNDECLARED,
            |file| {
                let definitions = file.guarded("sections").definitions().into_iter();
                definitions
                    .map(|(id, field)| read_section(id, &field))
                    .collect()
            },
        );
        sections.sort_by_key(|section| Reverse(section.priority));
        Self(sections)
    }
}

fn read_section(id: String, field: &Field) -> Section {
    let permission = field
        .guarded("permission")
        .or(format!("survivalcore.reclaim.{id}"));
    Section {
        name: field.get("display-name").or(title(&id).into()),
        priority: field.guarded("priority").or_default(),
        gate: Gate {
            permission: Some(permission.trim().to_owned()),
            cooldown: Some(field.guarded("each").or(Cooldown::Once)),
            ..Gate::around(field)
        },
        reward: Actions::reward(field, &["section"]),
        id,
    }
}

impl Sections {
    pub(super) fn best_for(&self, world: &World, player: Player) -> Option<&Section> {
        self.0
            .iter()
            .find(|section| section.gate.permits(world, player))
    }
}
