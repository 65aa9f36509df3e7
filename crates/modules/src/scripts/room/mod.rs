//! The room that a player is in. Its doors, lights, props and characters are as that player left
//! them.
//!
//! - `playback`: how far an actor is through a clip.
//! - `route`: a path, and where on it a walker is.
//! - `actor_state`: what an actor is doing for one player.
//! - `visit`: the component of a player who is in a room.
//! - `lookup`: finds what an id in a token or a condition means.
//! - `barriers`: keeps players out of closed doors and walled-off areas.
//! - `navigation`: finds a route on foot.
//! - `effects`: sends particles and lightning.
//! - `atmosphere`: sends the sky and the screen's look.
//! - `actor_props`: sends the props and the characters.
//! - `drawing`: sends the blocks, and decides when anything is drawn again.
//! - `lifecycle`: begins and ends visits.

mod actor_props;
mod actor_state;
mod atmosphere;
mod barriers;
mod drawing;
mod effects;
mod lifecycle;
mod lookup;
mod navigation;
mod playback;
mod route;
mod visit;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::StartEvent;
use rungstone_core::state::events::{JoinEvent, ResetEvent};

pub(super) use self::actor_props::clicked_actor;
pub(super) use self::actor_state::{
    ActiveMotion, Ramp, Slide, default_playback, store_motion, store_position,
};
pub(super) use self::atmosphere::{SCREEN_KEY, SCREEN_PARAMS, SCREEN_PRESETS, draw_atmosphere};
pub(super) use self::barriers::blocks_step;
pub(super) use self::lifecycle::{LeaveRoomEvent, change_room};
pub(super) use self::lookup::{
    check_part, find_for_cue, locate_part, part_for_cue, possible_parts, room_for_cue,
};
pub(super) use self::navigation::{RouteError, find_route};
pub(super) use self::playback::ClipPlayback;
pub(super) use self::route::{Route, yaw_of};
pub(super) use self::visit::{
    SwitchChange, Visit, actor_state_mut, change_switch, current, redraw, stance_of,
};

pub(super) struct RoomPlugin;

impl Plugin for RoomPlugin {
    fn build(&self, app: &mut App) {
        app.on(lifecycle::on_quit)
            .on(drawing::on_tick)
            .on(drawing::on_pulse)
            .on(|world, &JoinEvent(player)| draw_atmosphere(world, player, None))
            .on(|world, &ResetEvent(player)| lifecycle::restart_visit(world, player))
            .on(|world, _: &StartEvent| lifecycle::bind_doors(world))
            .on(lifecycle::on_reload);
    }
}
