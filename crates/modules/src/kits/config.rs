//! `kits.yml`

use rungstone_core::menus::Offer;
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::prelude::*;

pub(super) const FILE: &str = "modules/kits/kits.yml";
/// `/kit` has these as subcommands.
const RESERVED: [&str; 2] = ["claim", "preview"];

const KEYS: &[Key] = &[Key::new(
    "kits",
    Kind::Entries("id", &Kind::Section(KIT)),
    "The kits, each under an id that you choose.",
)];

const KIT: &[Key] = &[
    Key::include(Offer::KEYS, "How it looks, and what it needs and costs."),
    Key::new(
        "max-uses",
        Kind::Whole,
        "How often each player can claim it. `-1` is no limit.",
    )
    .default("-1")
    .at_least(-1.0),
    Key::include(Actions::REWARD_KEYS, "What it gives."),
];

#[derive(Default)]
pub(super) struct Kits(pub(super) Vec<Kit>);

pub(super) struct Kit {
    pub(super) offer: Offer,
    pub(super) max_uses: Option<i64>,
    pub(super) reward: Actions,
}

impl Kits {
    pub(super) fn get(&self, id: &str) -> Option<&Kit> {
        self.0.iter().find(|kit| kit.offer.id == id)
    }
}

pub(super) fn kit_ids(world: &World) -> Vec<String> {
    let kits = world.config::<Kits>();
    kits.0.iter().map(|kit| kit.offer.id.clone()).collect()
}

impl Config for Kits {
    fn load(loader: &Loader) -> Self {
        loader.read(FILE, KEYS, |file| {
            let mut kits = Vec::new();
            for (id, field, lock) in file.get("kits").isolated_definitions() {
                if RESERVED.contains(&id.as_str()) {
                    field.error(format!("`/kit {id}` is a command, so choose another id"));
                }
                let reward = Actions::reward(&field, &["kit"]);
                let icon = reward
                    .items()
                    .next()
                    .map_or(ItemKind::Chest, |it| it.material());
                kits.push(Kit {
                    offer: Offer::read(id, &field, lock, icon),
                    max_uses: field.get("max-uses").optional().filter(|&uses| uses >= 0),
                    reward,
                });
            }
            Self(kits)
        })
    }
}
