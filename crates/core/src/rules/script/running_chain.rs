//! A chain that has started for one player, and what is left of it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::chain::Chain;
use super::token::Token;
use crate::state::lineage::Lineage;
use crate::text::Tokens;

/// The most that one token can hold its chain.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The tokens that have yet to run, with the values and the cause that the chain started with.
pub(super) struct RunningChain {
    pub(super) steps: VecDeque<Arc<Token>>,
    /// During a cutscene, how many of the steps come after it.
    pub(super) after_scene: Option<usize>,
    pub(super) is_skipping: bool,
    /// The token whose [`Flow::Arrive`] it waits for.
    pub(super) arriving: Option<Arc<Token>>,
    pub(super) reason: String,
    pub(super) tokens: Tokens,
    pub(super) lineage: Lineage,
    /// See [`crate::state::changes::unearned`].
    pub(super) is_unearned: bool,
    /// The uptime at which it goes on.
    pub(super) due: Duration,
    /// The variable that it is stored in.
    pub(super) stored_as: Option<String>,
}

impl RunningChain {
    pub(super) fn new(
        steps: VecDeque<Arc<Token>>,
        reason: String,
        tokens: Tokens,
        lineage: Lineage,
    ) -> Self {
        Self {
            steps,
            after_scene: None,
            is_skipping: false,
            is_unearned: false,
            arriving: None,
            reason,
            tokens,
            lineage,
            due: Duration::ZERO,
            stored_as: None,
        }
    }

    pub(super) fn prepend(&mut self, chain: Chain) {
        for token in chain.tokens.into_iter().rev() {
            self.steps.push_front(token);
        }
    }

    /// Skips the cutscene that it is in. A token that was waiting to arrive runs again.
    pub(super) fn skip(&mut self) {
        if let Some(token) = self.arriving.take() {
            self.steps.push_front(token);
        }
        self.is_skipping = true;
    }
}
