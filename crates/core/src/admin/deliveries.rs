//! `/deliveries`: collects the items that did not fit in the inventory.

use bevy_ecs::world::World;

use crate::commands::{Call, Outcome};
use crate::goods::inventory;

pub(super) fn deliveries(world: &mut World, call: &Call) -> Outcome {
    inventory::collect_deliveries(world, call.sender()?)
}
