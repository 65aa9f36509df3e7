//! The rest of a waiting chain, kept with its player.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::LONGEST_WAIT;
use super::thread::Thread;
use super::token::Token;
use crate::model::time::Timestamp;
use crate::runtime::clock;
use crate::state::holder::Holder;
use crate::state::lineage::Lineage;
use crate::state::player::Player;
use crate::text::Tokens;
use crate::view::outbox;

const PREFIX: &str = "scripts.waiting.";

/// Its shape is part of the database format. It holds the tokens themselves, so that editing
/// their chain meanwhile cannot change what is owed.
#[derive(Serialize, Deserialize)]
struct Rest {
    reason: String,
    due: i64,
    steps: Vec<String>,
    after_scene: Option<usize>,
    values: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_unearned: bool,
}

pub(super) fn names(world: &World, player: Player) -> Vec<String> {
    player
        .under(world, PREFIX)
        .into_iter()
        .map(|number| format!("{PREFIX}{number}"))
        .collect()
}

pub(super) fn update(world: &mut World, player: Player, thread: &mut Thread, wait: Duration) {
    let steps = thread.arriving.iter().chain(&thread.steps);
    if !steps.clone().any(|token| token.verb.lasts) {
        thread
            .stored_as
            .take()
            .into_iter()
            .for_each(|name| _ = player.remove(world, &name));
        return;
    }
    if steps.clone().any(|token| token.verb.changes) {
        outbox::confirm(world, player);
    }
    let rest = Rest {
        reason: thread.reason.clone(),
        due: clock::now(world).after(wait).0,
        steps: steps.map(|token| token.written.clone()).collect(),
        after_scene: thread.after_scene,
        values: thread.tokens.to_plain(),
        is_unearned: thread.is_unearned,
    };
    let free = || {
        (0..)
            .map(|it| format!("{PREFIX}{it}"))
            .find(|name| !player.has(world, name))
    };
    thread.stored_as = thread.stored_as.take().or_else(free);
    if let (Some(name), Ok(text)) = (&thread.stored_as, serde_json::to_string(&rest)) {
        player.set(world, name, text);
    }
}

/// One whose changes name something that is gone, such as a chain or a verb, stays stored.
pub(super) fn restore(world: &World, player: Player) -> Vec<Thread> {
    let restore = |name: String| {
        let thread = read(world, player, player.text(world, &name)?);
        if thread.is_none() {
            tracing::warn!(
                "{}'s `{name}` cannot run here, and is kept",
                player.name(world)
            );
        }
        Some(Thread {
            stored_as: Some(name),
            ..thread?
        })
    };
    names(world, player)
        .into_iter()
        .filter_map(restore)
        .collect()
}

fn read(world: &World, player: Player, text: &str) -> Option<Thread> {
    let Rest {
        reason,
        due,
        steps,
        after_scene,
        values,
        is_unearned,
    } = serde_json::from_str(text).ok()?;
    let steps = steps
        .iter()
        .map(|written| Token::parse(world, written).ok());
    let steps = steps.map(|token| {
        token
            .filter(|it| !it.verb.changes || it.can_run(world))
            .map(Arc::new)
    });
    let left = clock::now(world).until(Timestamp(due)).min(LONGEST_WAIT);
    let (steps, tokens) = (steps.collect::<Option<_>>()?, Tokens::from_plain(values));
    Some(Thread {
        after_scene,
        is_unearned,
        is_skipping: after_scene.is_some(),
        due: clock::uptime(world)
            + if after_scene.is_some() {
                Duration::ZERO
            } else {
                left
            },
        ..Thread::new(steps, reason, tokens, Lineage::new(player, None))
    })
}
