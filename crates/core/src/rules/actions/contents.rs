//! What a reward holds, for those who show it before it is given, or give it before it is shown.

use bevy_ecs::world::World;

use super::key_controls::crate_name;
use super::list::Actions;
use super::step::{Step, payment_tokens};
use crate::goods::item_spec::ItemSpec;
use crate::state::player::Player;
use crate::text::messages::notice;
use crate::text::{Lines, Styled, Tokens};
use crate::view::effect::{Effect, SoundEffect};

impl Actions {
    /// Actions that only play a sound.
    pub fn playing(sound: SoundEffect) -> Self {
        vec![Step::Effect(Box::new(Effect::Sound(sound)))].into()
    }

    /// Actions that only tell everyone these lines, if there are any.
    pub fn broadcasting(lines: &Lines) -> Self {
        Vec::from_iter((!lines.is_empty()).then(|| Step::Broadcast(lines.clone()))).into()
    }

    /// Puts an item before all else that it gives.
    pub fn with_item(mut self, item: ItemSpec) -> Self {
        self.steps.insert(0, Step::Give(Box::new(item)));
        self
    }

    pub fn items(&self) -> impl Iterator<Item = &ItemSpec> {
        self.steps.iter().filter_map(|step| match step {
            Step::Give(item) => Some(&**item),
            _ => None,
        })
    }

    /// What it gives, and then what it only shows: its messages, sounds and effects.
    pub fn split(self) -> (Self, Self) {
        let is_shown = |step: &Step| {
            matches!(
                step,
                Step::Message(_) | Step::Broadcast(_) | Step::Effect(_)
            )
        };
        let (shown, given) = self.steps.into_iter().partition(is_shown);
        let gives = Self {
            steps: given,
            lock: self.lock,
        };
        (gives, Self::from(shown))
    }

    /// The values of its payment, before boosters. What [`Self::split`] took off needs them.
    pub fn payment_tokens(&self) -> Tokens {
        let money = self.price().and_then(|price| price.money().ok()?);
        money.map(payment_tokens).unwrap_or_default()
    }

    /// What [`Self::describe`] says, on one line.
    pub fn summary(&self, world: &World, player: Player) -> Styled {
        Styled::join(self.describe(world, Some(player)).lines(), ", ")
    }

    /// A line for each item, sum of money and kind of key that it gives.
    pub fn describe(&self, world: &World, player: Option<Player>) -> Styled {
        let mut lines = Vec::new();
        for step in &self.steps {
            match step {
                Step::Give(item) => lines.extend(item.describe(world, player)),
                Step::Pay(price) => {
                    let line = notice("core.contents.money").with("amount", price.show(world));
                    lines.push(line.bare(world));
                }
                Step::Keys(id, count) => {
                    let name = crate_name(world, id).unwrap_or_else(|| id.into());
                    let line = notice("core.contents.keys").with("count", *count);
                    lines.push(line.with("crate", name).bare(world));
                }
                _ => {}
            }
        }
        Styled::join(lines, "\n")
    }
}
