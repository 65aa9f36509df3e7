//! One thing that a gate asks for, and how far a player is from it.

use bevy_ecs::world::World;

use super::bill::Bill;
use super::multiplier::PriceMultiplier;
use super::requirement_type::{Need, RankLookup, RequirementType};
use crate::access::{grants, groups, permissions};
use crate::config::{Configs, Field, Read};
use crate::goods::inventory;
use crate::goods::inventory::item;
use crate::goods::money::{self, Money, Price};
use crate::goods::sell_prices::SellPrices;
use crate::model::duration;
use crate::model::minecraft::{Named, title};
use crate::model::number::grouped;
use crate::state::holder::Holder;
use crate::state::player::Player;
use crate::stats::variables::Variable;
use crate::text::messages::{Notice, dash, fraction_done, notice};
use crate::text::{Styled, Template, Tokens};

/// One thing that a gate asks for, such as a rank or some money.
pub struct Requirement {
    kind: RequirementType,
    display: Option<Template>,
}

/// How far a player is with one requirement.
pub struct Progress<'a> {
    /// From 0 to 1, and 1 only if it is met.
    pub share: f64,
    display: Option<&'a Template>,
    wording: Notice,
    values: Tokens,
}

impl Read for Requirement {
    fn read(field: &Field) -> Option<Self> {
        if !field.is_section() {
            field.error("expected a section such as `{type: money, amount: 1000}`");
            return None;
        }
        let display = field
            .get("display")
            .optional()
            .filter(|display: &Template| !display.is_empty());
        Some(Self {
            kind: RequirementType::read(field)?,
            display,
        })
    }
}

impl Requirement {
    /// The money that it takes, or that `/sell` would pay for the items that it takes.
    pub fn worth(&self, world: &World) -> Option<Money> {
        match &self.kind {
            RequirementType::Money(Price::Of(money)) => Some(money.clone()),
            &RequirementType::Item(kind, count) => world
                .config::<SellPrices>()
                .of(&item::one(kind))?
                .times(count),
            _ => None,
        }
    }

    pub fn need(&self) -> Option<Need> {
        match &self.kind {
            &RequirementType::Item(kind, count) => Some(Need::Item(kind, count)),
            RequirementType::Counter(counter, count) => {
                Some(Need::Counter(counter.0.clone(), *count))
            }
            _ => None,
        }
    }

    /// Whether it takes items or levels from the player.
    pub fn takes_items(&self) -> bool {
        matches!(
            self.kind,
            RequirementType::Item(..) | RequirementType::LevelsToPay(..)
        )
    }

    /// Adds to `bill`. What earlier requirements will take does not count towards this one.
    pub(super) fn measure(
        &self,
        world: &World,
        player: Player,
        multiplier: PriceMultiplier,
        bill: &mut Bill,
    ) -> Progress<'_> {
        let counted = |have: i64, need: i64, show: &dyn Fn(i64) -> String| {
            let values = Tokens::new()
                .with("have", show(have.max(0)))
                .with("amount", show(need));
            (fraction_done(have, need), values)
        };
        let checked = |is_met: bool| (f64::from(is_met), Tokens::new());
        let unreachable = || {
            let values = Tokens::new()
                .with("have", dash(world))
                .with("amount", dash(world));
            (0.0, values)
        };

        let (wording, (share, values)) = match &self.kind {
            RequirementType::Money(Price::Free) => (notice("core.requirement.free"), checked(true)),
            RequirementType::Money(Price::UnknownCurrency(_)) => {
                (notice("core.requirement.broken"), unreachable())
            }
            RequirementType::Money(Price::Of(base)) => {
                let price = multiplier.raise(base);
                match price.and_then(|price| Some((price.minor, price.add_to(&mut bill.money)?))) {
                    Some((price, total)) => {
                        let have = money::balance(world, player, &base.currency).minor;
                        let show = |minor| base.currency.of(minor).show();
                        (
                            notice("core.requirement.money"),
                            counted(have - (total.minor - price), price, &show),
                        )
                    }
                    None => (notice("core.requirement.unaffordable"), unreachable()),
                }
            }
            RequirementType::Playtime(time) => {
                let show = |millis| duration::show(duration::from_millis(millis));
                let have = player.count(world, "playtime.millis");
                (
                    notice("core.requirement.playtime"),
                    counted(have, duration::to_millis(*time), &show),
                )
            }
            RequirementType::Permission(node) => (
                notice("core.requirement.permission").with("node", node),
                checked(permissions::has(world, player, node)),
            ),
            RequirementType::Placeholder(condition, written) => (
                notice("core.requirement.placeholder").with("condition", written),
                checked(condition.holds(world, Some(player), &Tokens::new())),
            ),
            RequirementType::Counter(counter, amount) => match counter.find(world) {
                Some(variable) => (
                    notice("core.requirement.counter").with("counter", title(&counter.0)),
                    counted(
                        variable.value(world, Some(player)).unwrap_or(0),
                        *amount,
                        &grouped,
                    ),
                ),
                None => (notice("core.requirement.broken"), unreachable()),
            },
            RequirementType::Rank(rank) => {
                let ranks = world.get_resource::<RankLookup>();
                match ranks.and_then(|ranks| Some((ranks, (ranks.find)(world, rank)?))) {
                    Some((ranks, (needed, name))) => (
                        notice("core.requirement.rank").with("rank", name),
                        checked((ranks.height)(world, player) >= needed),
                    ),
                    None => (notice("core.requirement.broken"), unreachable()),
                }
            }
            &RequirementType::Prestige(level) => (
                notice("core.requirement.prestige"),
                counted(player.count(world, "rankup.prestige"), level, &grouped),
            ),
            RequirementType::Group(group) => (
                notice("core.requirement.group").with("group", group),
                checked(groups::inherited(world, grants::groups(world, player)).contains(group)),
            ),
            RequirementType::Level(name, level) => match level_in(world, player, name) {
                Some(have) => (
                    notice("core.requirement.level").with("variable", title(name)),
                    counted(have, *level, &grouped),
                ),
                None => (notice("core.requirement.broken"), unreachable()),
            },
            RequirementType::LevelsToPay(name, count) => {
                match bill.add_levels(world, player, name, *count) {
                    Some(spare) => (
                        notice("core.requirement.pay-levels").with("variable", title(name)),
                        counted(spare, *count, &grouped),
                    ),
                    None => (notice("core.requirement.broken"), unreachable()),
                }
            }
            &RequirementType::Measured(name, measure, amount) => (
                notice("core.requirement.counter").with("counter", title(name)),
                counted(measure(world, player), amount, &grouped),
            ),
            &RequirementType::Item(kind, amount) => {
                let earlier = bill.items.iter().filter(|(other, _)| *other == kind);
                let have = earlier.fold(
                    inventory::count(world, player, kind),
                    |have, &(_, billed)| have.saturating_sub(billed),
                );
                bill.items.push((kind, amount));
                let wording = notice("core.requirement.item").with("material", title(kind.key()));
                (wording, counted(have, amount, &grouped))
            }
        };
        Progress {
            share,
            display: self.display.as_ref(),
            wording,
            values,
        }
    }
}

fn level_in(world: &World, player: Player, name: &str) -> Option<i64> {
    let variable = Variable::declared(world, name)?;
    let curve = variable.curve()?;
    let value = variable.value(world, Some(player)).unwrap_or(0);
    Some(curve.level(value))
}

impl Progress<'_> {
    pub fn is_met(&self) -> bool {
        self.share >= 1.0
    }

    /// The requirement as a line of text, marked as met or unmet.
    pub fn line(&self, world: &World, player: Player) -> Styled {
        let text = match self.display {
            Some(display) => display.render(world, Some(player), &self.values),
            None => self
                .wording
                .clone()
                .with_all(&self.values)
                .about(player)
                .bare(world),
        };
        let line = if self.is_met() {
            notice("core.requirement.met")
        } else {
            notice("core.requirement.unmet")
        };
        line.with("requirement", text).bare(world)
    }
}
