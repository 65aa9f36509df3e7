//! `/rungstone web`, which lets staff into the dashboard.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::commands::{Call, Form, Outcome, command};
use crate::text::messages::{Notice, notice};

/// The dashboard's side of the command.
pub trait Doorkeeper: Send + Sync {
    /// An address that starts a session for whoever opens it first.
    fn new_link(&self) -> String;

    /// Ends every session, and voids every link.
    fn lock_out_everyone(&self);
}

/// It is in the world while the dashboard is on.
#[derive(Resource)]
pub struct DashboardDoor(pub Arc<dyn Doorkeeper>);

pub(super) fn commands() -> [Form; 2] {
    [
        command("rungstone web", link),
        command("rungstone web logout", log_out),
    ]
}

fn doorkeeper(world: &World) -> Result<&dyn Doorkeeper, Notice> {
    let door = world.get_resource::<DashboardDoor>();
    Ok(door.ok_or_else(|| notice("core.web.off"))?.0.as_ref())
}

fn link(world: &mut World, call: &Call) -> Outcome {
    let link = notice("core.web.link").with("link", doorkeeper(world)?.new_link());
    // The dashboard is most needed while the store is away, so this does not wait for it.
    call.sender.refuse(world, link);
    Ok(())
}

fn log_out(world: &mut World, call: &Call) -> Outcome {
    doorkeeper(world)?.lock_out_everyone();
    call.reply(world, notice("core.web.logged-out"));
    Ok(())
}
