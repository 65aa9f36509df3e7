//! A gate as files write it.

use super::check::Gate;
use super::requirement_type;
use crate::config::{Field, Key, Kind, Lock, Shared};
use crate::goods::money::Price;

static GATE: Shared = Shared::new("gate", "gates.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Gate::PERMISSION_KEY,
    Gate::REQUIREMENTS_KEY,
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

    /// The two keys that [`Self::read_conditions`] reads.
    pub const PERMISSION_KEY: Key = Key::new(
        "permission",
        Kind::Text,
        "The permission node that the player must have.",
    );
    pub const REQUIREMENTS_KEY: Key = Key::new(
        "requirements",
        Self::REQUIREMENTS,
        "What the player must have done. They must meet all of them.",
    );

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
        Self::read_conditions_under(section, section.lock())
    }

    /// `permission`, `requirements`, `price` and `cooldown`.
    pub fn read(section: &Field) -> Self {
        Self::read_under(section, section.lock())
    }

    /// [`Self::read_conditions`], for a gate that `lock` also shuts.
    pub fn read_conditions_under(section: &Field, lock: Lock) -> Self {
        let permission = section.forgiving("permission", &lock).optional::<String>();
        Self {
            permission: permission.map(|node| node.trim().to_owned()),
            requirements: section.forgiving("requirements", &lock).or_default(),
            lock,
            ..Self::default()
        }
    }

    /// [`Self::read`], for a gate that `lock` also shuts.
    pub fn read_under(section: &Field, lock: Lock) -> Self {
        let gate = Self::read_conditions_under(section, lock);
        Self {
            price: section.forgiving("price", &gate.lock).optional(),
            cooldown: section.forgiving("cooldown", &gate.lock).optional(),
            ..gate
        }
    }
}
