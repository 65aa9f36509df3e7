//! The life of a connection. It stays out of Valence's world until its profile has arrived, so a
//! refused login is never seen by anyone, and it lingers after a kick so that the reason is read.

use std::time::Duration;

use rungstone_core::saving::login::{self, AdmitEvent, LoginRules, RefuseEvent};
use rungstone_core::state::player::{self, Player};
use rungstone_core::text::Styled;
use rungstone_core::text::messages::notice;
use rustc_hash::FxHashMap;
use valence::client::ClientBundle;
use valence::keepalive::KeepaliveSettings;
use valence::prelude::*;
use valence::protocol::packets::play::DisconnectS2c;
use valence::protocol::{Encode, WritePacket};

use crate::guard::{self, Line};
use crate::input::Allowance;
use crate::limbo::InLimbo;
use crate::movement::Trail;
use crate::network::Traffic;
use crate::output;

const LINGER_TICKS: u32 = 5;
/// A client gives up after 30 seconds of silence.
const MAX_WAIT_TICKS: u32 = 25 * 20;
/// Longer than it takes to take over from a server that has died.
const MAX_LIMBO_TICKS: u32 = 60 * 20;
/// The game's own server waits as long for the answer to a keep-alive.
const KEEP_ALIVE_PERIOD: Duration = Duration::from_secs(15);
/// What a client's debug screen calls the server.
const BRAND: &str = "Rungstone";

/// In chunks. A client asks for its own, up to 32.
#[derive(Resource)]
pub struct MaxViewDistance(pub u8);

impl Default for MaxViewDistance {
    fn default() -> Self {
        Self(8)
    }
}

/// Kept apart from the player's entity, which may be let go before their last outputs are sent.
#[derive(Resource, Default)]
pub(crate) struct Connections(pub(crate) FxHashMap<Player, Entity>);

/// On a client that is in play.
#[derive(Component, Clone, Copy)]
pub(crate) struct Plays(pub(crate) Player);

#[derive(Component)]
pub(crate) struct Waiting {
    bundle: Box<ClientBundle>,
    ticks: u32,
}

impl Waiting {
    /// The one that the client was told is its own.
    pub(crate) fn uuid(&self) -> Uuid {
        self.bundle.player.uuid.0
    }

    pub(crate) fn send(&mut self, write: impl FnOnce(&mut Client)) {
        write(&mut self.bundle.client);
        _ = self.bundle.client.flush_packets();
    }
}

#[derive(Component)]
pub(crate) struct Closing {
    ticks_left: u32,
}

/// Valence's entity for a player who is online.
pub fn client_of(world: &World, player: Player) -> Option<Entity> {
    world.resource::<Connections>().0.get(&player).copied()
}

/// The player that one of Valence's clients plays as.
pub fn player_of(world: &World, client: Entity) -> Option<Player> {
    world.get::<Plays>(client).map(|plays| plays.0)
}

pub fn with_client(world: &mut World, player: Player, write: impl FnOnce(&mut Client)) {
    if let Some(mut client) = client_of(world, player).and_then(|it| world.get_mut::<Client>(it)) {
        write(&mut client);
    }
}

/// Whether the last connection has closed.
pub fn is_deserted(world: &mut World) -> bool {
    world.query::<&Line>().iter(world).next().is_none()
}

/// For an embedder with Valence's own networking, whose default drops a client with a frozen window.
pub(crate) fn allow_slow_keep_alives(settings: Option<ResMut<KeepaliveSettings>>) {
    let valences = KeepaliveSettings::default().period;
    if let Some(mut settings) = settings.filter(|settings| settings.period == valences) {
        settings.period = KEEP_ALIVE_PERIOD;
    }
}

pub(crate) fn accept(
    world: &mut World,
    new: &mut QueryState<Entity, (With<Client>, Without<Line>)>,
) {
    for entity in new.iter(world).collect::<Vec<_>>() {
        let Some(bundle) = world.entity_mut(entity).take::<ClientBundle>() else {
            continue;
        };
        let traffic = world.entity_mut(entity).take::<Traffic>();
        world.despawn(entity);
        let (bundle, line) = guard::wrap(bundle, world);
        let name = bundle.username.0.clone();
        let uuid = match world.get_resource::<LoginRules>() {
            Some(rules) if rules.names_are_identity => player::offline_uuid(&name),
            _ => bundle.player.uuid.0,
        };
        let ticket = world
            .spawn((
                line,
                Waiting {
                    bundle: Box::new(bundle),
                    ticks: 0,
                },
            ))
            .id();
        if let Some(traffic) = traffic {
            world.entity_mut(ticket).insert(traffic);
        }
        if player::is_valid_name(&name) {
            login::request_login(world, ticket, uuid, &name);
        } else {
            close(world, ticket, &notice("core.login.bad-name").bare(world));
        }
    }
}

pub(crate) fn admit(world: &mut World, &AdmitEvent { ticket, player }: &AdmitEvent) {
    if let Some(earlier) = client_of(world, player) {
        disconnect(world, earlier, &notice("core.login.elsewhere").bare(world));
    }
    let most = world.resource::<MaxViewDistance>().0;
    let Some(mut entity) = world.get_entity_mut(ticket) else {
        return;
    };
    if let Some(Waiting { mut bundle, .. }) = entity.take() {
        bundle.view_distance.set(most);
        send_brand(&mut bundle.client);
        entity.insert((
            *bundle,
            Plays(player),
            Allowance::default(),
            Trail::default(),
            output::Shown::default(),
        ));
        world.resource_mut::<Connections>().0.insert(player, ticket);
        output::locale::await_locale(world, ticket);
    }
}

/// Valence puts its join packet in front of this.
fn send_brand(client: &mut Client) {
    let mut brand = Vec::new();
    _ = BRAND.encode(&mut brand);
    client.send_custom_payload(ident!("brand"), &brand);
}

pub(crate) fn refuse(world: &mut World, event: &RefuseEvent) {
    disconnect(world, event.ticket, &event.reason);
}

/// Ends the connection, and with it the player's session or their login. The reason is empty if
/// the client has gone.
pub(crate) fn close(world: &mut World, client: Entity, reason: &Styled) {
    match player_of(world, client) {
        Some(player) => {
            // The player's profile may have been let go by now.
            if let Some(name) = world.get::<Username>(client).filter(|_| !reason.is_empty()) {
                tracing::info!("{} was disconnected: {}", name.0, reason.plain());
            }
            login::quit(world, player);
        }
        None => login::cancel_login(world, client),
    }
    disconnect(world, client, reason);
}

fn disconnect(world: &mut World, client: Entity, reason: &Styled) {
    let Some(mut entity) = world.get_entity_mut(client) else {
        return;
    };
    let packet = DisconnectS2c {
        reason: reason.to_text().into(),
    };
    if let Some(mut waiting) = entity.get_mut::<Waiting>() {
        waiting.send(|client| client.write_packet(&packet));
    } else if let Some(mut client) = entity.get_mut::<Client>() {
        client.write_packet(&packet);
    }
    // Leaving the layer now and despawning later keeps the two out of one tick, which would panic.
    if let Some(mut layer) = entity.get_mut::<EntityLayerId>() {
        *layer = EntityLayerId::default();
    }
    if let Some(Plays(player)) = entity
        .insert(Closing {
            ticks_left: LINGER_TICKS,
        })
        .take()
    {
        world.resource_mut::<Connections>().0.remove(&player);
    }
}

pub(crate) fn watch(
    world: &mut World,
    open: &mut QueryState<
        (
            Entity,
            &Line,
            Option<&Client>,
            Option<&mut Waiting>,
            Option<&InLimbo>,
        ),
        Without<Closing>,
    >,
) {
    let mut ended = Vec::new();
    for (entity, line, client, waiting, limbo) in open.iter_mut(world) {
        let waited = waiting.map(|mut waiting| {
            waiting.ticks += 1;
            waiting.ticks
        });
        if line.is_abused() {
            ended.push((entity, Some(notice("core.connection.flood"))));
        } else if waited.is_some_and(|ticks| ticks > MAX_LIMBO_TICKS) {
            ended.push((entity, Some(notice("core.login.held"))));
        } else if limbo.is_none() && waited.is_some_and(|ticks| ticks > MAX_WAIT_TICKS) {
            ended.push((entity, Some(notice("core.login.stalled"))));
        } else if line.is_closed() || (client.is_none() && waited.is_none()) {
            ended.push((entity, None));
        }
    }
    for (entity, reason) in ended {
        close(
            world,
            entity,
            &reason.map(|it| it.bare(world)).unwrap_or_default(),
        );
    }

    let mut closing = world.query_filtered::<(Entity, &mut Closing), Without<Despawned>>();
    let count_down = |(entity, mut closing): (Entity, Mut<Closing>)| {
        closing.ticks_left = closing.ticks_left.saturating_sub(1);
        (closing.ticks_left == 0).then_some(entity)
    };
    for entity in closing
        .iter_mut(world)
        .filter_map(count_down)
        .collect::<Vec<_>>()
    {
        despawn(world, entity);
    }
}

fn despawn(world: &mut World, client: Entity) {
    let uuid = world.get::<UniqueId>(client).copied();
    let mut playing = world.query_filtered::<&UniqueId, With<Plays>>();
    let is_back = playing.iter(world).any(|other| Some(*other) == uuid);
    let mut entity = world.entity_mut(client);
    if is_back {
        // Otherwise this would take the newer connection off the tab list.
        entity.remove::<PlayerListEntry>();
    }
    if !entity.contains::<Client>() {
        // Valence dropped it after a missed keep-alive, and no longer knows which chunks it saw.
        entity.remove::<VisibleChunkLayer>();
    }
    entity.insert(Despawned);
}
