//! Sells what a player carries while they harvest. It does so every few seconds and not for each
//! block, so that the audit trail stays short.

use std::time::Duration;

use bevy_ecs::component::Component;
use rungstone_core::goods::inventory::{self, HOTBAR, MAIN};
use rungstone_core::prelude::*;
use rungstone_core::rules::selling;
use rungstone_core::runtime::clock;
use rungstone_core::saving;
use rungstone_core::state::events::PlayerSecondEvent;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;

const INTERVAL: Duration = Duration::from_secs(5);
/// With fewer free slots than this, it does not wait for the interval.
const FEW_SLOTS: usize = 9;
/// Drops may be picked up a while after the last harvest.
const LINGERS: Duration = Duration::from_secs(10);

/// On a player who has the upgrade. Both times are uptimes.
#[derive(Component, Default)]
pub(super) struct Autosell {
    busy_until: Duration,
    next_sale: Duration,
}

pub(super) fn note_work(world: &mut World, player: Player) {
    let until = clock::uptime(world) + LINGERS;
    if let Some(mut autosell) = world.get_mut::<Autosell>(player.entity()) {
        autosell.busy_until = until;
    }
}

pub(super) fn sell_if_due(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    let now = clock::uptime(world);
    let Some(autosell) = world
        .get::<Autosell>(player.entity())
        .filter(|it| now < it.busy_until)
    else {
        return;
    };
    let free =
        (MAIN.start..HOTBAR.end).filter(|&slot| inventory::slot(world, player, slot).is_none());
    if (now < autosell.next_sale && free.count() >= FEW_SLOTS) || saving::is_stalled(world) {
        return;
    }
    let busy_until = autosell.busy_until;
    player.insert(
        world,
        Autosell {
            busy_until,
            next_sale: now + INTERVAL,
        },
    );

    let text = match selling::sell_all(world, player) {
        Ok(sale) if sale.count == 0 => return,
        Ok(sale) => notice("upgrades.autosold")
            .with("count", sale.count)
            .with("amount", sale.show_proceeds()),
        Err(refusal) => refusal,
    };
    let text = text.about(player).bare(world);
    outbox::send(
        world,
        player,
        Output::Effect(Effect::ActionBar { text, ticks: 0 }),
    );
}
