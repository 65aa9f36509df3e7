//! The files of a server folder that an import makes. The old server had none of the shipped game's
//! ranks, prices and rewards, so this folder has none either.

use rungstone_core::config::{Node, Value};

use super::stage::Stage;
use crate::Rungstone;

/// Each file, with the section of it that is emptied.
const EMPTIED: [(&str, &str); 4] = [
    ("modules/economy/prices.yml", "prices"),
    ("modules/playtime/rewards.yml", "rewards"),
    ("modules/rankup/ranks.yml", "ranks"),
    ("modules/reclaim/config.yml", "sections"),
];

/// Experience comes from mobs and ores, as in the game.
const CATEGORIES: &str = "categories:
  mobs:
    type: entity
    icon: IRON_SWORD
    tracked: [COW, PIG, SHEEP, CHICKEN]
    reward-every: 1
    reward: {variables: {exp: 2}}
  ores:
    icon: IRON_PICKAXE
    tracked: [COAL_ORE, DIAMOND_ORE, EMERALD_ORE, LAPIS_ORE, REDSTONE_ORE, NETHER_QUARTZ_ORE]
    reward-every: 1
    reward: {variables: {exp: 3}}
";

const WELCOME: &str = "first-join:
  commands: []
  message: \"{primary}Welcome, %player%!\"
";

const HIGHEST_LEVEL: i64 = 10_000;

const RULES: &str = "# Rules of play. The manual lists the others.
fortune-and-silk-touch: true
announce-ready-ranks: true
confirm-prestige: true
";

pub(super) fn write(stage: &Stage) -> anyhow::Result<()> {
    for (path, section) in EMPTIED {
        let file = Node::Map(vec![(section.to_owned(), Node::section())]);
        stage.write(path, &Value::from(file).to_file())?;
    }
    stage.write("modules/farming/categories.yml", CATEGORIES)?;
    stage.write("modules/welcome/config.yml", WELCOME)?;
    stage.write("modules/core/gamerules.yml", RULES)?;
    Rungstone::new(stage.dir()).write_defaults()?;
    let prestige = (vec!["prestige", "enabled"], false.into());
    stage.edit("modules/rankup/config.yml", [prestige])?;
    let levels = (vec!["variables", "exp", "levels"], games_levels());
    stage.edit("modules/variables/variables.yml", [levels])?;
    stage.remove(
        "modules/core/menus/main.yml",
        "items",
        &["playtime", "reclaim"],
    )
}

/// The game's own curve, so that a rank's levels cost what they did. Between the levels of the
/// table it is a little dearer.
fn games_levels() -> Node {
    let steps = [(0, 5), (50, 25), (200, 100), (1000, 1000)];
    let mut table = Node::section();
    let mut level = 0;
    while level < HIGHEST_LEVEL {
        level += steps
            .iter()
            .rfind(|(from, _)| level >= *from)
            .map_or(1, |it| it.1);
        // Levels start at 1 here, and at 0 there.
        table.set(&(level + 1).to_string(), experience_at(level));
    }
    Node::section()
        .with("mode", "manual")
        .with("table", table)
        .with("experience-bar", true)
}

fn experience_at(level: i64) -> i64 {
    match level {
        ..=16 => level * level + 6 * level,
        17..=31 => (5 * level * level - 81 * level) / 2 + 360,
        _ => (9 * level * level - 325 * level) / 2 + 2220,
    }
}
