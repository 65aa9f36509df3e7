//! The one gate for everything that is guarded. It is checked whole, and then charged, in the same
//! action as what it guards.

pub mod added_types;
mod cooldown;
mod multiplier;
mod need;
mod requirement;

use std::time::Duration;

use bevy_ecs::world::World;

pub use self::cooldown::{Cooldown, Wait};
pub use self::multiplier::PriceMultiplier;
pub use self::need::RankLookup;
pub use self::requirement::{Progress, Requirement};
use crate::access::permissions;
use crate::config::{Field, Lock};
use crate::config::{Key, Kind, Shared};
use crate::goods::inventory;
use crate::goods::money::{self, Money, Price};
use crate::goods::total_cost::TotalCost;
use crate::model::duration;
use crate::model::minecraft::ItemKind;
use crate::model::time::Timestamp;
use crate::runtime::clock;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::text::Styled;
use crate::text::messages::{Notice, notice};
use crate::view::outbox;

static GATE: Shared = Shared::new("gate", "gates.md", Kind::Section(KEYS));

const KEYS: &[Key] = &[
    Key::new(
        "permission",
        Kind::Text,
        "The permission node that the player must have.",
    ),
    Key::new(
        "requirements",
        Gate::REQUIREMENTS,
        "What the player must have done. They must meet all of them.",
    ),
    Key::new("price", Price::KIND, "The money that the player pays.").otherwise("free"),
    Key::new(
        "cooldown",
        Kind::Duration,
        "How long the player must wait after they last passed the gate. `once` or `-1` lets \
         each player pass only once.",
    ),
];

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
    pub record: &'a str,
    /// On the money among the requirements.
    pub markup: PriceMultiplier,
}

pub enum Refusal {
    /// Its file has a mistake.
    Locked,
    /// Its price is in a currency that does not exist.
    Unpayable(Notice),
    Denied,
    /// A line for each requirement that is not met.
    Unmet(Styled),
    Short(Notice),
    CoolingDown(Duration),
    Used,
}

/// What passing takes from the player.
#[derive(Default)]
#[must_use]
pub struct Bill {
    money: Vec<Money>,
    items: Vec<(ItemKind, i64)>,
    record: Option<String>,
}

impl Gate {
    /// The keys that [`Self::read`] reads, for [`Key::include`].
    pub const KEYS: &Shared = &GATE;

    /// For declaring a key that holds a list of requirements.
    pub const REQUIREMENTS: Kind = Kind::List(&Kind::Shared(&need::REQUIREMENT));

    /// One that asks for nothing yet. A key that looks like a gate, unread in `section`, locks it.
    pub fn around(section: &Field) -> Self {
        Self {
            lock: section.lock(),
            ..Self::default()
        }
    }

    /// `permission` and `requirements`, for a place where nothing is charged.
    pub fn read_conditions(section: &Field) -> Self {
        let gate = Self::around(section);
        let permission = section
            .forgiving("permission", &gate.lock)
            .optional::<String>();
        Self {
            permission: permission.map(|node| node.trim().to_owned()),
            requirements: section.forgiving("requirements", &gate.lock).or_default(),
            ..gate
        }
    }

    /// `permission`, `requirements`, `price` and `cooldown`.
    pub fn read(section: &Field) -> Self {
        let gate = Self::read_conditions(section);
        Self {
            price: section.forgiving("price", &gate.lock).optional(),
            cooldown: section.forgiving("cooldown", &gate.lock).optional(),
            ..gate
        }
    }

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

    /// An empty permission is open to everyone.
    pub fn permits(&self, world: &World, player: Player) -> bool {
        let node = self.permission.as_deref().filter(|node| !node.is_empty());
        node.is_none_or(|node| permissions::has(world, player, node))
    }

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
        markup: PriceMultiplier,
    ) -> (Vec<Progress<'_>>, Bill) {
        let mut bill = Bill::default();
        let measure = |it| Requirement::measure(it, world, player, markup, &mut bill);
        (self.requirements.iter().map(measure).collect(), bill)
    }

    pub fn check(&self, world: &World, player: Player, terms: Terms) -> Result<Bill, Refusal> {
        if self.lock.is_locked() {
            return Err(Refusal::Locked);
        }
        if !self.permits(world, player) {
            return Err(Refusal::Denied);
        }
        match self.wait(world, player, terms.record) {
            Wait::Over => {}
            Wait::For(left) => return Err(Refusal::CoolingDown(left)),
            Wait::Forever => return Err(Refusal::Used),
        }
        let (progress, mut bill) = self.measure(world, player, terms.markup);
        let unmet = progress.iter().filter(|it| !it.is_met());
        let unmet: Vec<_> = unmet.map(|it| it.line(world, player)).collect();
        if !unmet.is_empty() {
            return Err(Refusal::Unmet(Styled::join(unmet, "\n")));
        }
        let price = self.price.as_ref().map_or(Ok(None), Price::money);
        if let Some(price) = price.map_err(Refusal::Unpayable)? {
            let total = price
                .clone()
                .add_to(&mut bill.money)
                .ok_or(Refusal::Locked)?;
            money::check_funds(world, player, &total).map_err(Refusal::Short)?;
        }
        bill.record = self.cooldown.map(|_| terms.record.to_owned());
        Ok(bill)
    }
}

impl Bill {
    pub fn is_empty(&self) -> bool {
        self.money.is_empty() && self.items.is_empty() && self.record.is_none()
    }

    pub(crate) fn demand(&self, world: &World, player: Player) -> Result<TotalCost, Notice> {
        let mut demand = TotalCost::default();
        for price in &self.money {
            demand.add_money(world, player, price)?;
        }
        for &(kind, count) in &self.items {
            demand.add_items(kind, count);
        }
        Ok(demand)
    }

    /// Call it before anything else changes the player, while the check still holds.
    pub fn charge(self, world: &mut World, player: Player, why: &str) -> Result<(), Notice> {
        if !self.is_empty() {
            outbox::confirm(world, player);
        }
        for price in &self.money {
            money::charge(world, player, price, why)?;
        }
        for (kind, count) in self.items {
            inventory::take(world, player, kind, count, why);
        }
        if let Some(record) = self.record {
            player.set(world, &record, clock::now(world).0);
        }
        Ok(())
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Locked => notice("core.reward.broken").until_fixed(),
            Refusal::Unpayable(cause) | Refusal::Short(cause) => cause,
            Refusal::Denied => notice("core.command.denied"),
            Refusal::Unmet(lines) => notice("core.gate.unmet").with("requirements", lines),
            Refusal::CoolingDown(left) => {
                notice("core.gate.cooling-down").with("time", duration::show_left(left))
            }
            Refusal::Used => notice("core.gate.used"),
        }
    }
}
