//! Staff commands, and the upkeep that a server does by itself.

use rungstone_core::commands::{self, Sender};
use rungstone_core::model::minecraft::ItemKind;
use rungstone_core::state::holder::Holder;
use rungstone_core::state::player::offline_uuid;

use crate::game::{Game, assert_has, walk};

#[test]
fn every_admin_command_reaches_an_offline_player() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.run(alex, "reclaim");
    game.quit(alex);
    for line in [
        "eco set alex 5".to_owned(),
        format!("rua set {} miner", offline_uuid("Alex")),
        "rua prestige ALEX 2".to_owned(),
        "fa set Alex mining 7".to_owned(),
        "playtimeadmin add Alex 90".to_owned(),
        "reclaimadmin reset Alex".to_owned(),
        "boostersadmin give Alex xp 2 1h".to_owned(),
        "give Alex apple 3".to_owned(),
    ] {
        assert_has(&game.console(&line), "Alex");
    }
    let mut game = game.crash(&[]);
    let all = "economy_raw rankup_rank_id rankup_prestige farming_total playtime \
               reclaim_available boosters_stored";
    assert_eq!(game.papi("Alex", all), "5.00 miner 2 7 1m 30s true 2");
    let alex = game.join("Alex");
    assert_eq!(game.count(alex, ItemKind::Apple), 3);
}

#[test]
fn changes_to_an_offline_player_apply_in_the_order_given() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.quit(alex);
    for round in 0..300 {
        commands::run(
            game.world(),
            Sender::Console,
            &format!("eco set Alex {round}"),
        );
        commands::run(game.world(), Sender::Console, "eco give Alex 0.5");
        if round % 7 == 0 {
            game.app.update();
        }
    }
    game.settle();
    assert_eq!(game.balance("Alex"), "299.50");
}

#[test]
fn data_follows_the_uuid_through_a_rename() {
    let mut game = Game::new(&[]);
    let old = game.try_join_as("Old", "same").unwrap();
    game.console("eco give Old 5");
    game.quit(old);
    game.try_join_as("New", "same").unwrap();
    assert_eq!(game.balance("new"), "5.00");
    assert_has(&game.console("balance Old"), "Unknown player");
}

#[test]
fn a_grant_to_a_stranger_waits_only_if_the_owner_says_so() {
    let mut game = Game::new(&[]);
    assert_has(&game.console("eco give Sam 1"), "Unknown player");
    game.reload(&[("modules/core/config.yml", "hold-for-unknown-players: true")]);
    assert_has(&game.console("eco give sam 20"), "will wait");
    let mut game = game.crash(&[]);
    game.join("Sam");
    assert_eq!(game.balance("Sam"), "20.00");
}

#[test]
fn a_profile_that_cannot_be_read_refuses_the_login_and_stays_as_it_is() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    game.console("eco give Alex 5");
    alex.set(game.world(), "inventory.slots", "damaged");
    game.quit(alex);
    for _ in 0..2 {
        assert_has(
            &game.try_join_as("Alex", "Alex").unwrap_err(),
            "could not be read",
        );
    }
    game.sql("DELETE FROM variable WHERE name = 'inventory.slots' AND text = 'damaged'");
    assert_eq!(game.balance("Alex"), "5.00");
}

#[test]
fn a_module_that_is_off_keeps_its_data() {
    let mut game = Game::new(&[]);
    game.join("Alex");
    game.console("rua set Alex miner");
    let mut game = game.crash(&[("plugin.yml", "modules: {rankup: false}")]);
    game.join("Alex");
    assert_eq!(
        game.papi("Alex", "rankup_rank_id"),
        "%survivalcore_rankup_rank_id%"
    );
    assert_eq!(
        game.crash(&[("plugin.yml", "")])
            .papi("Alex", "rankup_rank_id"),
        "miner"
    );
}

#[test]
fn a_reset_takes_one_module_or_all_progress_but_not_a_bought_group() {
    let mut game = Game::new(&[]);
    let alex = game.join("Alex");
    for line in [
        "eco give Alex 5",
        "rua set Alex miner",
        "give Alex apple",
        "lp user Alex parent add vip",
    ] {
        game.console(line);
    }
    assert_has(&game.console("rungstone resetplayer Alex rankup"), "Usage");
    game.console("rungstone resetplayer Alex rankup confirm");
    assert_eq!(game.papi("Alex", "rankup_rank_id economy_raw"), "none 5.00");
    assert_eq!(game.count(alex, ItemKind::Apple), 1);
    game.console("rungstone resetplayer Alex confirm");
    assert_eq!(
        (
            game.balance("Alex").as_str(),
            game.count(alex, ItemKind::Apple)
        ),
        ("0.00", 0)
    );
    assert_has(&game.console("lp user Alex info"), "vip");
}

#[test]
fn a_wipe_backs_up_first_and_reaches_everyone() {
    let mut game = Game::new(&[]);
    let _ = game.join("Alex");
    let sam = game.join("Sam");
    for line in ["eco give @a 5", "rua set @a miner"] {
        game.console(line);
    }
    game.quit(sam);
    assert_has(
        &game.console("rungstone wipe economy confirm"),
        "Wiped economy",
    );
    let [backup] = walk(&game.folder.path().join("backups"), ".db")
        .try_into()
        .unwrap();
    let mut game = game.crash(&[]);
    assert_eq!(
        ["Alex", "Sam"].map(|name| game.papi(name, "economy_raw rankup_rank_id")),
        ["0.00 miner"; 2]
    );

    let restored = crate::game::folder_with(&[]);
    std::fs::copy(backup, restored.path().join("test.db")).unwrap();
    game.folder = restored;
    assert_eq!(game.crash(&[]).balance("Sam"), "5.00");
}

#[test]
fn the_server_backs_up_daily_and_keeps_seven() {
    let mut game = Game::new(&[]);
    game.pass("1s");
    for _ in 0..9 {
        game.pass("1d");
    }
    assert_eq!(walk(&game.folder.path().join("backups"), ".db").len(), 7);
}
