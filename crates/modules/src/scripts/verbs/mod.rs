//! The verbs, a family to a file. `script list` and the manual show them in this order.

mod animation;
mod audio;
mod camera;
mod cursor;
mod effects;
mod flow;
mod goods;
mod menus;
mod motion;
mod speech;
mod switches;
mod values;
mod walking;

use rungstone_core::prelude::*;

pub(super) use self::audio::Sample;

pub(super) struct VerbsPlugin;

impl Plugin for VerbsPlugin {
    fn build(&self, app: &mut App) {
        let families = [
            values::add,
            goods::add,
            flow::add,
            speech::add,
            audio::add,
            menus::add,
            switches::add,
            walking::add,
            camera::add,
            effects::add,
            motion::add,
            animation::add,
            cursor::add,
        ];
        families.into_iter().for_each(|add| add(app));
    }
}
