//! Shows players each other's armor and held items, which Valence does not.
//!
//! An animated skin changes ten times a second, and sending that to everyone in view would cost
//! more than all else together. So a player gets every frame of the few wearers nearest to them,
//! and of the rest one now and then.

use rungstone_core::inventory::item::Piece;
use rungstone_core::inventory::{self, Hand};
use rungstone_core::outbox;
use rungstone_core::player::Player;
use rustc_hash::FxHashMap;
use valence::entity::EntityId;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, VarInt, WritePacket, packet_id};

use crate::clients::{PlayerLink, client_of};

const ARMOR: u8 = 0b11_1100;
const MOST_WATCHED: usize = 8;
const WATCHED_WITHIN: f64 = 48.0;
const CHOOSE_EVERY_TICKS: i64 = 20;
const DISTANT_FRAME_TICKS: i64 = 100;

/// Its masks have a bit for each slot.
#[derive(Component, Default)]
pub(crate) struct Equipment {
    /// As the wire has them, in its order: the two hands, then from the feet up.
    slots: [(Option<ItemKind>, Vec<u8>); 6],
    /// In this tick.
    changed: u8,
    /// Since everyone in view was last told.
    untold: u8,
    /// The tick from which a frame goes to everyone again. Until then the wearer can be watched.
    quiet_until: i64,
    sight: Option<Sight>,
    watches: Vec<Entity>,
    /// This tick's packet for those who watch.
    frame: Vec<u8>,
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

pub(crate) fn notice_changes(world: &mut World, mut known: Local<FxHashMap<Player, u64>>) {
    let all = inventory::apparent_revisions(world);
    if known.len() > 2 * all.len() {
        known.clear();
    }
    for (player, revision) in all {
        if known.get(&player) == Some(&revision) || !outbox::is_settled(world, player) {
            continue;
        }
        let Some(client) = client_of(world, player) else {
            continue;
        };
        known.insert(player, revision);
        let [main, off] = [Hand::Main, Hand::Off].map(|hand| inventory::held(world, player, hand));
        let [head, chest, legs, feet] = Piece::ALL.map(|it| inventory::apparent(world, player, it));
        let is_hidden = player.presence(world).is_some_and(|it| it.is_hidden);
        let slots =
            [main, off, feet, legs, chest, head].map(|it| encoded(it.filter(|_| !is_hidden)));
        let Some(mut equipment) = world.get_mut::<Equipment>(client) else {
            continue;
        };
        let changed = mask(|it| equipment.slots[it] != slots[it]);
        if changed & !ARMOR != 0 || mask(|it| equipment.slots[it].0 != slots[it].0) != 0 {
            equipment.quiet_until = 0;
        }
        // The wearer is sent what changed too, and would lose the armor from their own inventory.
        (equipment.slots, equipment.changed) = (slots, if is_hidden { 0 } else { changed });
        equipment.untold |= changed;
    }
}

fn encoded(stack: Option<&ItemStack>) -> (Option<ItemKind>, Vec<u8>) {
    let mut bytes = Vec::with_capacity(if stack.is_some() { 256 } else { 1 });
    // Others see what is held, not how many, so a growing stack sends nothing.
    let single = stack
        .filter(|it| it.count() > 1)
        .map(|it| it.clone().with_count(1));
    _ = single.as_ref().or(stack).encode(&mut bytes);
    (stack.map(|stack| stack.item), bytes)
}

fn mask(has: impl Fn(usize) -> bool) -> u8 {
    (0..6).filter(|&slot| has(slot)).map(|slot| 1 << slot).sum()
}

struct Wearer {
    entity: Entity,
    id: i32,
    position: DVec3,
    before: Option<Sight>,
    now: Sight,
}

/// Runs after Valence has spawned this tick's newly visible players for each viewer.
pub(crate) fn send(
    bodies: Query<
        (
            Entity,
            &EntityId,
            View,
            &EntityLayerId,
            &VisibleEntityLayers,
        ),
        With<PlayerLink>,
    >,
    mut equipment: Query<&mut Equipment>,
    mut clients: Query<(&mut Client, &GameMode)>,
    server: Res<Server>,
) {
    let wearers = bodies
        .iter()
        .filter_map(|(entity, id, view, &EntityLayerId(layer), visible)| {
            let now = Sight {
                view: view.get(),
                layer,
                sees_own_layer: visible.0.contains(&layer),
            };
            let before = equipment.get_mut(entity).ok()?.sight.replace(now);
            Some(Wearer {
                entity,
                id: id.get(),
                position: view.pos.0,
                before,
                now,
            })
        });
    let all: Vec<_> = wearers.collect();
    let moved: Vec<_> = all.iter().filter(|it| it.before != Some(it.now)).collect();
    let mut lively = Vec::new();
    for wearer in &all {
        let Ok(equipment) = equipment.get_mut(wearer.entity).map(Mut::into_inner) else {
            continue;
        };
        let told = equipment.advance(wearer, &mut clients, &server);
        let mut tell = teller(wearer, equipment, told, &mut clients, &server);
        if told != 0 || wearer.before != Some(wearer.now) {
            all.iter().for_each(&mut tell);
        } else {
            moved.iter().copied().for_each(&mut tell);
        }
        lively.extend((equipment.quiet_until > server.current_tick()).then_some(wearer));
    }
    for viewer in &all {
        watch(viewer, &lively, &mut equipment, &mut clients, &server);
    }
}

/// Tells a viewer of the `changed` slots, or of all if the wearer has just come into their sight.
fn teller(
    wearer: &Wearer,
    equipment: &Equipment,
    changed: u8,
    clients: &mut Query<(&mut Client, &GameMode)>,
    server: &Server,
) -> impl FnMut(&Wearer) {
    let mut packets = [None, None];
    move |viewer| {
        if viewer.entity == wearer.entity || !viewer.now.sees(wearer.now) {
            return;
        }
        let saw = viewer
            .before
            .zip(wearer.before)
            .is_some_and(|(viewer, it)| viewer.sees(it));
        let packet = packets[usize::from(saw)].get_or_insert_with(|| {
            let slots = if saw {
                changed
            } else {
                mask(|it| equipment.slots[it].0.is_some())
            };
            equipment.packet(wearer.id, slots, server)
        });
        if !packet.is_empty()
            && let Ok((mut client, _)) = clients.get_mut(viewer.entity)
        {
            client.write_packet_bytes(packet);
        }
    }
}

fn watch(
    viewer: &Wearer,
    lively: &[&Wearer],
    equipment: &mut Query<&mut Equipment>,
    clients: &mut Query<(&mut Client, &GameMode)>,
    server: &Server,
) -> Option<()> {
    let is_choosing = (server.current_tick() + i64::from(viewer.id)) % CHOOSE_EVERY_TICKS == 0;
    let before = &equipment.get(viewer.entity).ok()?.watches;
    if before.is_empty() && !is_choosing {
        return None;
    }
    let (mut client, _) = clients.get_mut(viewer.entity).ok()?;
    let watched = before
        .iter()
        .filter_map(|&wearer| equipment.get(wearer).ok());
    for wearer in watched.filter(|it| it.sight.is_some_and(|sight| viewer.now.sees(sight))) {
        client.write_packet_bytes(&wearer.frame);
    }
    if is_choosing {
        let distance = |wearer: &Wearer| wearer.position.distance_squared(viewer.position);
        let mut near = lively.to_vec();
        near.retain(|it| distance(it) < WATCHED_WITHIN.powi(2) && it.entity != viewer.entity);
        near.retain(|it| viewer.now.sees(it.now));
        near.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
        near.truncate(MOST_WATCHED);
        for wearer in near.iter().filter(|it| !before.contains(&it.entity)) {
            let shown = equipment.get(wearer.entity).ok()?;
            client.write_packet_bytes(&shown.packet(wearer.id, shown.untold, server));
        }
        equipment.get_mut(viewer.entity).ok()?.watches = near.iter().map(|it| it.entity).collect();
    }
    Some(())
}

impl Equipment {
    /// Makes this tick's frame, and gives the slots that everyone in view must now be told of.
    fn advance(
        &mut self,
        wearer: &Wearer,
        clients: &mut Query<(&mut Client, &GameMode)>,
        server: &Server,
    ) -> u8 {
        let (frame, now) = (
            std::mem::take(&mut self.changed) & ARMOR,
            server.current_tick(),
        );
        // The wearer gets each frame of a skin this way too, since it works with any window open.
        if frame != 0
            && let Ok((mut client, mode)) = clients.get_mut(wearer.entity)
            && *mode != GameMode::Creative
        {
            client.write_packet_bytes(&self.packet(0, frame, server));
        }
        let is_for_all = self.untold != 0 && now >= self.quiet_until;
        self.frame = self.packet(wearer.id, if is_for_all { 0 } else { frame }, server);
        if is_for_all && self.untold & ARMOR != 0 {
            self.quiet_until = now + DISTANT_FRAME_TICKS;
        }
        if is_for_all {
            std::mem::take(&mut self.untold)
        } else {
            0
        }
    }

    /// Empty for no slots.
    fn packet(&self, id: i32, slots: u8, server: &Server) -> Vec<u8> {
        let mut bytes = Vec::new();
        if slots != 0 {
            let update = Update {
                id,
                slots,
                all: &self.slots,
            };
            PacketWriter::new(&mut bytes, server.compression_threshold()).write_packet(&update);
        }
        bytes
    }
}

/// Valence's equipment packet, for slots that are encoded already.
#[derive(Debug)]
struct Update<'a> {
    id: i32,
    slots: u8,
    all: &'a [(Option<ItemKind>, Vec<u8>); 6],
}

impl Packet for Update<'_> {
    const ID: i32 = packet_id::ENTITY_EQUIPMENT_UPDATE_S2C;
    const NAME: &'static str = "EntityEquipmentUpdateS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Encode for Update<'_> {
    fn encode(&self, mut to: impl std::io::Write) -> anyhow::Result<()> {
        VarInt(self.id).encode(&mut to)?;
        for slot in (0..6).filter(|slot| self.slots & (1 << slot) != 0) {
            let has_more = self.slots >> (slot + 1) != 0;
            to.write_all(&[slot | u8::from(has_more) << 7])?;
            to.write_all(&self.all[usize::from(slot)].1)?;
        }
        Ok(())
    }
}
