use crate::command_line::rungstone;
use crate::game::{assert_has, folder_with};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;

fn seconds(time: &str) -> u32 {
    time.split(':')
        .fold(0, |sum, part| 60 * sum + part.parse::<u32>().unwrap())
}

/// The cells of each row of the table under a heading.
fn table<'a>(report: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let is_wanted = |part: &&str| part.lines().next() == Some(heading);
    let rows = report
        .split("\n\n")
        .find(is_wanted)
        .unwrap()
        .lines()
        .skip(2);
    let cells = |row: &'a str| {
        row.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .collect()
    };
    rows.map(cells).collect()
}

#[test]
fn the_game_of_a_new_folder_keeps_giving() {
    let folder = folder_with(&[]);
    rungstone(folder.path(), &["init"]);
    let (_, report) = rungstone(folder.path(), &["pace", "--html", "pace.html"]);
    assert!(!report.contains("Worth changing"), "{report}");

    let lap = table(&report, "Lap 1");
    let (prestige, ranks) = lap.split_last().unwrap();
    assert!(
        ranks.len() >= 15 && seconds(ranks[0][2]) < MINUTE,
        "{report}"
    );
    assert!(
        ranks.iter().all(|rank| rank.len() == 6),
        "each gives something: {report}"
    );
    for step in &lap {
        let [at, wait] = [step[2], step[3]].map(seconds);
        let most = if at - wait < HOUR { 10 } else { 25 };
        assert!(wait <= most * MINUTE, "{step:?}");
    }
    assert_eq!([ranks[0][1], prestige[1]], ["$250", "$21,000,000"]);
    let first_lap = seconds(prestige[2]);
    let second_lap = seconds(table(&report, "Lap 2").last().unwrap()[2]) - first_lap;
    assert!(
        (3 * HOUR..5 * HOUR).contains(&first_lap) && second_lap < first_lap,
        "{report}"
    );
    assert_has(&report, "The first key comes after 0:00:");
    assert!(
        table(&report, "Keys")
            .iter()
            .all(|hour| hour[1].parse::<u32>().unwrap() >= 3),
        "{report}"
    );

    let page = std::fs::read_to_string(folder.path().join("pace.html")).unwrap();
    assert_eq!(page.matches("<svg").count(), 3);
    assert!(!folder.path().join("server/rungstone.db").exists());
}

#[test]
fn a_dead_stretch_an_empty_rank_and_an_unbeaten_place_are_flagged() {
    let folder = folder_with(&[
        (
            "server/modules/rankup/ranks.yml",
            "ranks: {cheap: {order: 1, requirements: [{type: money, amount: 50}]},
              dear: {order: 2, requirements: [{type: money, amount: 20000}]}}",
        ),
        (
            "server/modules/world/config.yml",
            "regions:
              wheat: {from: '14,65,4', to: '32,65,14', break: [WHEAT], regrow: 15s}
              carrots: {from: '14,65,-14', to: '21,65,-4', break: [CARROTS], regrow: 15s,
                requirements: [{type: rank, rank: cheap}]}",
        ),
        (
            "server/modules/economy/prices.yml",
            "prices: {WHEAT: 5, CARROT: 0.01}",
        ),
    ]);
    let (_, report) = rungstone(folder.path(), &["pace", "--hours", "1"]);
    for words in [
        "before Dear. Make it cheaper",
        "Opens nothing: Dear",
        "`wheat` pays more than every later place",
        "Scripts",
    ] {
        assert_has(&report, words);
    }
}
