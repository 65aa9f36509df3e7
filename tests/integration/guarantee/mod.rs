//! The rules behind "nothing confirmed is lost, and nothing is free by mistake", one to a file.

mod gates;
mod isolation;
mod oversight;
mod ownership;
mod periods;
mod staff;
mod storage;

use rungstone_core::state::player::Player;

use crate::game::{Game, problems};

const CORE: &str = "modules/core/config.yml";
const CRATE: &str = "modules/armorskin/config.yml";
const GROUPS: &str = "modules/permissions/groups.yml";
const PANELS: &str = "modules/leaderboards/panels.yml";
const RANKS: &str = "modules/rankup/ranks.yml";
const RECLAIM: &str = "modules/reclaim/config.yml";
const RULES: &str = "modules/scripts/rules.yml";
const SHOP: &str = "modules/core/menus/shop.yml";
const SKINS: &str = "modules/armorskin/skins.yml";
const VARIABLES: &str = "modules/variables/variables.yml";
const WORLD: &str = "modules/world/config.yml";

const ONE_SKIN: (&str, &str) = (SKINS, "skins: {moss: {name: Moss}}");

/// What `check` says of the first of `files`. None of it may be an error.
#[track_caller]
fn warnings(files: &[(&str, &str)]) -> String {
    let mut found = problems(files);
    assert!(
        found.iter().all(|problem| problem.starts_with("warning")),
        "{found:#?}"
    );
    found.retain(|problem| problem.contains(files[0].0));
    found.join("\n")
}

/// A menu whose one button gives a diamond.
fn shop(keys: &str) -> String {
    format!(
        "items:\n  gem: {{slot: 0, material: DIAMOND, actions: ['give %player% diamond'], {keys}}}"
    )
}

fn with_alex(files: &[(&str, &str)]) -> (Game, Player) {
    let mut game = Game::new(files);
    let alex = game.join("Alex");
    game.heard(alex);
    (game, alex)
}

/// Makes a player whom the server knows, and who is offline.
fn visit(game: &mut Game, name: &str) {
    let player = game.join(name);
    game.quit(player);
}
