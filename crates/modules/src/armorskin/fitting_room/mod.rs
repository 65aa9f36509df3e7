//! The wardrobe in 3D: the player's double stands in front of them, and wears what they try on.
//! Nothing is stored until they save.
//!
//! - `layout` reads where its parts stand.
//! - `control` lists what can be clicked.
//! - `fitting` is what one player is trying on, and `checkout` buys and saves that.
//! - `scene` draws it all.
//! - `visit` opens, redraws and closes the room, and `input` handles its clicks.
//! - `spots` are the places in the world at which it opens.

mod checkout;
mod control;
mod fitting;
mod input;
mod layout;
mod scene;
mod spots;
mod visit;

use rungstone_core::crates::DrawEvent;
use rungstone_core::prelude::*;
use rungstone_core::state::events::{PlayerSecondEvent, QuitEvent, SneakEvent};

pub(super) use self::visit::open_preferred;

pub(super) struct FittingRoomPlugin;

impl Plugin for FittingRoomPlugin {
    fn build(&self, app: &mut App) {
        app.add_config::<layout::Layout>()
            .add_config::<spots::Spots>()
            .add_commands([
                command("wardrobe", |world, call| {
                    open_preferred(world, call.sender()?)
                }),
                command("wardrobe 3d", |world, call| {
                    visit::open(world, call.sender()?)
                }),
            ])
            .add_commands(spots::commands())
            .on(visit::redraw_all)
            .on(visit::close_all_after_reload)
            .on(|world, &SneakEvent(player)| visit::close(world, player))
            .on(|world, &QuitEvent(player)| visit::close(world, player))
            .on(|world, draw: &DrawEvent| visit::close(world, draw.player))
            .on(input::click)
            .on(|world, &PlayerSecondEvent(player)| spots::draw(world, player))
            .on(spots::click);
    }
}
