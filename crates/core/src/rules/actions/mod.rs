//! The one action language. Rewards, effect blocks and menu clicks all compile to [`Actions`].

mod read;
mod read_effect;

use bevy_ecs::prelude::*;

use crate::commands::CommandLine;
use crate::config::Lock;
use crate::goods::inventory;
use crate::goods::money::{self, Boosted, Price, Source};
use crate::goods::total_cost::TotalCost;
use crate::rules::script::Chain;
use crate::runtime::action;
use crate::state::player::Player;
use crate::stats::variables::{Edit, Variable};
use crate::text::messages::{Notice, notice};
use crate::text::{Lines, Template, Tokens};
use crate::view::effect::Effect;
use crate::view::outbox;
use crate::view::output::{Output, To};

/// How deep actions may start other actions, and how many one may start in all.
const MAX_DEPTH: u32 = 8;
const MAX_NESTED: u32 = 1000;

#[derive(Clone, Debug, Default)]
pub struct Actions {
    steps: Vec<Step>,
    lock: Lock,
}

#[derive(Clone, Debug)]
enum Step {
    Pay(Price),
    /// Adds to the variable of this name.
    Add(String, i64),
    Command(CommandLine),
    Message(Lines),
    Broadcast(Lines),
    Effect(Box<Effect<Template>>),
    Open(String),
    Close,
    TurnPage(isize),
    Chain(Chain),
}

/// What actions can do with menus. The menus put it in the world.
#[derive(Resource)]
pub(crate) struct MenuControls {
    pub(crate) ids: fn(&World) -> Vec<String>,
    pub(crate) check_entry: fn(&World, Player, &str) -> Result<(), Notice>,
    pub(crate) open: fn(&mut World, Player, &str),
    pub(crate) turn_page: fn(&mut World, Player, isize),
}

/// Why actions run.
pub struct Cause {
    /// For the audit trail.
    reason: String,
    source: Option<Source>,
    tokens: Tokens,
}

impl Cause {
    pub fn new(reason: impl Into<String>, tokens: Tokens) -> Self {
        Self {
            reason: reason.into(),
            source: None,
            tokens,
        }
    }

    /// Boosters for `source` multiply what is paid.
    pub fn boosted_as(self, source: Source) -> Self {
        Self {
            source: Some(source),
            ..self
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Nesting {
    depth: u32,
    started: u32,
}

/// Refuses to start a reward that would be cut off. A claim asks before it charges or records.
fn check_nesting(world: &World) -> Result<(), Notice> {
    let Nesting { depth, started } = *world.resource::<Nesting>();
    if depth >= MAX_DEPTH || (depth > 0 && started >= MAX_NESTED) {
        return Err(notice("core.reward.nested"));
    }
    Ok(())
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
            Step::Add(name, _) => Variable::find(world, name).is_some_and(|it| it.takes_numbers()),
            Step::Command(line) => line.check(world).is_ok(),
            Step::Chain(chain) => chain.check(world).is_ok(),
            _ => true,
        };
        check_nesting(world)?;
        if self.lock.is_locked() || !self.steps.iter().all(can_run) {
            return Err(notice("core.reward.broken").until_fixed());
        }
        Ok(())
    }

    /// Whether it can change what is stored with more than the player's own rights.
    pub(crate) fn moves_value(&self, world: &World) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Pay(_) | Step::Add(..) => true,
            Step::Command(line) => line.moves_value(world),
            Step::Chain(chain) => chain.moves_value(),
            _ => false,
        })
    }

    /// The commands that stand for a price: takes, beside something else that is worth having.
    pub(crate) fn takes_used_as_price(&self, world: &World) -> Vec<&CommandLine> {
        let mut takes = Vec::new();
        let mut has_goods = false;
        for step in &self.steps {
            match step {
                Step::Command(line) if line.is_take(world) => takes.push(line),
                Step::Command(_) | Step::Chain(_) => has_goods = true,
                _ => {}
            }
        }
        if has_goods { takes } else { Vec::new() }
    }

    /// Whether a command of the player's own, which may be refused, comes before goods.
    pub(crate) fn has_refusable_price(&self, world: &World) -> bool {
        let is_refusable =
            |step: &Step| matches!(step, Step::Command(it) if it.may_be_refused(world));
        let mut rest = self.steps.iter().skip_while(|step| !is_refusable(step));
        rest.any(|step| matches!(step, Step::Command(line) if line.moves_value(world)))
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

    /// Refuses if the player cannot meet all that it takes, on top of `demand`.
    pub(crate) fn check_charges(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
        mut demand: TotalCost,
    ) -> Result<(), Notice> {
        for take in self.takes_used_as_price(world) {
            take.check_take(world, player, tokens, &mut demand)?;
        }
        if let Some(Step::Chain(chain)) = self.steps.last() {
            chain.check_charges(world, player, tokens, &mut demand)?;
        }
        Ok(())
    }

    /// Refuses if a part of it would be refused to this player. Ask before charging for it.
    pub(crate) fn check_for(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
    ) -> Result<(), Notice> {
        self.steps.iter().try_for_each(|step| match step {
            Step::Command(line) => line.check_for(world, player, tokens),
            Step::Open(menu) => (world.resource::<MenuControls>().check_entry)(world, player, menu),
            _ => Ok(()),
        })
    }

    /// Runs everything, in this tick. Nothing here can fail for want of room or of funds.
    pub fn run(&self, world: &mut World, player: Player, mut cause: Cause) {
        if let Err(refusal) = check_nesting(world) {
            return tracing::warn!("{}: {}", cause.reason, refusal.bare(world).plain());
        }
        let mut nesting = world.resource_mut::<Nesting>();
        nesting.started = if nesting.depth == 0 {
            0
        } else {
            nesting.started + 1
        };
        nesting.depth += 1;
        cause.tokens = Tokens::new()
            .with("money", 0)
            .with("money_formatted", 0)
            .and(&cause.tokens);
        action::run(world, |world| {
            self.steps
                .iter()
                .for_each(|step| step.run(world, player, &mut cause))
        });
        world.resource_mut::<Nesting>().depth -= 1;
    }
}

impl Step {
    fn run(&self, world: &mut World, player: Player, cause: &mut Cause) {
        let say = |world: &mut World, to: To, lines: &Lines| {
            let text = lines.render(world, Some(player), &cause.tokens);
            outbox::send(world, to, Output::Chat(text));
        };
        match self {
            Self::Pay(Price::Of(money)) => {
                let boost =
                    |source| money::boosted(world, player, Boosted::Money, source, money.minor);
                let paid = money.currency.of(cause.source.map_or(money.minor, boost));
                money::deposit(world, player, &paid, &cause.reason);
                let tokens = std::mem::take(&mut cause.tokens).with("money", paid.short_amount());
                cause.tokens = tokens.with("money_formatted", paid.show());
            }
            Self::Pay(_) => {}
            &Self::Add(ref name, amount) => {
                let Some(variable) = Variable::find(world, name) else {
                    return;
                };
                let source = cause
                    .source
                    .filter(|_| amount > 0 && variable.curve().is_some());
                let amount = source.map_or(amount, |it| {
                    money::boosted(world, player, Boosted::Xp, it, amount)
                });
                variable.write(world, Some(player), Edit::Add(amount));
            }
            Self::Command(line) => line.run(world, player, &cause.tokens, &cause.reason),
            Self::Message(lines) => say(world, player.into(), lines),
            Self::Broadcast(lines) => say(world, To::Everyone, lines),
            Self::Effect(effect) => {
                let effect = effect.map(|text| text.render(world, Some(player), &cause.tokens));
                outbox::send(world, player, Output::Effect(effect));
            }
            Self::Open(menu) => (world.resource::<MenuControls>().open)(world, player, menu),
            Self::Chain(chain) => chain.run(world, player, &cause.reason, cause.tokens.clone()),
            Self::Close => inventory::close(world, player),
            Self::TurnPage(by) => (world.resource::<MenuControls>().turn_page)(world, player, *by),
        }
    }
}
