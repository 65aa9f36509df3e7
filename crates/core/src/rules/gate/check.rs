//! A gate, and the check of whether a player may pass it.

use bevy_ecs::world::World;

use super::bill::Bill;
use super::cooldown::{Cooldown, Wait};
use super::multiplier::PriceMultiplier;
use super::refusal::Refusal;
use super::requirement::{Progress, Requirement};
use crate::access::permissions;
use crate::config::Lock;
use crate::goods::money::{self, Price};
use crate::model::time::Timestamp;
use crate::runtime::clock;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::Styled;

/// What a player must have and pay before they get something.
#[derive(Default)]
pub struct Gate {
    pub permission: Option<String>,
    pub requirements: Vec<Requirement>,
    pub price: Option<Price>,
    pub cooldown: Option<Cooldown>,
    pub lock: Lock,
}

/// What differs from one use of a gate to the next.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    /// The player variable that holds when they last passed, for a gate with a cooldown.
    pub cooldown_variable: &'a str,
    /// Multiplies the price, and the money among the requirements.
    pub multiplier: PriceMultiplier,
}

impl<'a> Terms<'a> {
    pub fn with_cooldown(cooldown_variable: &'a str) -> Self {
        Self {
            cooldown_variable,
            ..Self::default()
        }
    }
}

impl Gate {
    pub(crate) fn asks_for_something(&self) -> bool {
        let has_price = self
            .price
            .as_ref()
            .is_some_and(|price| !matches!(price, Price::Free));
        has_price
            || self.cooldown.is_some()
            || self.has_permission()
            || !self.requirements.is_empty()
    }

    pub(crate) fn has_permission(&self) -> bool {
        self.permission
            .as_ref()
            .is_some_and(|node| !node.is_empty())
    }

    /// Whether the player has the permission. An empty permission is open to everyone.
    pub fn permits(&self, world: &World, player: Player) -> bool {
        let node = self.permission.as_deref().filter(|node| !node.is_empty());
        node.is_none_or(|node| permissions::has(world, player, node))
    }

    /// How long the cooldown has left. `record` is as in [`Terms`].
    pub fn wait(&self, world: &World, player: Player, record: &str) -> Wait {
        let Some(cooldown) = self.cooldown else {
            return Wait::Over;
        };
        cooldown.wait(
            player.number(world, record).map(Timestamp),
            clock::now(world),
        )
    }

    /// How far the player is with each requirement, and what those would take.
    pub fn measure(
        &self,
        world: &World,
        player: Player,
        multiplier: PriceMultiplier,
    ) -> (Vec<Progress<'_>>, Bill) {
        let mut bill = Bill::default();
        let mut progress = Vec::with_capacity(self.requirements.len());
        for requirement in &self.requirements {
            progress.push(requirement.measure(world, player, multiplier, &mut bill));
        }
        (progress, bill)
    }

    /// Changes nothing. If the player may pass, it gives the bill to charge.
    pub fn check(&self, world: &World, player: Player, terms: Terms) -> Result<Bill, Refusal> {
        if self.lock.is_locked() {
            return Err(Refusal::Locked);
        }
        if !self.permits(world, player) {
            return Err(Refusal::Denied);
        }
        match self.wait(world, player, terms.cooldown_variable) {
            Wait::Over => {}
            Wait::For(left) => return Err(Refusal::CoolingDown(left)),
            Wait::Forever => return Err(Refusal::Used),
        }

        let (progress, mut bill) = self.measure(world, player, terms.multiplier);
        let unmet = progress.iter().filter(|requirement| !requirement.is_met());
        let unmet: Vec<_> = unmet
            .map(|requirement| requirement.line(world, player))
            .collect();
        if !unmet.is_empty() {
            return Err(Refusal::Unmet(Styled::join(unmet, "\n")));
        }

        let price = self.price.as_ref().map_or(Ok(None), Price::money);
        if let Some(price) = price.map_err(Refusal::Unpayable)? {
            let raised = terms.multiplier.raise(price);
            let total = raised
                .and_then(|price| price.add_to(&mut bill.money))
                .ok_or(Refusal::Locked)?;
            money::check_funds(world, player, &total).map_err(Refusal::InsufficientFunds)?;
        }
        bill.record = self.cooldown.map(|_| terms.cooldown_variable.to_owned());
        Ok(bill)
    }
}
