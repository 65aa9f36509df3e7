//! A chain on its way, for one player.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::world::World;

use super::token::Token;
use super::{Chain, Cue, Fault, Flow, Performed, chain, threads};
use crate::state::lineage::Lineage;
use crate::state::player::Player;
use crate::text::Tokens;
use crate::text::messages::notice;
use crate::view::outbox;

/// The most that one token can hold its chain.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) struct Thread {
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

impl Thread {
    pub(super) fn new(
        steps: VecDeque<Arc<Token>>,
        reason: String,
        tokens: Tokens,
        lineage: Lineage,
    ) -> Self {
        let (after_scene, arriving, stored_as, due) = (None, None, None, Duration::ZERO);
        Self {
            steps,
            after_scene,
            is_skipping: false,
            is_unearned: false,
            arriving,
            reason,
            tokens,
            lineage,
            due,
            stored_as,
        }
    }

    /// Runs to the end, or to a wait, whose length it gives.
    pub(super) fn run(&mut self, world: &mut World, player: Player) -> Option<Duration> {
        self.arriving = None;
        loop {
            if self
                .after_scene
                .take_if(|after| self.steps.len() <= *after)
                .is_some()
            {
                self.is_skipping = false;
                threads::end_scene(world, player);
            }
            let token = self.steps.pop_front()?;
            let is_skipping = self.is_skipping || !player.is_online(world);
            if is_skipping && !token.verb.lasts {
                continue;
            }
            self.lineage.count_step();
            let is_busy = threads::count_step(world);
            let flow = self
                .perform(world, player, &token, is_skipping)
                .unwrap_or_else(|cause| {
                    let cause = chain::about(world, &token.written, &cause);
                    threads::report(world, player, &self.reason, &cause);
                    if token.verb.gates {
                        Flow::End
                    } else {
                        Flow::Next
                    }
                });
            let has_jumped = matches!(flow, Flow::Goto(_) | Flow::Play(_));
            let can_wait = !is_skipping && threads::has_room(world, player);
            if can_wait && matches!(flow, Flow::Later) {
                self.steps.push_front(token);
                return Some(Duration::ZERO);
            }
            let wait = self.follow(world, player, token, flow);
            // A busy tick leaves the rest of a chain that jumps to the next.
            let wait = wait.or((has_jumped && is_busy).then_some(Duration::ZERO));
            if wait.is_some() && can_wait {
                return wait.map(|wait| wait.min(LONGEST_WAIT));
            }
            self.arriving = None;
        }
    }

    fn perform(
        &self,
        world: &mut World,
        player: Player,
        token: &Token,
        is_skipping: bool,
    ) -> Performed {
        let Self { reason, tokens, .. } = self;
        let arguments = token.bind(world, |it| {
            Some(it.render(world, Some(player), tokens).plain())
        })?;
        if let Err(Fault::Wrong(cause) | Fault::Dangling(cause)) =
            (token.verb.check)(world, &arguments)
        {
            return Err(cause);
        }
        let is_in_scene = self.after_scene.is_some();
        let cue = Cue {
            player,
            reason,
            tokens,
            is_in_scene,
            is_skipping,
            arguments,
        };
        let flow = (token.verb.handler)(world, &cue)?;
        if token.verb.changes {
            outbox::confirm(world, player);
        }
        Ok(flow)
    }

    fn follow(
        &mut self,
        world: &mut World,
        player: Player,
        token: Arc<Token>,
        flow: Flow,
    ) -> Option<Duration> {
        match flow {
            Flow::Next | Flow::Later => {}
            Flow::End => self.steps.clear(),
            Flow::Wait(time) => return Some(time),
            Flow::Arrive(time) => {
                self.arriving = Some(token);
                return Some(time);
            }
            Flow::Goto(_) | Flow::Play(_) if !self.lineage.may_jump() => {
                let cause = chain::about(world, &token.written, &notice("core.script.loop"));
                threads::report(world, player, &self.reason, &cause);
                self.steps.clear();
            }
            Flow::Goto(chain) => {
                self.steps
                    .drain(..self.steps.len() - self.after_scene.unwrap_or(0));
                self.prepend(chain);
            }
            Flow::Play(chain) => {
                if self.after_scene.is_none() {
                    self.after_scene = Some(self.steps.len());
                    threads::skip_scenes(world, player);
                    threads::begin_scene(world, player);
                }
                self.prepend(chain);
            }
        }
        None
    }

    fn prepend(&mut self, chain: Chain) {
        chain
            .tokens
            .into_iter()
            .rev()
            .for_each(|token| self.steps.push_front(token));
    }

    pub(super) fn skip(&mut self) {
        self.arriving
            .take()
            .into_iter()
            .for_each(|token| self.steps.push_front(token));
        self.is_skipping = true;
    }
}
