//! A named box of the world. Its doors, lights, props and characters are as each player left them.

mod acting;
mod actor;
mod atmosphere;
mod barriers;
mod clicks;
mod clip;
mod config;
mod drawing;
mod effect;
mod motion;
mod parts;
mod route;
mod visit;

use rungstone_core::prelude::*;
use rungstone_core::runtime::events::{ReloadEvent, StartEvent};
use rungstone_core::state::events::{JoinEvent, ResetEvent};
use rungstone_core::state::player;

pub(super) use self::acting::{Channel, Ramp, Slide};
pub(super) use self::actor::{FX, FX_UNDRAWN, Look};
pub(super) use self::atmosphere::{LOOK, LOOK_KNOBS, PRESETS, draw_atmosphere};
pub(super) use self::clicks::{COIN, coin, open_coin, use_verb};
pub(super) use self::clip::{Clip, Frame, Playback};
pub(super) use self::config::Room;
pub(super) use self::effect::{EFFECT_KNOBS, Kind as EffectKind};
pub(super) use self::motion::{Motion, PHASE, Playing, RATE};
pub(super) use self::parts::{Part, Spot, Switch, of_cue};
pub(super) use self::route::{Lost, Route};
pub(super) use self::visit::{LeaveEvent, acting, of, redraw, whereabouts};

pub(super) struct RoomsPlugin;

impl Plugin for RoomsPlugin {
    fn build(&self, app: &mut App) {
        app.on(visit::on_step)
            .on(visit::on_quit)
            .on(drawing::on_tick)
            .on(drawing::on_pulse)
            .on(clicks::on_door)
            .on(clicks::on_prop)
            .on(|world, &JoinEvent(player)| draw_atmosphere(world, player, None))
            .on(|world, &ResetEvent(player)| visit::begin_again(world, player))
            .on(|world, _: &StartEvent| clicks::claim_doors(world))
            .on(|world, _: &ReloadEvent| {
                clicks::claim_doors(world);
                for player in player::online(world).to_vec() {
                    visit::save(world, player);
                    visit::begin_again(world, player);
                }
            });
    }
}
