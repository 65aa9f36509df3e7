//! The rest of a waiting chain, kept with its player.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::world::World;
use serde::{Deserialize, Serialize};

use super::running_chain::{LONGEST_WAIT, RunningChain};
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
struct StoredChain {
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

pub(super) fn update(
    world: &mut World,
    player: Player,
    running: &mut RunningChain,
    wait: Duration,
) {
    let steps = running.arriving.iter().chain(&running.steps);
    if !steps.clone().any(|token| token.verb.lasts) {
        if let Some(name) = running.stored_as.take() {
            player.remove(world, &name);
        }
        return;
    }
    if steps.clone().any(|token| token.verb.changes) {
        outbox::confirm(world, player);
    }
    let rest = StoredChain {
        reason: running.reason.clone(),
        due: clock::now(world).after(wait).0,
        steps: steps.map(|token| token.written.clone()).collect(),
        after_scene: running.after_scene,
        values: running.tokens.to_plain(),
        is_unearned: running.is_unearned,
    };
    let free = || {
        (0..)
            .map(|number| format!("{PREFIX}{number}"))
            .find(|name| !player.has(world, name))
    };
    running.stored_as = running.stored_as.take().or_else(free);
    if let (Some(name), Ok(text)) = (&running.stored_as, serde_json::to_string(&rest)) {
        player.set(world, name, text);
    }
}

/// One whose changes name something that is gone, such as a chain or a verb, stays stored.
pub(super) fn restore(world: &World, player: Player) -> Vec<RunningChain> {
    let restore = |name: String| {
        let running = read(world, player, player.text(world, &name)?);
        if running.is_none() {
            tracing::warn!(
                "{}'s `{name}` cannot run here, and is kept",
                player.name(world)
            );
        }
        Some(RunningChain {
            stored_as: Some(name),
            ..running?
        })
    };
    names(world, player)
        .into_iter()
        .filter_map(restore)
        .collect()
}

fn read(world: &World, player: Player, text: &str) -> Option<RunningChain> {
    let StoredChain {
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
            .filter(|token| !token.verb.changes || token.can_run(world))
            .map(Arc::new)
    });
    let left = clock::now(world).until(Timestamp(due)).min(LONGEST_WAIT);
    let steps = steps.collect::<Option<_>>()?;
    let tokens = Tokens::from_plain(values);
    let wait = if after_scene.is_some() {
        Duration::ZERO
    } else {
        left
    };
    Some(RunningChain {
        after_scene,
        is_unearned,
        is_skipping: after_scene.is_some(),
        due: clock::uptime(world) + wait,
        ..RunningChain::new(steps, reason, tokens, Lineage::new(player, None))
    })
}
