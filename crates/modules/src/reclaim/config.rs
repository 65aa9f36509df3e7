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

/// Every kit, highest priority first. Those of equal priority stay in the file's order.
#[derive(Default)]
pub(super) struct Kits(pub(super) Vec<Kit>);

/// One kit.
pub(super) struct Kit {
    pub(super) id: String,
    pub(super) name: Styled,
    priority: i64,
    /// Who may claim it, and how often.
    pub(super) gate: Gate,
    pub(super) reward: Actions,
}

impl Kits {
    /// The kit of the highest priority for which the player has the permission.
    pub(super) fn best_for(&self, world: &World, player: Player) -> Option<&Kit> {
        self.0.iter().find(|kit| kit.gate.permits(world, player))
    }
}

pub(super) fn kit_ids(world: &World) -> Vec<String> {
    let kits = world.config::<Kits>();
    kits.0.iter().map(|kit| kit.id.clone()).collect()
}

impl Config for Kits {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/reclaim/config.yml", FILE, |file| {
            let mut kits = Vec::new();
            for (id, field) in file.get("sections").definitions() {
                kits.push(read_kit(id, &field));
            }
            kits.sort_by_key(|kit| Reverse(kit.priority));
            Self(kits)
        })
    }
}

fn read_kit(id: String, field: &Field) -> Kit {
    let permission = field
        .get("permission")
        .or(format!("survivalcore.reclaim.{id}"));
    let name = field.get("display-name").or(title(&id).into());
    let priority = field.get("priority").or_default();
    let gate = Gate {
        permission: Some(permission.trim().to_owned()),
        cooldown: field.get("each").optional(),
        ..Gate::empty_for(field)
    };
    let reward = Actions::reward(field, &["section"]);
    Kit {
        id,
        name,
        priority,
        gate,
        reward,
    }
}
