//! Ends connections. One lingers for a few ticks after a kick, so that the client reads the reason.

use std::time::Duration;

use rungstone_core::saving::login;
use rungstone_core::text::Styled;
use rungstone_core::text::messages::notice;
use valence::keepalive::KeepaliveSettings;
use valence::prelude::*;
use valence::protocol::WritePacket;
use valence::protocol::packets::play::DisconnectS2c;

use super::guard::ConnectionFlags;
use super::waiting::{InLimbo, Waiting};
use crate::clients::{ClientsByPlayer, PlayerLink, player_of};

const LINGER_TICKS: u32 = 5;

/// A client gives up after 30 seconds of silence.
const MAX_WAIT_TICKS: u32 = 25 * 20;

/// Longer than it takes to take over from a server that has died.
const MAX_LIMBO_TICKS: u32 = 60 * 20;

/// The game's own server waits as long for the answer to a keep-alive.
const KEEP_ALIVE_PERIOD: Duration = Duration::from_secs(15);

/// Marks a connection that was sent its disconnect packet, and is despawned soon.
#[derive(Component)]
pub(crate) struct Closing {
    ticks_left: u32,
}

/// Whether the last connection has closed.
pub fn is_deserted(world: &mut World) -> bool {
    world
        .query::<&ConnectionFlags>()
        .iter(world)
        .next()
        .is_none()
}

/// Lengthens Valence's default keep-alive period, which drops a client whose window is frozen.
/// It matters only to an embedder who uses Valence's own networking.
pub(crate) fn allow_slow_keep_alives(settings: Option<ResMut<KeepaliveSettings>>) {
    let default_period = KeepaliveSettings::default().period;
    if let Some(mut settings) = settings.filter(|settings| settings.period == default_period) {
        settings.period = KEEP_ALIVE_PERIOD;
    }
}

/// Closes each connection that has flooded the server, waited too long or gone away.
pub(crate) fn close_finished(
    world: &mut World,
    open: &mut QueryState<
        (
            Entity,
            &ConnectionFlags,
            Option<&Client>,
            Option<&mut Waiting>,
            Option<&InLimbo>,
        ),
        Without<Closing>,
    >,
) {
    let mut ended = Vec::new();
    for (entity, flags, client, waiting, limbo) in open.iter_mut(world) {
        let mut waited = None;
        if let Some(mut waiting) = waiting {
            waiting.ticks += 1;
            waited = Some(waiting.ticks);
        }

        if flags.is_abused() {
            ended.push((entity, Some(notice("core.connection.flood"))));
        } else if waited.is_some_and(|ticks| ticks > MAX_LIMBO_TICKS) {
            ended.push((entity, Some(notice("core.login.held"))));
        } else if limbo.is_none() && waited.is_some_and(|ticks| ticks > MAX_WAIT_TICKS) {
            ended.push((entity, Some(notice("core.login.stalled"))));
        } else if flags.is_closed() || (client.is_none() && waited.is_none()) {
            ended.push((entity, None));
        }
    }

    for (entity, reason) in ended {
        let reason = reason.map(|notice| notice.bare(world)).unwrap_or_default();
        close(world, entity, &reason);
    }
    despawn_closed(world);
}

/// Ends the connection, and with it the player's session or their login. The reason is empty if
/// the client has gone.
pub(crate) fn close(world: &mut World, client: Entity, reason: &Styled) {
    match player_of(world, client) {
        Some(player) => {
            // The player's profile may have been let go by now.
            if !reason.is_empty()
                && let Some(name) = world.get::<Username>(client)
            {
                tracing::info!("{} was disconnected: {}", name.0, reason.plain());
            }
            login::quit(world, player);
        }
        None => login::cancel_login(world, client),
    }
    disconnect(world, client, reason);
}

/// Sends the reason and takes the client out of play, without telling the core.
pub(crate) fn disconnect(world: &mut World, client: Entity, reason: &Styled) {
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
    entity.insert(Closing {
        ticks_left: LINGER_TICKS,
    });
    if let Some(PlayerLink(player)) = entity.take() {
        world.resource_mut::<ClientsByPlayer>().0.remove(&player);
    }
}

/// Despawns each closing connection that has lingered for long enough.
fn despawn_closed(world: &mut World) {
    let mut lingering = world.query_filtered::<(Entity, &mut Closing), Without<Despawned>>();
    let mut due = Vec::new();
    for (entity, mut closing) in lingering.iter_mut(world) {
        closing.ticks_left = closing.ticks_left.saturating_sub(1);
        if closing.ticks_left == 0 {
            due.push(entity);
        }
    }
    for entity in due {
        despawn(world, entity);
    }
}

fn despawn(world: &mut World, client: Entity) {
    let uuid = world.get::<UniqueId>(client).copied();
    let mut playing = world.query_filtered::<&UniqueId, With<PlayerLink>>();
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
