use rungstone_core::clock::Timestamp;
use rungstone_core::player::{Entry, Value};
use rungstone_core::saving::*;
use uuid::Uuid;

use crate::checkpoint::Session;
use crate::database::Connection;
use crate::{Database, Error, backup, open};

const ALEX: Uuid = Uuid::from_u128(1);

struct Fixture {
    folder: tempfile::TempDir,
    connection: Connection,
    session: Session,
}

impl Fixture {
    /// A database in which Alex has joined and left.
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::parse("a.db", folder.path()).unwrap();
        let mut connection = database.connect(true).await.unwrap();
        sqlx::migrate!("../../migrations").run(&mut connection).await.unwrap();
        let session = Session::begin(&mut connection, "main").await.unwrap();
        let mut fixture = Self { folder, connection, session };
        fixture.commit(&Checkpoint { claims: vec![claim(ALEX, None)], ..Default::default() }).await;
        let visits = vec![(ALEX, "Alex".to_owned())];
        fixture.commit(&Checkpoint { visits, releases: vec![ALEX], ..Default::default() }).await;
        fixture
    }

    async fn commit(&mut self, checkpoint: &Checkpoint) -> Receipt {
        match self.session.commit(&mut self.connection, checkpoint).await.unwrap() {
            Reply::Committed(receipt) => receipt,
            _ => panic!("not committed"),
        }
    }

    async fn rows(&mut self, table: &str) -> i64 {
        let count = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
        sqlx::query_scalar(count).fetch_one(&mut self.connection).await.unwrap()
    }
}

fn claim(uuid: Uuid, sole_name: Option<&str>) -> Claim {
    Claim { uuid, sole_name: sole_name.map(str::to_owned) }
}

fn write(name: &str, number: i64) -> Write {
    let entry =
        Entry { value: Value::Number(number), created: Timestamp(1), updated: Timestamp(2) };
    Write { owner: Owner::Player(ALEX), name: name.to_owned(), entry: Some(entry) }
}

fn post(to: &str, waits: bool) -> Checkpoint {
    let posts = vec![Post { to: to.into(), body: "hello".to_owned(), waits }];
    Checkpoint { posts, ..Default::default() }
}

#[tokio::test]
async fn a_retry_after_a_lost_acknowledgement_writes_nothing_twice() {
    let mut store = Fixture::new().await;
    let (kind, subject, reason) = (String::new(), String::new(), String::new());
    let audit = vec![AuditRow { at: Timestamp(1), player: ALEX, kind, subject, change: 1, reason }];
    let checkpoint = Checkpoint { audit, ..post("ALEX", false) };
    let before = store.session.clone();
    store.commit(&checkpoint).await;
    store.session = before;
    let receipt = store.commit(&checkpoint).await;
    assert_eq!((receipt.posted, receipt.letters.len()), (vec![Posted::Sent], 1));
    assert_eq!(receipt.profiles.len(), 1, "the profile claimed in the lost attempt is handed over");
    assert_eq!((store.rows("inbox").await, store.rows("audit").await), (1, 1));
}

#[tokio::test]
async fn a_server_whose_epoch_was_raised_writes_nothing() {
    let mut store = Fixture::new().await;
    Session::begin(&mut store.connection, "main").await.unwrap();
    let checkpoint = Checkpoint { writes: vec![write("a", 1)], ..Default::default() };
    let reply = store.session.commit(&mut store.connection, &checkpoint).await.unwrap();
    assert!(matches!(reply, Reply::TakenOver));
    assert_eq!(store.rows("variable").await, 0);
}

#[tokio::test]
async fn a_checkpoint_that_fails_part_way_leaves_nothing() {
    let mut store = Fixture::new().await;
    sqlx::query("DROP TABLE inbox").execute(&mut store.connection).await.unwrap();
    let checkpoint = Checkpoint { writes: vec![write("a", 1)], ..Default::default() };
    assert!(store.session.commit(&mut store.connection, &checkpoint).await.is_err());
    assert_eq!(store.rows("variable").await, 0);
}

#[tokio::test]
async fn numbers_keep_all_64_bits_and_a_wipe_takes_only_its_prefix() {
    let mut store = Fixture::new().await;
    let writes = vec![write("a_b.x", 1), write("a-b.x", i64::MAX)];
    store.commit(&Checkpoint { writes, ..Default::default() }).await;
    let (wipes, peeks) = (vec!["a_b.".to_owned()], vec!["alex".into()]);
    let receipt = store.commit(&Checkpoint { wipes, peeks, ..Default::default() }).await;
    let kept = write("a-b.x", i64::MAX);
    assert_eq!(receipt.peeks[0].as_ref().unwrap().variables, [(kept.name, kept.entry.unwrap())]);
}

#[tokio::test]
async fn a_letter_to_a_stranger_is_refused_or_waits_for_their_first_join() {
    let mut store = Fixture::new().await;
    assert_eq!(store.commit(&post("Sam", false)).await.posted, [Posted::Unknown]);
    assert_eq!(store.commit(&post("Sam", true)).await.posted, [Posted::Waiting]);
    let sam = Uuid::from_u128(2);
    store.commit(&Checkpoint { claims: vec![claim(sam, None)], ..Default::default() }).await;
    let visit = Checkpoint { visits: vec![(sam, "SAM".to_owned())], ..Default::default() };
    let letters = store.commit(&visit).await.letters;
    assert_eq!(letters.iter().map(|letter| letter.to).collect::<Vec<_>>(), [sam]);
}

#[tokio::test]
async fn a_parked_letter_comes_again_only_after_a_restart() {
    let mut store = Fixture::new().await;
    let parked = vec![store.commit(&post("Alex", false)).await.letters[0].id.clone()];
    assert!(store.commit(&Checkpoint { parked, ..Default::default() }).await.letters.is_empty());
    store.session = Session::begin(&mut store.connection, "main").await.unwrap();
    assert_eq!(store.commit(&Checkpoint::default()).await.letters.len(), 1);
}

#[tokio::test]
async fn a_name_in_another_case_cannot_be_claimed() {
    let mut store = Fixture::new().await;
    let other = Uuid::from_u128(2);
    let claims = vec![claim(other, Some("aLEX"))];
    let receipt = store.commit(&Checkpoint { claims, ..Default::default() }).await;
    assert_eq!((receipt.name_taken, receipt.profiles.len()), (vec![(other, "Alex".to_owned())], 0));
}

#[tokio::test]
async fn a_series_of_backups_keeps_only_its_newest() {
    let mut store = Fixture::new().await;
    let database = Database::parse("a.db", store.folder.path()).unwrap();
    for (series, stamp) in [("other", "0"), ("daily", "1"), ("daily", "2"), ("daily", "3")] {
        crate::backup::add_to_series(&mut store.connection, &database, series, stamp, 2)
            .await
            .unwrap();
    }
    let files = std::fs::read_dir(store.folder.path().join("backups")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["a-daily-2.db", "a-daily-3.db", "a-other-0.db"]);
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

/// A player's first join, their ranked variable, their team, and whether they are staff.
type Entrant = (Uuid, i64, Entry, Option<i64>, bool);

/// Few distinct values and times, so that every tie rule decides something.
async fn enter_at_random(store: &mut Fixture, count: u128) -> Vec<Entrant> {
    let mut random = rungstone_core::clock::Random::seeded(1);
    let mut entrants = Vec::new();
    for batch in (0..count).step_by(30) {
        let mut checkpoint =
            Checkpoint { at: Timestamp(random.between(1, 4)), ..Default::default() };
        for number in batch..batch + 30 {
            let uuid = Uuid::from_u64_pair(random.between(1, i64::MAX) as u64, number as u64);
            let [value, created, updated, team, staff] =
                [3, 5, 5, 3, 19].map(|most| random.between(0, most));
            let entry = |value: i64| Entry {
                value: value.into(),
                created: Timestamp(created),
                updated: Timestamp(updated),
            };
            let (team, is_staff) = (Some(team).filter(|&team| team > 0), staff == 0);
            for (name, value) in
                [("score", Some(value - 1)), ("team", team), (UNRANKED, is_staff.then_some(1))]
            {
                checkpoint.writes.push(Write {
                    owner: Owner::Player(uuid),
                    name: name.to_owned(),
                    entry: value.map(entry),
                });
            }
            checkpoint.claims.push(claim(uuid, None));
            entrants.push((uuid, checkpoint.at.0, entry(value - 1), team, is_staff));
        }
        store.commit(&checkpoint).await;
    }
    entrants
}

fn sorted_plainly(entrants: &[Entrant], order: Order, team: Option<Option<i64>>) -> Vec<Uuid> {
    let passes = |own: Option<i64>| {
        team.is_none_or(|equals| own.is_some() && (equals.is_none() || equals == own))
    };
    let mut rows: Vec<_> =
        entrants.iter().filter(|(.., own, is_staff)| !is_staff && passes(*own)).collect();
    rows.sort_by_key(|(uuid, joined, entry, ..)| {
        let key = match (order.by, &entry.value) {
            (Measure::Value, &Value::Number(number)) => number,
            (Measure::Created, _) => entry.created.0,
            _ => entry.updated.0,
        };
        (if order.is_descending { -key } else { key }, entry.updated, *joined, *uuid)
    });
    rows.into_iter().map(|(uuid, ..)| *uuid).collect()
}

#[tokio::test]
async fn rankings_equal_a_plain_sort_for_each_order_with_ties_and_filters() {
    use crate::rankings::{position, rows, size};
    let mut store = Fixture::new().await;
    let entrants = enter_at_random(&mut store, 300).await;
    let connection = &mut store.connection;
    for (name, order) in Order::ALL {
        for team in [None, Some(None), Some(Some(2)), Some(Some(9))] {
            let filter = team.map(|equals| Filter { variable: "team".to_owned(), equals });
            let (board, expected) = (
                Board { variable: "score".to_owned(), order, filter },
                sorted_plainly(&entrants, order, team),
            );
            let mut found = Vec::new();
            for skip in (0..300).step_by(20) {
                found.extend(
                    rows(connection, &board, skip, 20).await.unwrap().iter().map(|row| row.uuid),
                );
            }
            assert_eq!(found, expected, "{name} {team:?}");
            assert_eq!(
                size(connection, &board, 250).await.unwrap(),
                expected.len().min(250) as i64
            );
            for (uuid, ..) in entrants.iter().step_by(5) {
                let place =
                    expected.iter().position(|other| other == uuid).map(|index| index as i64 + 1);
                assert_eq!(
                    position(connection, &board, *uuid).await.unwrap(),
                    place,
                    "{name} {team:?}"
                );
            }
        }
    }
}
