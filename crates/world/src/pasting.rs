//! Puts a schematic into the world a little in each tick, and takes it out again.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rungstone_core::commands::Sender;
use rungstone_core::model::minecraft::Area;
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::saving;
use rungstone_core::state::bound_blocks::is_bound;
use rungstone_core::view::outbox;
use rungstone_map::chunk::area_of;
use rungstone_map::{Findings, Schematic};
use valence::prelude::{BlockPos, BlockState, ChunkPos, Resource};

use crate::config::WorldConfig;
use crate::terrain::{self, Change, Edit, HEIGHTS};
use crate::{building, players};

/// Each block that changes takes a row in the database, and a record for `/paste undo`.
const MAX_BLOCKS: i64 = 8_000_000;
const TIME_PER_TICK: Duration = Duration::from_millis(4);
/// A paste waits while this many blocks are waiting to be stored, so it never outruns the store.
const MAX_UNSAVED: usize = 4096;

/// Where a schematic goes.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    /// As it lay around the player who copied it.
    Feet(BlockPos),
    LowestCorner(BlockPos),
}

/// One paste or undo runs at a time.
#[derive(Resource, Default)]
pub(crate) struct Pastes {
    running: Option<(Sender, Job)>,
    last: Option<Record>,
}

enum Job {
    Reading {
        name: String,
        anchor: Anchor,
        thread: JoinHandle<Result<(Schematic, Findings), String>>,
    },
    Pasting {
        name: String,
        schematic: Schematic,
        /// What is left to do. Each box lies in one section.
        boxes: VecDeque<Area>,
        record: Record,
    },
    Undoing(Record),
}

/// What a paste changed.
struct Record {
    area: Area,
    /// For each box, the blocks that were there, each with the one that was put in its place.
    steps: Vec<Vec<(Edit, BlockState)>>,
    changed: i64,
    /// How many chests and crates were left as they were.
    spared: i64,
}

pub(crate) fn paste(
    world: &mut World,
    sender: Sender,
    name: String,
    path: PathBuf,
    anchor: Anchor,
) -> Outcome {
    refuse_if_busy(world)?;
    let replacements = world.config::<WorldConfig>().base.replacements.clone();
    let thread = std::thread::spawn(move || {
        let mut findings = Findings::default();
        let schematic = Schematic::read(&path, &replacements, &mut findings)?;
        Ok((schematic, findings))
    });
    let job = Job::Reading {
        name,
        anchor,
        thread,
    };
    world.resource_mut::<Pastes>().running = Some((sender, job));
    Ok(())
}

pub(crate) fn undo(world: &mut World, sender: Sender) -> Outcome {
    refuse_if_busy(world)?;
    let mut pastes = world.resource_mut::<Pastes>();
    let mut record = pastes
        .last
        .take()
        .ok_or_else(|| notice("world.paste.nothing"))?;
    record.changed = 0;
    record.spared = 0;
    pastes.running = Some((sender, Job::Undoing(record)));
    Ok(())
}

fn refuse_if_busy(world: &World) -> Outcome {
    saving::refuse_if_stalled(world)?;
    match world.resource::<Pastes>().running {
        Some(_) => Err(notice("world.paste.busy")),
        None => Ok(()),
    }
}

pub(crate) fn go_on(world: &mut World, _: &TickEvent) {
    let deadline = Instant::now() + TIME_PER_TICK;
    while let Some((sender, job)) = world.resource_mut::<Pastes>().running.take() {
        let must_wait = matches!(&job, Job::Reading { thread, .. } if !thread.is_finished())
            || terrain::unsaved_count(world) >= MAX_UNSAVED
            || Instant::now() >= deadline;
        let next = if must_wait {
            Some(job)
        } else {
            step(world, sender, job)
        };
        world.resource_mut::<Pastes>().running = next.map(|job| (sender, job));
        if must_wait {
            return saving::save_soon(world);
        }
    }
}

/// Does a little of a job, and gives what is left of it.
fn step(world: &mut World, sender: Sender, job: Job) -> Option<Job> {
    match job {
        Job::Reading {
            name,
            anchor,
            thread,
        } => {
            let read = thread.join().ok()?;
            begin(world, sender, name, anchor, read)
                .map_err(|refusal| sender.refuse(world, refusal))
                .ok()
        }
        Job::Pasting {
            name,
            schematic,
            mut boxes,
            mut record,
        } => {
            let Some(part) = boxes.pop_front() else {
                let done = notice("world.paste.done").with("file", name);
                finish(world, sender, &record, done);
                // The same paste typed twice must not cost the first one's undo.
                if record.changed > 0 {
                    world.resource_mut::<Pastes>().last = Some(record);
                }
                return None;
            };
            paste_box(world, &schematic, part, &mut record);
            Some(Job::Pasting {
                name,
                schematic,
                boxes,
                record,
            })
        }
        Job::Undoing(mut record) => {
            let Some(replaced) = record.steps.pop() else {
                finish(world, sender, &record, notice("world.paste.undone"));
                return None;
            };
            undo_box(world, replaced, &mut record);
            Some(Job::Undoing(record))
        }
    }
}

fn begin(
    world: &mut World,
    sender: Sender,
    name: String,
    anchor: Anchor,
    read: Result<(Schematic, Findings), String>,
) -> Result<Job, Notice> {
    let unreadable = |cause| {
        notice("world.paste.unreadable")
            .with("file", &name)
            .with("cause", cause)
    };
    let (schematic, findings) = read.map_err(unreadable)?;
    if let Some(cause) = findings.damage.into_values().flatten().next() {
        return Err(unreadable(cause));
    }
    let area = schematic.area_from(match anchor {
        Anchor::Feet(feet) => schematic.corner_from(feet),
        Anchor::LowestCorner(corner) => corner,
    });
    if area.volume() > MAX_BLOCKS {
        return Err(notice("world.too-many-blocks")
            .with("count", area.volume())
            .with("limit", MAX_BLOCKS));
    }
    if !HEIGHTS.contains(&area.low.y) || !HEIGHTS.contains(&area.high.y) {
        return Err(notice("world.paste.too-high")
            .with("bottom", area.low.y.to_string())
            .with("top", area.high.y.to_string()));
    }

    let stand_ins: u64 = findings.stand_ins.values().map(|it| it.count).sum();
    if stand_ins > 0 && matches!(sender, Sender::Player(_) | Sender::Console) {
        sender.reply(
            world,
            notice("world.paste.stand-ins").with("count", stand_ins),
        );
    }
    let columns = area.chunks().filter_map(|at| area.overlap(area_of(at)));
    let record = Record {
        area,
        steps: Vec::new(),
        changed: 0,
        spared: 0,
    };
    Ok(Job::Pasting {
        name,
        schematic,
        boxes: columns.flat_map(Area::sections).collect(),
        record,
    })
}

fn paste_box(world: &mut World, schematic: &Schematic, part: Area, record: &mut Record) {
    let corner = record.area.low;
    let edit = |position: BlockPos| {
        let BlockPos { x, y, z } = position;
        let inside = BlockPos::new(x - corner.x, y - corner.y, z - corner.z);
        let state = schematic.block(inside);
        let data = state.block_entity_kind().map(|_| {
            let data = schematic.data(inside).cloned();
            Box::new(data.unwrap_or_default())
        });
        Edit {
            position,
            change: Change::natural(state),
            data,
        }
    };
    let replaced = put(world, part.blocks().map(edit).collect(), record);
    record.steps.push(replaced);
}

/// A block that has changed again since the paste stays.
fn undo_box(world: &mut World, replaced: Vec<(Edit, BlockState)>, record: &mut Record) {
    if let Some((first, _)) = replaced.first() {
        terrain::load_now(world, ChunkPos::from_block_pos(first.position));
    }
    let is_as_pasted = |(edit, pasted): &(Edit, BlockState)| {
        terrain::block(world, edit.position).map(BlockState::to_kind) == Some(pasted.to_kind())
            && !terrain::is_placed(world, edit.position)
    };
    let edits = replaced
        .into_iter()
        .filter(is_as_pasted)
        .map(|(edit, _)| edit);
    put(world, edits.collect(), record);
}

/// Makes those edits, all of one chunk, that change something and destroy nobody's belongings.
/// Returns what was there, each with what is there now.
fn put(world: &mut World, mut edits: Vec<Edit>, record: &mut Record) -> Vec<(Edit, BlockState)> {
    let mut replaced = Vec::new();
    let Some(at) = edits
        .first()
        .map(|it| ChunkPos::from_block_pos(it.position))
    else {
        return replaced;
    };
    terrain::load_now(world, at);
    let Some(chunk) = terrain::chunk(world, at) else {
        return replaced;
    };

    edits.retain(|edit| {
        let position = edit.position;
        let there = chunk.block(position);
        let data = chunk.data(position);
        if there == edit.change.state && data == edit.data.as_deref() {
            return false;
        }
        if is_bound(world, position) || building::holds_belongings(world, position, there) {
            record.spared += 1;
            return false;
        }
        let before = Edit {
            position,
            change: terrain::change(world, position).unwrap_or(Change::natural(there)),
            data: data.cloned().map(Box::new),
        };
        replaced.push((before, edit.change.state));
        true
    });
    record.changed += edits.len() as i64;
    terrain::set_in_chunk(world, at, edits);
    replaced
}

/// The message waits until the last block is stored.
fn finish(world: &mut World, sender: Sender, record: &Record, message: Notice) {
    players::protect_from_changes_in(world, record.area);
    if let Some(reader) = sender.reader() {
        outbox::confirm(world, reader);
    }
    let place = |BlockPos { x, y, z }| format!("{x}, {y}, {z}");
    let message = message
        .with("count", record.changed)
        .with("from", place(record.area.low))
        .with("to", place(record.area.high));
    sender.reply(world, message);
    if record.spared > 0 {
        sender.reply(
            world,
            notice("world.paste.spared").with("count", record.spared),
        );
    }
}
