//! Asks the core for a new connection's profile, and then lets the client in or turns it away.

use rungstone_core::saving::login::{self, AdmitEvent, LoginRules, RefuseEvent};
use rungstone_core::state::player;
use rungstone_core::text::messages::notice;
use valence::client::ClientBundle;
use valence::prelude::*;
use valence::protocol::Encode;

use crate::clients::{ClientsByPlayer, MaxViewDistance, PlayerLink, client_of};
use crate::connection::closing::{close, disconnect};
use crate::connection::guard::{self, ConnectionFlags};
use crate::connection::network::Traffic;
use crate::connection::waiting::Waiting;
use crate::input::movement::LastBlock;
use crate::input::typing::TypingLimit;
use crate::output;
use crate::tracking::sight::Sight;

/// What a client's debug screen calls the server.
const BRAND: &str = "Rungstone";

/// Takes each new client out of Valence's world, and asks the core for its profile.
pub(crate) fn accept(
    world: &mut World,
    new: &mut QueryState<Entity, (With<Client>, Without<ConnectionFlags>)>,
) {
    for entity in new.iter(world).collect::<Vec<_>>() {
        let Some(bundle) = world.entity_mut(entity).take::<ClientBundle>() else {
            continue;
        };
        let traffic = world.entity_mut(entity).take::<Traffic>();
        world.despawn(entity);
        let (bundle, flags) = guard::wrap(bundle, world);
        let name = bundle.username.0.clone();
        let uuid = match world.get_resource::<LoginRules>() {
            Some(rules) if rules.names_are_identity => player::offline_uuid(&name),
            _ => bundle.player.uuid.0,
        };
        let address = login::Address(bundle.ip.0);
        let waiting = Waiting {
            bundle: Box::new(bundle),
            ticks: 0,
        };
        let ticket = world.spawn((flags, waiting, address)).id();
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

/// Puts a waiting client into play, now that its profile has arrived.
pub(crate) fn admit(world: &mut World, &AdmitEvent { ticket, player }: &AdmitEvent) {
    if let Some(earlier) = client_of(world, player) {
        disconnect(world, earlier, &notice("core.login.elsewhere").bare(world));
    }
    let max_distance = world.resource::<MaxViewDistance>().0;
    let Some(mut entity) = world.get_entity_mut(ticket) else {
        return;
    };
    if let Some(Waiting { mut bundle, .. }) = entity.take() {
        bundle.view_distance.set(max_distance);
        send_brand(&mut bundle.client);
        entity.insert((
            *bundle,
            PlayerLink(player),
            TypingLimit::default(),
            LastBlock::default(),
            Sight::default(),
            output::shown::Shown::default(),
        ));
        world
            .resource_mut::<ClientsByPlayer>()
            .0
            .insert(player, ticket);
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
