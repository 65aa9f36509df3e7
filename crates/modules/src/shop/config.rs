//! `shops.yml`

use rungstone_core::config::{Lock, Severity};
use rungstone_core::goods::item_spec::ItemSpec;
use rungstone_core::menus::{Card, Offer};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;
use rungstone_core::rules::gate::Gate;

use super::resale;

const FILE: &[Key] = &[Key::new(
    "shops",
    Kind::Entries("id", &Kind::Section(SHOP)),
    "The shops, each under an id that you choose.",
)];

const SHOP: &[Key] = &[
    Card::NAME_KEY,
    Card::ICON_KEY,
    Card::DESCRIPTION_KEY,
    Gate::PERMISSION_KEY,
    Gate::REQUIREMENTS_KEY,
    Key::new(
        "items",
        Kind::Entries("entry", &Kind::Section(ENTRY)),
        "What the shop sells, each under an id that you choose.",
    ),
];

const ENTRY: &[Key] = &[
    Key::include(ItemSpec::KEYS, "The item, if the entry is one."),
    Key::include(Actions::REWARD_KEYS, "Whatever else it gives."),
    Key::include(Offer::KEYS, "How it looks, and what it needs and costs."),
];

#[derive(Default)]
pub(super) struct Shops(pub(super) Vec<Shop>);

pub(super) struct Shop {
    pub(super) offer: Offer,
    pub(super) entries: Vec<ShopEntry>,
}

pub(super) struct ShopEntry {
    /// Its id is the shop's, a dot, and its own.
    pub(super) offer: Offer,
    /// It has a `material`, which is the first of the items that it gives.
    pub(super) is_item: bool,
    /// It has no `icon` of its own, and is shown as its first item.
    pub(super) shows_item: bool,
    pub(super) gives: Actions,
    pub(super) shows: Actions,
}

impl ShopEntry {
    /// Its id within its shop.
    pub(super) fn short_id(&self) -> &str {
        self.offer.id.split_once('.').unwrap_or_default().1
    }
}

impl Shops {
    pub(super) fn get(&self, id: &str) -> Option<&Shop> {
        self.0.iter().find(|shop| shop.offer.id == id)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&Shop, &ShopEntry)> {
        self.0
            .iter()
            .flat_map(|shop| shop.entries.iter().map(move |entry| (shop, entry)))
    }

    pub(super) fn entry(&self, id: &str) -> Option<(&Shop, &ShopEntry)> {
        self.entries().find(|(_, entry)| entry.offer.id == id)
    }
}

impl Config for Shops {
    fn load(loader: &Loader) -> Self {
        loader.read("modules/shop/shops.yml", FILE, |file| {
            let definitions = file.get("shops").isolated_definitions().into_iter();
            Self(
                definitions
                    .map(|(id, field, lock)| read_shop(id, &field, lock))
                    .collect(),
            )
        })
    }
}

fn read_shop(id: String, field: &Field, lock: Lock) -> Shop {
    if id == "buy" {
        field.error("`/shop buy` is a command, so choose another id");
    }
    let offer = Offer {
        card: Card::read(&id, field, ItemKind::Chest),
        gate: Gate::read_conditions_under(field, lock),
        id,
    };
    let written = field.get("items").isolated_definitions().into_iter();
    let entries = written.map(|(id, field, lock)| read_entry(&offer.id, id, &field, lock));
    Shop {
        entries: entries.collect(),
        offer,
    }
}

fn read_entry(shop_id: &str, id: String, field: &Field, lock: Lock) -> ShopEntry {
    let mut offer = Offer::read(id, field, lock, ItemKind::Paper);
    offer.id = format!("{shop_id}.{}", offer.id);
    if !field.get("price").is_set() && offer.gate.requirements.is_empty() {
        field.error("has no `price`; write `price: 0` if it is to be free");
    }

    let mut reward = Actions::reward(field, &["entry", "count"]);
    if field.get("material").is_set()
        && let Some(item) = field.required::<ItemSpec>()
    {
        if !field.get("display-name").is_set() {
            offer.card.name = item.name(field.world(), None);
        }
        reward = reward.with_item(item);
    }
    if reward.is_empty() {
        field.error("sells nothing; give it a `material`, or a reward such as `keys`");
    }
    refuse_profit(field, offer.id.clone());
    let (gives, shows) = reward.split();
    ShopEntry {
        is_item: field.get("material").is_set(),
        shows_item: !field.get("icon").is_set(),
        offer,
        gives,
        shows,
    }
}

fn refuse_profit(field: &Field, id: String) {
    field.check_later(move |world| {
        let shops = world.config::<Shops>();
        let entry = shops.entry(&id).map(|(_, entry)| entry);
        let entry = entry.filter(|entry| !entry.offer.gate.lock.is_locked());
        match entry.and_then(|entry| resale::profit(world, &entry.offer.gate, &entry.gives)) {
            None => Ok(()),
            Some(proceeds) => Err((
                Severity::Error,
                format!(
                    "could be sold back at a profit, for {} with the highest booster; raise its \
                     price",
                    proceeds.show()
                ),
            )),
        }
    });
}
