//! Chains, rules and rooms, as far as state and time go. What a client receives is in the
//! scenarios.

mod chains;
mod faults;
mod manual;
mod rooms;
mod rules;

use rungstone_core::model::minecraft::{BlockPos, DVec3};
use rungstone_core::runtime::events::emit;
use rungstone_core::state::bound_blocks::BoundBlockClickEvent;
use rungstone_core::state::events::{ChatEvent, StepEvent};
use rungstone_core::state::player::Player;
use rungstone_core::state::presence::Presence;

use crate::game::Game;

const CHAINS: &str = "modules/scripts/chains.yml";
const CUTSCENES: &str = "modules/scripts/cutscenes.yml";
const RULES: &str = "modules/scripts/rules.yml";
const VARIABLES: (&str, &str) = (
    "modules/variables/variables.yml",
    "variables: {exp: {levels: {mode: linear, step: 100, max-level: 50}}, \
     badge: {has-value: false}}",
);
const HALL: (&str, &str) = (
    "modules/scripts/rooms/hall.yml",
    "from: 100,60,100
to: 120,80,120
walkable: {ledge: {from: '110,65,100', to: '110,67,110', on: false}}
regions: {mat: {from: '102,65,102', to: '103,65,103'}}
lights: {porch: {lamps: '105,67,105'}}
characters: {cat: {at: '104,65,104'}}
hotspots:
  hatch: {door: '105,65,115', locked: true, key: STICK}
  fan: {item: FEATHER, at: '101,65,101', motion: sweep}
  gem: {item: EMERALD, at: '101,65,102', verbs: [look, take]}
motions:
  sweep: {duration: 10s, keys: [{x: 0}, {x: 10}]}
  ring: {duration: 2s, mode: once, keys: [{x: 0}, {x: -4}]}
",
);

impl Game {
    /// Runs tokens for Alex, and returns what the console is told.
    fn chain(&mut self, tokens: &str) -> String {
        self.console(&format!("script run Alex {tokens}"))
    }

    fn flag(&mut self, name: &str) -> String {
        self.console(&format!("papi parse Alex %rungstone_flag_{name}%"))
    }

    /// Puts the player there, as a teleport does.
    fn put(&mut self, player: Player, to: [f64; 3]) {
        let mut presence = self.world().get_mut::<Presence>(player.entity()).unwrap();
        presence.position = to.into();
        self.walk(player, to);
    }

    /// Takes one step in a straight line, and returns where the player ends up.
    fn walk(&mut self, player: Player, to: [f64; 3]) -> [f64; 3] {
        let mut presence = self.world().get_mut::<Presence>(player.entity()).unwrap();
        let from: DVec3 = std::mem::replace(&mut presence.position, to.into());
        let step = StepEvent {
            player,
            from,
            has_just_joined: false,
        };
        emit(self.world(), step);
        self.settle();
        position_of(self, player)
    }
}

fn position_of(game: &mut Game, player: Player) -> [f64; 3] {
    player.presence(game.world()).unwrap().position.to_array()
}

fn chat(game: &mut Game, player: Player, text: &str) {
    let text = text.to_owned();
    emit(game.world(), ChatEvent { player, text });
}

fn right_click(game: &mut Game, player: Player, position: BlockPos) {
    let click = BoundBlockClickEvent {
        player,
        position,
        is_right: true,
    };
    emit(game.world(), click);
}
