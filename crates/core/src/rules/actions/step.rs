//! One action, such as a payment or a message, and how it runs.

use bevy_ecs::world::World;

use super::cause::Cause;
use super::key_controls::KeyControls;
use super::menu_controls::MenuControls;
use crate::commands::CommandLine;
use crate::goods::inventory;
use crate::goods::item_spec::ItemSpec;
use crate::goods::money::{self, Boosted, Money, Price};
use crate::rules::script::Chain;
use crate::state::player::Player;
use crate::stats::variables::{Edit, Variable};
use crate::text::{Lines, Template, Tokens};
use crate::view::effect::Effect;
use crate::view::outbox;
use crate::view::output::{Output, To};

#[derive(Clone, Debug)]
pub(super) enum Step {
    Pay(Price),
    /// Adds to the variable of this name.
    Add(String, i64),
    Give(Box<ItemSpec>),
    /// Virtual keys of the crate with this id.
    Keys(String, i64),
    Command(CommandLine),
    Message(Lines),
    Broadcast(Lines),
    Effect(Box<Effect<Template>>),
    Open(String),
    Close,
    TurnPage(isize),
    Chain(Chain),
}

impl Step {
    pub(super) fn run(&self, world: &mut World, player: Player, cause: &mut Cause) {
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
                cause.tokens = std::mem::take(&mut cause.tokens).and(&payment_tokens(&paid));
            }
            Self::Pay(_) => {}
            &Self::Add(ref name, amount) => {
                let Some(variable) = Variable::find(world, name) else {
                    return;
                };
                let source = cause
                    .source
                    .filter(|_| amount > 0 && variable.curve().is_some());
                let amount = source.map_or(amount, |source| {
                    money::boosted(world, player, Boosted::Xp, source, amount)
                });
                variable.write(world, Some(player), Edit::Add(amount));
            }
            Self::Give(item) => item.give(world, player, &cause.tokens, &cause.reason),
            Self::Keys(id, count) => {
                if let Some(&controls) = world.get_resource::<KeyControls>() {
                    (controls.give)(world, player, id, *count, &cause.reason);
                }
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

/// The values that the steps after a payment have.
pub(super) fn payment_tokens(paid: &Money) -> Tokens {
    Tokens::new()
        .with("money", paid.short_amount())
        .with("money_formatted", paid.show())
}
