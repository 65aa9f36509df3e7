//! Rungstone's modules, each a plugin named as its folder of YAML. A module knows the core and
//! nothing else: it meets the others through variables, commands, placeholders and events.

mod armorskin;
mod boosters;
mod chat;
mod economy;
mod farming;
mod items;
mod leaderboards;
mod moderation;
mod permissions;
mod playtime;
mod rankup;
mod reclaim;
mod sidebar;
mod stats;
mod variables;
mod welcome;

use rungstone_core::manifest::Manifest;
use rungstone_core::prelude::*;

/// Adds the modules that `plugin.yml` leaves on.
pub struct ModulesPlugin;

impl Plugin for ModulesPlugin {
    fn build(&self, app: &mut App) {
        add(app, "economy", economy::EconomyPlugin);
        add(app, "permissions", permissions::PermissionsPlugin);
        add(app, "items", items::ItemsPlugin);
        add(app, "moderation", moderation::ModerationPlugin);
        add(app, "chat", chat::ChatPlugin);
        add(app, "welcome", welcome::WelcomePlugin);
        add(app, "variables", variables::VariablesPlugin);
        add(app, "playtime", playtime::PlaytimePlugin);
        add(app, "farming", farming::FarmingPlugin);
        add(app, "rankup", rankup::RankupPlugin);
        add(app, "reclaim", reclaim::ReclaimPlugin);
        add(app, "boosters", boosters::BoostersPlugin);
        add(app, "armorskin", armorskin::ArmorSkinPlugin);
        add(app, "stats", stats::StatsPlugin);
        add(app, "leaderboards", leaderboards::LeaderboardsPlugin);
        add(app, "sidebar", sidebar::SidebarPlugin);
    }
}

fn add(app: &mut App, name: &str, plugin: impl Plugin) {
    if app.world.resource::<Manifest>().is_on(name) {
        app.add_plugins(plugin);
    }
}

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
