use super::*;
use crate::rankings::{page, position, rows, size};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

on_both![
    rankings_equal_a_plain_sort_for_each_order_with_ties_and_filters,
    a_filtered_ranking_is_the_same_from_its_copy,
    a_copy_is_filled_again_after_a_wipe,
    a_copy_that_nobody_asks_for_is_deleted
];

/// A player's first join, their ranked variable, their team, and whether they are staff.
type Entrant = (Uuid, i64, Entry, Option<i64>, bool);

/// Few distinct values and times, so that every tie rule decides something.
async fn enter_at_random(store: &mut Fixture, count: u128) -> Vec<Entrant> {
    let mut random = StdRng::seed_from_u64(1);
    let mut entrants = Vec::new();
    for batch in (0..count).step_by(30) {
        let mut checkpoint = Checkpoint {
            at: Timestamp(random.random_range(1..=4)),
            ..Default::default()
        };
        for number in batch..batch + 30 {
            let uuid = Uuid::from_u64_pair(random.random_range(1..=i64::MAX) as u64, number as u64);
            let [value, created, updated, team, staff] =
                [3, 5, 5, 3, 19].map(|most| random.random_range(0..=most));
            let entry = |value: i64| Entry {
                value: value.into(),
                created: Timestamp(created),
                updated: Timestamp(updated),
            };
            let team = Some(team).filter(|&team| team > 0);
            let is_staff = staff == 0;
            for (name, value) in [
                ("score", Some(value - 1)),
                ("team", team),
                (UNRANKED, is_staff.then_some(1)),
            ] {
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
    let mut rows: Vec<_> = entrants
        .iter()
        .filter(|(.., own, is_staff)| !is_staff && passes(*own))
        .collect();
    rows.sort_by_key(|(uuid, joined, entry, ..)| {
        let key = match (order.by, &entry.value) {
            (Measure::Value, &Value::Number(number)) => number,
            (Measure::Created, _) => entry.created.0,
            _ => entry.updated.0,
        };
        (
            if order.is_descending { -key } else { key },
            entry.updated,
            *joined,
            *uuid,
        )
    });
    rows.into_iter().map(|(uuid, ..)| *uuid).collect()
}

async fn rankings_equal_a_plain_sort_for_each_order_with_ties_and_filters(mut store: Fixture) {
    let entrants = enter_at_random(&mut store, 300).await;
    let connection = &mut store.connection;
    for (name, order) in Order::ALL {
        for team in [None, Some(None), Some(Some(2)), Some(Some(9))] {
            let filter = team.map(|equals| Filter {
                variable: "team".to_owned(),
                values: equals.map_or(i64::MIN..=i64::MAX, |team| team..=team),
            });
            let board = Board {
                order,
                filter,
                ..Board::highest("score")
            };
            let expected = sorted_plainly(&entrants, order, team);
            let mut found = Vec::new();
            for skip in (0..300).step_by(20) {
                found.extend(
                    rows(connection, &board, skip, 20)
                        .await
                        .unwrap()
                        .iter()
                        .map(|row| row.uuid),
                );
            }
            assert_eq!(found, expected, "{name} {team:?}");
            assert_eq!(
                size(connection, &board, 250).await.unwrap(),
                expected.len().min(250) as i64
            );
            for (uuid, ..) in entrants.iter().step_by(5) {
                let place = expected
                    .iter()
                    .position(|other| other == uuid)
                    .map(|index| index as i64 + 1);
                assert_eq!(
                    position(connection, &board, *uuid).await.unwrap(),
                    place,
                    "{name} {team:?}"
                );
            }
        }
    }
}

const DAY: i64 = 86_400_000;

fn of_any_team(order: Order) -> Board {
    let filter = Filter {
        variable: "team".to_owned(),
        values: 1..=3,
    };
    Board {
        order,
        filter: Some(filter),
        ..Board::highest("score")
    }
}

/// Commits as the leader until nothing is left to do.
async fn do_chores(store: &mut Fixture, at: i64) {
    let checkpoint = Checkpoint {
        at: Timestamp(at),
        continues_wipes: true,
        ..Default::default()
    };
    while store.commit(&checkpoint).await.has_chores {}
}

async fn uses_copy(store: &mut Fixture) -> bool {
    let board = of_any_team(Order::ALL[0].1);
    let sql = page(&mut store.connection, &board).await.unwrap();
    sql.contains("ranking_row")
}

async fn assert_ranks_plainly(store: &mut Fixture, entrants: &[Entrant]) {
    let connection = &mut store.connection;
    for (name, order) in Order::ALL {
        let board = of_any_team(order);
        let expected = sorted_plainly(entrants, order, Some(None));
        let found = rows(connection, &board, 0, 300).await.unwrap();
        let found: Vec<_> = found.iter().map(|row| row.uuid).collect();
        assert_eq!(found, expected, "{name}");
        let place = position(connection, &board, expected[50]).await.unwrap();
        assert_eq!(place, Some(51), "{name}");
    }
}

/// Takes some players out of their team, puts others in one, and gives others a new score.
fn shuffle(entrants: &mut [Entrant], round: usize) -> Checkpoint {
    let mut checkpoint = Checkpoint::default();
    for (index, (uuid, _, score, team, _)) in entrants.iter_mut().enumerate() {
        let (name, entry) = match (index + round) % 9 {
            0 => {
                *team = team.xor(Some(1));
                ("team", team.map(entry))
            }
            1 => {
                *score = entry(index as i64);
                ("score", Some(score.clone()))
            }
            _ => continue,
        };
        checkpoint.writes.push(Write {
            owner: Owner::Player(*uuid),
            name: name.to_owned(),
            entry,
        });
    }
    checkpoint
}

async fn a_filtered_ranking_is_the_same_from_its_copy(mut store: Fixture) {
    let mut entrants = enter_at_random(&mut store, 300).await;
    let mut neighbour = store.neighbour("other").await;
    assert!(!uses_copy(&mut store).await);
    for round in 0..12 {
        neighbour.commit(&shuffle(&mut entrants, round)).await;
        let one_batch = Checkpoint {
            at: Timestamp(DAY),
            continues_wipes: true,
            ..Default::default()
        };
        store.commit(&one_batch).await;
        assert_ranks_plainly(&mut store, &entrants).await;
    }
    assert!(uses_copy(&mut store).await);
}

async fn a_copy_is_filled_again_after_a_wipe(mut store: Fixture) {
    enter_at_random(&mut store, 300).await;
    uses_copy(&mut store).await;
    do_chores(&mut store, DAY).await;
    assert!(uses_copy(&mut store).await);

    let wipe = Checkpoint {
        wipes: vec!["sco".to_owned()],
        ..Default::default()
    };
    store.commit(&wipe).await;
    assert!(!uses_copy(&mut store).await);
    do_chores(&mut store, DAY).await;
    assert!(uses_copy(&mut store).await);
    assert_eq!(store.rows("ranking_row").await, 0);
}

async fn a_copy_that_nobody_asks_for_is_deleted(mut store: Fixture) {
    enter_at_random(&mut store, 300).await;
    uses_copy(&mut store).await;
    do_chores(&mut store, 29 * DAY).await;
    assert!(store.rows("ranking_row").await > 100);
    do_chores(&mut store, 31 * DAY).await;
    assert_eq!(store.rows("ranking_row").await, 0);
    assert_eq!(store.rows("ranking_filter").await, 0);
}

#[tokio::test]
async fn each_order_reads_its_own_index_and_sorts_only_ties() {
    let connection = &mut crate::database::in_memory().await.unwrap();
    let indexes = [
        "highest", "lowest", "created", "created", "updated", "updated",
    ];
    for ((name, order), index) in Order::ALL.into_iter().zip(indexes) {
        let sql = page(
            connection,
            &Board {
                order,
                ..Board::highest("score")
            },
        )
        .await
        .unwrap();
        let explain = sqlx::query_as(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
        let explain = explain
            .bind("score")
            .bind("")
            .bind(0)
            .bind(UNRANKED)
            .bind(0)
            .bind(10)
            .bind(0);
        let plan: Vec<(i64, i64, i64, String)> = explain.fetch_all(&mut *connection).await.unwrap();
        assert!(
            plan[0].3.contains(&format!("variable_{index}")),
            "{name}: {plan:?}"
        );
        assert!(
            plan.iter().all(|step| !step.3.contains("FOR ORDER BY")),
            "{name}: {plan:?}"
        );
    }
}

#[tokio::test]
async fn before_its_copy_is_whole_a_filter_reads_one_row_of_each_player() {
    let mut store = Fixture::new("a.db").await;
    enter_at_random(&mut store, 300).await;
    let board = of_any_team(Order::ALL[0].1);
    let sql = page(&mut store.connection, &board).await.unwrap();
    let mut explain = sqlx::query_as(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
    for _ in 0..7 {
        explain = explain.bind(0);
    }
    let plan: Vec<(i64, i64, i64, String)> =
        explain.fetch_all(&mut store.connection).await.unwrap();
    let step = plan.iter().find(|step| step.3.starts_with("SEARCH f "));
    assert!(
        step.unwrap().3.contains("(holder=? AND name=?)"),
        "{plan:?}"
    );
}
