//! A list of actions, which is checked and run as a whole.

use bevy_ecs::world::World;

use super::cause::Cause;
use super::step::Step;
use super::{key_controls, nesting};
use crate::config::Lock;
use crate::goods::money::Price;
use crate::runtime::action;
use crate::state::player::Player;
use crate::stats::variables::Variable;
use crate::text::Tokens;
use crate::text::messages::{Notice, notice};

/// What a reward, an effect block or a menu click does, in order.
#[derive(Clone, Debug, Default)]
pub struct Actions {
    pub(super) steps: Vec<Step>,
    pub(super) lock: Lock,
}

impl From<Vec<Step>> for Actions {
    fn from(steps: Vec<Step>) -> Self {
        Self {
            steps,
            lock: Lock::default(),
        }
    }
}

impl Actions {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// What the `money` key pays, before boosters.
    pub fn price(&self) -> Option<&Price> {
        self.steps.iter().find_map(|step| {
            if let Step::Pay(price) = step {
                Some(price)
            } else {
                None
            }
        })
    }

    /// Whether all of it can run. A reward that names something missing must not be claimed, since
    /// it would be paid in part.
    pub fn check(&self, world: &World) -> Result<(), Notice> {
        let can_run = |step: &Step| match step {
            Step::Pay(price) => price.money().is_ok(),
            Step::Add(name, _) => {
                Variable::find(world, name).is_some_and(|variable| variable.takes_numbers())
            }
            Step::Keys(id, _) => key_controls::crate_name(world, id).is_some(),
            Step::Command(line) => line.check(world).is_ok(),
            Step::Chain(chain) => chain.check(world).is_ok(),
            _ => true,
        };
        nesting::check(world)?;
        if self.lock.is_locked() || !self.steps.iter().all(can_run) {
            return Err(notice("core.reward.broken").until_fixed());
        }
        Ok(())
    }

    pub(crate) fn opened_menus(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| {
            if let Step::Open(id) = step {
                Some(&**id)
            } else {
                None
            }
        })
    }

    /// Runs everything, in this tick. Nothing here can fail for want of room or of funds.
    pub fn run(&self, world: &mut World, player: Player, mut cause: Cause) {
        if let Err(refusal) = nesting::check(world) {
            return tracing::warn!("{}: {}", cause.reason, refusal.bare(world).plain());
        }

        nesting::enter(world);
        cause.tokens = Tokens::new()
            .with("money", 0)
            .with("money_formatted", 0)
            .and(&cause.tokens);
        action::run(world, |world| {
            for step in &self.steps {
                step.run(world, player, &mut cause);
            }
        });
        nesting::leave(world);
    }
}
