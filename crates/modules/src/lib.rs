//! Rungstone's modules, each a plugin named as its folder of YAML. A module knows the core and
//! nothing else: it meets the others through variables, commands, placeholders and events.
//!
//! To write a module, copy `reclaim`. Its `mod.rs` lists all that it does, `config.rs` reads its
//! YAML, `progress.rs` names what it stores, and `commands.rs` and `placeholders.rs` are what
//! players meet. Then add it to [`ModulesPlugin`].
//!
//! | Module | Is |
//! |---|---|
//! | `armorskin` | armour skins, their wardrobe and shop, and the crate that gives them |
//! | `boosters` | timed multipliers on money and experience |
//! | `chat` | chat, private messages, mutes and the tab list |
//! | `commands` | the owner's own commands |
//! | `courtesy` | announcements, `/seen`, `/trash` and commands typed out of habit |
//! | `crates` | the owner's own crates, with any prizes |
//! | `economy` | the commands for balances, paying and selling |
//! | `farming` | rewards for breaking blocks and killing mobs |
//! | `holograms` | text that floats in the world |
//! | `items` | `/give` and `/clear` |
//! | `kits` | kits that each stand alone |
//! | `land` | chunks that players claim |
//! | `leaderboards` | rankings shown in the world and in menus |
//! | `missions` | daily and weekly targets |
//! | `moderation` | kicks, bans, warnings, the whitelist and vanishing |
//! | `npcs` | figures that players can click |
//! | `permissions` | `/op` and the `/lp` commands |
//! | `playtime` | time played, and the rewards that it unlocks |
//! | `rankup` | a ladder of ranks, and prestige |
//! | `reclaim` | kits that are collected once or on a cooldown |
//! | `rewards` | daily, weekly and monthly rewards, and rewards for levels |
//! | `scripts` | the owner's own rules, chains, rooms and cutscenes |
//! | `seasons` | rankings that end, and pay their winners |
//! | `shop` | shops, and the list of sell prices |
//! | `sidebar` | the lines at the right of the screen |
//! | `stats` | kill counts, and a menu of any counters |
//! | `travel` | warps, homes and teleports between players |
//! | `upgrades` | levels that make harvesting better |
//! | `variables` | the owner's own variables, and the experience bar |
//! | `votes` | rewards for voting |
//! | `welcome` | what a player gets on joining |

mod armorskin;
mod boosters;
mod chat;
mod commands;
mod courtesy;
mod crates;
mod economy;
mod farming;
mod holograms;
mod items;
mod kits;
mod land;
mod leaderboards;
mod missions;
mod moderation;
mod npcs;
mod permissions;
mod playtime;
mod rankup;
mod reclaim;
mod rewards;
mod scripts;
mod seasons;
mod shop;
mod sidebar;
mod stats;
mod travel;
mod upgrades;
mod variables;
mod votes;
mod welcome;

use rungstone_core::prelude::*;

pub use self::votes::{Vote, receive_vote};

/// The modules that came after version 1. A program's own module of the same name takes the place
/// of one of these.
pub const LATER_MODULES: [&str; 14] = [
    "commands",
    "courtesy",
    "crates",
    "holograms",
    "kits",
    "land",
    "missions",
    "npcs",
    "rewards",
    "seasons",
    "shop",
    "travel",
    "upgrades",
    "votes",
];

/// Adds the modules that `plugin.yml` leaves on.
pub struct ModulesPlugin;

impl Plugin for ModulesPlugin {
    fn build(&self, app: &mut App) {
        app.add_module("economy", economy::EconomyPlugin)
            .add_module("permissions", permissions::PermissionsPlugin)
            .add_module("items", items::ItemsPlugin)
            .add_module("moderation", moderation::ModerationPlugin)
            .add_module("chat", chat::ChatPlugin)
            .add_module("welcome", welcome::WelcomePlugin)
            .add_module("variables", variables::VariablesPlugin)
            .add_module("playtime", playtime::PlaytimePlugin)
            .add_module("farming", farming::FarmingPlugin)
            .add_module("rankup", rankup::RankupPlugin)
            .add_module("reclaim", reclaim::ReclaimPlugin)
            .add_module("boosters", boosters::BoostersPlugin)
            .add_module("armorskin", armorskin::ArmorSkinPlugin)
            .add_module("crates", crates::CratesPlugin)
            .add_module("shop", shop::ShopPlugin)
            .add_module("kits", kits::KitsPlugin)
            .add_module("travel", travel::TravelPlugin)
            .add_module("land", land::LandPlugin)
            .add_module("votes", votes::VotesPlugin)
            .add_module("upgrades", upgrades::UpgradesPlugin)
            .add_module("missions", missions::MissionsPlugin)
            .add_module("rewards", rewards::RewardsPlugin)
            .add_module("seasons", seasons::SeasonsPlugin)
            .add_module("courtesy", courtesy::CourtesyPlugin)
            .add_module("stats", stats::StatsPlugin)
            .add_module("leaderboards", leaderboards::LeaderboardsPlugin)
            .add_module("holograms", holograms::HologramsPlugin)
            .add_module("npcs", npcs::NpcsPlugin)
            .add_module("scripts", scripts::ScriptsPlugin)
            .add_module("sidebar", sidebar::SidebarPlugin)
            .add_module("commands", commands::CommandsPlugin);
    }
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
