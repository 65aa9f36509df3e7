//! The checks that a menu button makes, so that nobody pays for nothing or takes for free.

use bevy_ecs::world::World;

use super::list::Actions;
use super::menu_controls::MenuControls;
use super::step::Step;
use crate::commands::CommandLine;
use crate::goods::total_cost::TotalCost;
use crate::state::player::Player;
use crate::text::Tokens;
use crate::text::messages::Notice;

impl Actions {
    /// Whether it can change what is stored with more than the player's own rights.
    pub(crate) fn moves_value(&self, world: &World) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Pay(_) | Step::Add(..) | Step::Give(_) | Step::Keys(..) => true,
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
            |step: &Step| matches!(step, Step::Command(line) if line.may_be_refused(world));
        let mut rest = self.steps.iter().skip_while(|step| !is_refusable(step));
        rest.any(|step| matches!(step, Step::Command(line) if line.moves_value(world)))
    }

    /// Refuses if the player cannot meet all that it takes, on top of `total`.
    pub(crate) fn check_charges(
        &self,
        world: &World,
        player: Player,
        tokens: &Tokens,
        mut total: TotalCost,
    ) -> Result<(), Notice> {
        for take in self.takes_used_as_price(world) {
            take.check_take(world, player, tokens, &mut total)?;
        }
        if let Some(Step::Chain(chain)) = self.steps.last() {
            chain.check_charges(world, player, tokens, &mut total)?;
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
        for step in &self.steps {
            match step {
                Step::Command(line) => line.check_for(world, player, tokens)?,
                Step::Open(menu) => {
                    let check_entry = world.resource::<MenuControls>().check_entry;
                    check_entry(world, player, menu)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
