use std::time::Duration;

use bevy_ecs::world::World;

use super::*;

const ANYTHING: &[Key] = &[
    Key::new("requirements", Kind::Any, "").guarded(),
    Key::new("reward", Kind::Any, "").guarded(),
    Key::shipped(Kind::Any, ""),
];

/// Reads `own` over `shipped`, and gives the problems as the owner sees them.
fn read<T>(
    shipped: &'static str,
    own: impl AsRef<[u8]>,
    read: impl FnOnce(&Field) -> T,
) -> (T, Vec<String>) {
    read_declared(ANYTHING, shipped, own, read)
}

fn read_declared<T>(
    keys: &'static [Key],
    shipped: &'static str,
    own: impl AsRef<[u8]>,
    read: impl FnOnce(&Field) -> T,
) -> (T, Vec<String>) {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("a.yml"), own).unwrap();
    let mut world = World::new();
    world.insert_resource(Folder::new(dir.path(), [("a.yml".to_owned(), shipped)]));
    let (value, problems) = read_once(&world, |loader| loader.read("a.yml", keys, read));
    (value, problems.iter().map(ToString::to_string).collect())
}

fn problem_of(own: impl AsRef<[u8]>) -> String {
    read("", own, |_| ()).1.concat()
}

#[test]
fn a_key_left_out_takes_its_shipped_value() {
    let both = |root: &Field| ["a", "b"].map(|key| root.get("s").get(key).or(0));
    assert_eq!(read("s: {a: 1, b: 2}", "s: {b: 5}", both), ([1, 5], vec![]));
    assert_eq!(
        read("s: {a: 1, b: 2}", "# nothing yet\n", both),
        ([1, 2], vec![])
    );
}

#[test]
fn a_no_break_space_is_named_where_it_breaks_the_structure_and_is_text_elsewhere() {
    for file in ["a:\n\u{a0}\u{a0}b: 1", "a: 1\nb:\u{a0}2", "a:\n-\u{a0}b"] {
        assert!(
            problem_of(file).starts_with("error: a.yml:2: has a no-break space"),
            "{file}"
        );
    }
    assert_eq!(problem_of("a: \"Price:\u{a0}5\""), "");
}

#[test]
fn the_owners_definitions_replace_the_shipped_ones() {
    let ranks = |root: &Field| -> Vec<_> {
        let ranks = root.get("ranks").definitions().into_iter();
        ranks
            .map(|(id, rank)| (id, rank.get("cost").or(0)))
            .collect()
    };
    let shipped = "ranks: {a: {cost: 1}, b: {cost: 2}}";
    assert_eq!(
        read(shipped, "ranks: {B: {}}", ranks).0,
        [("b".to_owned(), 0)]
    );
}

#[test]
fn quotes_letter_case_a_bom_and_crlf_change_nothing() {
    let all = |root: &Field| {
        (
            root.get("reward-every").or(0),
            root.get("on").or(false),
            root.get("t").or(Duration::ZERO),
        )
    };
    let saved = "\u{feff}Reward_Every: \"50\"\r\non: 'TRUE'\r\nt: 1H 30m\r\n";
    assert_eq!(
        read("", saved, all),
        ((50, true, Duration::from_secs(5400)), vec![])
    );
}

#[test]
fn a_bare_number_keeps_its_digits() {
    let texts = |root: &Field| root.get("v").or_default::<Vec<String>>();
    let (texts, _) = read("", "v: [1.10, 007, 92233720368547758.07, 1e3, true]", texts);
    assert_eq!(
        texts,
        ["1.10", "007", "92233720368547758.07", "1e3", "true"]
    );
}

#[test]
fn merges_fill_in_only_what_is_not_written() {
    let own = "x: &base {a: 1, b: 2}\ny: {<<: *base, b: 3}";
    let (values, _) = read("", own, |root| {
        ["a", "b"].map(|key| root.get("y").get(key).or(0))
    });
    assert_eq!(values, [1, 3]);
}

#[test]
fn an_unknown_key_is_a_warning_with_its_line_and_the_nearest_name() {
    let (_, problems) = read("", "s:\n  a: 1\n  colur: 2\n", |root| {
        ["a", "colour"].map(|key| root.get("s").get(key).or(0))
    });
    assert_eq!(
        problems,
        ["warning: a.yml:3: s.colur: unknown key `colur`; did you mean `colour`?"]
    );
}

#[test]
fn a_misspelt_guarded_key_is_an_error() {
    let (_, problems) = read("", "requirments: [1]", |root| {
        root.get("requirements").is_set()
    });
    assert!(
        problems[0].starts_with("error: a.yml:1: requirments"),
        "{problems:?}"
    );
}

#[test]
fn what_yaml_would_silently_cut_short_is_reported() {
    let amount = |root: &Field| root.get("r").get("amount").or(0);
    assert!(
        read("", "r: {amount: 1,000}", amount).1[0].starts_with("error: a.yml:1: r.000: inside")
    );
    let (_, problems) = read("", "reward:\ncommands: [a]", |root| {
        root.get("reward").is_set()
    });
    assert_eq!(
        problems,
        ["error: a.yml:2: commands: `reward` is empty; indent this to put it there"]
    );
    let text = "a: &7Senior Member\nb: &base 1\nc: *base\nd: 'x: &7y'";
    assert_eq!(
        problem_of(text),
        "warning: a.yml:1: YAML drops `&7Senior`; put the text in quotes"
    );
}

#[test]
fn a_bad_list_item_is_named_with_its_line() {
    let (_, problems) = read("", "n:\n- 1\n- 1,5\n", |root| {
        root.get("n").or_default::<Vec<i64>>()
    });
    assert!(
        problems[0].starts_with("error: a.yml:3: n[1]: `1,5`"),
        "{problems:?}"
    );
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    assert!(problem_of("a: 1\nb: 2\nA: 3\n").starts_with("error: a.yml:3: `A` is written twice"));
    assert!(problem_of("a:\n\tb: 1\n").contains("indent with spaces"));
    assert!(problem_of(b"a: caf\xe9").contains("UTF-8"));
}

#[test]
fn an_everyday_slip_is_named_at_its_own_line() {
    for (file, expected) in [
        (
            "a: \"one\nb: 2\nc: \"&7three\"\n",
            "a.yml:1: this line opens a \" and never",
        ),
        (
            "a: 'it''s'\nb:\n  - 'two\n  - '%three%'\n",
            "a.yml:3: this line opens a ' and never",
        ),
        (
            "a:\n  - {b: \"}\", c: 1\n  - {b: 2}\n",
            "a.yml:2: this line opens a { and never",
        ),
        (
            "a:\n  b: 1\n\tc: 2\n",
            "a.yml:3: this line is indented with a tab",
        ),
        (
            "a:\n  b: 1\n  order:1\n  c: 2\n",
            "a.yml:3: put a space after the colon of `order:`",
        ),
        (
            "a:\n  order:1\n  c: 2\n",
            "a.yml:2: put a space after the colon of `order:`",
        ),
    ] {
        let problem = problem_of(file);
        assert!(problem.contains(expected), "{file}: {problem}");
    }
}

#[test]
fn a_value_that_rightly_goes_on_in_the_next_line_is_not_blamed() {
    let file = "a: \"one\n  two\"\nb: {c: 1,\n  d: 2}\ne: don't [\nf: %g%\n";
    assert!(
        problem_of(file).starts_with("error: a.yml:6:"),
        "{}",
        problem_of(file)
    );
}

#[test]
fn a_point_for_thousands_is_a_warning() {
    let (amount, problems) = read("", "a: 5.000", |root| root.get("a").or(0));
    assert_eq!(amount, 5);
    assert_eq!(
        problems,
        ["warning: a.yml:1: a: `5.000` is read as 5; for thousands, write 5000"]
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(problem_of(" ".repeat((8 << 20) + 1)).contains("8 MiB"));
    assert_eq!(
        problem_of(format!("{}1{}", "[".repeat(64), "]".repeat(64))),
        ""
    );
    assert!(problem_of(format!("{}1{}", "[".repeat(65), "]".repeat(65))).contains("64 levels"));
    let level = |n: usize| format!("k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9));
    let bomb = format!("k0: &k0 x\n{}", (1..20).map(level).collect::<String>());
    assert!(problem_of(bomb).contains("aliases are expanded"));
}

static PRIZE: Shared = Shared::new(
    "prize",
    "prizes.md",
    Kind::Section(&[
        Key::new("weight", Kind::Number, "How likely it is.").default("1"),
        Key::new("inside", Kind::List(&Kind::Shared(&PRIZE)), "More prizes."),
    ]),
);

const ENTRY: &[Key] = &[Key::include(&PRIZE, "A prize.")];

const BOX: &[Key] = &[
    Key::new("rows", Kind::Whole, "How tall it is.")
        .default("3")
        .between(1.0, 6.0),
    Key::new("title", Kind::Text, "What it is called.").otherwise("the id"),
    Key::new(
        "prizes",
        Kind::Entries("id", &Kind::Section(ENTRY)),
        "What it holds.",
    ),
];

#[test]
fn a_key_is_the_owners_or_else_the_shipped_one_or_else_its_declared_default() {
    let rows = |shipped, own| {
        read_declared(BOX, shipped, own, |root| {
            root.get("rows").or_default::<u8>()
        })
    };
    assert_eq!(rows("rows: 4", "rows: 5"), (5, vec![]));
    assert_eq!(rows("rows: 4", ""), (4, vec![]));
    assert_eq!(rows("", ""), (3, vec![]));
    let refusal = "error: a.yml:1: rows: must be from 1 to 6, not 7".to_owned();
    assert_eq!(rows("", "rows: 7"), (3, vec![refusal]));
}

#[test]
fn a_default_reaches_entries_and_lists_through_a_shared_section() {
    let (weights, problems) = read_declared(
        BOX,
        "",
        "prizes: {a: {inside: [{}, {weight: 2}]}}",
        |root| {
            let (_, prize) = root.get("prizes").entries().remove(0);
            let inside = prize.get("inside").list();
            inside
                .iter()
                .map(|prize| prize.get("weight").or_default())
                .collect::<Vec<f64>>()
        },
    );
    assert_eq!((weights, problems), (vec![1.0, 2.0], vec![]));
}

#[test]
#[cfg(debug_assertions)]
fn reading_a_key_that_is_not_declared_is_reported() {
    let (_, problems) = read_declared(BOX, "", "", |root| root.get("columns").is_set());
    assert!(
        problems[0].ends_with("reads `columns` here, but has not declared it"),
        "{problems:?}"
    );
}

#[test]
fn the_manual_lists_every_key_and_those_never_read_are_found() {
    let folder = Folder::new("nowhere".as_ref(), [("a.yml".to_owned(), "rows: 4")]);
    let mut world = World::new();
    world.insert_resource(folder.clone());
    let report = inspect(&world, Report::default(), |loader| {
        loader.read("a.yml", BOX, |root| {
            [root.get("rows"), root.get("prizes")].len()
        })
    });
    let tables = key_tables(&report, &folder);
    assert_eq!(
        tables["a.yml"].lines().skip(2).collect::<Vec<_>>(),
        [
            "| `rows` | whole number, from 1 to 6 | `4` | How tall it is. |",
            "| `title` | text | the id | What it is called. |",
            "| `prizes` | for each id: section | none | What it holds. |",
            "| `prizes.<id>.…` | the keys of: [prize](prizes.md) | see that table | A prize. |",
        ]
    );
    assert!(tables["prize"].contains("| `weight` | number | `1` |"));
    let unread = unread_keys(&[report], &folder);
    assert_eq!(unread, ["a.yml: title", "prize: weight", "prize: inside"]);
}
