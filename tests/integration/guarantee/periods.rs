//! A period pays only for what was earned in it.

use rungstone_core::view::props::PropKind;

use super::*;
use crate::game::assert_has;

fn daily(variable: &str) -> String {
    format!(
        "panels: {{best: {{title: Best, variables: [{variable}], period: daily,
            rewards: {{1: {{money: 500}}}}}}}}"
    )
}

fn next_day(game: &mut Game) {
    game.pass("1d");
    game.pass("2s");
}

#[test]
fn a_prize_does_not_win_the_next_day() {
    let mut game = Game::new(&[(PANELS, &daily("economy.dollars"))]);
    visit(&mut game, "Alex");
    game.console("eco give Alex 10");
    for _ in 0..3 {
        next_day(&mut game);
        assert_eq!(game.balance("Alex"), "510.00");
    }
}

#[test]
fn nor_does_a_prize_that_is_paid_after_a_wait() {
    let panel = daily("economy.dollars").replace("money: 500", "tokens: ['WAIT:30', 'MONEY:500']");
    for is_cut_short in [false, true] {
        let (mut game, _) = with_alex(&[(PANELS, &panel)]);
        game.console("eco give Alex 10");
        next_day(&mut game);
        if is_cut_short {
            game = game.crash(&[]);
            game.join("Alex");
        }
        for _ in 0..2 {
            game.pass("1m");
            assert_eq!(game.balance("Alex"), "510.00");
            next_day(&mut game);
        }
    }
}

#[test]
fn a_balance_that_is_reset_takes_its_gain_with_it() {
    let (mut game, alex) = with_alex(&[(PANELS, &daily("economy.dollars"))]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 10");
    game.run(alex, "pay Bob 10");
    game.console("eco reset Alex");
    next_day(&mut game);
    assert_eq!(game.balance("Alex"), "0.00");
}

#[test]
fn joining_gains_nothing() {
    let start = (VARIABLES, "variables: {points: {start: 1000}}");
    let kit = ("modules/welcome/config.yml", "first-join: {money: 7}");
    let keys = (CRATE, "crate: {start-keys: 3}");
    for variable in ["points", "economy.dollars", "armorskin.keys"] {
        let (mut game, _) = with_alex(&[(PANELS, &daily(variable)), start, kit, keys]);
        next_day(&mut game);
        assert_eq!(game.balance("Alex"), "7.00", "{variable}");
    }
}

#[test]
fn money_earned_yesterday_wins_nothing_by_being_paid_to_a_friend() {
    let (mut game, alex) = with_alex(&[(PANELS, &daily("economy.dollars"))]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 10");
    next_day(&mut game);
    game.run(alex, "pay Bob 510");
    next_day(&mut game);
    assert_eq!(game.balance("Bob"), "510.00");
}

#[test]
fn gains_go_with_the_progress_that_made_them() {
    let points = (VARIABLES, "variables: {points: {}}");
    for erase in [
        "rungstone wipe variables confirm",
        "rungstone resetplayer Alex variables confirm",
        "variables purge points confirm",
        "variables remove Alex points",
    ] {
        for is_online in [true, false] {
            let (mut game, alex) = with_alex(&[(PANELS, &daily("points")), points]);
            game.console("variables add Alex points 5");
            if !is_online {
                game.quit(alex);
            }
            game.console(erase);
            next_day(&mut game);
            assert_eq!(game.balance("Alex"), "0.00", "{erase}");
        }
    }
}

#[test]
fn a_wipe_reaches_the_gains_of_a_panel_that_is_out_of_the_file() {
    let panel = daily("economy.dollars");
    let (mut game, _) = with_alex(&[(PANELS, &panel)]);
    visit(&mut game, "Bob");
    game.console("eco give Alex 5");
    game.console("eco give Bob 9");
    game.reload(&[(PANELS, "panels: {}")]);
    game.console("rungstone wipe economy confirm");
    game.reload(&[(PANELS, &panel)]);
    game.console("eco give Alex 1");
    next_day(&mut game);
    assert_eq!(
        [game.balance("Alex"), game.balance("Bob")],
        ["501.00", "0.00"]
    );
}

#[test]
fn the_lowest_gain_is_not_no_gain() {
    let panel = daily("economy.dollars").replace("period:", "order: lowest-value, period:");
    let (mut game, _) = with_alex(&[(PANELS, &panel)]);
    visit(&mut game, "Bob");
    for line in ["give Alex 3", "give Bob 3", "take Bob 3"] {
        game.console(&format!("eco {line}"));
    }
    next_day(&mut game);
    assert_eq!(
        [game.balance("Alex"), game.balance("Bob")],
        ["503.00", "0.00"]
    );
}

#[test]
fn a_banned_player_is_neither_ranked_nor_paid_while_the_ban_lasts() {
    let mut game = Game::new(&[(PANELS, &daily("economy.dollars"))]);
    for (name, amount) in [("Alex", 20), ("Bob", 10)] {
        visit(&mut game, name);
        game.console(&format!("eco give {name} {amount}"));
    }
    game.console("tempban Alex 36h");
    assert!(!game.console("baltop").contains("Alex"));
    next_day(&mut game);
    assert_eq!(
        [game.balance("Alex"), game.balance("Bob")],
        ["20.00", "510.00"]
    );
    next_day(&mut game);
    assert_has(&game.console("baltop"), "2. Alex");
}

#[test]
fn a_group_that_is_hidden_or_shown_takes_its_offline_members_with_it() {
    let mut game = Game::new(&[(GROUPS, "groups: {staff: {}, chief: {parents: [staff]}}")]);
    for line in [
        "Alex parent add chief",
        "Bob parent addtemp staff 1h",
        "Kim parent add staff",
    ] {
        let name = line.split(' ').next().unwrap();
        visit(&mut game, name);
        game.console(&format!("eco give {name} 5"));
        game.console(&format!("lp user {line}"));
    }
    game.console("lp user Kim permission set rungstone.leaderboards.hidden false");
    let ranked = |game: &mut Game| {
        let page = game.console("baltop");
        ["Alex", "Bob", "Kim"].map(|name| page.contains(name))
    };
    game.console("lp group staff permission set rungstone.leaderboards.hidden");
    assert_eq!(ranked(&mut game), [false, false, true]);
    visit(&mut game, "Alex");
    game.pass("1h");
    assert_eq!(ranked(&mut game), [false, true, true]);
    game.console("lp group staff permission unset rungstone.leaderboards.hidden");
    assert_eq!(ranked(&mut game), [true, true, true]);
}

#[test]
fn a_panel_never_gives_its_viewer_two_positions() {
    let panel = "panels: {best: {title: Best, variables: [economy.dollars], location: [0, 0, 0]}}";
    for overtaken_after in 1..12 {
        let mut game = Game::new(&[(PANELS, panel)]);
        visit(&mut game, "Bob");
        game.console("eco give Bob 1");
        game.join("Ana");
        game.console("eco give Ana 10");
        let mut compared = 0;
        for second in 0..overtaken_after + 15 {
            if second == overtaken_after {
                game.console("eco give Bob 20");
            }
            game.pass("1s");
            let PropKind::Text(text) = &game.props["leaderboards"][0].body else {
                panic!("no text")
            };
            let text = text.plain();
            if let Some(row) = text.lines().find(|line| line.contains("Ana")) {
                assert_has(&text, &format!("Your position: {}", &row.trim()[..1]));
                compared += 1;
            }
        }
        assert!(compared >= 5, "{compared}");
    }
}
