//! Runs chains token by token, and resumes those whose wait is over.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::world::World;

use super::chain::{Chain, blame_token};
use super::cue::Cue;
use super::cutscene::{CutsceneEvent, CutsceneStage, begin_scene, end_scene};
use super::fault::Fault;
use super::running_chain::{LONGEST_WAIT, RunningChain};
use super::scheduler::{
    Scheduler, add_waiting, check_nesting, count_step, forget, has_room, report, take,
};
use super::stored;
use super::token::Token;
use super::verb::{Flow, Performed};
use crate::runtime::clock::{self, TICKS_PER_SECOND};
use crate::runtime::events::emit;
use crate::runtime::{action, profiler};
use crate::state::changes;
use crate::state::lineage::{Lineage, cause, caused_by};
use crate::state::player::Player;
use crate::text::Tokens;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

impl Chain {
    /// Whether all of it can run. Ask before charging for it or recording it.
    pub fn check(&self, world: &World) -> Result<(), Notice> {
        check_nesting(world)?;
        let is_locked = self.is_broken || self.lock.is_locked();
        if is_locked || !self.tokens.iter().all(|token| token.can_run(world)) {
            return Err(notice("core.reward.broken").until_fixed());
        }
        Ok(())
    }

    /// Runs it up to its first wait, in this tick.
    pub fn run(&self, world: &mut World, player: Player, reason: &str, tokens: Tokens) {
        start(world, player, self, reason, tokens);
    }

    /// Logs why a chain did not start, unless the log has been told a lot just now.
    pub fn report(world: &mut World, player: Player, reason: &str, cause: &Notice) {
        report(world, player, reason, cause);
    }
}

fn start(world: &mut World, player: Player, chain: &Chain, reason: &str, tokens: Tokens) {
    if let Err(refusal) = check_nesting(world) {
        return report(world, player, reason, &refusal);
    }
    let lineage = Lineage::new(player, cause(world).as_ref());
    let mut running = RunningChain::new(
        chain.tokens.clone().into(),
        reason.to_owned(),
        tokens,
        lineage,
    );
    running.is_unearned = changes::is_unearned(world);
    advance(world, player, running);
}

/// Continues each chain whose wait is over. It is called once a tick.
pub(crate) fn resume_due(world: &mut World) {
    let now = clock::uptime(world);
    let tick = clock::tick(world);
    let scheduler = world.resource_mut::<Scheduler>().into_inner();
    scheduler.steps = 0;
    if tick.is_multiple_of(TICKS_PER_SECOND) {
        scheduler.reports = 0;
    }
    scheduler.waiting.retain(|_, all| !all.is_empty());

    let count = |(&player, all): (_, &Vec<RunningChain>)| {
        let due = all.iter().filter(|running| running.due <= now);
        (player, due.count())
    };
    for (player, due) in scheduler.waiting.iter().map(count).collect::<Vec<_>>() {
        if !player.is_online(world) {
            forget(world, player);
        }
        for _ in 0..due {
            if let Some(running) = take(world, player, |running| running.due <= now) {
                profiler::measure(world, "scripts", |world| advance(world, player, running));
            }
        }
    }
}

pub(super) fn skip_scenes(world: &mut World, player: Player) {
    if let Some(mut running) = take(world, player, |running| running.after_scene.is_some()) {
        running.skip();
        emit(world, CutsceneEvent(player, CutsceneStage::Skipped));
        advance(world, player, running);
    }
}

/// Runs a chain to its next wait. Its effects and its remaining tokens are saved as one change, so
/// a crash neither repeats nor loses a token.
pub(super) fn advance(world: &mut World, player: Player, mut running: RunningChain) {
    world
        .resource_mut::<Scheduler>()
        .running
        .push((player, running.reason.clone()));
    caused_by(world, Some(running.lineage.clone()), |world| {
        action::run(world, |world| {
            let wait = changes::unearned_if(world, running.is_unearned, |world| {
                running.run(world, player)
            });
            stored::update(world, player, &mut running, wait.unwrap_or_default());
            if let Some(wait) = wait {
                running.due = clock::uptime(world) + wait;
                add_waiting(world, player, running);
            }
        });
    });
    world.resource_mut::<Scheduler>().running.pop();
}

impl RunningChain {
    /// Runs to the end, or to a wait, whose length it gives.
    fn run(&mut self, world: &mut World, player: Player) -> Option<Duration> {
        self.arriving = None;
        loop {
            if self
                .after_scene
                .is_some_and(|after| self.steps.len() <= after)
            {
                self.after_scene = None;
                self.is_skipping = false;
                end_scene(world, player);
            }
            let token = self.steps.pop_front()?;
            let is_skipping = self.is_skipping || !player.is_online(world);
            if is_skipping && !token.verb.lasts {
                continue;
            }
            self.lineage.count_step();
            let is_busy = count_step(world);
            let flow = match self.perform(world, player, &token, is_skipping) {
                Ok(flow) => flow,
                Err(cause) => {
                    let cause = blame_token(world, &token.written, &cause);
                    report(world, player, &self.reason, &cause);
                    if token.verb.gates {
                        Flow::End
                    } else {
                        Flow::Next
                    }
                }
            };

            let has_jumped = matches!(flow, Flow::Goto(_) | Flow::Play(_));
            let can_wait = !is_skipping && has_room(world, player);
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

    /// Fills in the token's arguments and calls its verb's handler.
    fn perform(
        &self,
        world: &mut World,
        player: Player,
        token: &Token,
        is_skipping: bool,
    ) -> Performed {
        let Self { reason, tokens, .. } = self;
        let arguments = token.bind(world, |template| {
            Some(template.render(world, Some(player), tokens).plain())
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

    /// Does what a token's handler asked for. If that is a wait, it gives its length.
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
                let cause = blame_token(world, &token.written, &notice("core.script.loop"));
                report(world, player, &self.reason, &cause);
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
                    skip_scenes(world, player);
                    begin_scene(world, player);
                }
                self.prepend(chain);
            }
        }
        None
    }
}
