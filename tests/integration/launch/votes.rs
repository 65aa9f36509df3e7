//! Votes, streaks and the party.

use rungstone_modules::{Vote, receive_vote};

use super::with_alex;
use crate::game::{Game, assert_has};

const VOTES: &str = "modules/votes/votes.yml";

fn vote(game: &mut Game, voter: &str, stamp: &str) {
    let vote = Vote {
        voter: voter.to_owned(),
        site: "list".to_owned(),
        stamp: stamp.to_owned(),
    };
    receive_vote(game.world(), vote, || ()).unwrap();
    game.settle();
}

#[test]
fn a_vote_is_paid_once_whether_its_voter_is_here_away_or_yet_to_join() {
    let (mut game, alex) = with_alex(&[(VOTES, "vote: {money: 1}")], 0);
    for (voter, stamp) in [
        ("Alex", "1"),
        ("ALEX", "1"),
        ("Sam", "1"),
        ("Sam", "1"),
        ("Sam", "2"),
    ] {
        vote(&mut game, voter, stamp);
    }
    game.quit(alex);
    let mut game = game.crash(&[]);
    for stamp in ["1", "2", "", ""] {
        vote(&mut game, "Alex", stamp);
    }
    game.join("Sam");
    assert_eq!(
        [game.balance("Alex"), game.balance("Sam")],
        ["3.00", "2.00"]
    );
}

#[test]
fn a_vote_waits_until_its_reward_is_fixed() {
    let (mut game, _) = with_alex(&[(VOTES, "vote: {money: 1, keys: {vot: 1}}")], 0);
    vote(&mut game, "Alex", "1");
    assert_has(&game.console("rungstone inbox"), "list");
    assert_eq!(game.balance("Alex"), "0.00");
    game.reload(&[(VOTES, "vote: {money: 1}")]);
    game.settle();
    assert_eq!(game.balance("Alex"), "1.00");
}

#[test]
fn a_streak_pays_on_its_day_and_a_party_pays_those_who_are_online() {
    let file = "{streaks: {2: {money: 10}}, party: {target: 3, money: 100}}";
    let (mut game, _) = with_alex(&[(VOTES, file)], 0);
    game.join("Sam");
    vote(&mut game, "Alex", "1");
    game.pass("1d");
    vote(&mut game, "Alex", "2");
    assert_eq!(game.balance("Alex"), "10.00");
    vote(&mut game, "Alex", "3");
    game.pass("3s");
    assert_eq!(
        [game.balance("Alex"), game.balance("Sam")],
        ["110.00", "100.00"]
    );
    game.pass("2d");
    assert_eq!(
        game.console("papi parse Alex %rungstone_votes_streak%"),
        "0"
    );
}
