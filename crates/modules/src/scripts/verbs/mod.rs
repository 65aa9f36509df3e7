//! The verbs that chains are written in, one family to a file.
//!
//! - `values`: flags and variables.
//! - `goods`: items and money.
//! - `speech`: chat lines, speech bubbles and titles.
//! - `flow`: commands, branches, waits and cutscenes.
//! - `audio`: sounds, music and ambience.
//! - `menus`: menus and their widgets.
//! - `switches`: walkable areas, regions, lights and doors.
//! - `walking`: walking the player and the characters.
//! - `following`: characters who follow and catch.
//! - `camera`: where the player sees from, and whether they are seen.
//! - `effects`: the look of a prop, a room and the screen.
//! - `motion`: scaling, turning, fading and moving props.
//! - `clips`: frame-by-frame animation.
//! - `cursor`: a pointer in the world.

mod audio;
mod camera;
mod clips;
mod cursor;
mod effects;
mod flow;
mod following;
mod goods;
mod menus;
mod motion;
mod speech;
mod switches;
mod values;
mod walking;

use rungstone_core::prelude::*;

pub(super) struct VerbsPlugin;

impl Plugin for VerbsPlugin {
    fn build(&self, app: &mut App) {
        // `script list` and the manual show the verbs in this order.
        values::register(app);
        goods::register(app);
        flow::register(app);
        speech::register(app);
        audio::register(app);
        menus::register(app);
        switches::register(app);
        walking::register(app);
        following::register(app);
        camera::register(app);
        effects::register(app);
        motion::register(app);
        clips::register(app);
        cursor::register(app);
    }
}
