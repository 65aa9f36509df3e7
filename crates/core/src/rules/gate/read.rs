//! A gate as files write it.

use super::check::Gate;
use super::requirement_type;
use crate::config::{Field, Key, Kind, Shared};
use crate::goods::money::Price;

static GATE: Shared = Shared::new("gate", "gates.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "permission",
        Kind::Text,
        "The permission node that the player must have.",
    ),
    Key::new(
        "requirements",
        Gate::REQUIREMENTS,
        "What the player must have done. They must meet all of them.",
    ),
    Key::new("price", Price::KIND, "The money that the player pays.").otherwise("free"),
    Key::new(
        "cooldown",
        Kind::Duration,
        "How long the player must wait after they last passed the gate. `once` or `-1` lets \
         each player pass only once.",
    ),
];

impl Gate {
    /// The keys that [`Self::read`] reads, for [`Key::include`].
    pub const KEYS: &Shared = &GATE;

    /// For declaring a key that holds a list of requirements.
    pub const REQUIREMENTS: Kind = Kind::List(&Kind::Shared(&requirement_type::REQUIREMENT));

    /// A gate that asks for nothing yet. It is locked if `section` has an unread key that looks
    /// like part of a gate.
    pub fn empty_for(section: &Field) -> Self {
        Self {
            lock: section.lock(),
            ..Self::default()
        }
    }

    /// `permission` and `requirements`, for a place where nothing is charged.
    pub fn read_conditions(section: &Field) -> Self {
        let gate = Self::empty_for(section);
        let permission = section
            .forgiving("permission", &gate.lock)
            .optional::<String>();
        Self {
            permission: permission.map(|node| node.trim().to_owned()),
            requirements: section.forgiving("requirements", &gate.lock).or_default(),
            ..gate
        }
    }

    /// `permission`, `requirements`, `price` and `cooldown`.
    pub fn read(section: &Field) -> Self {
        let gate = Self::read_conditions(section);
        Self {
            price: section.forgiving("price", &gate.lock).optional(),
            cooldown: section.forgiving("cooldown", &gate.lock).optional(),
            ..gate
        }
    }
}
