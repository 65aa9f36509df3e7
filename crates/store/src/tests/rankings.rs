use super::*;
use crate::rankings::{page, position, rows, size};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

on_both![rankings_equal_a_plain_sort_for_each_order_with_ties_and_filters,];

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
