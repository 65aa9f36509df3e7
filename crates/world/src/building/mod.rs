//! What players do to blocks with their two mouse buttons.
//!
//! - `containers` are chests and barrels, and `lids` shows which of them are open.
//! - `signs` lets players write.
//! - `placing` handles right clicks.
//! - `breaking` breaks one block, and `area` the square round it.
//! - `digging` handles left clicks.

mod area;
mod breaking;
mod containers;
mod digging;
mod lids;
mod placing;
mod signs;

use rungstone_core::Extend;
use valence::prelude::{App, Plugin};

pub(crate) use self::containers::holds_belongings;
pub(crate) use self::placing::replace;

pub(crate) struct BuildingPlugin;

impl Plugin for BuildingPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<lids::OpenLids>()
            .on(digging::dig)
            .on(placing::use_block)
            .on(signs::write)
            .on(containers::close_if_far)
            .on(lids::follow_windows);
    }
}
