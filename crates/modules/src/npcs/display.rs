//! Shows each player the NPCs that they are near.

use rungstone_core::model::minecraft::{DVec3, EntityKind};
use rungstone_core::prelude::*;
use rungstone_core::view::props::{Prop, PropKind};
use rungstone_core::view::standing_props;

use super::config::{Npc, Npcs};
use super::skins;

pub(super) const GROUP: &str = "npcs";
/// A prop's id is its NPC's place in the file times this. The name has the id after the body's.
pub(super) const PROPS_PER_NPC: usize = 2;

pub(super) fn draw(world: &mut World, player: Player) {
    let Some(feet) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let npcs = world.config::<Npcs>();
    skins::remember(world, player, &npcs);

    let mut props = Vec::new();
    for (npc, id) in npcs.0.iter().zip((0..).step_by(PROPS_PER_NPC)) {
        if !npc.placement.is_seen_from(world, feet) {
            continue;
        }
        let position = npc.placement.position;
        props.push(Prop::new(id, position, Some(npc.yaw), body(world, npc)));
        if !npc.name.is_empty() {
            let name = npc.name.render(world, Some(player), &Tokens::new());
            let over_head = position + DVec3::Y * npc.name_height;
            props.push(Prop::new(id + 1, over_head, None, PropKind::Text(name)));
        }
    }
    standing_props::show(world, player, GROUP, props);
}

fn body(world: &World, npc: &Npc) -> PropKind {
    if npc.kind == EntityKind::PLAYER {
        let skin = npc.skin.as_ref();
        return PropKind::Person(skin.and_then(|source| skins::find(world, source)));
    }
    PropKind::Mob {
        kind: npc.kind,
        posture: 0,
        held: None,
    }
}
