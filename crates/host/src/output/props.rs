//! Props, as entities that exist only in one client.

use std::borrow::Cow;
use std::collections::HashMap;

use rungstone_core::goods::inventory::item::{self, Slot};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::player::Player;
use rungstone_core::view::props::{Lighting, Prop, PropEvent, PropKind, Skin};
use valence::entity::tracked_data::TrackedData;
use valence::prelude::*;
use valence::protocol::packets::play::entity_equipment_update_s2c::EquipmentEntry;
use valence::protocol::packets::play::player_list_s2c::{PlayerListActions, PlayerListEntry};
use valence::protocol::packets::play::{
    EntitiesDestroyS2c, EntityEquipmentUpdateS2c, EntityPositionS2c, EntitySetHeadYawS2c,
    EntitySpawnS2c, EntityTrackerUpdateS2c, PlayerListS2c, PlayerRemoveS2c, PlayerSpawnS2c,
    SetCameraEntityS2c,
};
use valence::protocol::{ByteAngle, Property, VarInt, WritePacket};

use crate::clients::client_of;

/// The protocol's numbers for the types of tracked data.
const BYTE: u8 = 0;
const INT: u8 = 1;
const FLOAT: u8 = 3;
const TEXT: u8 = 5;
const ITEM: u8 = 7;
const BLOCK: u8 = 14;
const POSTURE: u8 = 20;
const VECTOR: u8 = 26;
const ROTATION: u8 = 27;

const EVERY_SKIN_LAYER: u8 = 0x7f;

/// The props that a client has, by group.
#[derive(Component, Default)]
pub(super) struct ShownProps(HashMap<&'static str, Vec<ShownProp>>);

struct ShownProp {
    entity_id: i32,
    prop: Prop,
}

/// Makes a group of a client's props equal to `props`, reusing entities where it can.
pub(super) fn set(world: &mut World, entity: Entity, group: &'static str, props: &[Prop]) {
    let mut unused = world
        .get_mut::<ShownProps>(entity)
        .and_then(|mut shown| shown.0.remove(group))
        .unwrap_or_default();

    // Each prop, with what its entity was until now if it has one.
    let mut updates = Vec::new();
    for prop in props {
        let reusable = unused.iter().position(|old| can_become(&old.prop, prop));
        let old = reusable.map(|index| unused.swap_remove(index));
        let entity_id = match &old {
            Some(old) => old.entity_id,
            None => world.resource_mut::<EntityManager>().next_id().get(),
        };
        let prop = prop.clone();
        updates.push((ShownProp { entity_id, prop }, old.map(|old| old.prop)));
    }

    let skin = world.get::<Properties>(entity).cloned().unwrap_or_default();
    let Some(client) = world.get_mut::<Client>(entity).map(Mut::into_inner) else {
        return;
    };
    for old in &unused {
        remove(client, old.entity_id, &old.prop);
    }
    for (ShownProp { entity_id, prop }, old) in &updates {
        match old {
            None => spawn(client, *entity_id, prop, &skin),
            Some(old) if old == prop => continue,
            Some(old) if stance(old) != stance(prop) => relocate(client, *entity_id, prop),
            Some(_) => {}
        }
        describe(client, *entity_id, prop, old.as_ref());
    }

    if let Some(mut shown) = world.get_mut::<ShownProps>(entity) {
        let now = updates.into_iter().map(|(new, _)| new).collect();
        shown.0.insert(group, now);
    }
}

/// A respawn gives the camera back to the player, even in the middle of a cutscene.
pub(super) fn resend_camera(world: &mut World, client: Entity) -> Option<()> {
    let mut props = world.get::<ShownProps>(client)?.0.values().flatten();
    let camera = props.find(|shown| matches!(shown.prop.body, PropKind::Camera { .. }))?;
    let id = camera.entity_id;
    world
        .get_mut::<Client>(client)?
        .write_packet(&SetCameraEntityS2c {
            entity_id: VarInt(id),
        });
    Some(())
}

/// Tells the core of a click on an entity, if that is one of the player's props.
pub(crate) fn click(
    world: &mut World,
    player: Player,
    entity_id: i32,
    is_right: bool,
) -> Option<()> {
    let groups = &world.get::<ShownProps>(client_of(world, player)?)?.0;
    let (group, id) = groups.iter().find_map(|(&group, props)| {
        let clicked = props.iter().find(|shown| shown.entity_id == entity_id)?;
        Some((group, clicked.prop.id))
    })?;
    emit(
        world,
        PropEvent {
            player,
            group,
            id,
            is_right,
        },
    );
    Some(())
}

/// Whether the entity that shows `old` can be changed to show `new`.
fn can_become(old: &Prop, new: &Prop) -> bool {
    let has_another_skin = matches!(new.body, PropKind::Person(_)) && old.body != new.body;
    old.id == new.id
        && old.yaw.is_some() == new.yaw.is_some()
        && kind(old) == kind(new)
        && !has_another_skin
}

/// Its position, yaw and pitch.
fn stance(prop: &Prop) -> (DVec3, f32, f32) {
    let pitch = if let PropKind::Camera { pitch } = prop.body {
        pitch
    } else {
        0.0
    };
    (prop.position, prop.yaw.unwrap_or(0.0), pitch)
}

fn relocate(client: &mut Client, id: i32, prop: &Prop) {
    let entity_id = VarInt(id);
    let (position, yaw, pitch) = stance(prop);
    let [yaw, pitch] = [yaw, pitch].map(ByteAngle::from_degrees);
    client.write_packet(&EntityPositionS2c {
        entity_id,
        position,
        yaw,
        pitch,
        on_ground: true,
    });
    client.write_packet(&EntitySetHeadYawS2c {
        entity_id,
        head_yaw: yaw,
    });
}

fn kind(prop: &Prop) -> EntityKind {
    match prop.body {
        PropKind::Text(_) => EntityKind::TEXT_DISPLAY,
        PropKind::Item(_) => EntityKind::ITEM_DISPLAY,
        PropKind::Block(_) => EntityKind::BLOCK_DISPLAY,
        PropKind::Figure(_) | PropKind::Person(_) => EntityKind::PLAYER,
        PropKind::Mob { kind, .. } => kind,
        PropKind::Camera { .. } => EntityKind::ARMOR_STAND,
        PropKind::Button { .. } => EntityKind::INTERACTION,
    }
}

fn uuid_of(id: i32) -> Uuid {
    Uuid::from_u64_pair(u64::from_be_bytes(*b"rungprop"), id as u64)
}

/// Spawns a dropped item or a rocket, which the server keeps no entity for.
pub(crate) fn spawn_with_item(
    mut to: impl WritePacket,
    id: i32,
    kind: EntityKind,
    position: DVec3,
    stack: &ItemStack,
) {
    spawn_entity(&mut to, id, kind, position, 0.0, 0.0);
    let mut data = TrackedData::default();
    data.insert_init_value(8, ITEM, Some(stack));
    let metadata = data.init_data().unwrap_or_default().into();
    to.write_packet(&EntityTrackerUpdateS2c {
        entity_id: VarInt(id),
        metadata,
    });
}

pub(super) fn spawn_entity(
    mut to: impl WritePacket,
    id: i32,
    kind: EntityKind,
    position: DVec3,
    yaw: f32,
    pitch: f32,
) {
    let yaw = ByteAngle::from_degrees(yaw);
    to.write_packet(&EntitySpawnS2c {
        entity_id: VarInt(id),
        object_uuid: uuid_of(id),
        kind: kind.get().into(),
        position,
        pitch: ByteAngle::from_degrees(pitch),
        yaw,
        head_yaw: yaw,
        data: VarInt(0),
        velocity: [0; 3],
    });
}

fn spawn(client: &mut Client, id: i32, prop: &Prop, viewers_skin: &Properties) {
    let (position, yaw, pitch) = stance(prop);
    if kind(prop) != EntityKind::PLAYER {
        return spawn_entity(client, id, kind(prop), position, yaw, pitch);
    }
    // A client draws only players whom it has been told of. This one is unlisted and has no name.
    let entity_id = VarInt(id);
    let player_uuid = uuid_of(id);
    let yaw = ByteAngle::from_degrees(yaw);
    let as_property = |skin: &Skin| Property {
        name: "textures".to_owned(),
        value: skin.textures.to_string(),
        signature: skin.signature.as_deref().map(str::to_owned),
    };
    let properties = match &prop.body {
        PropKind::Person(skin) => skin.iter().map(as_property).collect(),
        _ => Cow::Borrowed(&viewers_skin[..]),
    };
    let entry = PlayerListEntry {
        player_uuid,
        username: "§r",
        properties,
        ..Default::default()
    };
    let actions = PlayerListActions::new().with_add_player(true);
    client.write_packet(&PlayerListS2c {
        actions,
        entries: vec![entry].into(),
    });
    client.write_packet(&PlayerSpawnS2c {
        entity_id,
        player_uuid,
        position: prop.position,
        yaw,
        pitch: ByteAngle(0),
    });
    client.write_packet(&EntitySetHeadYawS2c {
        entity_id,
        head_yaw: yaw,
    });
}

fn remove(client: &mut Client, id: i32, prop: &Prop) {
    if let PropKind::Camera { .. } = prop.body {
        client.write_packet(&SetCameraEntityS2c {
            entity_id: VarInt(0),
        });
    }
    client.write_packet(&EntitiesDestroyS2c {
        entity_ids: vec![VarInt(id)].into(),
    });
    if kind(prop) == EntityKind::PLAYER {
        client.write_packet(&PlayerRemoveS2c {
            uuids: vec![uuid_of(id)].into(),
        });
    }
}

/// Sends what differs from `old` in a prop's looks. The number before each type is its index in
/// 1.20.1's tracked data.
fn describe(client: &mut Client, id: i32, prop: &Prop, old: Option<&Prop>) {
    let mut data = TrackedData::default();
    match &prop.body {
        body if old.is_some_and(|old| old.body == *body) => {}
        PropKind::Text(text) => {
            data.insert_init_value(22, TEXT, text.to_text());
            // So wide that it never wraps.
            data.insert_init_value(23, INT, VarInt(2000));
        }
        PropKind::Item(stack) => data.insert_init_value(22, ITEM, Some(stack)),
        PropKind::Block(block) => data.insert_init_value(22, BLOCK, block),
        PropKind::Button { width, height } => {
            data.insert_init_value(8, FLOAT, width);
            data.insert_init_value(9, FLOAT, height);
        }
        PropKind::Camera { .. } if old.is_some() => {}
        PropKind::Camera { .. } => {
            // Invisible, and a marker, whose eyes are at its feet.
            data.insert_init_value(0, BYTE, 0x20_u8);
            data.insert_init_value(15, BYTE, 0x10_u8);
            client.write_packet(&SetCameraEntityS2c {
                entity_id: VarInt(id),
            });
        }
        &PropKind::Mob { posture, held, .. } => {
            data.insert_init_value(6, POSTURE, VarInt(posture));
            let equipment = vec![EquipmentEntry {
                slot: 0,
                item: held.map(item::one),
            }];
            client.write_packet(&EntityEquipmentUpdateS2c {
                entity_id: VarInt(id),
                equipment,
            });
        }
        PropKind::Person(_) => data.insert_init_value(17, BYTE, EVERY_SKIN_LAYER),
        PropKind::Figure(armor) => {
            data.insert_init_value(17, BYTE, EVERY_SKIN_LAYER);
            let entry = |(slot, item): (i8, &Slot)| EquipmentEntry {
                slot,
                item: item.clone(),
            };
            let equipment = (2..6).rev().zip(armor.iter()).map(entry).collect();
            client.write_packet(&EntityEquipmentUpdateS2c {
                entity_id: VarInt(id),
                equipment,
            });
        }
    }
    let is_display = matches!(
        prop.body,
        PropKind::Text(_) | PropKind::Item(_) | PropKind::Block(_)
    );
    if is_display && old.is_none_or(|old| old.pose != prop.pose) {
        // Sending the start, as 0 ticks from now, is what sets the glide off.
        data.insert_init_value(8, INT, VarInt(0));
        data.insert_init_value(9, INT, VarInt(prop.pose.glide as i32));
        data.insert_init_value(10, VECTOR, prop.pose.offset);
        data.insert_init_value(11, VECTOR, prop.pose.scale);
        data.insert_init_value(12, ROTATION, prop.pose.turn);
        data.insert_init_value(14, BYTE, if prop.yaw.is_some() { 0_u8 } else { 3 });
    }
    if is_display && old.map(|old| old.lighting).unwrap_or_default() != prop.lighting {
        describe_lighting(&mut data, prop);
    }
    if let Some(metadata) = data.init_data() {
        client.write_packet(&EntityTrackerUpdateS2c {
            entity_id: VarInt(id),
            metadata: metadata.into(),
        });
    }
}

fn describe_lighting(data: &mut TrackedData, prop: &Prop) {
    let Lighting {
        glow,
        shadow: (radius, strength),
        brightness,
        transparency,
    } = prop.lighting;
    let light = brightness.map_or(-1, |level| i32::from(level) << 4 | i32::from(level) << 20);
    data.insert_init_value(0, BYTE, if glow.is_some() { 0x40_u8 } else { 0 });
    data.insert_init_value(15, INT, VarInt(light));
    data.insert_init_value(17, FLOAT, radius);
    data.insert_init_value(18, FLOAT, strength);
    data.insert_init_value(21, INT, VarInt(glow.map_or(-1, item::packed)));
    if let PropKind::Text(_) = prop.body {
        // The client takes an opacity below 4 for none given.
        let opacity = ((1.0 - transparency) * 255.0).round() as u8;
        data.insert_init_value(25, BYTE, opacity.max(4));
    }
}
