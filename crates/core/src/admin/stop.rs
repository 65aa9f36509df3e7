//! `/stop`: saves and shuts the server down.

use bevy_ecs::world::World;

use crate::commands::{Call, Outcome};
use crate::saving;
use crate::text::messages::notice;

pub(super) fn stop(world: &mut World, call: &Call) -> Outcome {
    call.reply(world, notice("core.stopping"));
    saving::stop(world);
    Ok(())
}
