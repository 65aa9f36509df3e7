//! The currencies that the owner declares, and amounts of them.

use std::sync::Arc;

use bevy_ecs::world::World;
use indexmap::IndexMap;
use rust_decimal::Decimal;

use crate::config::{Config, Field, Key, Kind, Loader, Severity, unknown};
use crate::model::minecraft::title;
use crate::model::number::{self, NumberError};
use crate::runtime::manifest::Manifest;
use crate::state::holder::{Holder, Network};

const FILE: &[Key] = &[
    Key::new(
        "currencies",
        Kind::Entries("id", &Kind::Section(CURRENCY)),
        "The currencies, each under an id that you choose.",
    ),
    Key::new(
        "default-currency",
        Kind::Text,
        "The currency of every amount that names none. Empty means the first currency in the file.",
    ),
];

const CURRENCY: &[Key] = &[
    Key::new("name", Kind::Text, "The name that players see.").otherwise("made from the id"),
    Key::new("symbol", Kind::Text, "The currency's symbol, such as `$`."),
    Key::new(
        "decimals",
        Kind::Whole,
        "The number of decimal places. It cannot change after someone has held the currency.",
    )
    .default("0")
    .between(0.0, 6.0)
    .guarded(),
    Key::new(
        "format",
        Kind::Text,
        "How an amount is shown. It must contain `%amount%`, and may contain `%symbol%` and \
         `%name%`.",
    )
    .otherwise("`%symbol%%amount%`, or `%amount% %name%` without a symbol"),
];

/// A kind of money that the owner declared.
#[derive(Debug, PartialEq)]
pub struct Currency {
    pub id: String,
    pub name: String,
    pub symbol: String,
    pub decimals: u32,
    /// With `%amount%` in it.
    format: String,
    /// The player variable that holds a balance, in minor units.
    pub variable: String,
}

/// A whole number of a currency's smallest unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Money {
    pub minor: i64,
    pub currency: Arc<Currency>,
}

impl Currency {
    /// So many of this currency's smallest unit.
    pub fn of(self: &Arc<Self>, minor: i64) -> Money {
        Money {
            minor,
            currency: self.clone(),
        }
    }

    /// A sum of many balances, which may be negative or pass 64 bits: `-$1,500.00`.
    pub fn show_total(&self, minor: i128) -> String {
        let amount = Decimal::try_from_i128_with_scale(minor.abs(), self.decimals);
        let amount = number::grouped(amount.unwrap_or(Decimal::MAX));
        let sign = if minor < 0 { "-" } else { "" };
        format!("{sign}{}", self.format.replace("%amount%", &amount))
    }

    /// An amount as typed. One that is finer than the currency is refused, not rounded.
    pub fn parse(self: &Arc<Self>, text: &str) -> Result<Money, NumberError> {
        let amount = number::unsigned(text)?.normalize();
        let spare = self.decimals.checked_sub(amount.scale());
        let spare = spare.ok_or(NumberError::Decimals(self.decimals))?;
        let minor = i64::try_from(amount.mantissa() * 10_i128.pow(spare));
        minor
            .map(|minor| self.of(minor))
            .map_err(|_| NumberError::TooLarge)
    }
}

impl Money {
    /// Multiplies the amount. Gives `None` past 64 bits.
    pub fn times(&self, count: i64) -> Option<Self> {
        Some(self.currency.of(self.minor.checked_mul(count)?))
    }

    /// Adds this to the total in its currency, and returns that total; `None` past 64 bits.
    pub fn add_to(self, totals: &mut Vec<Self>) -> Option<Self> {
        let Some(total) = totals
            .iter_mut()
            .find(|total| total.currency == self.currency)
        else {
            totals.push(self.clone());
            return Some(self);
        };
        total.minor = total.minor.checked_add(self.minor)?;
        Some(total.clone())
    }

    /// With all of the currency's decimals: `12.50`.
    pub fn amount(&self) -> Decimal {
        Decimal::new(self.minor, self.currency.decimals)
    }

    /// Without decimals if it is whole: `12` or `12.50`.
    pub fn short_amount(&self) -> Decimal {
        let trimmed = self.amount().normalize();
        if trimmed.scale() == 0 {
            trimmed
        } else {
            self.amount()
        }
    }

    /// `$1,500` or `$12.50`.
    pub fn show(&self) -> String {
        self.currency
            .format
            .replace("%amount%", &number::grouped(self.short_amount()))
    }

    /// `$1.5k`
    pub fn compact(&self) -> String {
        self.currency
            .format
            .replace("%amount%", &number::compact(self.amount()))
    }
}

/// `modules/economy/config.yml`. Empty while that module is off.
#[derive(Default)]
pub struct Currencies {
    all: IndexMap<String, Arc<Currency>>,
    default: String,
}

impl Currencies {
    /// Finds a currency by its id. An empty id means the default currency.
    pub fn get(&self, id: &str) -> Option<&Arc<Currency>> {
        let id = if id.is_empty() {
            self.default.clone()
        } else {
            id.to_lowercase()
        };
        self.all.get(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Currency>> {
        self.all.values()
    }

    pub fn ids(&self) -> Vec<String> {
        self.all.keys().cloned().collect()
    }
}

impl Config for Currencies {
    fn load(loader: &Loader) -> Self {
        if !loader.world().resource::<Manifest>().is_on("economy") {
            return Self::default();
        }
        loader.read("modules/economy/config.yml", FILE, |file| {
            let definitions = file.get("currencies").definitions().into_iter();
            let all: IndexMap<_, _> = definitions
                .map(|(id, field)| (id.clone(), Arc::new(read_currency(id, &field))))
                .collect();
            let chosen = file.get("default-currency").parse(|id| {
                let known =
                    Some(id.to_lowercase()).filter(|id| id.is_empty() || all.contains_key(id));
                known.ok_or_else(|| unknown("currency", id, all.keys()))
            });
            let default = chosen
                .filter(|id| !id.is_empty())
                .or(all.keys().next().cloned());
            Self {
                default: default.unwrap_or_default(),
                all,
            }
        })
    }
}

fn read_currency(id: String, field: &Field) -> Currency {
    let decimals = field.get("decimals").or_default();
    let stored = decimals_key(&id);
    field
        .get("decimals")
        .check_later(move |world| match Network.number(world, &stored) {
            Some(was) if was != i64::from(decimals) => Err((
                Severity::Error,
                format!(
                    "balances are stored with {was} decimals; another number would rescale them"
                ),
            )),
            _ => Ok(()),
        });
    let name = field.get("name").or(title(&id));
    let symbol: String = field.get("symbol").or_default();
    let usual = if symbol.is_empty() {
        "%amount% %name%"
    } else {
        "%symbol%%amount%"
    };
    let format = field.get("format").or(usual.to_owned());
    if !format.contains("%amount%") {
        field.get("format").error("must hold %amount%");
    }
    let format = format.replace("%symbol%", &symbol).replace("%name%", &name);
    Currency {
        variable: format!("economy.{id}"),
        id,
        name,
        symbol,
        decimals,
        format,
    }
}

fn decimals_key(currency: &str) -> String {
    format!("economy.decimals.{currency}")
}

/// From the first deposit on, the stored numbers depend on the currency's decimals.
pub(super) fn pin_decimals(world: &mut World, currency: &Currency) {
    Network.start(
        world,
        &decimals_key(&currency.id),
        i64::from(currency.decimals),
    );
}
