//! Changes to players who are not held here. A letter is stored with the change that sent it, and
//! deleted with the change that it makes, so it takes effect exactly once.

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::{Letter, Post, Posted, Saving, Who, hurry, server_id};
use crate::commands::{self, Author};
use crate::messages::notice;
use crate::money::{self, Payment};
use crate::outbox;
use crate::player::{self, Player, Unreadable};

/// Stored as JSON, so its shape is part of the database format.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Body {
    Command {
        words: Vec<String>,
        by: Author,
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
    saving.draft.posts.push(Post { to: to.clone(), body, waits });
    saving.waiting.posts.push((to, Box::new(then)));
    hurry(world);
}

/// Whether a letter to the player is still on its way, which a direct change would overtake.
pub(crate) fn is_expected(world: &World, player: Player) -> bool {
    let saving = world.resource::<Saving>();
    let flying = saving.flight.iter().flat_map(|flight| &flight.waiting.posts);
    flying.chain(&saving.waiting.posts).any(|(who, _)| who.is(world, player))
}

pub(super) fn open(world: &mut World, letter: Letter) {
    let Some(player) = player::by_uuid(world, letter.to) else { return };
    let is_applied = outbox::act(world, |world| match serde_json::from_str(&letter.body) {
        _ if world.get::<Unreadable>(player.entity()).is_some() => false,
        Ok(Body::Command { words, by }) => commands::run_letter(world, player, words, &by),
        Ok(Body::Payment(payment)) => money::receive(world, player, payment),
        Ok(Body::Eviction { to }) => {
            if to != server_id(world) && player.is_online(world) {
                notice("core.login.elsewhere").kick(world, player);
            }
            true
        }
        Err(_) => false,
    });
    let draft = &mut world.resource_mut::<Saving>().into_inner().draft;
    if is_applied {
        draft.applied.push(letter.id);
    } else {
        tracing::warn!("kept until the next start, for {}: {}", letter.to, letter.body);
        draft.parked.push(letter.id);
    }
    hurry(world);
}
