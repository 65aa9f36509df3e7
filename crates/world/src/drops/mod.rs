//! Items on the ground. Each is a server variable, so it is saved with the inventory that it left
//! or will enter. They have no flight: an item is put where it would land.
//!
//! - `items` holds and stores them.
//! - `dropping` puts them down, and `pickup` gives them to players.
//! - `gathering` says what a player earns by a block, and where it goes.

mod dropping;
mod gathering;
mod items;
mod pickup;

use rungstone_core::Extend;
use valence::prelude::{App, Plugin};

pub(crate) use self::dropping::drop_at;
pub(crate) use self::gathering::{drop_loot, gather, loot_of, stacks_of};
pub(crate) use self::items::DroppedItems;

pub(crate) struct DropsPlugin;

impl Plugin for DropsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<DroppedItems>()
            .on(items::restore)
            .on(dropping::throw)
            .on(pickup::pick_up)
            .on(dropping::expire_and_settle);
    }
}
