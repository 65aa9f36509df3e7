//! Writes each client the packets about the bodies that it is shown.

use valence::entity::query::EntityInitQuery;
use valence::prelude::*;
use valence::protocol::encode::PacketWriter;
use valence::protocol::packets::play::EntitiesDestroyS2c;
use valence::protocol::{VarInt, WritePacket};

use super::bodies::{Bodies, Span};
use super::sight::{CLOSE, Chooser, Seen, Sight, Viewer};
use crate::output::equipment::Equipment;

/// The ticks between two choices of what a client is shown: in a crowd, and otherwise.
const CROWD_INTERVAL: i64 = 2;
const INTERVAL: i64 = 10;
/// A client that has come this many blocks since its last choice has another at once.
const CHOOSE_AFTER: f64 = 4.0;

type Looks<'w, 's> = Query<'w, 's, (EntityInitQuery, Option<&'static Equipment>)>;

/// One client's packets in this tick. They are gathered first, since one large write is quicker.
struct Batch<'a> {
    bytes: &'a mut Vec<u8>,
    threshold: Option<u32>,
    bodies: &'a Bodies,
}

pub(super) fn deliver(
    mut viewers: Query<(
        Entity,
        View,
        Ref<VisibleEntityLayers>,
        &mut Sight,
        &mut Client,
        &GameMode,
    )>,
    looks: Looks,
    bodies: Res<Bodies>,
    server: Res<Server>,
    mut chooser: Local<Chooser>,
    mut bytes: Local<Vec<u8>>,
) {
    chooser.before.resize(bodies.all.len(), None);
    for (entity, view, layers, sight, mut client, mode) in &mut viewers {
        let sight = sight.into_inner();
        bytes.clear();
        let mut batch = Batch {
            bytes: &mut bytes,
            threshold: server.compression_threshold(),
            bodies: &bodies,
        };
        let viewer = Viewer {
            entity,
            position: view.pos.0,
            view: view.get(),
            layers: &layers.0,
        };
        let interval = if sight.is_crowded {
            CROWD_INTERVAL
        } else {
            INTERVAL
        };
        let is_beside =
            |arrival: &DVec3| arrival.distance_squared(viewer.position) < (2.0 * CLOSE).powi(2);
        // Valence spawns the entities of its own layers at once, so their equipment cannot wait.
        let is_due = bodies.has_untracked
            || layers.is_changed()
            || (server.current_tick() + i64::from(entity.index())) % interval == 0
            || sight.chosen_at.distance_squared(viewer.position) > CHOOSE_AFTER.powi(2)
            || (!sight.is_crowded && bodies.arrivals.iter().any(is_beside));

        if bodies.has_departures {
            let is_gone = |seen: &mut Seen| bodies.news[seen.number as usize].is_gone;
            batch.remove(sight.seen.extract_if(.., is_gone).map(|seen| seen.number));
        }
        if is_due {
            batch.choose_again(sight, &viewer, &mut chooser, &looks);
        } else {
            for &seen in &sight.seen {
                batch.add_news(seen);
            }
        }
        // The wearer gets each frame of a skin this way too, since it works with any window open.
        if *mode != GameMode::Creative
            && let Ok((_, Some(equipment))) = looks.get(entity)
        {
            equipment.write_own_frame(batch.writer());
        }
        client.write_packet_bytes(&bytes);
    }
}

impl Batch<'_> {
    fn writer(&mut self) -> PacketWriter<'_> {
        PacketWriter::new(self.bytes, self.threshold)
    }

    fn add(&mut self, span: &Span) {
        if span.start < span.end {
            self.bytes
                .extend_from_slice(&self.bodies.bytes[span.start as usize..span.end as usize]);
        }
    }

    fn add_news(&mut self, seen: Seen) {
        let news = &self.bodies.news[seen.number as usize];
        self.add(&news.events);
        self.add(&news.moves[usize::from(seen.rate)]);
        if seen.gets_frames {
            self.add(&news.frame);
        }
    }

    fn remove(&mut self, numbers: impl Iterator<Item = u32>) {
        let bodies = numbers.map(|number| &self.bodies.all[number as usize]);
        let ids: Vec<_> = bodies
            .filter(|body| body.is_tracked)
            .map(|body| VarInt(body.id))
            .collect();
        if !ids.is_empty() {
            self.writer().write_packet(&EntitiesDestroyS2c {
                entity_ids: ids.into(),
            });
        }
    }

    fn choose_again(
        &mut self,
        sight: &mut Sight,
        viewer: &Viewer,
        chooser: &mut Chooser,
        looks: &Looks,
    ) {
        for &seen in &sight.seen {
            chooser.before[seen.number as usize] = Some(seen);
        }
        sight.is_crowded = chooser.choose(self.bodies, viewer, sight.is_crowded);
        sight.chosen_at = viewer.position;
        for &now in &chooser.chosen {
            match chooser.before[now.number as usize].take() {
                Some(before) if before == now => self.add_news(now),
                before => _ = self.catch_up(before, now, looks),
            }
        }
        let numbers = sight.seen.iter().map(|seen| seen.number);
        self.remove(numbers.filter(|&number| chooser.before[number as usize].take().is_some()));
        sight.seen.clone_from(&chooser.chosen);
    }

    /// For a body that is new to the client, or is now followed in another way.
    fn catch_up(&mut self, before: Option<Seen>, now: Seen, looks: &Looks) -> Option<()> {
        let body = &self.bodies.all[now.number as usize];
        let news = &self.bodies.news[now.number as usize];
        let stance = body.shown[usize::from(now.rate)];
        let (init, equipment) = looks.get(body.entity).ok()?;
        let Some(before) = before else {
            if body.is_tracked {
                init.write_init_packets(stance.position, self.writer());
            }
            equipment?.write_all(body.id, self.writer());
            return Some(());
        };
        self.add(&news.events);
        if before.rate == now.rate {
            self.add(&news.moves[usize::from(now.rate)]);
        } else if body.is_tracked {
            stance.write(body.id, self.writer());
        }
        if now.gets_frames && before.gets_frames {
            self.add(&news.frame);
        } else if now.gets_frames {
            equipment?.write_untold(body.id, self.writer());
        }
        Some(())
    }
}
