//! Each player and mob, with this tick's packets about it.

use std::ops::Range;

use valence::entity::query::EntityInitQuery;
use valence::entity::tracked_data::TrackedData;
use valence::entity::{EntityAnimations, EntityId, EntityStatuses, OnGround, Velocity};
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::{
    EntityAnimationS2c, EntityPositionS2c, EntitySetHeadYawS2c, EntityStatusS2c,
    EntityTrackerUpdateS2c, EntityVelocityUpdateS2c, MoveRelativeS2c, RotateAndMoveRelativeS2c,
    RotateS2c,
};
use valence::protocol::{ByteAngle, Encode, Packet, VarInt, WritePacket};

use super::index::Index;
use crate::output::equipment::Equipment;
use rustc_hash::FxHashMap;

/// The ticks between two moves of a body, for those who are near it, further off, and far away.
pub(super) const MOVE_INTERVALS: [i64; 3] = [2, 4, 10];
/// A relative move counts in this fraction of a block, and reaches less than `LONGEST_MOVE` blocks.
const STEPS_PER_BLOCK: f64 = 4096.0;
const LONGEST_MOVE: f64 = 7.9;

/// Marks an entity that serves as a layer, whose entities are shown by this crate and not by
/// Valence. In any other layer, this crate only adds the players' equipment.
#[derive(Component)]
pub struct TrackedLayer;

/// A part of [`Bodies::bytes`].
pub(super) type Span = Range<u32>;

#[derive(Resource, Default)]
pub(crate) struct Bodies {
    /// By number. A number is free again a tick after its body has gone.
    pub(super) all: Vec<Body>,
    /// By number too. They are kept apart since every viewer reads them in every tick.
    pub(super) news: Vec<News>,
    pub(super) index: Index<u32>,
    /// This tick's packets.
    pub(super) bytes: Vec<u8>,
    /// Where bodies have just appeared, or been teleported to.
    pub(super) arrivals: Vec<DVec3>,
    /// Whether any has gone in this tick.
    pub(super) has_departures: bool,
    /// Whether any is in one of Valence's own layers.
    pub(super) has_untracked: bool,
    numbers: FxHashMap<Entity, u32>,
    free: Vec<u32>,
    /// Packets for those who see an entity, from before this tick's were gathered.
    waiting: FxHashMap<Entity, Vec<u8>>,
}

pub(super) struct Body {
    pub(super) entity: Entity,
    pub(super) id: i32,
    pub(super) layer: Entity,
    pub(super) is_tracked: bool,
    pub(super) position: DVec3,
    /// Where the viewers of each of [`MOVE_INTERVALS`] have it.
    pub(super) shown: [Stance; 3],
    /// Whether it wears an animated skin.
    pub(super) is_animated: bool,
    last_seen: i64,
}

#[derive(Clone, Default)]
pub(super) struct News {
    pub(super) is_gone: bool,
    /// For all who see it.
    pub(super) events: Span,
    /// For the viewers of each of [`MOVE_INTERVALS`].
    pub(super) moves: [Span; 3],
    /// The next frame of its skin.
    pub(super) frame: Span,
}

/// A place and a look, as exactly as the packets have them.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stance {
    pub(super) position: DVec3,
    yaw: ByteAngle,
    pitch: ByteAngle,
    head_yaw: ByteAngle,
    on_ground: bool,
}

/// Sends a packet to those who see an entity.
pub(crate) fn tell_watchers(world: &mut World, entity: Entity, packet: &(impl Packet + Encode)) {
    let threshold = world.resource::<Server>().compression_threshold();
    let waiting = &mut world.resource_mut::<Bodies>().into_inner().waiting;
    PacketWriter::new(waiting.entry(entity).or_default(), threshold).write_packet(packet);
}

type Parts<'a> = (
    Entity,
    EntityInitQuery,
    (&'a Position, &'a EntityLayerId, &'a OnGround),
    (Ref<'a, Velocity>, &'a EntityStatuses, &'a EntityAnimations),
    Option<&'a mut Equipment>,
);

pub(super) fn gather(
    mut entities: Query<Parts, Without<Despawned>>,
    layers: Query<(), With<TrackedLayer>>,
    bodies: ResMut<Bodies>,
    server: Res<Server>,
) {
    let bodies = bodies.into_inner();
    let tick = server.current_tick();
    let threshold = server.compression_threshold();
    bodies.begin_tick();

    for (entity, init, (position, layer, on_ground), changes, equipment) in &mut entities {
        let is_tracked = layers.contains(layer.0);
        if !is_tracked && (equipment.is_none() || *layer == EntityLayerId::default()) {
            // Nobody sees a vanished player, but they still see their own skin.
            if let Some(mut equipment) = equipment {
                equipment.write_news(0, tick, PacketWriter::new(&mut Vec::new(), None));
            }
            continue;
        }
        let now = Stance {
            position: (position.0 * STEPS_PER_BLOCK).round() / STEPS_PER_BLOCK,
            yaw: ByteAngle::from_degrees(init.look.yaw),
            pitch: ByteAngle::from_degrees(init.look.pitch),
            head_yaw: ByteAngle::from_degrees(init.head_yaw.0),
            on_ground: on_ground.0,
        };
        let id = init.entity_id.get();
        let number = bodies.number_of(entity, id, layer.0, is_tracked, now);
        let Bodies {
            all, news, bytes, ..
        } = bodies;
        let body = &mut all[number];
        let news = &mut news[number];
        body.last_seen = tick;
        let has_jumped = body.position.distance(position.0) > LONGEST_MOVE;
        body.position = position.0;
        if has_jumped {
            bodies.arrivals.push(position.0);
        }
        bodies.has_untracked |= !is_tracked;

        let start = bytes.len() as u32;
        if is_tracked {
            let (velocity, statuses, animations) = changes;
            let velocity = velocity.is_changed().then_some(*velocity);
            let mut to = PacketWriter::new(bytes, threshold);
            write_changes(&mut to, init.entity_id, init.tracked_data, velocity);
            write_gestures(&mut to, init.entity_id, *statuses, *animations);
        }
        bytes.extend(bodies.waiting.remove(&entity).into_iter().flatten());
        news.events = start..bytes.len() as u32;
        if let Some(mut equipment) = equipment {
            let is_for_all = equipment.write_news(id, tick, PacketWriter::new(bytes, threshold));
            let end = bytes.len() as u32;
            match is_for_all {
                true => news.events.end = end,
                false => news.frame = news.events.end..end,
            }
            body.is_animated = equipment.is_animated(tick);
        }
        for (rate, interval) in MOVE_INTERVALS.into_iter().enumerate() {
            // Every move falls on an even tick, and bodies take turns with the slower ones.
            let is_due = (tick + 2 * number as i64) % interval == 0;
            if is_tracked && (is_due || has_jumped) {
                let start = bytes.len() as u32;
                body.shown[rate].move_to(now, id, PacketWriter::new(bytes, threshold));
                news.moves[rate] = start..bytes.len() as u32;
            }
        }
    }
    bodies.end_tick(tick);
}

impl Bodies {
    fn begin_tick(&mut self) {
        self.bytes.clear();
        self.arrivals.clear();
        self.has_untracked = false;
        self.has_departures = false;
        for news in &mut self.news {
            *news = News {
                is_gone: news.is_gone,
                ..News::default()
            };
        }
    }

    /// An entity that has changed its layer is a new body.
    fn number_of(
        &mut self,
        entity: Entity,
        id: i32,
        layer: Entity,
        is_tracked: bool,
        now: Stance,
    ) -> usize {
        let known = self.numbers.get(&entity).map(|&number| number as usize);
        if let Some(number) = known.filter(|&number| self.all[number].layer == layer) {
            return number;
        }
        let body = Body {
            entity,
            id,
            layer,
            is_tracked,
            position: now.position,
            shown: [now; 3],
            is_animated: false,
            last_seen: 0,
        };
        let number = match self.free.pop() {
            Some(free) => {
                self.all[free as usize] = body;
                self.news[free as usize] = News::default();
                free as usize
            }
            None => {
                self.all.push(body);
                self.news.push(News::default());
                self.all.len() - 1
            }
        };
        self.numbers.insert(entity, number as u32);
        self.arrivals.push(now.position);
        number
    }

    fn end_tick(&mut self, tick: i64) {
        self.waiting.clear();
        for ((body, news), number) in self.all.iter().zip(&mut self.news).zip(0..) {
            if body.last_seen != tick && !news.is_gone {
                news.is_gone = true;
                self.has_departures = true;
                self.free.push(number);
                if self.numbers.get(&body.entity) == Some(&number) {
                    self.numbers.remove(&body.entity);
                }
            }
        }
        let present = self
            .all
            .iter()
            .zip(0..)
            .filter(|(body, _)| body.last_seen == tick);
        self.index = present
            .map(|(body, number)| (body.position, number))
            .collect();
    }
}

impl Stance {
    /// Says where a body is, to a client that has it somewhere else.
    pub(super) fn write(self, id: i32, mut to: impl WritePacket) {
        to.write_packet(&EntityPositionS2c {
            entity_id: VarInt(id),
            position: self.position,
            yaw: self.yaw,
            pitch: self.pitch,
            on_ground: self.on_ground,
        });
        self.write_head(id, to);
    }

    fn write_head(self, id: i32, mut to: impl WritePacket) {
        to.write_packet(&EntitySetHeadYawS2c {
            entity_id: VarInt(id),
            head_yaw: self.head_yaw,
        });
    }

    fn move_to(&mut self, now: Self, id: i32, mut to: impl WritePacket) {
        let before = std::mem::replace(self, now);
        let way = now.position - before.position;
        if way.abs().max_element() > LONGEST_MOVE {
            return now.write(id, to);
        }
        let entity_id = VarInt(id);
        let delta = (way * STEPS_PER_BLOCK).to_array().map(|steps| steps as i16);
        let Self {
            yaw,
            pitch,
            on_ground,
            ..
        } = now;
        let has_moved = delta != [0; 3] || on_ground != before.on_ground;
        match (has_moved, (yaw, pitch) != (before.yaw, before.pitch)) {
            (true, true) => to.write_packet(&RotateAndMoveRelativeS2c {
                entity_id,
                delta,
                yaw,
                pitch,
                on_ground,
            }),
            (true, false) => to.write_packet(&MoveRelativeS2c {
                entity_id,
                delta,
                on_ground,
            }),
            (false, true) => to.write_packet(&RotateS2c {
                entity_id,
                yaw,
                pitch,
                on_ground,
            }),
            (false, false) => {}
        }
        if now.head_yaw != before.head_yaw {
            now.write_head(id, to);
        }
    }
}

fn write_changes(
    to: &mut impl WritePacket,
    id: &EntityId,
    data: &TrackedData,
    velocity: Option<Velocity>,
) {
    let entity_id = VarInt(id.get());
    if let Some(velocity) = velocity {
        let velocity = velocity.to_packet_units();
        to.write_packet(&EntityVelocityUpdateS2c {
            entity_id,
            velocity,
        });
    }
    if let Some(metadata) = data.update_data() {
        let metadata = metadata.into();
        to.write_packet(&EntityTrackerUpdateS2c {
            entity_id,
            metadata,
        });
    }
}

/// Each has a bit for each of its kinds.
fn write_gestures(
    to: &mut impl WritePacket,
    id: &EntityId,
    statuses: EntityStatuses,
    animations: EntityAnimations,
) {
    let bits =
        |mask: u64| (0..64 - mask.leading_zeros() as u8).filter(move |bit| mask >> bit & 1 == 1);
    for entity_status in bits(statuses.0) {
        to.write_packet(&EntityStatusS2c {
            entity_id: id.get(),
            entity_status,
        });
    }
    for animation in bits(animations.0.into()) {
        to.write_packet(&EntityAnimationS2c {
            entity_id: VarInt(id.get()),
            animation,
        });
    }
}
