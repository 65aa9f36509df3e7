//! The workload of `--upgrades`: the parts of a new server's game that work on every harvest.

pub(crate) const REGION_RULES: &str = ", personal: true, loot: inventory";

macro_rules! starter_files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../starter/", $name)))),*]
    };
}

pub(crate) const FILES: [(&str, &str); 5] = starter_files![
    "upgrades/upgrades.yml",
    "missions/missions.yml",
    "seasons/seasons.yml",
    "rewards/rewards.yml",
    "crates/crates.yml"
];

/// Each upgrade's variable. A level above an upgrade's highest counts as its highest.
pub(crate) fn top_levels() -> impl Iterator<Item = (String, i64)> {
    let ids = "autosell fortune efficiency area keyfinder gemfinder".split(' ');
    ids.map(|id| (format!("upgrades.{id}.level"), 1000))
}
