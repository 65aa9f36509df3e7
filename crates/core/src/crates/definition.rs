//! Everything that makes one crate differ from another.

use std::sync::Arc;

use super::odds::{Group, Odds};
use super::prize::{Prize, Tier, Weight};
use super::scenery::Scenery;
use super::settings::{CrateSettings, Pity};
use crate::model::minecraft::ItemKind;
use crate::prelude::*;

/// One crate. Its module builds it anew whenever the files are loaded.
pub struct Crate {
    /// No two crates have the same id, even in different modules.
    pub id: String,
    pub icon: ItemKind,
    /// The node that a player needs. `<permission>.multi.<n>` lets them open `n` at once.
    pub permission: String,
    pub prizes: Vec<Arc<Prize>>,
    pub settings: Arc<CrateSettings>,
    pub scenery: Scenery,
    pub stored: StoredNames,
    pub block_list: BlockList,
    pub menus: CrateMenus,
    pub messages: CrateMessages,
}

/// The names under which a crate's state is stored. They are part of the database format.
pub struct StoredNames {
    /// The player variable that counts virtual keys.
    pub keys: String,
    /// The player variable that counts openings since a tier that was good enough for pity.
    pub pity: String,
    /// The player variable that says that the start keys have been given.
    pub has_start_keys: String,
    /// The player variable that lists the prizes that were given but not yet announced.
    pub untold: String,
    /// The player variables that each count openings. Crates may share one.
    pub opened: Vec<String>,
    /// Followed by a prize's id, it names the player variable that counts wins towards a limit.
    pub wins: String,
    /// The value in a key item's data that ties it to this crate.
    pub key_mark: String,
    /// The kind of the audit rows for keys.
    pub key_audit: String,
    /// The kind of the audit rows for draws.
    pub draw_audit: String,
    /// What the subject of each of those rows starts with, where crates share the two kinds.
    pub audit_prefix: String,
}

/// Where a crate's bound blocks are listed in YAML, so that commands can edit the list.
pub struct BlockList {
    pub file: &'static str,
    /// The keys that lead to the list, from the top of the file.
    pub keys: Vec<String>,
}

/// The ids of the menus that the module made with [`super::amounts_menu`], [`super::odds_menu`]
/// and [`super::reels_menu`]. Crates may share them.
pub struct CrateMenus {
    pub amounts: &'static str,
    pub odds: &'static str,
    pub reels: &'static str,
}

/// All that the engine says about a crate. Each comment lists the values that the engine adds.
pub struct CrateMessages {
    pub name: Notice,
    pub key_name: Notice,
    pub key_lore: Notice,
    /// `%keys%`
    pub hologram: Notice,

    pub disabled: Notice,
    pub no_permission: Notice,
    pub busy: Notice,
    pub empty: Notice,
    /// `%lacking%`
    pub no_keys: Notice,
    /// `%most%`
    pub too_many: Notice,

    /// The prize's values.
    pub won: Notice,
    /// The prize's values, and `%refund%`.
    pub duplicate: Notice,
    /// As `won`, over the prize of a 3D opening.
    pub won_label: Notice,
    /// As `duplicate`, over the prize of a 3D opening.
    pub duplicate_label: Notice,
    pub another_button: Notice,
    pub done_button: Notice,

    /// `%count%`
    pub keys_received: Notice,
    /// `%keys%`
    pub key_balance: Notice,

    /// `%place%`
    pub block_added: Notice,
    /// `%place%`
    pub block_removed: Notice,
    /// `%count%` and `%places%`
    pub block_list: Notice,
    pub no_block_in_sight: Notice,
    pub block_already_bound: Notice,
    pub block_not_bound: Notice,
    /// `%cause%`
    pub blocks_not_saved: Notice,
}

impl Crate {
    pub fn prize(&self, id: &str) -> Option<&Arc<Prize>> {
        self.prizes.iter().find(|prize| prize.id == id)
    }

    pub fn name(&self, world: &World) -> Styled {
        self.messages.name.bare(world)
    }

    /// Whether any prize that is good enough for `pity` can be drawn.
    pub fn can_meet(&self, pity: Pity) -> bool {
        !self.odds_among(pity.priority, |_| true).is_empty()
    }

    /// The odds of the player's next opening. Pity may raise them, and they leave out the prizes
    /// that the player has won as often as anyone can.
    pub(super) fn odds_for(&self, world: &World, player: Player) -> Odds<Arc<Prize>> {
        let can_win = |prize: &Prize| self.wins_left(world, player, prize) > 0;
        if let Some(pity) = self.settings.pity
            && player.count(world, &self.stored.pity) + 1 >= pity.after
        {
            let raised = self.odds_among(pity.priority, can_win);
            if !raised.is_empty() {
                return raised;
            }
        }
        self.odds_among(i64::MIN, can_win)
    }

    /// Whether the player can still win any prize that is good enough for `pity`.
    pub(super) fn can_meet_for(&self, world: &World, player: Player, pity: Pity) -> bool {
        let can_win = |prize: &Prize| self.wins_left(world, player, prize) > 0;
        !self.odds_among(pity.priority, can_win).is_empty()
    }

    pub(super) fn usual_odds(&self) -> Odds<Arc<Prize>> {
        self.odds_among(i64::MIN, |_| true)
    }

    /// Each prize with its chance in percent, when neither pity nor a limit applies.
    pub(crate) fn usual_chances(&self) -> Vec<(Arc<Prize>, f64)> {
        let odds = self.usual_odds();
        let chances = odds.chances();
        chances
            .map(|(prize, chance)| (prize.clone(), chance))
            .collect()
    }

    /// Whether pity or a limit changes the odds of some openings.
    pub(crate) fn has_changing_odds(&self) -> bool {
        self.settings.pity.is_some() || self.prizes.iter().any(|prize| prize.limit.is_some())
    }

    /// How many more prizes the crate has for the player.
    pub(super) fn draws_left(&self, world: &World, player: Player) -> i64 {
        let odds = self.usual_odds();
        let left = odds
            .chances()
            .map(|(prize, _)| self.wins_left(world, player, prize));
        left.fold(0, i64::saturating_add)
    }

    pub(super) fn wins_variable(&self, prize: &Prize) -> String {
        format!("{}{}", self.stored.wins, prize.id)
    }

    fn wins_left(&self, world: &World, player: Player, prize: &Prize) -> i64 {
        let left = |limit: i64| limit - player.count(world, &self.wins_variable(prize));
        prize.limit.map_or(i64::MAX, left).max(0)
    }

    /// The odds among the prizes whose tier has at least this priority, and that pass a test.
    fn odds_among(&self, lowest: i64, passes: impl Fn(&Prize) -> bool) -> Odds<Arc<Prize>> {
        let tiers = self.settings.tiers.iter();
        let shared = tiers
            .filter(|tier| tier.priority >= lowest)
            .map(|tier| self.tier_group(tier));
        let prizes = self.prizes.iter();
        let single = prizes
            .filter(|prize| prize.tier.priority >= lowest && passes(prize))
            .filter_map(own_group);
        Odds::new(shared.chain(single))
    }

    /// The prizes that share a tier's weight.
    fn tier_group(&self, tier: &Tier) -> Group<Arc<Prize>> {
        let prizes = self
            .prizes
            .iter()
            .filter(|prize| prize.weight == Weight::ShareOfTier && prize.tier.id == tier.id);
        Group {
            weight: tier.weight,
            prizes: prizes.cloned().collect(),
        }
    }
}

/// A prize with a weight of its own is a group of one.
fn own_group(prize: &Arc<Prize>) -> Option<Group<Arc<Prize>>> {
    match prize.weight {
        Weight::ShareOfTier => None,
        Weight::Own(weight) => Some(Group {
            weight,
            prizes: vec![prize.clone()],
        }),
    }
}
