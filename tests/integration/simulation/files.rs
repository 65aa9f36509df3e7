//! The simulated game's files. Dollars are earned and spent, and `laws` knows these amounts. Gems
//! only come from the console.

use std::path::Path;

use tempfile::TempDir;

use super::days::{self, Night};
use super::launch;
use crate::game::{Files, folder_with};

const COMMON: Files = &[
    ("modules/welcome/config.yml", "first-join: {commands: []}"),
    ("modules/economy/prices.yml", "prices: {SUGAR_CANE: 3}"),
    (
        "modules/variables/variables.yml",
        "variables: {pairs: {scope: global}, passed: {}, \
         skill: {levels: {mode: linear, step: 10, max-level: 9999}}, \
         exp: {levels: {mode: linear, step: 10, max-level: 9}}}",
    ),
    ("modules/sidebar/config.yml", "lines: []"),
    (
        "modules/leaderboards/panels.yml",
        "panels: {
          rich: {title: Rich, variables: [economy.dollars], period: daily,
            rewards: {1: {money: 5000, message: paid the richest}}},
          lucky: {title: Lucky, variables: [crates.opened], period: daily,
            rewards: {1: {money: 0.01, message: paid the luckiest}}}}",
    ),
    (
        "modules/farming/categories.yml",
        "categories: {cane: {tracked: [SUGAR_CANE], reward-every: 2,
          reward: {money: 10, variables: {pairs: 1, skill: 10}, message: paid for a pair},
          milestones: {first: {required-count: 3, money: 100, message: paid for the milestone}}}}",
    ),
    (
        "modules/reclaim/config.yml",
        "sections: {default: {each: 10s, money: 20, message: paid the kit,
          commands: ['armorskinsadmin item key %player% 2']}}",
    ),
    (
        "modules/playtime/rewards.yml",
        "rewards: {gift: {required-playtime: 1s, money: 1000, variables: {skill: 10},
          message: paid the gift}}",
    ),
    (
        "modules/rankup/ranks.yml",
        "ranks: {top: {order: 1, requirements: [{type: money, amount: 50},
            {type: level, variable: skill, amount: 1, take: true}],
          reward: {message: paid the rank}}}",
    ),
    ("modules/armorskin/skins.yml", "skins: {only: {price: 70}}"),
    // A crash may have a prize announced again, so prizes are numbered instead of counted.
    (
        "modules/armorskin/messages.yml",
        "crate: {won: 'You won prize %survivalcore_stats_counter_crates.opened%'}",
    ),
];

const GATE: &str = "price: 15, cooldown: 20s, requirements: [{type: rank, rank: top}],";
const WITHOUT_GEMS: &str = "currencies: {dollars: {symbol: $, decimals: 2}}";

/// Which of the three games is played.
#[derive(Clone, Copy, Default)]
pub(super) enum Theme {
    #[default]
    First,
    Launch,
    Days(Night),
}

/// One game, as its owner meant it and with a mistake that makes a server refuse grants of gems.
pub(super) struct Folders {
    sound: TempDir,
    mistaken: TempDir,
    pub(super) theme: Theme,
}

impl Folders {
    pub(super) fn new(opening: &str, has_gate: bool) -> Self {
        let crates = format!(
            "crate: {{reward: ITEM, spin-frames: 2, stagger-seconds: 0, opening: {opening}}}"
        );
        let gate = if has_gate { GATE } else { "" };
        let click = format!(
            "{gate} actions: ['variables add %player% passed 1', 'tell %player% passed the gate']"
        );
        let menu = format!("items: {{gate: {{slot: 0, material: STONE, {click}}}}}");
        let npc = format!("npcs: {{gate: {{type: VILLAGER, location: '0,0,0', {click}}}}}");
        // Each has a cooldown of its own, so a game has its gate on only one of them.
        let gated = match opening {
            "SPATIAL" => ("modules/npcs/npcs.yml", &*npc),
            _ => ("modules/core/menus/gate.yml", &*menu),
        };
        let own = [("modules/armorskin/config.yml", &*crates), gated];
        let sound = [COMMON, &own].concat();
        let mistaken = [&sound[..], &[("modules/economy/config.yml", WITHOUT_GEMS)]].concat();
        Self {
            sound: folder_with(&sound),
            mistaken: folder_with(&mistaken),
            theme: Theme::First,
        }
    }

    /// Its mistake makes a server keep votes back. `changes` are laid over both.
    pub(super) fn of_launch(changes: Files) -> Self {
        let mistake = (
            "modules/votes/votes.yml",
            "vote: {money: 100, keys: {cole: 1}}",
        );
        Self {
            sound: folder_with(&[launch::FILES, changes].concat()),
            mistaken: folder_with(&[launch::FILES, changes, &[mistake]].concat()),
            theme: Theme::Launch,
        }
    }

    /// Its mistake makes a server keep finished missions back.
    pub(super) fn of_days(night: Night) -> Self {
        let settings = format!("settings: {{timezone: {}}}", night.zone);
        let rewards = format!("{settings}\n{}", days::REWARDS);
        let calendars = [
            ("modules/missions/config.yml", &*settings),
            ("modules/seasons/config.yml", &*settings),
            ("modules/rewards/rewards.yml", &*rewards),
        ];
        let mistake = (
            "modules/missions/missions.yml",
            "missions: {cut: {stat: farming.harvested, amount: 2, money: 7, keys: {cole: 1}}}",
        );
        Self {
            sound: folder_with(&[days::FILES, &calendars].concat()),
            mistaken: folder_with(&[days::FILES, &calendars, &[mistake]].concat()),
            theme: Theme::Days(night),
        }
    }

    pub(super) fn path(&self, is_mistaken: bool) -> &Path {
        if is_mistaken {
            self.mistaken.path()
        } else {
            self.sound.path()
        }
    }
}
