//! What a rank asks for, and how far a player is from it.

use std::time::Duration;

use rungstone_core::condition::Condition;
use rungstone_core::counters::Counter;
use rungstone_core::messages::{dash, share};
use rungstone_core::minecraft::{ItemKind, Named, title};
use rungstone_core::money::{self, Money, Price};
use rungstone_core::number::grouped;
use rungstone_core::prelude::*;
use rungstone_core::requirements::{self, Measure};
use rungstone_core::{duration, inventory, permissions};
use rust_decimal::Decimal;

pub(super) struct Requirement {
    need: Need,
    display: Option<Template>,
}

enum Need {
    Money(Price),
    Playtime(Duration),
    Permission(String),
    Placeholder(Condition, String),
    Counter(Counter, i64),
    Item(ItemKind, i64),
    /// Of a type that another plugin added.
    Measured(&'static str, Measure, i64),
}

/// What a rank-up takes from the player.
#[derive(Default)]
pub(super) struct Bill {
    pub(super) money: Vec<Money>,
    pub(super) items: Vec<(ItemKind, i64)>,
}

/// What prestige does to prices.
#[derive(Clone, Copy)]
pub(super) struct Markup {
    pub(super) multiplier: Decimal,
    pub(super) level: i64,
}

pub(super) struct Progress<'a> {
    /// From 0 to 1, and 1 only if it is met.
    pub(super) share: f64,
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
        let types: [(&str, fn(&Field) -> Option<Need>); 6] = [
            ("money", read_money),
            ("playtime", |it| Some(Need::Playtime(it.get("time").required()?))),
            ("permission", |it| {
                Some(Need::Permission(it.get("node").required::<String>()?.trim().into()))
            }),
            ("placeholder", read_condition),
            ("counter", |it| {
                read_amount(it, "key").map(|(key, amount)| Need::Counter(key, amount))
            }),
            ("item", |it| {
                read_amount(it, "material").map(|(kind, amount)| Need::Item(kind, amount))
            }),
        ];
        let display = field.get("display").optional().filter(|it: &Template| !it.is_empty());
        let added = requirements::added(field.world()).iter().map(|it| (it.0, read_added as _));
        let types: Vec<_> = types.into_iter().chain(added).collect();
        let Some(read) = field.get("type").needed().choice("requirement type", &types) else {
            // Which keys belong here depends on the type, so none is reported as unknown.
            field.keys().into_iter().for_each(|key| _ = field.get(key));
            return None;
        };
        Some(Self { need: read(field)?, display })
    }
}

fn read_money(field: &Field) -> Option<Need> {
    let (amount, currency) = (field.get("amount"), field.guarded("currency"));
    let is_whole_price = amount.is_section() && !currency.is_set();
    if is_whole_price { amount.required() } else { Price::read_parts(&amount, &currency) }
        .map(Need::Money)
}

fn read_condition(field: &Field) -> Option<Need> {
    let field = field.get("condition");
    let condition: Condition = field.required()?;
    condition.check_placeholders(&field);
    Some(Need::Placeholder(condition, field.text()?.to_owned()))
}

fn read_added(field: &Field) -> Option<Need> {
    let added: Vec<_> = requirements::added(field.world()).iter().map(|&it| (it.0, it)).collect();
    let (name, measure) = field.get("type").choice("requirement type", &added)?;
    Some(Need::Measured(name, measure, field.get("amount").needed().within(0..=i64::MAX)?))
}

fn read_amount<T: Read>(field: &Field, of: &str) -> Option<(T, i64)> {
    field.get(of).required().zip(field.get("amount").needed().within(0..=i64::MAX))
}

impl Markup {
    /// Rounded down. `None` is more than anyone can hold.
    fn apply(self, minor: i64) -> Option<i64> {
        let (mut price, mut factor, mut level) =
            (Decimal::from(minor), self.multiplier, self.level);
        while level > 0 {
            if level % 2 == 1 {
                price = price.checked_mul(factor)?;
            }
            level /= 2;
            if level > 0 {
                factor = factor.checked_mul(factor)?;
            }
        }
        price.floor().try_into().ok()
    }
}

impl Requirement {
    /// Adds to `bill`. What earlier requirements will take does not count towards this one.
    pub(super) fn measure(
        &self,
        world: &World,
        player: Player,
        markup: Markup,
        bill: &mut Bill,
    ) -> Progress<'_> {
        let counted = |have: i64, need: i64, show: &dyn Fn(i64) -> String| {
            let values = Tokens::new().with("have", show(have.max(0))).with("amount", show(need));
            (share(have, need), values)
        };
        let checked = |is_met: bool| (f64::from(is_met), Tokens::new());
        let unreachable =
            || (0.0, Tokens::new().with("have", dash(world)).with("amount", dash(world)));
        let (wording, (share, values)) = match &self.need {
            Need::Money(Price::Free) => (notice("rankup.requirement.free"), checked(true)),
            Need::Money(Price::Dangling(_)) => (notice("rankup.requirement.broken"), unreachable()),
            Need::Money(Price::Of(base)) => {
                let price = markup.apply(base.minor).map(|minor| base.currency.of(minor));
                match price.and_then(|price| Some((price.minor, price.add_to(&mut bill.money)?))) {
                    Some((price, total)) => {
                        let have = money::balance(world, player, &base.currency).minor;
                        let show = |minor| base.currency.of(minor).show();
                        (
                            notice("rankup.requirement.money"),
                            counted(have - (total.minor - price), price, &show),
                        )
                    }
                    None => (notice("rankup.requirement.unaffordable"), unreachable()),
                }
            }
            Need::Playtime(time) => {
                let show = |millis| duration::show(duration::from_millis(millis));
                let have = player.count(world, "playtime.millis");
                (
                    notice("rankup.requirement.playtime"),
                    counted(have, duration::to_millis(*time), &show),
                )
            }
            Need::Permission(node) => (
                notice("rankup.requirement.permission").with("node", node),
                checked(permissions::holds(world, player, node)),
            ),
            Need::Placeholder(condition, written) => (
                notice("rankup.requirement.placeholder").with("condition", written),
                checked(condition.holds(world, Some(player), &Tokens::new())),
            ),
            Need::Counter(counter, amount) => match counter.find(world) {
                Some(variable) => (
                    notice("rankup.requirement.counter").with("counter", title(&counter.0)),
                    counted(variable.value(world, Some(player)).unwrap_or(0), *amount, &grouped),
                ),
                None => (notice("rankup.requirement.broken"), unreachable()),
            },
            &Need::Measured(name, measure, amount) => (
                notice("rankup.requirement.counter").with("counter", title(name)),
                counted(measure(world, player), amount, &grouped),
            ),
            &Need::Item(kind, amount) => {
                let earlier = bill.items.iter().filter(|(other, _)| *other == kind);
                let have = earlier.fold(inventory::count(world, player, kind), |have, it| {
                    have.saturating_sub(it.1)
                });
                bill.items.push((kind, amount));
                let wording = notice("rankup.requirement.item").with("material", title(kind.key()));
                (wording, counted(have, amount, &grouped))
            }
        };
        Progress { share, display: self.display.as_ref(), wording, values }
    }
}

impl Progress<'_> {
    pub(super) fn is_met(&self) -> bool {
        self.share >= 1.0
    }

    pub(super) fn line(&self, world: &World, player: Player) -> Styled {
        let text = match self.display {
            Some(display) => display.render(world, Some(player), &self.values),
            None => self.wording.clone().with_all(&self.values).about(player).bare(world),
        };
        let line = if self.is_met() {
            notice("rankup.requirement.met")
        } else {
            notice("rankup.requirement.unmet")
        };
        line.with("requirement", text).bare(world)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cost(minor: i64, tenths: i64, level: i64) -> Option<i64> {
        Markup { multiplier: Decimal::new(tenths, 1), level }.apply(minor)
    }

    #[test]
    fn each_prestige_multiplies_the_price_once() {
        let costs = [0, 1, 2, 4].map(|level| cost(1000, 15, level).unwrap());
        assert_eq!(costs, [1000, 1500, 2250, 5062]);
    }

    #[test]
    fn past_64_bits_a_price_is_unaffordable() {
        assert_eq!(cost(1, 20, 62), Some(1 << 62));
        assert_eq!([cost(1, 20, 63), cost(1, 11, i64::MAX)], [None, None]);
        assert_eq!(cost(7, 10, i64::MAX), Some(7));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_price_is_the_exact_product_rounded_down(
            minor in 1..10_000_000i64,
            tenths in 10..40i64,
            level in 0..18u32,
        ) {
            let exact = i128::from(minor) * i128::from(tenths).pow(level) / 10_i128.pow(level);
            prop_assert_eq!(cost(minor, tenths, level.into()), i64::try_from(exact).ok());
        }
    }
}
