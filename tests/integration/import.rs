//! The importers for Rankup3 and LuckPerms.

use crate::command_line::rungstone;
use crate::game::{Files, Game, assert_has, folder_with};

const RANKS: &str = "modules/rankup/ranks.yml";
const GROUPS: &str = "modules/permissions/groups.yml";
const RANKUPS: &str = "\u{feff}
third:
  rank: Squire
  next: Grand Duke
  requirements: ['money 5000000000.001', 'placeholder %player_y% = 0']
first:
  rank: default
  next: Page
  requirements:
    - money 1000
    - moneyh 1.5E3
  commands:
    - give {PLAYER} bread 2
    - 'say {{ player }} left {OLD_RANK} for {{next.rank}}'
  rankup: {success-public: Hooray}
second:
  rank: page
  next: Squire
  display-name: '&aThe Page'
  requirements: {playtime-minutes: 30, item: WHEAT 3}
aside: {rank: page, next: jester, requirements: [money 1]}
";
const STORAGE: Files = &[
    ("lp/groups/default.yml", "name: default"),
    (
        "lp/groups/admin.yml",
        "permissions: ['*', minecraft.command.msg: {value: false}, essentials.fly]",
    ),
    (
        "lp/groups/page.yml",
        "name: page\nparents: [default]\npermissions: [weight.5]",
    ),
    (
        "lp/groups/mod.yml",
        "name: Mod
parents:
- page
- admin: {context: {server: test}}
permissions:
- rungstone.command.kick
- survivalcore.economy.pay:
    value: false
    context: {world: nether}
- permission: rungstone.command.ban
  expiry: 1900000000
- rungstone.command.mute: {value: true}
- r=worldedit.*
- weight.50
prefixes:
- '&7[Old] ': {priority: 1}
- '&c[Mod] ': {priority: 20}
suffixes:
- '!': {priority: 1}",
    ),
];

/// Runs the imports, and gives the last one's exit code and report, and a game with the result.
fn import(files: Files, imports: &[[&str; 2]]) -> (i32, String, Game) {
    let folder = folder_with(files);
    let run = |[kind, source]: &[&str; 2]| rungstone(folder.path(), &["import", kind, source]);
    let (code, report) = imports.iter().map(run).collect::<Vec<_>>().pop().unwrap();
    let read =
        |path| std::fs::read_to_string(folder.path().join("server").join(path)).unwrap_or_default();
    (
        code,
        report,
        Game::new(&[(RANKS, &read(RANKS)), (GROUPS, &read(GROUPS))]),
    )
}

#[test]
fn a_rankup3_ladder_costs_what_it_did() {
    let files = [STORAGE, &[("rankups.yml", RANKUPS)]].concat();
    let (code, report, mut game) =
        import(&files, &[["luckperms", "lp"], ["rankup3", "rankups.yml"]]);
    assert_eq!(code, 0, "{report}");
    for line in [
        "3 ranks in",
        "the messages and menus of ranks",
        "from page to jester",
        "squire; grand_duke: the rank gives no group",
    ] {
        assert_has(&report, line);
    }
    let alex = game.join("Alex");
    game.console("eco set Alex 1499");
    assert_has(&game.run(alex, "rankup claim"), "✘ Hold 1,500");
    game.console("eco set Alex 1500");
    assert_has(
        &game.run(alex, "rankup claim"),
        "You ranked up to The Page!",
    );
    assert_has(
        &game.heard(rungstone_core::view::output::To::Everyone),
        "Alex left default for Page",
    );
    assert_eq!(
        game.console("papi parse Alex %vault_eco_balance% %luckperms_primary_group_name%"),
        "500.00 page"
    );
    let refusal = game.run(alex, "rankup claim");
    assert_has(&refusal, "✘ Play for 30m");
    assert_has(&refusal, "✘ Hand in 3 Wheat");
    game.console("rankupadmin set Alex squire");
    assert_has(&game.run(alex, "rankup claim"), "✘ Pay $5,000,000,000.01");
}

#[test]
fn a_rank_that_loses_a_requirement_is_listed_and_locked() {
    for (lost, cause) in [
        (
            "requirements: [craft-item BEEHIVE 1]",
            "no requirement here means the same",
        ),
        ("requirements: [item MOONSTONE 3]", "no item here is called"),
        ("requirements: [xp-level 200]", "`exp` end at 200"),
        (
            "requirements: [money 5]\n  operation: none",
            "operation: none",
        ),
        ("commands: ['tokens take {PLAYER} 500']", "it was a cost"),
        ("requirements: [money 1e25]", "is too large"),
        ("requirements: ['money 1,5']", "is ambiguous"),
        (
            "requirements: ['placeholder %jobs_level% >= 3']",
            "nothing answers",
        ),
        (
            "requirments: [money 5]",
            "no requirement here means the same",
        ),
    ] {
        let file = format!("step:\n  rank: a\n  next: b\n  {lost}");
        let (code, report, mut game) = import(&[("r.yml", &file)], &[["rankup3", "r.yml"]]);
        assert!(
            code == 0 && report.contains("b is locked") && report.contains(cause),
            "{lost}: {report}"
        );
        let alex = game.join("Alex");
        game.console("op Alex");
        assert_has(&game.run(alex, "rankup claim"), "✘ Not set up yet");
    }
}

#[test]
fn a_file_that_cannot_be_imported_changes_nothing() {
    for (file, cause) in [
        (
            "a: {rank: a, next: b}\nb: {rank: b, next: a}",
            "found no steps",
        ),
        ("a: {rank: a, next: none}", "would not load"),
    ] {
        let files = [
            ("r.yml", file),
            (&format!("server/{RANKS}"), "ranks: {own: {order: 1}}"),
        ];
        let (code, report, mut game) = import(&files, &[["rankup3", "r.yml"]]);
        assert!(code == 1 && report.contains(cause), "{report}");
        game.join("Alex");
        assert_eq!(game.papi("Alex", "rankup_next_rank_id"), "own");
    }
}

#[test]
fn luckperms_groups_give_nobody_more_than_they_had() {
    let (code, report, mut game) = import(STORAGE, &[["luckperms", "lp/groups"]]);
    assert_eq!(code, 0, "{report}");
    for lost in [
        "group.admin",
        "rungstone.command.ban",
        "r=worldedit",
        "economy.pay",
        "the suffixes",
    ] {
        assert_has(&report, lost);
    }
    game.join("Alex");
    game.console("lp user Alex parent add mod");
    for (node, value) in [
        ("rungstone.command.kick", true),
        ("rungstone.command.mute", true),
        ("rungstone.command.ban", false),
        ("survivalcore.economy.pay", false),
        ("rungstone.command.tell", false),
    ] {
        assert_has(
            &game.console(&format!("lp user Alex permission check {node}")),
            &format!(": {value}"),
        );
    }
    assert_eq!(
        game.console("papi parse Alex %luckperms_prefix%Alex"),
        "[Mod] Alex"
    );
    assert_has(&game.console("lp listgroups"), "mod, page, admin, default");
}

#[test]
fn a_denial_that_cannot_be_kept_stops_the_import() {
    let group = "permissions:\n- 'survivalcore.economy.{pay,baltop}': {value: false}";
    let (code, report, _) = import(&[("lp/default.yml", group)], &[["luckperms", "lp"]]);
    assert!(
        code == 1 && report.contains("default denies the pattern"),
        "{report}"
    );
}

#[test]
fn a_ladder_for_one_group_stays_so_and_an_older_file_links_by_headings() {
    let file = "I: {rank: vip, next: II}\nII: {rank: vip2, next: III}\n\
                III: {rank: vip3, display-name: Top}";
    let (_, report, mut game) = import(&[("r.yml", file)], &[["rankup3", "r.yml"]]);
    assert!(!report.contains("III"), "{report}");
    let alex = game.join("Alex");
    assert_has(&game.run(alex, "rankup claim"), "✘");
    game.console("lp user Alex parent add vip");
    assert_has(&game.run(alex, "rankup claim"), "You ranked up");
    assert_eq!(
        game.papi("Alex", "rankup_next_rank_id rankup_next_rank"),
        "vip3 Top"
    );
}

#[test]
fn levels_are_paid_and_a_command_that_cannot_run_locks_nothing() {
    let file = r#"step:
  rank: default
  next: b
  requirements: [xp-level 2, xp-level 1]
  commands: ['title {PLAYER} title {"text":"Hi"}', 'pets give {PLAYER} cat', 'say {{ a.b }}']"#;
    let (code, report, mut game) = import(&[("r.yml", file)], &[["rankup3", "r.yml"]]);
    assert!(code == 0 && !report.contains("locked"), "{report}");
    assert_has(&report, "b: the command /title, which only showed");
    assert_has(&report, "There is no command /pets");
    let alex = game.join("Alex");
    // Levels 2, 3, 4 and 5 start at about 40, 85, 135 and 191.
    game.console("variables set Alex exp 100");
    assert_has(
        &game.run(alex, "rankup claim"),
        "✘ Pay levels of Exp: 0 / 1",
    );
    game.console("variables set Alex exp 200");
    assert_has(&game.run(alex, "rankup claim"), "You ranked up");
    assert_has(&game.console("variables get Alex exp"), ": 40");
}

#[test]
fn any_one_of_several_groups_is_enough() {
    let file = "step: {rank: default, next: b, requirements: [group admin page]}";
    let files = [STORAGE, &[("r.yml", file)]].concat();
    let (_, _, mut game) = import(&files, &[["luckperms", "lp"], ["rankup3", "r.yml"]]);
    let alex = game.join("Alex");
    assert_has(
        &game.run(alex, "rankup claim"),
        "✘ Have the group admin or page",
    );
    game.console("lp user Alex parent add page");
    assert_has(&game.run(alex, "rankup claim"), "You ranked up");
}
