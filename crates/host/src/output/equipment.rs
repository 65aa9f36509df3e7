//! Shows players each other's armor and held items, which Valence does not.
//!
//! An animated skin changes ten times a second, and sending that to everyone in view would cost
//! more than all else together. So a player gets every frame of the few wearers nearest to them,
//! and of the rest one now and then.

use rungstone_core::goods::inventory::item::Piece;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::state::player::Player;
use rungstone_core::view::outbox;
use rustc_hash::FxHashMap;
use valence::entity::EntityId;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::{Encode, Packet, PacketSide, PacketState, VarInt, WritePacket, packet_id};

use crate::clients::{PlayerLink, client_of};

/// The mask of the four armor slots.
const ARMOR: u8 = 0b11_1100;
const MOST_WATCHED: usize = 8;
const WATCHED_WITHIN: f64 = 48.0;
const CHOOSE_EVERY_TICKS: i64 = 20;
const DISTANT_FRAME_TICKS: i64 = 100;

/// One slot's item, as the packet has it.
#[derive(Debug, Default, PartialEq)]
struct EncodedSlot {
    kind: Option<ItemKind>,
    bytes: Vec<u8>,
}

/// What others see on a player, and who has been told of it. Its masks have a bit for each slot.
#[derive(Component, Default)]
pub(crate) struct Equipment {
    /// As the wire has them, in its order: the two hands, then from the feet up.
    slots: [EncodedSlot; 6],
    /// The slots that changed in this tick.
    changed: u8,
    /// The slots that changed since everyone in view was last told.
    untold: u8,
    /// The tick from which a frame goes to everyone again. Until then the wearer can be watched.
    quiet_until: i64,
    sight: Option<Sight>,
    /// The wearers whose every frame this player is sent.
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

/// Encodes the equipment of each player whose inventory has changed, and notes which slots
/// differ.
pub(crate) fn notice_changes(world: &mut World, mut known: Local<FxHashMap<Player, u64>>) {
    let all = inventory::apparent_revisions(world);
    if known.len() > 2 * all.len() {
        known.clear();
    }
    for (player, revision) in all {
        if known.get(&player) == Some(&revision) || !outbox::is_saved(world, player) {
            continue;
        }
        let Some(client) = client_of(world, player) else {
            continue;
        };
        known.insert(player, revision);
        let is_hidden = player
            .presence(world)
            .is_some_and(|presence| presence.is_hidden);
        let slots = if is_hidden {
            [None; 6]
        } else {
            visible_stacks(world, player)
        };
        let slots = slots.map(encoded);
        let Some(mut equipment) = world.get_mut::<Equipment>(client) else {
            continue;
        };

        let changed = mask(|slot| equipment.slots[slot] != slots[slot]);
        let replaced = mask(|slot| equipment.slots[slot].kind != slots[slot].kind);
        // Anything but the next frame of a skin goes to everyone at once.
        if changed & !ARMOR != 0 || replaced != 0 {
            equipment.quiet_until = 0;
        }
        equipment.slots = slots;
        // The wearer is sent what changed too, and would lose the armor from their own inventory.
        equipment.changed = if is_hidden { 0 } else { changed };
        equipment.untold |= changed;
    }
}

/// In the order of the packet's slots.
fn visible_stacks(world: &World, player: Player) -> [Option<&ItemStack>; 6] {
    let [main, off] = [Hand::Main, Hand::Off].map(|hand| inventory::held(world, player, hand));
    let [head, chest, legs, feet] =
        Piece::ALL.map(|piece| inventory::apparent(world, player, piece));
    [main, off, feet, legs, chest, head]
}

fn encoded(stack: Option<&ItemStack>) -> EncodedSlot {
    let mut bytes = Vec::with_capacity(if stack.is_some() { 256 } else { 1 });
    // Others see what is held, not how many, so a growing stack sends nothing.
    let single = stack
        .filter(|stack| stack.count() > 1)
        .map(|stack| stack.clone().with_count(1));
    _ = single.as_ref().or(stack).encode(&mut bytes);
    EncodedSlot {
        kind: stack.map(|stack| stack.item),
        bytes,
    }
}

fn mask(has: impl Fn(usize) -> bool) -> u8 {
    (0..6).filter(|&slot| has(slot)).map(|slot| 1 << slot).sum()
}

/// A player in this tick, both as one who is seen and as one who sees.
struct Wearer {
    entity: Entity,
    id: i32,
    position: DVec3,
    before: Option<Sight>,
    now: Sight,
}

impl Wearer {
    /// Whether they may now see others, or be seen by others, whom they did not before.
    fn has_moved(&self) -> bool {
        self.before != Some(self.now)
    }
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
    let mut all = Vec::new();
    for (entity, id, view, &EntityLayerId(layer), visible) in &bodies {
        let Ok(mut equipment) = equipment.get_mut(entity) else {
            continue;
        };
        let now = Sight {
            view: view.get(),
            layer,
            sees_own_layer: visible.0.contains(&layer),
        };
        all.push(Wearer {
            entity,
            id: id.get(),
            position: view.pos.0,
            before: equipment.sight.replace(now),
            now,
        });
    }
    let moved: Vec<_> = all.iter().filter(|wearer| wearer.has_moved()).collect();

    let mut animated = Vec::new();
    for wearer in &all {
        let Ok(equipment) = equipment.get_mut(wearer.entity).map(Mut::into_inner) else {
            continue;
        };
        let changed = equipment.advance(wearer, &mut clients, &server);
        if changed != 0 || wearer.has_moved() {
            tell(
                all.iter(),
                wearer,
                equipment,
                changed,
                &mut clients,
                &server,
            );
        } else {
            tell(
                moved.iter().copied(),
                wearer,
                equipment,
                changed,
                &mut clients,
                &server,
            );
        }
        if equipment.quiet_until > server.current_tick() {
            animated.push(wearer);
        }
    }

    for viewer in &all {
        watch(viewer, &animated, &mut equipment, &mut clients, &server);
    }
}

/// Tells each viewer of the `changed` slots, or of all if the wearer has just come into sight.
fn tell<'a>(
    viewers: impl Iterator<Item = &'a Wearer>,
    wearer: &Wearer,
    equipment: &Equipment,
    changed: u8,
    clients: &mut Query<(&mut Client, &GameMode)>,
    server: &Server,
) {
    // Each is encoded once, for the first viewer who needs it.
    let mut changes_packet = None;
    let mut full_packet = None;
    for viewer in viewers {
        if viewer.entity == wearer.entity || !viewer.now.sees(wearer.now) {
            continue;
        }
        let saw_before = match (viewer.before, wearer.before) {
            (Some(viewer), Some(wearer)) => viewer.sees(wearer),
            _ => false,
        };
        let packet = if saw_before {
            changes_packet.get_or_insert_with(|| equipment.packet(wearer.id, changed, server))
        } else {
            full_packet.get_or_insert_with(|| {
                equipment.packet(wearer.id, equipment.filled_slots(), server)
            })
        };
        if !packet.is_empty()
            && let Ok((mut client, _)) = clients.get_mut(viewer.entity)
        {
            client.write_packet_bytes(packet);
        }
    }
}

/// Sends a viewer this tick's frames of the wearers whom they watch, and once a second chooses
/// those again.
fn watch(
    viewer: &Wearer,
    animated: &[&Wearer],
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
    for wearer in watched.filter(|wearer| wearer.sight.is_some_and(|sight| viewer.now.sees(sight)))
    {
        client.write_packet_bytes(&wearer.frame);
    }
    if is_choosing {
        let distance = |wearer: &Wearer| wearer.position.distance_squared(viewer.position);
        let mut near = animated.to_vec();
        near.retain(|other| {
            distance(other) < WATCHED_WITHIN.powi(2) && other.entity != viewer.entity
        });
        near.retain(|other| viewer.now.sees(other.now));
        near.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
        near.truncate(MOST_WATCHED);
        for wearer in near.iter().filter(|other| !before.contains(&other.entity)) {
            let shown = equipment.get(wearer.entity).ok()?;
            client.write_packet_bytes(&shown.packet(wearer.id, shown.untold, server));
        }
        equipment.get_mut(viewer.entity).ok()?.watches =
            near.iter().map(|other| other.entity).collect();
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
        let frame = std::mem::take(&mut self.changed) & ARMOR;
        let now = server.current_tick();
        // The wearer gets each frame of a skin this way too, since it works with any window open.
        if frame != 0
            && let Ok((mut client, mode)) = clients.get_mut(wearer.entity)
            && *mode != GameMode::Creative
        {
            client.write_packet_bytes(&self.packet(0, frame, server));
        }
        let is_for_all = self.untold != 0 && now >= self.quiet_until;
        if !is_for_all {
            self.frame = self.packet(wearer.id, frame, server);
            return 0;
        }
        self.frame = Vec::new();
        if self.untold & ARMOR != 0 {
            self.quiet_until = now + DISTANT_FRAME_TICKS;
        }
        std::mem::take(&mut self.untold)
    }

    fn filled_slots(&self) -> u8 {
        mask(|slot| self.slots[slot].kind.is_some())
    }

    /// Empty for no slots.
    fn packet(&self, id: i32, slots: u8, server: &Server) -> Vec<u8> {
        let mut bytes = Vec::new();
        if slots != 0 {
            let update = EquipmentPacket {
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
struct EquipmentPacket<'a> {
    id: i32,
    slots: u8,
    all: &'a [EncodedSlot; 6],
}

impl Packet for EquipmentPacket<'_> {
    const ID: i32 = packet_id::ENTITY_EQUIPMENT_UPDATE_S2C;
    const NAME: &'static str = "EntityEquipmentUpdateS2c";
    const SIDE: PacketSide = PacketSide::Clientbound;
    const STATE: PacketState = PacketState::Play;
}

impl Encode for EquipmentPacket<'_> {
    fn encode(&self, mut to: impl std::io::Write) -> anyhow::Result<()> {
        VarInt(self.id).encode(&mut to)?;
        for slot in (0..6).filter(|slot| self.slots & (1 << slot) != 0) {
            let has_more = self.slots >> (slot + 1) != 0;
            to.write_all(&[slot | u8::from(has_more) << 7])?;
            to.write_all(&self.all[usize::from(slot)].bytes)?;
        }
        Ok(())
    }
}
