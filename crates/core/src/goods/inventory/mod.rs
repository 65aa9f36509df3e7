//! The server's own inventory. The client only asks; every result is worked out here.
//!
//! - `layout` numbers the slots, [`item`] works on one stack, and `stored` is how one is saved.
//! - `click` works out the result of a click, and needs no server.
//! - `window` says which screen a player has open, and whether it must be drawn again.
//! - `contents` has a player's slots, `hands` has what they hold, and `bulk` works on many slots.
//! - `deliveries` gives items, and keeps those that do not fit.
//! - `drops` throws items away and picks them up.
//! - `costume` changes how worn armor looks.
//! - `profile` loads and saves a player's slots.
//! - `opening` opens and closes windows, and `containers` has chests.
//! - `input` handles a client's clicks, and `creative` handles the stacks that a creative one sets.
//! - `view` says what the client should show.

mod bulk;
mod click;
mod containers;
mod contents;
mod costume;
mod creative;
mod deliveries;
mod drops;
mod hands;
mod input;
pub mod item;
mod layout;
mod opening;
mod profile;
mod stored;
mod view;
mod window;

use bevy_app::{App, Plugin};

pub use self::bulk::{AUDITED_AS, count, remove, take};
pub use self::click::{Click, Spread};
pub use self::containers::{close_container, empty_container, open_container, viewed_container};
pub use self::contents::{edit, revised, slot, slots};
pub use self::costume::{
    Revisions, apparent, apparent_revisions, apparent_to_wearer, dress, set_hidden, stand_in,
};
pub use self::creative::set_in_creative;
pub(crate) use self::deliveries::collect_deliveries;
pub use self::deliveries::{give, grant};
pub use self::drops::{drop_held, pick_up};
pub use self::hands::{Hand, held, select, slot_of, swap_hands, take_held, wear_held};
pub(crate) use self::input::ItemUses;
pub use self::input::{ItemUse, click};
pub use self::layout::{CURSOR, HOTBAR, MAIN, OFF_HAND, carried};
pub use self::opening::{close, close_window};
pub(crate) use self::profile::{load, save};
pub use self::stored::StoredStack;
pub use self::view::{Frame, View, stale, take_view};
pub(crate) use self::window::{Content, MenuHandler, Window};
pub use self::window::{ShownItem, resend};
use crate::runtime::events::listen;
use crate::saving::profiles::{ProfilePart, ProfileParts};
use crate::state::events::QuitEvent;
use crate::state::progress;

pub(crate) struct InventoryPlugin;

impl Plugin for InventoryPlugin {
    fn build(&self, app: &mut App) {
        let world = &mut app.world;
        world.init_resource::<ItemUses>();
        progress::add(world, "inventory", &["inventory."]);
        world.resource_mut::<ProfileParts>().0.push(ProfilePart {
            load: |world, player| Vec::from_iter(load(world, player).err()),
            save: profile::save_changed,
        });
        listen(world, opening::on_join);
        listen(world, deliveries::on_join);
        listen(world, |world, &QuitEvent(player)| close(world, player));
    }
}
