//! The text that floats over each bound block. Each player sees their own.

use super::{blocks, keys, show};
use crate::model::minecraft::{DVec3, centre};
use crate::prelude::*;
use crate::state::events::{JoinEvent, PlayerSecondEvent};
use crate::view::props::{Prop, PropKind};
use crate::view::standing_props;

const PROP_GROUP: &str = "crate-holograms";
const HEIGHT_OVER_CENTRE: f64 = 0.8;
const VIEW_DISTANCE: f64 = 48.0;

pub(super) fn draw_on_join(world: &mut World, &JoinEvent(player): &JoinEvent) {
    draw(world, player);
}

pub(super) fn draw_each_second(world: &mut World, &PlayerSecondEvent(player): &PlayerSecondEvent) {
    draw(world, player);
}

fn draw(world: &mut World, player: Player) {
    let holograms = visible_to(world, player);
    standing_props::show(world, player, PROP_GROUP, holograms);
}

fn visible_to(world: &World, player: Player) -> Vec<Prop> {
    let Some(viewer) = player.presence(world) else {
        return Vec::new();
    };
    if show::is_spatial(world, player) {
        return Vec::new();
    }

    let mut holograms = Vec::new();
    for (block, id) in blocks::all(world).iter().zip(0..) {
        let the_crate = &block.the_crate;
        let place = centre(block.position) + DVec3::Y * HEIGHT_OVER_CENTRE;
        if the_crate.settings.is_enabled && viewer.position.distance(place) < VIEW_DISTANCE {
            let text = the_crate
                .messages
                .hologram
                .clone()
                .with("keys", keys::balance(world, player, the_crate))
                .about(player)
                .bare(world);
            holograms.push(Prop::new(id, place, None, PropKind::Text(text)));
        }
    }
    holograms
}
