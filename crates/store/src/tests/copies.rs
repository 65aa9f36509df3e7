use rungstone_model::minecraft::BlockPos;

use super::*;
use crate::backup::add_to_series;
use crate::transfer::TABLES;
use crate::{Error, backup, open, transfer};

on_both![
    a_series_of_backups_keeps_only_its_newest,
    a_backup_moves_whole_into_an_unused_postgres,
];

async fn a_series_of_backups_keeps_only_its_newest(mut store: Fixture) {
    let Fixture {
        connection,
        database,
        ..
    } = &mut store;
    for (series, stamp) in [
        ("other", "0"),
        ("daily", "1"),
        ("daily", "2"),
        ("daily", "3"),
    ] {
        add_to_series(connection, database, series, stamp, 2)
            .await
            .unwrap();
    }
    let files = std::fs::read_dir(&database.backups).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names
        .map(|name| name.split_once('-').unwrap().1.to_owned())
        .collect();
    names.sort();
    assert_eq!(names, ["daily-2.db", "daily-3.db", "other-0.db"]);
}

async fn a_backup_moves_whole_into_an_unused_postgres(mut store: Fixture) {
    let world = "village".to_owned();
    let state = Some("stone".to_owned());
    let checkpoint = Checkpoint {
        writes: vec![write("a", i64::MIN), write("b", "é")],
        blocks: vec![BlockRow {
            world,
            position: BlockPos::new(1, -2, 3),
            state,
        }],
        audit: vec![
            AuditRow {
                kind: "money".to_owned(),
                ..audit_row()
            };
            1500
        ],
        sums_audit: true,
        shared: adding(1).shared,
        ..post("Sam", true)
    };
    store.commit(&checkpoint).await;
    let file = add_to_series(&mut store.connection, &store.database, "a", "b", 1)
        .await
        .unwrap();
    let target = Database::parse(&new_postgres().await, ".".as_ref()).unwrap();
    let from = Database::file(file);
    let to = target.clone();
    let twice = std::thread::spawn(move || [transfer(&from, &to), transfer(&from, &to)]);
    assert!(matches!(
        twice.join().unwrap(),
        [Ok(_), Err(Error::NotEmpty)]
    ));

    let mut moved = Fixture::open(target, "main").await;
    for table in TABLES {
        let rows = store.rows(table).await;
        assert!(rows > 0 && moved.rows(table).await == rows, "{table}");
    }
    let mut variables = moved
        .commit(&claiming(ALEX))
        .await
        .profiles
        .remove(0)
        .variables;
    variables.sort_by(|one, other| one.0.cmp(&other.0));
    assert_eq!(
        variables,
        [
            ("a".to_owned(), entry(i64::MIN)),
            ("b".to_owned(), entry("é"))
        ]
    );
}

#[tokio::test]
async fn a_copy_knows_of_every_table() {
    let mut store = Fixture::new("a.db").await;
    let tables = store
        .rows("sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sqlx%'")
        .await;
    let of_filtered_rankings = 2;
    assert_eq!(tables, TABLES.len() as i64 + of_filtered_rankings);
}

#[test]
fn a_second_process_is_refused_but_a_backup_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::parse("sqlite:a.db", folder.path()).unwrap();
    let _first = open(&database, "main").unwrap();
    assert!(matches!(open(&database, "other"), Err(Error::InUse(_))));
    let copy = folder.path().join("copy.db");
    backup(&database, &copy).unwrap();
    assert!(matches!(backup(&database, &copy), Err(Error::Exists(_))));
    assert!(open(&Database::parse("copy.db", folder.path()).unwrap(), "main").is_ok());
}

#[tokio::test]
async fn a_postgres_that_cannot_hold_every_letter_is_refused() {
    let url = new_postgres().await;
    let parse = |url: &str| Database::parse(url, ".".as_ref()).unwrap();
    let name = url.rsplit('/').next().unwrap();
    let create =
        format!("CREATE DATABASE {name}_old ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    raw_sql(AssertSqlSafe(create))
        .execute(&mut parse(&url).connect().await.unwrap())
        .await
        .unwrap();
    let refusal = parse(&format!("{url}_old")).prepare().await.unwrap_err();
    assert!(
        refusal.to_string().contains("its encoding is LATIN1"),
        "{refusal}"
    );
}
