//! Keeps players out of a mine's new rock.

use std::time::Duration;

use rungstone_core::model::minecraft::Area;
use rungstone_core::prelude::*;
use rungstone_core::runtime::clock;
use rungstone_core::runtime::events::TickEvent;
use rungstone_core::state::player;
use rustc_hash::FxHashMap;
use valence::prelude::{DVec3, GameMode, Resource};

use crate::config::{Region, WorldConfig};
use crate::mine_exits::{self, Exits};
use crate::{players, terrain};

/// The new rock takes a while to reach clients, and until then they can still fall into its place.
const WATCHED_FOR: Duration = Duration::from_secs(5);

/// The places whose rock has just changed, each with the uptime until which it is watched.
#[derive(Resource, Default)]
pub(super) struct Watched {
    /// By id.
    mines: FxHashMap<String, Duration>,
    /// Where a mine was, and the blocks that it covered are coming back.
    former_mines: Vec<(Area, Duration)>,
}

/// The players in a mine, with where each is. Spectators are left out.
pub(super) fn players_in(world: &World, mine: &Region) -> Vec<(Player, DVec3)> {
    let Some(fill) = terrain::fill(world, &mine.id) else {
        return Vec::new();
    };
    let with_feet = |&player: &Player| Some((player, player.presence(world)?.position));
    let is_inside = |&(player, feet): &(Player, DVec3)| {
        mine_exits::is_inside(fill, feet) && players::mode(world, player) != GameMode::Spectator
    };
    let everyone = player::online(world).iter().filter_map(with_feet);
    everyone.filter(is_inside).collect()
}

/// Moves everyone out of a mine that is being filled.
pub(super) fn clear(world: &mut World, mine: &Region) {
    let inside = players_in(world, mine);
    lift_out(world, mine, &inside);
    for (player, _) in inside {
        notice("world.refilled").send(world, player);
    }
    let until = clock::uptime(world) + WATCHED_FOR;
    let mut watched = world.resource_mut::<Watched>();
    watched.mines.insert(mine.id.clone(), until);
}

/// Call it before a mine is taken away or moved.
pub(super) fn watch_former_place(world: &mut World, id: &str) {
    let until = clock::uptime(world) + WATCHED_FOR;
    let place = terrain::fill(world, id).map(|fill| (fill.area, until));
    world.resource_mut::<Watched>().former_mines.extend(place);
}

pub(super) fn dig_out_latecomers(world: &mut World, _: &TickEvent) {
    let now = clock::uptime(world);
    let is_refilling = terrain::is_refilling(world);
    let mut watched = world.resource_mut::<Watched>();
    let is_watched = |until: Duration| is_refilling || now < until;
    watched.mines.retain(|_, until| is_watched(*until));
    watched.former_mines.retain(|&(_, until)| is_watched(until));
    let ids: Vec<String> = watched.mines.keys().cloned().collect();
    let former_mines = watched.former_mines.clone();

    let config = world.config::<WorldConfig>();
    for mine in ids.iter().filter_map(|id| config.region(id)) {
        let mut buried = players_in(world, mine);
        buried.retain(|&(_, feet)| mine_exits::is_buried(world, feet));
        lift_out(world, mine, &buried);
    }
    for (area, _) in former_mines {
        players::protect_from_changes_in(world, area);
    }
}

fn lift_out(world: &mut World, mine: &Region, players: &[(Player, DVec3)]) {
    let exits = Exits::default();
    for &(player, feet) in players {
        let exit = exits.nearest(world, mine, feet);
        let exit = exit.unwrap_or_else(|| players::spawn_place(world).position);
        players::teleport(world, player, exit, None);
    }
}
