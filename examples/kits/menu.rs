//! The menu that `/kits` opens.

use rungstone::Player;
use rungstone::module::config::Configs;
use rungstone::module::menus::{Entry, Menu, Viewer};
use rungstone::module::rules::Wait;
use rungstone::module::text::{Tokens, time_left};
use valence::prelude::World;

use crate::config::{Kit, Kits};

pub(crate) const PATH: &str = "modules/kits/menus/kits.yml";

pub(crate) fn menu() -> Menu {
    Menu::new("kits", PATH).list("kits", &["ready", "waiting", "used"], entries)
}

fn entries(world: &World, viewer: &Viewer) -> Vec<Entry> {
    let kits = world.config::<Kits>();
    kits.all
        .iter()
        .filter(|kit| kit.gate.permits(world, viewer.player))
        .map(|kit| entry(world, viewer.player, kit))
        .collect()
}

fn entry(world: &World, player: Player, kit: &Kit) -> Entry {
    let tokens = Tokens::new().with("kit", &kit.name);
    let (state, tokens) = match kit.gate.wait(world, player, &kit.record()) {
        Wait::Over => ("ready", tokens),
        Wait::For(left) => ("waiting", tokens.with("time", time_left(world, left))),
        Wait::Forever => ("used", tokens),
    };
    Entry::new(&kit.id, state, kit.item, tokens)
}
