//! Changes to players who are not held here. An entry is stored with the change that sent it, and
//! deleted with the change that it makes, so it takes effect exactly once.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use rungstone_store::contract::{InboxEntry, NewInboxEntry, PlayerRef, PostOutcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::queue::{Saving, save_soon};
use crate::runtime::action;
use crate::runtime::events::ReloadEvent;
use crate::state::player::{self, Player};
use crate::text::messages::{Notice, notice};

/// One kind of thing that an inbox carries. It is stored as the JSON `{"<KIND>": <itself>}`, so its
/// shape is part of the database format.
pub trait InboxMessage: Serialize + DeserializeOwned {
    const KIND: &'static str;

    /// Makes the change. A refusal means that the entry must be kept for later.
    fn apply(self, world: &mut World, player: Player) -> Result<(), Notice>;
}

/// Applies an entry's body, or gives `None` if that is of another kind.
type Handler = fn(&mut World, Player, &str) -> Option<Result<(), Notice>>;

#[derive(Resource, Default)]
pub(super) struct Handlers(Vec<(&'static str, Handler)>);

/// Lets the inbox apply messages of this kind.
pub fn register<M: InboxMessage>(world: &mut World) {
    let handler: Handler = |world, player, body| Some(decode::<M>(body)?.apply(world, player));
    world.resource_mut::<Handlers>().0.push((M::KIND, handler));
}

/// Whether an entry's body is of a kind that this server can apply.
pub(crate) fn is_known(world: &World, body: &str) -> bool {
    let mut kinds = world.resource::<Handlers>().0.iter();
    kinds.any(|(kind, _)| body.starts_with(&format!("{{\"{kind}\":")))
}

/// The message in an entry's body, if it is of this kind.
pub(crate) fn decode<M: InboxMessage>(body: &str) -> Option<M> {
    serde_json::from_str::<BTreeMap<String, M>>(body)
        .ok()?
        .remove(M::KIND)
}

/// Puts a message in a player's inbox. With `waits`, an entry for a name that has never joined is
/// kept for the first who has it.
pub fn post<M: InboxMessage>(
    world: &mut World,
    to: PlayerRef,
    message: &M,
    waits: bool,
    then: impl FnOnce(&mut World, PostOutcome) + Send + Sync + 'static,
) {
    let body = serde_json::to_string(&BTreeMap::from([(M::KIND, message)])).unwrap_or_default();
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.posts.push(NewInboxEntry {
        to: to.clone(),
        body,
        waits,
    });
    saving.waiting.posts.push((to, Box::new(then)));
    save_soon(world);
}

/// Whether an entry to the player is still on its way, which a direct change would overtake.
pub(crate) fn is_expected(world: &World, player: Player) -> bool {
    let saving = world.resource::<Saving>();
    let flying = saving
        .flight
        .iter()
        .flat_map(|flight| &flight.waiting.posts);
    flying
        .chain(&saving.waiting.posts)
        .any(|(who, _)| player::is_named(world, player, who))
}

/// Deletes an entry. `then` is told whether it was still there, and beyond the reach of every other
/// server.
pub(crate) fn cancel(
    world: &mut World,
    id: String,
    then: impl FnOnce(&mut World, bool) + Send + Sync + 'static,
) {
    let mut saving = world.resource_mut::<Saving>();
    saving.draft.cancellations.push(id);
    saving.waiting.cancellations.push(Box::new(then));
    save_soon(world);
}

/// Tries the refused entries again, since the new files may allow them.
pub(crate) fn retry_after_reload(world: &mut World, _: &ReloadEvent) {
    world.resource_mut::<Saving>().draft.retries_parked = true;
    save_soon(world);
}

/// Applies an entry and has it deleted, or keeps it for later if it is refused.
pub(super) fn apply_entry(world: &mut World, entry: InboxEntry) {
    let Some(player) = player::by_uuid(world, entry.to) else {
        return;
    };
    let handlers = world.resource::<Handlers>().0.clone();
    let applied = action::run(world, |world| {
        let outcome = handlers
            .iter()
            .find_map(|(_, handler)| handler(world, player, &entry.body));
        outcome.unwrap_or_else(|| Err(notice("core.inbox.unreadable")))
    });
    match applied {
        Ok(()) => world.resource_mut::<Saving>().draft.applied.push(entry.id),
        Err(cause) => {
            let name = player.name(world);
            let cause = cause.bare(world).plain();
            tracing::warn!(
                "kept for {name}; see /rungstone inbox: {} ({cause})",
                entry.body
            );
            world.resource_mut::<Saving>().draft.parked.push(entry.id);
        }
    }
    save_soon(world);
}
