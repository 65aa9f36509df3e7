//! Shows each player the holograms that they are near.

use rungstone_core::prelude::*;
use rungstone_core::view::props::{Pose, Prop, PropKind};
use rungstone_core::view::standing_props;

use super::config::Holograms;

const GROUP: &str = "holograms";

pub(super) fn draw(world: &mut World, player: Player) {
    let Some(feet) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let mut props = Vec::new();
    for (hologram, id) in world.config::<Holograms>().0.iter().zip(0..) {
        if hologram.placement.is_seen_from(world, feet) {
            let text = hologram.lines.render(world, Some(player), &Tokens::new());
            props.push(Prop {
                pose: Pose::scaled(hologram.scale),
                ..Prop::new(id, hologram.placement.position, None, PropKind::Text(text))
            });
        }
    }
    standing_props::show(world, player, GROUP, props);
}
