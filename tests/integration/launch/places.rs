//! Warps, homes, requests and land, as far as they need no terrain.

use rungstone_core::access::ground;
use rungstone_core::model::minecraft::{BlockPos, DVec3};
use rungstone_core::prelude::*;
use rungstone_core::state;

use super::with_alex;
use crate::game::{Game, assert_has};

const TRAVEL: (&str, &str) = (
    "modules/travel/config.yml",
    "{homes: 1, tpa: true, back: true}",
);

fn put(game: &mut Game, player: Player, x: f64) {
    state::teleport(game.world(), player, DVec3::new(x, 65.0, 0.0), None);
}

fn x_of(game: &mut Game, player: Player) -> f64 {
    player.presence(game.world()).unwrap().position.x
}

#[test]
fn homes_are_limited_by_the_file_or_by_a_node() {
    let (mut game, alex) = with_alex(&[TRAVEL], 0);
    put(&mut game, alex, 5.0);
    game.run(alex, "sethome");
    assert_has(&game.run(alex, "sethome farm"), "You can have 1 home");
    game.console("lp user Alex permission set rungstone.homes.2");
    put(&mut game, alex, 9.0);
    game.run(alex, "sethome Farm");

    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    for (line, x) in [("home", 5.0), ("home farm", 9.0), ("back", 5.0)] {
        game.run(alex, line);
        assert_eq!(x_of(&mut game, alex), x, "{line}");
    }
}

#[test]
fn a_request_moves_its_author_once_and_only_while_it_lasts() {
    let (mut game, alex) = with_alex(&[TRAVEL], 0);
    let sam = game.join("Sam");
    put(&mut game, sam, 40.0);
    game.run(alex, "tpa Sam");
    assert_has(&game.run(alex, "tpaccept"), "No such request");
    game.pass("61s");
    assert_has(&game.run(sam, "tpaccept"), "No such request");
    game.run(alex, "tpa Sam");
    game.run(sam, "tpaccept Alex");
    assert_eq!(x_of(&mut game, alex), 40.0);
    assert_has(&game.run(sam, "tpaccept"), "No such request");
}

#[test]
fn land_is_its_owners_and_their_friends_until_it_is_given_up() {
    let land = ("modules/land/config.yml", "{max-claims: 1, price: 30}");
    let (mut game, alex) = with_alex(&[land], 100);
    let sam = game.join("Sam");
    let may_build =
        |game: &mut Game, x| ground::check_land(game.world(), sam, BlockPos::new(x, 0, 0)).is_ok();
    put(&mut game, alex, -1.0);
    put(&mut game, sam, -16.0);
    game.run(alex, "claim");
    assert_eq!(
        [-17, -16, -1, 0].map(|x| may_build(&mut game, x)),
        [true, false, false, true]
    );
    assert_has(&game.run(sam, "unclaim"), "belongs to Alex");
    game.run(alex, "trust Sam");
    assert!(may_build(&mut game, -1));
    game.run(alex, "untrust Sam");
    assert!(!may_build(&mut game, -1));

    put(&mut game, alex, 1.0);
    assert_has(&game.run(alex, "claim"), "You can own 1 chunk");
    game.console("lp user Sam permission set rungstone.land.admin");
    game.run(sam, "unclaim");
    game.run(alex, "claim");
    assert_eq!([-1, 0].map(|x| may_build(&mut game, x)), [true, false]);
    assert_eq!(game.balance("Alex"), "40.00");

    game.console("rungstone wipe land confirm");
    assert!(may_build(&mut game, 0));
    assert_has(&game.run(alex, "claims"), "0 of 1");
}
