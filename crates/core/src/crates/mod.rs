//! The engine that every crate runs on: keys, bound blocks, the draw, pity, the screens and the
//! two animations. A module describes each of its crates as a [`Crate`], says what winning a prize
//! does through [`Reward`], and hands them over with [`add_source`].
//!
//! Keys are spent, prizes drawn and the result stored as one change. The animation only shows it
//! afterwards.
//!
//! Each file uses only those above it:
//!
//! - `item_style`: the material and glow of a key.
//! - `prize`: prizes, their tiers, and the [`Reward`] trait.
//! - `odds`: the weighted table that prizes are drawn from.
//! - `settings`: the YAML keys that every crate has.
//! - `scenery`: the YAML file that sets the look of the 3D opening.
//! - `definition`: [`Crate`], with its messages, menus and stored names.
//! - `registry`: the crates of all modules.
//! - `keys`: virtual keys and key items.
//! - `blocks`: which block opens which crate.
//! - `spin`: how a reel slows down, and what passes by on it.
//! - `stage`: where each part of the 3D opening stands.
//! - `show`: the state of a player's animation, and telling them what they won.
//! - `reels`: the animation in a menu.
//! - `spatial`: the animation in the world.
//! - `playback`: starting, advancing and ending either animation.
//! - `opening`: the checks, the payment and the draw.
//! - `screens`: the menus that ask how many to open and that list the odds.
//! - `holograms`: the text over each bound block.
//! - `clicks`: clicks on a bound block, and on the buttons of the 3D opening.
//! - `staff`: the bodies of the staff commands for keys and blocks.

mod blocks;
mod clicks;
mod definition;
mod holograms;
mod item_style;
pub mod keys;
mod odds;
mod opening;
mod playback;
mod prize;
mod reels;
mod registry;
mod scenery;
mod screens;
mod settings;
mod show;
mod spatial;
mod spin;
pub mod staff;
mod stage;

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::world::World;

pub use self::definition::{BlockList, Crate, CrateMenus, CrateMessages, StoredNames};
pub use self::item_style::ItemStyle;
pub use self::keys::Payment;
pub use self::opening::{DrawEvent, draw, most_openable, open};
pub use self::prize::{Award, DrawnPrize, Prize, Reward, Tier, Weight};
pub use self::reels::reels_menu;
pub use self::registry::{CrateSource, all, find};
pub use self::scenery::Scenery;
pub use self::screens::{amounts_menu, odds_menu, show_amounts, show_odds};
pub use self::settings::{CrateSettings, MOST_AT_ONCE, MOST_IN_BULK, Pity, read_weight};
use crate::Extend;
use crate::rules::actions::KeyControls;

/// Adds a module's crates.
///
/// The first call also starts the engine. So a server without crates pays nothing for it, and a
/// player who joins hears of their prizes after the greetings of earlier modules.
pub fn add_source(app: &mut App, source: CrateSource) {
    if !app.is_plugin_added::<CratesPlugin>() {
        app.add_plugins(CratesPlugin);
    }
    registry::add(&mut app.world, source);
}

struct CratesPlugin;

impl Plugin for CratesPlugin {
    fn build(&self, app: &mut App) {
        let with_names = |world: &World| {
            let with_name = |it: Arc<Crate>| (it.id.clone(), it.name(world));
            all(world).into_iter().map(with_name).collect()
        };
        app.init_resource::<blocks::BoundCrates>()
            .insert_resource(KeyControls {
                crates: with_names,
                give: keys::give_as_reward,
            })
            .on(blocks::bind_at_start)
            .on(blocks::bind_after_reload)
            .on(holograms::draw_on_join)
            .on(holograms::draw_each_second)
            .on(clicks::click_block)
            .on(clicks::press_button)
            .on(show::tell_after_absence)
            .on(show::forget_on_quit)
            .on(playback::advance_all)
            .on(playback::end_all_after_reload)
            .on(playback::skip_on_sneak)
            .on(keys::give_start_keys);
    }
}
