//! Loading an inventory from a player's variables, and saving it to them.

use bevy_ecs::world::World;

use super::contents::{Inventory, revision};
use super::layout::SLOTS;
use super::window::resend;
use super::{deliveries, stored};
use crate::state::holder::Holder;
use crate::state::player::Player;

const STORED: &str = "inventory.slots";

/// Reads the player's slots from their variables. An error names the variable that is damaged.
pub(crate) fn load(world: &mut World, player: Player) -> Result<(), String> {
    let in_row = |name| move |cause| format!("{name} ({cause})");
    deliveries::waiting(world, player).map_err(in_row(deliveries::WAITING))?;
    let slots = stored::read_slots(player.text(world, STORED), SLOTS).map_err(in_row(STORED))?;
    player.insert(
        world,
        Inventory {
            slots,
            is_unsaved: false,
            revision: revision(world, player) + 1,
        },
    );
    resend(world, player);
    Ok(())
}

pub(super) fn save_changed(world: &mut World) {
    let mut all = world.query::<(&Player, &Inventory)>();
    let changed = all
        .iter(world)
        .filter(|(_, inventory)| inventory.is_unsaved);
    for player in changed.map(|(&player, _)| player).collect::<Vec<_>>() {
        save(world, player);
    }
}

/// Writes the player's slots to their variables, if they have changed.
pub(crate) fn save(world: &mut World, player: Player) {
    let Some(mut inventory) = world.get_mut::<Inventory>(player.entity()) else {
        return;
    };
    if std::mem::take(&mut inventory.is_unsaved) {
        let text = stored::write_slots(&inventory.slots);
        player.set(world, STORED, text);
    }
}
