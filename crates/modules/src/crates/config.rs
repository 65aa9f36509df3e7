//! `crates.yml`

use std::sync::Arc;

use rungstone_core::config::{Lock, Severity};
use rungstone_core::crates::{self, BlockList, Crate, CrateSettings, Pity, Scenery, Weight};
use rungstone_core::menus::Card;
use rungstone_core::model::minecraft::{ItemKind, title};
use rungstone_core::prelude::*;

use super::prizes::{self, PRIZE};
use super::tiers::Tiers;
use super::wiring::{self, MENUS, OPENED};

const FILE: &str = "modules/crates/crates.yml";
const SKIN_CRATE: &str = "skins";

const KEYS: &[Key] = &[Key::new(
    "crates",
    Kind::Entries("id", &Kind::Section(CRATE)),
    "The crates, each under an id that you choose.",
)];

const CRATE: &[Key] = &[
    Card::NAME_KEY,
    Card::ICON_KEY.otherwise("a chest"),
    Key::include(
        CrateSettings::OWN_KEYS,
        "Its keys, its blocks and its opening.",
    ),
    Key::new(
        "prizes",
        Kind::Entries("prize", &Kind::Section(PRIZE)),
        "The prizes, each under an id that you choose.",
    )
    .required(),
];

#[derive(Default)]
pub(super) struct Crates(pub(super) Vec<Arc<Crate>>);

impl Config for Crates {
    fn load(loader: &Loader) -> Self {
        let scenery = loader.read("modules/crates/spatial.yml", Scenery::KEYS, Scenery::read);
        loader.read(FILE, KEYS, |file| {
            let mut crates = Vec::new();
            for (id, field, lock) in file.get("crates").isolated_definitions() {
                if id == SKIN_CRATE {
                    field.error("`skins` is the id of the skin crate; choose another");
                } else {
                    crates.push(Arc::new(read(id, &field, lock, scenery)));
                }
            }
            Self(crates)
        })
    }
}

fn read(id: String, field: &Field, lock: Lock, scenery: Scenery) -> Crate {
    let name = field.get("display-name").or(Styled::from(title(&id)));
    let written = field.get("prizes").definitions().into_iter();
    let prizes: Vec<_> = written
        .map(|(prize_id, prize)| prizes::read(&id, &name, prize_id, &prize))
        .collect();
    if prizes.iter().all(|prize| prize.weight == Weight::Own(0)) {
        field
            .get("prizes")
            .error("needs a prize whose weight is above 0");
    }
    let tiers = field.world().config::<Tiers>();
    let tiers = tiers.0.iter().map(|rarity| rarity.tier.clone()).collect();
    let check_pity = |field: &Field, pity| warn_of_empty_pity(field, id.clone(), pity);
    Crate {
        icon: field.get("icon").or(ItemKind::Chest),
        permission: "rungstone.crates.open".to_owned(),
        settings: Arc::new(CrateSettings::read_own(field, lock, tiers, check_pity)),
        stored: wiring::stored_names(&id),
        block_list: BlockList {
            file: FILE,
            keys: vec!["crates".to_owned(), id.clone(), "blocks".to_owned()],
        },
        menus: MENUS,
        messages: wiring::messages(&id, &name),
        prizes,
        scenery,
        id,
    }
}

fn warn_of_empty_pity(field: &Field, id: String, pity: Pity) {
    field.check_later(move |world| {
        if crates::find(world, &id).is_none_or(|the_crate| the_crate.can_meet(pity)) {
            return Ok(());
        }
        let cause = "no prize is of that tier or a better one, so pity does nothing";
        Err((Severity::Warning, cause.to_owned()))
    });
}

pub(super) fn counters(world: &World) -> Vec<String> {
    let crates = world.config::<Crates>();
    let of_each = crates.0.iter().map(|it| wiring::opened(&it.id));
    of_each.chain([OPENED.to_owned()]).collect()
}
