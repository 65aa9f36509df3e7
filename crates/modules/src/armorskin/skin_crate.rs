//! The skin crate, described for the engine in [`rungstone_core::crates`]: every skin is a prize.

use std::sync::Arc;

use rungstone_core::commands::args;
use rungstone_core::crates::{
    self, Award, BlockList, Crate, CrateMenus, CrateMessages, DrawEvent, Prize, Reward, Scenery,
    StoredNames, Weight,
};
use rungstone_core::goods::inventory;
use rungstone_core::goods::inventory::item::{Piece, Slot};
use rungstone_core::menus::Menu;
use rungstone_core::model::minecraft::{ItemKind, ItemStack};
use rungstone_core::prelude::*;
use rungstone_core::runtime::events::emit;
use rungstone_core::state::events::PrizeEvent;

use super::settings::{self, CRATE_ID, Settings};
use super::skins::{Catalogue, Skin};
use super::{items, ownership, unlocks};

pub(super) const KEYS_VARIABLE: &str = "armorskin.keys";
pub(super) const PITY_VARIABLE: &str = "armorskin.pity";
const OPENED_VARIABLE: &str = "crates.opened";
pub(super) const KEY_AUDIT: &str = "keys";
pub(super) const DRAW_AUDIT: &str = "crate";

const MENUS: CrateMenus = CrateMenus {
    amounts: "crate",
    odds: "crate_odds",
    reels: "crate_open",
};

/// The crate as the files have it. It is made from the settings, the skins and
/// `spatial/crate.yml`.
pub(super) struct SkinCrate(Arc<Crate>);

pub(super) fn current(world: &World) -> Arc<Crate> {
    world.config::<SkinCrate>().0.clone()
}

impl Config for SkinCrate {
    fn load(loader: &Loader) -> Self {
        let world = loader.world();
        let scenery = loader.read(
            "modules/armorskin/spatial/crate.yml",
            Scenery::KEYS,
            Scenery::read,
        );
        Self::new(&world.config(), &world.config(), scenery)
    }
}

impl Default for SkinCrate {
    fn default() -> Self {
        Self::new(
            &Settings::default(),
            &Catalogue::default(),
            Scenery::default(),
        )
    }
}

impl SkinCrate {
    fn new(settings: &Settings, catalogue: &Catalogue, scenery: Scenery) -> Self {
        Self(Arc::new(Crate {
            id: CRATE_ID.into(),
            icon: ItemKind::EnderChest,
            permission: "exyliaarmorskin.crate".into(),
            prizes: catalogue.skins().map(prize).collect(),
            settings: settings.crate_settings.clone(),
            scenery,
            stored: stored_names(),
            block_list: BlockList {
                file: settings::FILE,
                keys: vec!["crate".into(), "blocks".into()],
            },
            menus: MENUS,
            messages: messages(),
        }))
    }
}

fn prize(skin: &Arc<Skin>) -> Arc<Prize> {
    Arc::new(Prize {
        id: skin.id.clone(),
        name: skin.name.clone(),
        tier: skin.tier.clone(),
        weight: Weight::ShareOfTier,
        limit: None,
        extra_tokens: Tokens::new().with("skin", &skin.id),
        reward: Box::new(SkinReward(skin.clone())),
    })
}

struct SkinReward(Arc<Skin>);

impl Reward for SkinReward {
    fn give(&self, world: &mut World, player: Player) -> Award {
        let Self(skin) = self;
        let settings = world.config::<Settings>();
        if settings.crate_reward.gives_unlock() {
            if ownership::owns(world, player, skin) {
                let refund = settings.duplicate_refund;
                return Award::Duplicate { refund };
            }
            unlocks::grant(world, player, skin, "crate");
        }
        if settings.crate_reward.gives_item() {
            let item = items::skin_item(world, &skin.id);
            inventory::grant(world, player, &item, 1, "crate");
        }
        Award::Won
    }

    fn icon(&self, tick: u64) -> ItemStack {
        self.0.preview(None, tick)
    }

    fn is_owned(&self, world: &World, player: Player) -> bool {
        ownership::owns(world, player, &self.0)
    }

    fn outfit(&self, tick: u64) -> Option<[Slot; 4]> {
        let Self(skin) = self;
        let looks = skin.looks(tick);
        let leather = |piece| {
            skin.fits(piece)
                .then(|| looks[piece as usize].to_leather(piece))
        };
        Some(Piece::ALL.map(leather))
    }
}

/// [`PrizeEvent`] names a skin, so only this crate's draws raise it.
pub(super) fn emit_prize_event(world: &mut World, draw: &DrawEvent) {
    if draw.the_crate.id != CRATE_ID {
        return;
    }
    let event = PrizeEvent {
        player: draw.player,
        skin: draw.drawn.prize.id.clone(),
        is_duplicate: draw.drawn.award.is_duplicate(),
        refund: draw.drawn.award.refund(),
    };
    emit(world, event);
}

pub(super) fn counters(_: &World) -> Vec<String> {
    args::words(&[OPENED_VARIABLE, KEYS_VARIABLE])
}

pub(super) fn amounts_menu() -> Menu {
    crates::amounts_menu(MENUS.amounts, "modules/armorskin/menus/crate.yml")
}

pub(super) fn odds_menu() -> Menu {
    crates::odds_menu(
        MENUS.odds,
        "modules/armorskin/menus/odds.yml",
        "skins",
        &["item", "unlocked"],
    )
}

pub(super) fn reels_menu() -> Menu {
    crates::reels_menu(
        MENUS.reels,
        "modules/armorskin/menus/crate_open.yml",
        &["item", "won", "duplicate"],
    )
}

fn stored_names() -> StoredNames {
    StoredNames {
        keys: KEYS_VARIABLE.into(),
        pity: PITY_VARIABLE.into(),
        has_start_keys: "armorskin.seen".into(),
        untold: "armorskin.untold".into(),
        opened: vec![OPENED_VARIABLE.into()],
        wins: "armorskin.wins.".into(),
        key_mark: "crate".into(),
        key_audit: KEY_AUDIT.into(),
        draw_audit: DRAW_AUDIT.into(),
        audit_prefix: String::new(),
    }
}

fn messages() -> CrateMessages {
    CrateMessages {
        name: notice("armorskin.crate.name"),
        key_name: notice("armorskin.key-item.name"),
        key_lore: notice("armorskin.key-item.lore"),
        hologram: notice("armorskin.crate.hologram"),
        disabled: notice("armorskin.crate.disabled"),
        no_permission: notice("armorskin.feature-locked"),
        busy: notice("armorskin.crate.busy"),
        empty: notice("armorskin.crate.empty"),
        no_keys: notice("armorskin.crate.no-keys"),
        too_many: notice("armorskin.crate.too-many"),
        won: notice("armorskin.crate.won"),
        duplicate: notice("armorskin.crate.duplicate"),
        won_label: notice("armorskin.spatial.new"),
        duplicate_label: notice("armorskin.spatial.duplicate"),
        another_button: notice("armorskin.spatial.another"),
        done_button: notice("armorskin.spatial.done"),
        keys_received: notice("armorskin.crate.keys-received"),
        key_balance: notice("armorskin.admin.keys"),
        block_added: notice("armorskin.block.added"),
        block_removed: notice("armorskin.block.removed"),
        block_list: notice("armorskin.block.list"),
        no_block_in_sight: notice("armorskin.block.none-in-sight"),
        block_already_bound: notice("armorskin.block.already-bound"),
        block_not_bound: notice("armorskin.block.not-bound"),
        blocks_not_saved: notice("armorskin.block.not-saved"),
    }
}
