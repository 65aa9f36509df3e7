//! A player's body: where it is, what mode it is in, and what it can reach.

use rungstone_core::config::Configs;
use rungstone_core::runtime::events::CheckpointEvent;
use rungstone_core::state;
use rungstone_core::state::events::{JoinEvent, PlayerSecondEvent, QuitEvent};
use rungstone_core::state::holder::{Holder, ThisServer};
use rungstone_core::state::player::{self, Player};
use rungstone_core::state::presence::Presence;
use rungstone_core::text::messages::Notice;
use rungstone_core::view::effect::Effect;
use rungstone_core::view::outbox;
use rungstone_core::view::output::Output;
use rungstone_core::{Extend, saving};
use rungstone_host::{TimeOfDay, client_of};
use valence::prelude::*;

use crate::blocks::centre;
use crate::config::Settings;
use crate::{health, nearby, regions, terrain};

/// In one packet, as vanilla servers allow.
pub(crate) const LONGEST_STEP: f64 = 10.0;
pub(crate) const HALF_WIDTH: f64 = 0.3;
const MODE: &str = "world.mode";
const TIME: &str = "world.time";
const NOON: i64 = 6000;

pub(crate) const MODES: [(&str, GameMode); 4] = [
    ("survival", GameMode::Survival),
    ("creative", GameMode::Creative),
    ("adventure", GameMode::Adventure),
    ("spectator", GameMode::Spectator),
];

pub(crate) struct PlayersPlugin;

impl Plugin for PlayersPlugin {
    fn build(&self, app: &mut App) {
        app.on(enter)
            .on(|world, &PlayerSecondEvent(player)| remember_place(world, player))
            .on(|world, &QuitEvent(player)| remember_place(world, player))
            .on(remember_places_of_confirmed);
    }
}

/// A place and the way to look from it, stored as `x y z yaw pitch`.
#[derive(Clone, Copy)]
pub(crate) struct Place(pub(crate) DVec3, pub(crate) Look);

impl Place {
    pub(crate) fn of(presence: &Presence) -> Self {
        Self(presence.position, Look::new(presence.yaw, presence.pitch))
    }

    fn write(self) -> String {
        let Self(DVec3 { x, y, z }, Look { yaw, pitch }) = self;
        format!("{x} {y} {z} {yaw} {pitch}")
    }

    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<f64> = text
            .split(' ')
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        let [x, y, z, yaw, pitch] = numbers.try_into().ok()?;
        Some(Self(
            DVec3::new(x, y, z),
            Look::new(yaw as f32, pitch as f32),
        ))
    }
}

/// Where `/setspawn` put it, or else the file, or else the base world.
pub(crate) fn spawn_place(world: &World) -> Place {
    let set = ThisServer
        .text(world, &terrain::key(world, "spawn"))
        .and_then(Place::parse);
    let block = world
        .config::<Settings>()
        .spawn
        .unwrap_or_else(|| terrain::base_spawn(world));
    set.unwrap_or(Place(centre(block) - DVec3::Y * 0.5, Look::default()))
}

pub(crate) fn set_spawn(world: &mut World, place: Place) {
    ThisServer.set(world, &terrain::key(world, "spawn"), place.write());
}

fn place_key(world: &World) -> String {
    terrain::key(world, &format!("place.{}", saving::server_id(world)))
}

fn remember_place(world: &mut World, player: Player) {
    if let Some(place) = player.presence(world).map(Place::of) {
        player.set(world, &place_key(world), place.write());
    }
}

/// After a crash a player is where they were when something was last confirmed to them, or later.
fn remember_places_of_confirmed(world: &mut World, _: &CheckpointEvent) {
    let confirmed = player::online(world)
        .iter()
        .copied()
        .filter(|&it| !outbox::is_saved(world, it));
    confirmed
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|player| remember_place(world, player));
}

fn enter(world: &mut World, &JoinEvent(player): &JoinEvent) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    let (layer, spawn) = (terrain::layer(world), spawn_place(world));
    let compass = RespawnPosition {
        pos: BlockPos::from_pos(spawn.0),
        yaw: spawn.1.yaw,
    };
    let layers = (
        EntityLayerId(layer),
        VisibleChunkLayer(layer),
        VisibleEntityLayers([layer].into()),
    );
    world.entity_mut(client).insert((
        layers,
        compass,
        terrain::Streamed::default(),
        nearby::Onlooker::default(),
    ));

    let stored = player.text(world, &place_key(world)).and_then(Place::parse);
    let Place(position, look) = stored
        .filter(|_| !health::left_dead(world, player))
        .unwrap_or(spawn);
    teleport(
        world,
        player,
        regions::safe_return(world, position),
        Some(look),
    );
    let mode = MODES
        .iter()
        .find(|(name, _)| player.text(world, MODE) == Some(name));
    apply_mode(
        world,
        player,
        mode.map_or(GameMode::Survival, |(_, mode)| *mode),
    );
    send_time(world, player);
}

pub(crate) fn teleport(world: &mut World, player: Player, to: DVec3, look: Option<Look>) {
    state::teleport(world, player, to, look.map(|look| (look.yaw, look.pitch)));
}

pub(crate) fn mode(world: &World, player: Player) -> GameMode {
    client_of(world, player)
        .and_then(|client| world.get(client).copied())
        .unwrap_or_default()
}

pub(crate) fn set_mode(world: &mut World, player: Player, (name, mode): (&str, GameMode)) {
    player.set(world, MODE, name);
    apply_mode(world, player, mode);
}

fn apply_mode(world: &mut World, player: Player, mode: GameMode) {
    let Some(client) = client_of(world, player) else {
        return;
    };
    world.entity_mut(client).insert(mode);
    if let Some(mut presence) = world.get_mut::<Presence>(player.entity()) {
        presence.is_creative = mode == GameMode::Creative;
    }
    // A creative player sees their own armor without its skin.
    rungstone_core::goods::inventory::resend(world, player);
}

pub(crate) fn is_creative(world: &World, player: Player) -> bool {
    mode(world, player) == GameMode::Creative
}

/// Alive, and not a spectator.
pub(crate) fn is_embodied(world: &World, player: Player) -> bool {
    player.presence(world).is_some_and(|it| it.health > 0.0)
        && mode(world, player) != GameMode::Spectator
}

/// Whether the player may change blocks at all.
pub(crate) fn can_work(world: &World, player: Player) -> bool {
    is_embodied(world, player) && mode(world, player) != GameMode::Adventure
}

/// The corners of the square that a player stands on.
pub(crate) fn corners(feet: DVec3) -> [DVec3; 4] {
    let signs = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    signs.map(|(x, z)| feet + DVec3::new(x, 0.0, z) * HALF_WIDTH)
}

pub(crate) fn reaches(world: &World, player: Player, target: DVec3) -> bool {
    player.presence(world).is_some_and(|it| it.reaches(target))
}

/// Shown above the hotbar, since a held button would fill the chat with it.
pub(crate) fn hint(world: &mut World, player: Player, hint: Notice) {
    let text = hint.about(player).bare(world);
    outbox::send_refusal(
        world,
        player,
        Output::Effect(Effect::ActionBar { text, ticks: 0 }),
    );
}

pub(crate) fn time(world: &World) -> i64 {
    ThisServer.number(world, TIME).unwrap_or(NOON)
}

pub(crate) fn set_time(world: &mut World, time: i64) {
    ThisServer.set(world, TIME, time.rem_euclid(24_000));
    player::online(world)
        .to_vec()
        .into_iter()
        .for_each(|player| send_time(world, player));
}

fn send_time(world: &mut World, player: Player) {
    world.insert_resource(TimeOfDay(time(world)));
    rungstone_host::send_time(world, player);
}
