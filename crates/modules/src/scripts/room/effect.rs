//! A room's weather and its fields of particles.

use rungstone_core::model::minecraft::{Area, DVec3, Named, Particle, ParticleKind, Vec3, centre};
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock::TICKS_PER_SECOND;
use rungstone_core::runtime::random::Random;
use rungstone_core::text::condition::Condition;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;

use super::visit::{self, Visit};
use super::{Room, Switch};
use crate::scripts::arguments::ranged;
use crate::scripts::knobs::{Knobs, colour_knob};
use crate::scripts::{now, rules};

pub(super) const EVERY_TICKS: u64 = 5;
pub(in crate::scripts) const EFFECT_KNOBS: [Arg<f64>; 6] = [
    ranged::<0, 1000>("count"),
    ranged::<0, 10>("speed"),
    ranged::<0, 1>("opacity"),
    colour_knob("color"),
    ranged::<250, 600_000>("mingap"),
    ranged::<250, 600_000>("maxgap"),
];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scripts) enum Kind {
    Rain,
    Lightning,
    Vignette,
    /// With the name of its particle.
    Field(&'static str),
    Undrawn,
}

impl Kind {
    pub(in crate::scripts) const ALL: [(&str, Self); 15] = [
        ("rain", Self::Rain),
        ("lightning", Self::Lightning),
        ("vignette", Self::Vignette),
        ("snow", Self::Field("snowflake")),
        ("fog", Self::Field("campfire_cosy_smoke")),
        ("clouds", Self::Field("cloud")),
        ("stars", Self::Field("end_rod")),
        ("glow", Self::Field("glow")),
        ("fire", Self::Field("flame")),
        ("water", Self::Field("splash")),
        ("beam", Self::Field("electric_spark")),
        ("spotlight", Self::Field("wax_off")),
        ("wash", Self::Undrawn),
        ("glitch", Self::Undrawn),
        ("blur", Self::Undrawn),
    ];

    /// The knobs that do nothing for it.
    pub(in crate::scripts) fn undrawn(self) -> &'static [&'static str] {
        match self {
            Self::Rain => &["speed", "color", "mingap", "maxgap"],
            Self::Lightning => &["count", "speed", "color"],
            Self::Vignette => &["count", "speed", "color", "mingap", "maxgap"],
            Self::Field(_) | Self::Undrawn => &["mingap", "maxgap"],
        }
    }
}

pub(in crate::scripts) struct Effect {
    pub(in crate::scripts) kind: Kind,
    pub(super) is_on: bool,
    when: Option<Condition>,
    /// Without one, the whole room.
    area: Option<Area>,
    knobs: Knobs,
}

impl Effect {
    /// Its id is its type, unless it names one.
    pub(super) fn read(id: &str, field: &Field) -> Option<Self> {
        let named = Kind::ALL
            .iter()
            .find(|it| it.0 == id && !field.get("type").is_set());
        let kind = named
            .map(|it| it.1)
            .or_else(|| field.get("type").needed().choice("effect", &Kind::ALL))?;
        if kind == Kind::Undrawn {
            field.warn("an unmodified client cannot draw this, so it is left out");
        }
        Some(Self {
            kind,
            is_on: field.get("on").or(true),
            when: rules::read_comparison(&field.get("when")),
            area: (field.get("from").is_set() || field.get("to").is_set())
                .then(|| rungstone_core::config::read_area(field)),
            knobs: Knobs::read(field, &EFFECT_KNOBS, kind.undrawn()),
        })
    }
}

/// The effects that are on for the player, with their knobs as the player has them.
pub(super) fn active<'r>(
    world: &World,
    player: Player,
    room: &'r Room,
) -> Vec<(&'r String, &'r Effect, Knobs)> {
    let holds = |when: &Condition| when.holds(world, Some(player), &Tokens::new());
    let all = room.effects.iter().filter(|(id, effect)| {
        Switch::EFFECT.is_on(world, player, room, id) && effect.when.as_ref().is_none_or(holds)
    });
    all.map(|(id, it)| {
        (
            id,
            it,
            it.knobs.seen_by(world, player, &room.key("knobs", id)),
        )
    })
    .collect()
}

pub(super) fn play(world: &mut World, player: Player) {
    let Some(room) = visit::of(world, player) else {
        return;
    };
    for (id, effect, knobs) in active(world, player, &room) {
        let area = effect.area.unwrap_or(room.area);
        let (low, high) = (centre(area.low) - 0.5, centre(area.high) + 0.5);
        let staging = match effect.kind {
            Kind::Field(particle) => scatter(world, particle, &knobs, low, high),
            Kind::Lightning => strike(world, player, id, &knobs, low, high),
            _ => None,
        };
        staging
            .into_iter()
            .for_each(|staging| outbox::send_override(world, player, staging));
    }
}

fn scatter(
    world: &mut World,
    name: &str,
    knobs: &Knobs,
    low: DVec3,
    high: DVec3,
) -> Option<ClientOverride> {
    let per_second = knobs.get("count").unwrap_or(40.0) * knobs.get("opacity").unwrap_or(1.0);
    let due = per_second * EVERY_TICKS as f64 / TICKS_PER_SECOND as f64;
    let count = (due + world.resource_mut::<Random>().fraction()) as i32;
    let particle = match knobs.colour("color") {
        Some(it) => Particle::Dust {
            rgb: Vec3::from([it.r, it.g, it.b].map(f32::from)) / 255.0,
            scale: 2.0,
        },
        None => ParticleKind::find(name)?.particle().clone(),
    };
    // The client's spread is a standard deviation, and its speed is in blocks a tick.
    let (spread, speed) = (
        (high - low).as_vec3() / 4.0,
        knobs.get("speed").unwrap_or(0.0) as f32 / 20.0,
    );
    let position = low.lerp(high, 0.5);
    (count > 0).then_some(ClientOverride::Particles {
        particle,
        position,
        spread,
        speed,
        count,
    })
}

fn strike(
    world: &mut World,
    player: Player,
    id: &str,
    knobs: &Knobs,
    low: DVec3,
    high: DVec3,
) -> Option<ClientOverride> {
    let now = now(world);
    let [wait, x, z] = [(); 3].map(|()| world.resource_mut::<Random>().fraction());
    let least = knobs.get("mingap").unwrap_or(4000.0) / 1000.0;
    let most = (knobs.get("maxgap").unwrap_or(12_000.0) / 1000.0).max(least);
    let next = now + least + (most - least) * wait;
    let mut visit = world.get_mut::<Visit>(player.entity())?;
    let due = visit.bolts.entry(id.to_owned()).or_insert(next);
    *due = due.min(now + most);
    (*due <= now).then(|| {
        *due = next;
        ClientOverride::Lightning(low + (high - low) * DVec3::new(x, 0.0, z))
    })
}
