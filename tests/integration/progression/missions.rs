use super::*;
use crate::game::{assert_has, problems};

const FILE: &str = "modules/missions/missions.yml";
const CONFIG: &str = "modules/missions/config.yml";
const ONE: (&str, &str) = (
    FILE,
    "missions: {cut: {stat: farming.harvested, amount: 3, money: 60}}",
);
const STANDING: &str = "missions_daily_done missions_daily_total missions_claimable economy_raw";

#[test]
fn progress_counts_from_when_a_mission_was_handed_out_and_it_pays_once() {
    let (mut game, alex) = with_alex(&[]);
    cut(&mut game, alex, 5);
    game.reload(&[ONE]);
    wait_a_moment(&mut game);
    cut(&mut game, alex, 2);
    assert_has(&game.run(alex, "missions claim"), "no finished mission");
    cut(&mut game, alex, 1);
    wait_a_moment(&mut game);
    assert_has(&game.heard(alex), "Mission finished: Cut");
    assert_eq!(game.papi("Alex", STANDING), "1 1 1 0.00");
    assert_has(&game.run(alex, "missions claim"), "Claimed the mission Cut");

    let mut game = game.crash(&[]);
    let alex = game.join("Alex");
    cut(&mut game, alex, 3);
    assert_has(&game.run(alex, "missions claim"), "no finished mission");
    assert_eq!(game.papi("Alex", STANDING), "1 1 0 60.00");
}

#[test]
fn a_new_day_pays_what_was_finished_and_starts_again_from_nothing() {
    let (mut game, alex) = with_alex(&[ONE]);
    cut(&mut game, alex, 3);
    next_day(&mut game);
    assert_has(&game.heard(alex), "You have new missions");
    assert_eq!(game.papi("Alex", STANDING), "0 1 0 60.00");
    cut(&mut game, alex, 2);
    next_day(&mut game);
    cut(&mut game, alex, 2);
    assert_eq!(game.papi("Alex", STANDING), "0 1 0 60.00");
}

#[test]
fn auto_claim_pays_without_a_command() {
    let (mut game, alex) = with_alex(&[ONE, (CONFIG, "settings: {auto-claim: true}")]);
    cut(&mut game, alex, 3);
    wait_a_moment(&mut game);
    assert_eq!(game.balance("Alex"), "60.00");
}

#[test]
fn everyone_gets_the_same_draw_and_it_changes_with_the_day() {
    let mission = |id| format!("m{id}: {{stat: farming.harvested, amount: 250-600, money: 1}}");
    let missions: Vec<_> = (0..9).map(mission).collect();
    let file = format!("missions: {{{}}}", missions.join(", "));
    let files = [(FILE, &*file), (CONFIG, "settings: {daily-count: 2}")];
    let targets = |game: &mut Game, player: Player| -> Vec<(String, i64)> {
        let world = game.world();
        let read = |name: &str| {
            let text = player
                .text(world, &format!("missions.held.{name}"))
                .unwrap();
            let id = name.rsplit('.').next().unwrap();
            (
                id.to_owned(),
                text.split(' ').nth(1).unwrap().parse().unwrap(),
            )
        };
        player
            .under(world, "missions.held.")
            .into_iter()
            .map(read)
            .collect()
    };
    let (mut game, alex) = with_alex(&files);
    let today = targets(&mut game, alex);
    assert_eq!(today.len(), 2);
    assert!(
        today
            .iter()
            .all(|(_, target)| (250..=600).contains(target) && target % 10 == 0)
    );

    let mut other_server = Game::new(&files);
    let sam = other_server.join("Sam");
    assert_eq!(targets(&mut other_server, sam), today);
    next_day(&mut game);
    assert_ne!(targets(&mut game, alex), today);
}

#[test]
fn an_amount_that_is_no_range_is_named() {
    for amount in ["600-250", "0", "many"] {
        let file = format!("missions: {{cut: {{stat: farming.harvested, amount: {amount}}}}}");
        assert_has(&problems(&[(FILE, &file)]).concat(), "missions.cut.amount");
    }
}
