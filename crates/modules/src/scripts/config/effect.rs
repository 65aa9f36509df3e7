//! A room's `effects`.

use rungstone_core::config::read_area;
use rungstone_core::model::minecraft::Area;
use rungstone_core::prelude::*;
use rungstone_core::text::condition::Condition;

use crate::scripts::arguments::clamped;
use crate::scripts::flags::read_comparison;
use crate::scripts::params::{EffectParams, colour_param};

pub(crate) const EFFECT_PARAMS: [Arg<f64>; 6] = [
    clamped::<0, 1000>("count"),
    clamped::<0, 10>("speed"),
    clamped::<0, 1>("opacity"),
    colour_param("color"),
    clamped::<250, 600_000>("mingap"),
    clamped::<250, 600_000>("maxgap"),
];

/// Weather or particles that a player sees while they are in a room.
pub(crate) struct RoomEffect {
    pub(crate) kind: EffectKind,
    pub(super) is_on: bool,
    pub(crate) when: Option<Condition>,
    /// `None` is the whole room.
    pub(crate) area: Option<Area>,
    pub(crate) params: EffectParams,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EffectKind {
    Rain,
    Lightning,
    Vignette,
    /// Fills the area with the particle of this name.
    Particles(&'static str),
    /// It is accepted with a warning, since no client can show it.
    Undrawn,
}

impl RoomEffect {
    pub(super) fn read(id: &str, field: &Field) -> Option<Self> {
        let kind = EffectKind::read(id, field)?;
        if kind == EffectKind::Undrawn {
            field.warn("an unmodified client cannot draw this, so it is left out");
        }

        let is_on = field.get("on").or_default();
        let when = read_comparison(&field.get("when"));
        let has_area = field.get("from").is_set() || field.get("to").is_set();
        Some(Self {
            kind,
            is_on,
            when,
            area: has_area.then(|| read_area(field)),
            params: EffectParams::read(field, &EFFECT_PARAMS, kind.undrawn_params()),
        })
    }
}

impl EffectKind {
    pub(crate) const ALL: [(&str, Self); 15] = [
        ("rain", Self::Rain),
        ("lightning", Self::Lightning),
        ("vignette", Self::Vignette),
        ("snow", Self::Particles("snowflake")),
        ("fog", Self::Particles("campfire_cosy_smoke")),
        ("clouds", Self::Particles("cloud")),
        ("stars", Self::Particles("end_rod")),
        ("glow", Self::Particles("glow")),
        ("fire", Self::Particles("flame")),
        ("water", Self::Particles("splash")),
        ("beam", Self::Particles("electric_spark")),
        ("spotlight", Self::Particles("wax_off")),
        ("wash", Self::Undrawn),
        ("glitch", Self::Undrawn),
        ("blur", Self::Undrawn),
    ];

    /// An effect without a `type` takes its id as its type.
    fn read(id: &str, effect: &Field) -> Option<Self> {
        if let Some(&(_, kind)) = Self::ALL.iter().find(|(name, _)| *name == id)
            && !effect.get("type").is_set()
        {
            return Some(kind);
        }
        effect.get("type").needed().choice("effect", &Self::ALL)
    }

    /// The parameters that do nothing for this kind.
    pub(crate) fn undrawn_params(self) -> &'static [&'static str] {
        match self {
            Self::Rain => &["speed", "color", "mingap", "maxgap"],
            Self::Lightning => &["count", "speed", "color"],
            Self::Vignette => &["count", "speed", "color", "mingap", "maxgap"],
            Self::Particles(_) | Self::Undrawn => &["mingap", "maxgap"],
        }
    }
}
