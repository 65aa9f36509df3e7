//! What players are shown. The host turns it into packets.
//!
//! - [`effect`] has titles, bars, sounds, particles and fireworks.
//! - [`props`] are things that stand in the world for one player only.
//! - [`overrides`] change how the real world looks to one player.
//! - [`output`] is any one of those, or a line of chat, with whom it is for.
//! - [`outbox`] holds outputs back until what they tell of has been saved.
//! - [`outline`] draws the edges of a box, and [`stage`] sets props in front of a player.
//! - [`standing_props`] shows props to those who are near them, and [`placement`] says where
//!   one of the owner's stands.

pub mod effect;
pub mod outbox;
pub mod outline;
pub mod output;
pub mod overrides;
pub mod placement;
pub mod props;
pub mod stage;
pub mod standing_props;

use bevy_app::{App, Plugin};

use crate::runtime::action::RunningAction;

pub(crate) struct ViewPlugin;

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<outbox::Outbox>();
        app.world.resource_mut::<RunningAction>().on_end = Some(outbox::finish_action);
    }
}
