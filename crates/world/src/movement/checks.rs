//! Judges each move, and sends the player back if it is impossible or forbidden.

use rungstone_core::config::Configs;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::Area;
use rungstone_core::runtime::clock;
use rungstone_core::state::events::TeleportEvent;
use rungstone_core::state::player::Player;
use rungstone_host::events::MoveEvent;
use rungstone_host::{blocks_as_shown, put_back};
use valence::math::Vec3Swizzles;
use valence::prelude::*;

use super::flight::{Flight, Footing};
use super::surroundings::{Floor, Medium, Surroundings, blocks_of_move};
use crate::config::WorldConfig;
use crate::hitbox::LONGEST_STEP;
use crate::{players, protection, terrain};

/// In blocks a tick: about twice a sprinting jump, and a spectator's fastest, which is more than a
/// dive with an elytra gives.
const WALKING_SPEED: f64 = 0.75;

const FLYING_SPEED: f64 = 5.0;

/// So many ticks of travel may arrive at once after a stall.
const TRAVEL_BURST: f64 = 100.0;

/// A client stands up a tick or two after it could.
const MOVES_TO_STAND_UP: u8 = 3;

const OPEN_GROUND_TICKS: f64 = 4.0;

/// What the checks remember of a player's earlier moves.
#[derive(Component, Clone, Copy)]
struct MoveState {
    /// The tick by which the player could honestly have come as far as they have.
    paid_until: f64,
    flight: Flight,
    /// For this many more moves the player may be lying flat.
    flat_moves: u8,
    open_ground: Option<OpenGround>,
}

/// Blocks that were lately found to have a floor and nothing in the way. Most moves stay within
/// those of the move before, and reading blocks is the costly part of the check.
#[derive(Clone, Copy)]
struct OpenGround {
    blocks: Area,
    floor: Floor,
    /// The height of the feet.
    y: f64,
    /// The tick from which the blocks must be read again.
    until: f64,
}

enum Verdict {
    Allowed(MoveState),
    /// The player stays where they were.
    Blocked,
    /// The player goes back to where they last stood.
    Flying,
    /// The player has nowhere to stand, and goes to the spawn.
    Stranded,
}

/// Forgets a player's flight when they are teleported.
pub(super) fn start_again(world: &mut World, &TeleportEvent { player, .. }: &TeleportEvent) {
    let Some(place) = player.presence(world).map(|presence| presence.position) else {
        return;
    };
    let paid_until = world
        .get::<MoveState>(player.entity())
        .map_or(0.0, |motion| motion.paid_until);
    let state = MoveState {
        paid_until,
        flight: Flight::starting_at(place),
        flat_moves: 0,
        open_ground: None,
    };
    player.insert(world, state);
}

/// Whether a move may stand. If not, the player has been sent back.
pub(super) fn check(world: &mut World, event: &MoveEvent) -> bool {
    let &MoveEvent {
        player, from, to, ..
    } = event;
    let Some(&before) = world.get::<MoveState>(player.entity()) else {
        return true;
    };
    let mut verdict = judge(world, event, before);
    if let Verdict::Allowed(_) = verdict
        && let Err(refusal) = protection::check_entry(world, player, from, to)
    {
        players::hint(world, player, refusal);
        // Someone who drops in from above would otherwise hang there, or drop in for ever.
        let is_dropping_in = before.flight.is_airborne() || to.y < from.y;
        verdict = if !is_dropping_in || players::can_fly(world, player) {
            Verdict::Blocked
        } else if has_footing(world, before.flight.take_off()) {
            Verdict::Flying
        } else {
            Verdict::Stranded
        };
    }
    match verdict {
        Verdict::Allowed(after) => player.insert(world, after),
        Verdict::Blocked => put_back(world, player),
        Verdict::Flying => players::teleport(world, player, before.flight.take_off(), None),
        Verdict::Stranded => {
            players::teleport(world, player, players::spawn_place(world).position, None)
        }
    }
    matches!(verdict, Verdict::Allowed(_))
}

fn judge(world: &World, event: &MoveEvent, before: MoveState) -> Verdict {
    let &MoveEvent {
        player, from, to, ..
    } = event;
    let is_flier = players::can_fly(world, player);
    let is_gliding = players::is_gliding(world, player);

    let now = clock::tick(world) as f64;
    let speed = if is_flier || is_gliding {
        FLYING_SPEED
    } else {
        WALKING_SPEED
    };
    let distance = from.xz().distance(to.xz()).max(to.y - from.y);
    let paid_until = before.paid_until.max(now) + distance / speed;
    if from.distance(to) > LONGEST_STEP || paid_until > now + TRAVEL_BURST {
        return Verdict::Blocked;
    }
    let is_checked = world.config::<WorldConfig>().checks_movement;
    if is_flier || !is_checked || terrain::is_awaiting_ground(world, player) {
        return Verdict::Allowed(MoveState {
            paid_until,
            flight: Flight::starting_at(to),
            ..before
        });
    }

    let blocks = blocks_of_move(from, to);
    if let Some(ground) = before
        .open_ground
        .filter(|ground| now < ground.until && !is_gliding)
        && [from.y, to.y] == [ground.y; 2]
        && ground.blocks.overlap(blocks) == Some(blocks)
    {
        let floor = Floor {
            place: DVec3 {
                y: ground.floor.place.y,
                ..to
            },
            ..ground.floor
        };
        let flight = before.flight.after(from, to, None, Some(floor));
        return flight.map_or(Verdict::Flying, |flight| {
            Verdict::Allowed(MoveState {
                paid_until,
                flight,
                ..before
            })
        });
    }

    let apparent = blocks_as_shown(world, player);
    let block = |at| {
        apparent(
            at,
            terrain::block_for(world, player, at).unwrap_or_default(),
        )
    };
    let surroundings = Surroundings::of_move(from, to, block);
    let is_flat = is_gliding || surroundings.makes_one_lie_flat();
    if !surroundings.has_way_through(is_flat || before.flat_moves > 0) {
        return Verdict::Blocked;
    }
    let footing = match surroundings.medium() {
        _ if is_gliding => Some(Footing::Wings {
            climb: to.y - from.y,
        }),
        Some(Medium::Water | Medium::Bubbles) if holds_trident(world, player) => {
            Some(Footing::Riptide)
        }
        Some(Medium::Bubbles) => Some(Footing::Bubbles),
        Some(Medium::Water | Medium::Other) => Some(Footing::Soft),
        None => None,
    };
    let floor = surroundings.floor();
    let Some(flight) = before.flight.after(from, to, footing, floor) else {
        return Verdict::Flying;
    };
    let flat_moves = if is_flat {
        MOVES_TO_STAND_UP
    } else {
        before.flat_moves.saturating_sub(1)
    };
    let is_open = flat_moves == 0 && surroundings.is_open_ground();
    let open_ground = floor.filter(|_| is_open).map(|floor| OpenGround {
        blocks,
        floor,
        y: to.y,
        until: now + OPEN_GROUND_TICKS,
    });
    Verdict::Allowed(MoveState {
        paid_until,
        flight,
        flat_moves,
        open_ground,
    })
}

fn has_footing(world: &World, place: DVec3) -> bool {
    let around = Surroundings::of_move(place, place, |at| {
        terrain::block(world, at).unwrap_or_default()
    });
    around.floor().is_some() || around.medium().is_some()
}

/// A client throws itself with Riptide, and does not ask the server.
fn holds_trident(world: &World, player: Player) -> bool {
    let mut held = [Hand::Main, Hand::Off]
        .into_iter()
        .filter_map(|hand| inventory::held(world, player, hand));
    held.any(|stack| stack.item == ItemKind::Trident)
}
