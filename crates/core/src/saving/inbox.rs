//! Changes to players who are not held here. A letter is stored with the change that sent it, and
//! deleted with the change that it makes, so it takes effect exactly once.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::{Letter, Post, Posted, Saving, Who, hurry, server_id};
use crate::commands::{self, Author, Standing};
use crate::events::ReloadEvent;
use crate::messages::notice;
use crate::money::{self, Payment};
use crate::outbox;
use crate::player::{self, Player};

/// Stored as JSON, so its shape is part of the database format.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Body {
    Command {
        words: Vec<String>,
        by: Author,
        /// That of a player who typed it, who may have left by the time that it runs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        standing: Option<Standing>,
    },
    Payment(Payment),
    /// The player is logging in to this other server, and must leave the one that holds them.
    Eviction {
        to: String,
    },
}

pub(crate) fn post(
    world: &mut World,
    to: Who,
    body: &Body,
    waits: bool,
    then: impl FnOnce(&mut World, Posted) + Send + Sync + 'static,
) {
    let body = serde_json::to_string(body).unwrap_or_default();
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.posts.push(Post {
        to: to.clone(),
        body,
        waits,
    });
    saving.waiting.posts.push((to, Box::new(then)));
    hurry(world);
}

/// Whether a letter to the player is still on its way, which a direct change would overtake.
pub(crate) fn is_expected(world: &World, player: Player) -> bool {
    let saving = world.resource::<Saving>();
    let flying = saving
        .flight
        .iter()
        .flat_map(|flight| &flight.waiting.posts);
    flying
        .chain(&saving.waiting.posts)
        .any(|(who, _)| who.is(world, player))
}

/// `then` is told whether the row was still there, and beyond the reach of every other server.
pub(crate) fn cancel(
    world: &mut World,
    id: String,
    then: impl FnOnce(&mut World, bool) + Send + Sync + 'static,
) {
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.cancellations.push(id);
    saving.waiting.cancellations.push(Box::new(then));
    hurry(world);
}

pub(crate) fn retry_after_reload(world: &mut World, _: &ReloadEvent) {
    world.resource_mut::<Saving>().draft.retries_parked = true;
    hurry(world);
}

pub(super) fn open(world: &mut World, letter: Letter) {
    let Some(player) = player::by_uuid(world, letter.to) else {
        return;
    };
    let applied = outbox::act(world, |world| match serde_json::from_str(&letter.body) {
        Ok(Body::Command {
            words,
            by,
            standing,
        }) => commands::run_letter(world, player, &words, &by, standing),
        Ok(Body::Payment(payment)) => player
            .check_readable(world)
            .and_then(|()| money::receive(world, player, payment)),
        Ok(Body::Eviction { to }) => {
            if to != server_id(world) && player.is_online(world) {
                notice("core.login.elsewhere").kick(world, player);
            }
            Ok(())
        }
        Err(_) => Err(notice("core.inbox.unreadable")),
    });
    match applied {
        Ok(()) => world.resource_mut::<Saving>().draft.applied.push(letter.id),
        Err(cause) => {
            let (name, cause) = (player.name(world), cause.bare(world).plain());
            tracing::warn!(
                "kept for {name}; see /rungstone inbox: {} ({cause})",
                letter.body
            );
            world.resource_mut::<Saving>().draft.parked.push(letter.id);
        }
    }
    hurry(world);
}
