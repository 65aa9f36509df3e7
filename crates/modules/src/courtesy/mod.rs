//! Small commands that players and owners expect from other servers.
//!
//! - `announcements` says the owner's messages in turn.
//! - `seen` has `/seen`, and `trash` has `/trash`.
//! - `shortcuts` has short names for longer commands.
//! - `titles` has `/title`, and `sounds` has `/playsound`.

mod announcements;
mod seen;
mod shortcuts;
mod sounds;
mod titles;
mod trash;

use rungstone_core::prelude::*;
use rungstone_core::state::events::{JoinEvent, QuitEvent};

pub(crate) struct CourtesyPlugin;

impl Plugin for CourtesyPlugin {
    fn build(&self, app: &mut App) {
        let shortcuts = shortcuts::commands(app.world.resource());
        app.add_messages("courtesy")
            .add_config::<announcements::Announcements>()
            .add_commands(seen::commands())
            .add_commands(trash::commands())
            .add_commands(shortcuts)
            .add_commands(titles::commands())
            .add_commands(sounds::commands())
            .on(announcements::say_next)
            .on(|world, &JoinEvent(player)| seen::note(world, player))
            .on(|world, &QuitEvent(player)| seen::note(world, player))
            .on(trash::empty_once_closed)
            .on(|world, &QuitEvent(player)| trash::empty(world, player));
    }
}
