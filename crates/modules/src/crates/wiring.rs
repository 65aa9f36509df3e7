//! What the engine stores, says and shows for one of the owner's crates.

use rungstone_core::crates::{self, CrateMenus, CrateMessages, StoredNames};
use rungstone_core::menus::Menu;
use rungstone_core::prelude::*;

/// How many crates a player has opened, skin crates among them.
pub(super) const OPENED: &str = "crates.opened";
pub(super) const DRAW_AUDIT: &str = "prize";
pub(super) const KEY_AUDIT: &str = "crate-key";

/// A dot in each keeps them apart from the owner's own menus.
pub(super) const MENUS: CrateMenus = CrateMenus {
    amounts: "crates.amounts",
    odds: "crates.preview",
    reels: "crates.reels",
};

pub(super) fn menus() -> [Menu; 3] {
    let preview = "modules/crates/menus/preview.yml";
    [
        crates::amounts_menu(MENUS.amounts, "modules/crates/menus/amounts.yml"),
        crates::odds_menu(MENUS.odds, preview, "prizes", &["item"]),
        crates::reels_menu(
            MENUS.reels,
            "modules/crates/menus/reels.yml",
            &["item", "won"],
        ),
    ]
}

pub(super) fn opened(id: &str) -> String {
    format!("crates.{id}.opened")
}

/// Only the counters start with `crates.`, which a reset of the armor skins deletes too.
pub(super) fn stored_names(id: &str) -> StoredNames {
    let name = |what| format!("crate.{id}.{what}");
    StoredNames {
        keys: name("keys"),
        pity: name("pity"),
        has_start_keys: name("seen"),
        untold: name("untold"),
        wins: name("wins."),
        opened: vec![OPENED.to_owned(), opened(id)],
        key_mark: format!("crate.{id}"),
        key_audit: KEY_AUDIT.to_owned(),
        draw_audit: DRAW_AUDIT.to_owned(),
        audit_prefix: format!("{id}/"),
    }
}

/// No prize here is a duplicate, so the words for one are those of a win.
pub(super) fn messages(id: &str, name: &Styled) -> CrateMessages {
    let own = |message: Notice| message.with("crate", name).with("crate_id", id);
    CrateMessages {
        name: own(notice("crates.name")),
        key_name: own(notice("crates.key.name")),
        key_lore: own(notice("crates.key.lore")),
        hologram: own(notice("crates.hologram")),
        disabled: own(notice("crates.disabled")),
        no_permission: own(notice("crates.denied")),
        busy: own(notice("crates.busy")),
        empty: own(notice("crates.empty")),
        no_keys: own(notice("crates.no-keys")),
        too_many: own(notice("crates.too-many")),
        won: own(notice("crates.won")),
        duplicate: own(notice("crates.won")),
        won_label: own(notice("crates.spatial.won")),
        duplicate_label: own(notice("crates.spatial.won")),
        another_button: own(notice("crates.spatial.another")),
        done_button: own(notice("crates.spatial.done")),
        keys_received: own(notice("crates.keys.received")),
        key_balance: own(notice("crates.keys.balance")),
        block_added: own(notice("crates.block.added")),
        block_removed: own(notice("crates.block.removed")),
        block_list: own(notice("crates.block.list")),
        no_block_in_sight: own(notice("crates.block.none-in-sight")),
        block_already_bound: own(notice("crates.block.already-bound")),
        block_not_bound: own(notice("crates.block.not-bound")),
        blocks_not_saved: own(notice("crates.block.not-saved")),
    }
}
