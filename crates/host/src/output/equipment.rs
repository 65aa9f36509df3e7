//! Shows players each other's armor and held items, which Valence does not.

use rungstone_core::inventory::item::{Piece, Slot};
use rungstone_core::inventory::{self, Hand};
use rungstone_core::outbox;
use valence::entity::EntityId;
use valence::prelude::*;
use valence::protocol::packets::play::EntityEquipmentUpdateS2c;
use valence::protocol::packets::play::entity_equipment_update_s2c::EquipmentEntry;
use valence::protocol::{VarInt, WritePacket};

use crate::connections::Plays;

const ARMOR: u8 = 0b11_1100;

#[derive(Component, Default)]
pub(crate) struct Equipment {
    /// In the protocol's order: the two hands, then from the feet up.
    slots: [Slot; 6],
    revision: u64,
    /// Which slots changed in this tick, one bit each.
    changed: u8,
    sight: Option<Sight>,
}

/// Where a player is and what they see. Valence spawns a player for a viewer when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Sight {
    view: ChunkView,
    layer: Entity,
    sees_own_layer: bool,
}

impl Sight {
    fn sees(self, other: Self) -> bool {
        self.sees_own_layer && self.layer == other.layer && self.view.contains(other.view.pos)
    }
}

pub(crate) fn notice_changes(
    world: &mut World,
    clients: &mut QueryState<(Entity, &Plays, &Equipment)>,
) {
    let mut changes = Vec::new();
    for (client, &Plays(player), equipment) in clients.iter(world) {
        let revision = inventory::apparent_revision(world, player);
        if revision != equipment.revision && outbox::is_settled(world, player) {
            let [main, off] =
                [Hand::Main, Hand::Off].map(|hand| inventory::held(world, player, hand).cloned());
            let [head, chest, legs, feet] =
                Piece::ALL.map(|it| inventory::apparent(world, player, it).cloned());
            changes.push((client, revision, [main, off, feet, legs, chest, head]));
        }
    }
    for (client, revision, slots) in changes {
        if let Some(mut equipment) = world.get_mut::<Equipment>(client) {
            // Others see what is held, not how many, so a growing stack sends nothing.
            let slots = slots.map(|slot| slot.map(|stack| stack.with_count(1)));
            equipment.changed =
                (0..6).filter(|&it| equipment.slots[it] != slots[it]).map(|it| 1 << it).sum();
            (equipment.slots, equipment.revision) = (slots, revision);
        }
    }
}

struct Wearer {
    entity: Entity,
    before: Option<Sight>,
    now: Sight,
}

/// Runs after Valence has spawned this tick's newly visible players for each viewer.
pub(crate) fn send(
    mut wearers: Query<
        (Entity, &EntityId, &mut Equipment, View, &EntityLayerId, &VisibleEntityLayers),
        With<Plays>,
    >,
    mut clients: Query<(&mut Client, &GameMode)>,
) {
    let all: Vec<_> = wearers
        .iter_mut()
        .map(|(entity, _, mut equipment, view, layer, visible)| {
            let now = Sight {
                view: view.get(),
                layer: layer.0,
                sees_own_layer: visible.0.contains(&layer.0),
            };
            Wearer { entity, before: equipment.sight.replace(now), now }
        })
        .collect();
    let moved: Vec<_> = all.iter().filter(|it| it.before != Some(it.now)).collect();
    for wearer in &all {
        let Ok((_, id, mut equipment, ..)) = wearers.get_mut(wearer.entity) else { continue };
        let changed = std::mem::take(&mut equipment.changed);
        let filled = (0..6).filter(|&it| equipment.slots[it].is_some()).map(|it| 1 << it).sum();
        // The wearer gets each frame of a skin this way too, since it works with any window open.
        if let Ok((mut client, mode)) = clients.get_mut(wearer.entity)
            && changed & ARMOR != 0
            && *mode != GameMode::Creative
        {
            client.write_packet(&equipment.packet(0, changed & ARMOR));
        }
        let mut tell = |viewer: &Wearer| {
            if viewer.entity != wearer.entity && viewer.now.sees(wearer.now) {
                let saw =
                    viewer.before.zip(wearer.before).is_some_and(|(viewer, it)| viewer.sees(it));
                let slots = if saw { changed } else { filled };
                if let Some((mut client, _)) =
                    clients.get_mut(viewer.entity).ok().filter(|_| slots != 0)
                {
                    client.write_packet(&equipment.packet(id.get(), slots));
                }
            }
        };
        if changed != 0 || wearer.before != Some(wearer.now) {
            all.iter().for_each(&mut tell);
        } else {
            moved.iter().copied().for_each(&mut tell);
        }
    }
}

impl Equipment {
    fn packet(&self, id: i32, slots: u8) -> EntityEquipmentUpdateS2c {
        let entry =
            |slot: usize| EquipmentEntry { slot: slot as i8, item: self.slots[slot].clone() };
        let equipment = (0..6).filter(|slot| slots & (1 << slot) != 0).map(entry).collect();
        EntityEquipmentUpdateS2c { entity_id: VarInt(id), equipment }
    }
}
