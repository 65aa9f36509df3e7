//! Puts a player's levels to work.

use std::sync::Arc;

use bevy_ecs::component::Component;
use rungstone_core::model::minecraft::is_ripe;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::ReloadEvent;
use rungstone_core::runtime::random::Random;
use rungstone_core::state::events::HarvestEvent;
use rungstone_core::state::perks::{self, Perks};
use rungstone_core::state::player;
use rungstone_core::view::outbox;
use rungstone_core::view::overrides::ClientOverride;
use rust_decimal::Decimal;

use super::autosell::Autosell;
use super::config::{Effect, Upgrade, Upgrades};

/// The player's upgrades of the type `chance`, each with its chance from 0 to 1.
#[derive(Component, Clone)]
struct Chances(Arc<[(Arc<Upgrade>, f64)]>);

pub(super) fn apply_after_reload(world: &mut World, _: &ReloadEvent) {
    for player in player::online(world).to_vec() {
        apply(world, player);
    }
}

/// Works out again what the player's upgrades do.
pub(super) fn apply(world: &mut World, player: Player) {
    let upgrades = world.config::<Upgrades>();
    if !player.is_online(world) {
        return;
    }
    let active = upgrades
        .0
        .iter()
        .filter(|upgrade| upgrade.is_on(world, player));
    let active: Vec<_> = active
        .map(|upgrade| (upgrade, upgrade.level(world, player)))
        .collect();
    let of = |effect| {
        active
            .iter()
            .filter(move |(upgrade, level)| upgrade.effect == effect && *level > 0)
    };
    let levels = |effect: Effect| {
        of(effect)
            .map(|(_, level)| level)
            .sum::<i64>()
            .min(effect.highest_level())
    };
    let share = |upgrade: &Upgrade, level: i64| {
        f64::try_from(upgrade.percent * Decimal::from(level)).unwrap_or(0.0) / 100.0
    };

    let perks = Perks {
        haste: levels(Effect::Efficiency) as u8,
        extra_loot: of(Effect::Fortune)
            .map(|&(upgrade, level)| share(upgrade, level))
            .sum(),
        radius: levels(Effect::Area) as i32,
    };
    let chances =
        of(Effect::Chance).map(|&(upgrade, level)| (upgrade.clone(), share(upgrade, level)));
    if perks.haste != perks::of(world, player).haste {
        outbox::send_override(world, player, ClientOverride::Haste(perks.haste));
    }
    player.insert(world, (perks, Chances(chances.collect())));
    if levels(Effect::Autosell) > 0 {
        player.insert(world, Autosell::default());
    } else {
        player.take::<Autosell>(world);
    }
}

/// What a player placed does not count, and neither does a seedling.
pub(super) fn roll_chances(world: &mut World, harvest: &HarvestEvent) {
    let player = harvest.player;
    let Some(Chances(chances)) = world.get(player.entity()).cloned() else {
        return;
    };
    let blocks = harvest.fell_above.iter().chain([&harvest.block]);
    for _ in blocks.filter(|block| !block.was_placed && is_ripe(block.state)) {
        for (upgrade, chance) in chances.iter() {
            if world.resource_mut::<Random>().fraction() < *chance
                && upgrade.reward.check(world).is_ok()
            {
                outbox::confirm(world, player);
                let tokens = Tokens::new().with("upgrade", &upgrade.offer.card.name);
                upgrade.reward.run(
                    world,
                    player,
                    Cause::new(format!("upgrade {}", upgrade.offer.id), tokens),
                );
            }
        }
    }
}
