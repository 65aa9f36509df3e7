//! The clock that animations, walks and sounds run on.

use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;

/// The seconds since the server started. Every `f64` time in this module is on this clock.
pub(crate) fn now(world: &World) -> f64 {
    clock::uptime(world).as_secs_f64()
}
