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

pub(super) fn write(stage: &Stage) -> anyhow::Result<()> {
    for (path, section) in EMPTIED {
        let file = Node::Map(vec![(section.to_owned(), Node::section())]);
        stage.write(path, &Value::from(file).to_file())?;
    }
    stage.write("modules/farming/categories.yml", CATEGORIES)?;
    stage.write("modules/welcome/config.yml", WELCOME)?;
    Rungstone::new(stage.dir()).write_defaults()?;
    let prestige = (vec!["prestige", "enabled"], false.into());
    stage.edit("modules/rankup/config.yml", [prestige])
}
