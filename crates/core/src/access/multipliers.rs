//! Lasting multipliers on money, which a rank, a group or prestige gives. The module with the
//! boosters counts them.

use bevy_ecs::prelude::*;
use rust_decimal::Decimal;

use crate::config::{Field, Key, Kind, Severity};
use crate::model::minecraft::ItemKind;
use crate::state::player::Player;
use crate::text::Styled;

/// One lasting multiplier that a player has.
pub struct Multiplier {
    pub factor: Decimal,
    pub icon: ItemKind,
    /// Names what gives it. This is worked out only for a menu.
    pub origin: fn(&World, Player) -> Styled,
}

pub type MultiplierSource = fn(&World, Player) -> Option<Multiplier>;

#[derive(Resource, Default)]
struct Sources(Vec<MultiplierSource>);

/// Gives the highest total that the files allow. The module with the boosters has it.
#[derive(Resource)]
pub struct BoostLimit(pub fn(&World) -> Decimal);

pub fn add_source(world: &mut World, source: MultiplierSource) {
    world
        .get_resource_or_insert_with(Sources::default)
        .0
        .push(source);
}

pub fn of(world: &World, player: Player) -> impl Iterator<Item = Multiplier> {
    let sources = world
        .get_resource::<Sources>()
        .into_iter()
        .flat_map(|sources| &sources.0);
    sources
        .filter_map(move |source| source(world, player))
        .filter(|multiplier| multiplier.factor > Decimal::ONE)
}

/// The highest total of boosters and lasting multipliers.
pub fn highest(world: &World) -> Decimal {
    let limit = world.get_resource::<BoostLimit>();
    limit.map_or(Decimal::ONE, |limit| limit.0(world).max(Decimal::ONE))
}

/// Declares the key that [`read`] reads.
pub const fn key(meaning: &'static str) -> Key {
    Key::new("multiplier", Kind::Number, meaning).between(1.0, 1_000_000.0)
}

/// Reads the `multiplier` of a section. Version 1 passed over that key, so a mistake is a warning.
pub fn read(section: &Field) -> Option<Decimal> {
    let factor: Decimal = section.leniently("multiplier", Field::optional)?;
    section.get("multiplier").check_later(move |world| {
        let most = highest(world);
        let cause = match world.contains_resource::<BoostLimit>() {
            _ if factor <= most => return Ok(()),
            true => format!(
                "counts only as {most}, the `max-multiplier` of modules/boosters/config.yml"
            ),
            false => "does nothing while the module `boosters` is off".to_owned(),
        };
        Err((Severity::Warning, cause))
    });
    Some(factor)
}
