//! An amount of money as a file writes it.

use bevy_ecs::world::World;

use super::currency::{Currencies, Money};
use crate::config::{Configs, Field, Key, Kind, Read, Shared, unknown};
use crate::model::number;
use crate::text::Styled;
use crate::text::messages::{Notice, dash, notice};

static PRICE: Shared = Shared::new(
    "amount of money",
    "economy.md",
    Kind::Either(&[Kind::Number, Kind::Section(PRICE_KEYS)]),
);

const PRICE_KEYS: &[Key] = &[
    Key::new("amount", Kind::Number, "How much money it is.")
        .required()
        .guarded(),
    Key::new("currency", Kind::Text, "The id of its currency.")
        .otherwise("the default currency")
        .guarded(),
];

/// An amount in a file: `2500` or `{amount: 50, currency: gems}`.
#[derive(Clone, Debug, PartialEq)]
pub enum Price {
    /// Zero, which needs no currency.
    Free,
    Of(Money),
    /// In a currency that is not declared. It can be neither charged nor paid.
    UnknownCurrency(String),
}

impl Price {
    /// For declaring a key that holds one.
    pub const KIND: Kind = Kind::Shared(&PRICE);

    /// From two keys, such as `cost` and `cost-currency`.
    pub fn read_parts(amount: &Field, currency: &Field) -> Option<Self> {
        let id = currency.or_default::<String>().trim().to_owned();
        let currencies = amount.world().config::<Currencies>();
        let found = currencies.get(&id);
        let price = amount.needed().parse(|text| {
            let price = match (number::unsigned(text), found) {
                (Ok(amount), _) if amount.is_zero() => Ok(Self::Free),
                (_, Some(currency)) => currency.parse(text).map(Self::Of),
                (amount, None) => amount.map(|_| Self::UnknownCurrency(id.clone())),
            };
            price.map_err(|error| error.about(text))
        })?;
        match &price {
            Self::Of(money) if money.currency.decimals < 3 => {
                amount.warn_of_point_for_thousands(money.show());
            }
            Self::UnknownCurrency(id) if id.is_empty() => {
                amount.warn("there is no economy to pay this in")
            }
            Self::UnknownCurrency(id) => currency.warn(unknown("currency", id, currencies.ids())),
            _ => {}
        }
        Some(price)
    }

    /// The amount to pay, or `None` if it is free. It refuses a currency that is not declared.
    pub fn money(&self) -> Result<Option<&Money>, Notice> {
        match self {
            Self::Free => Ok(None),
            Self::Of(money) => Ok(Some(money)),
            Self::UnknownCurrency(_) => Err(notice("core.money.unavailable").until_fixed()),
        }
    }

    pub fn show(&self, world: &World) -> Styled {
        match self {
            Self::Free => notice("core.money.free").bare(world),
            Self::Of(money) => money.show().into(),
            Self::UnknownCurrency(_) => dash(world),
        }
    }
}

impl Read for Price {
    fn read(field: &Field) -> Option<Self> {
        if field.is_section() {
            let field = field.whole();
            Self::read_parts(&field.get("amount"), &field.get("currency"))
        } else {
            Self::read_parts(field, &field.unset())
        }
    }
}
