//! What the dashboard reads equals the books.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::*;
use crate::reports::{Books, Reader, TrailFilter};
use crate::sums::DAY_MILLIS;

on_both![
    the_sums_equal_the_books_of_a_month_and_outlast_its_rows,
    a_wipe_of_balances_is_in_the_books,
    pages_of_the_trail_hold_each_row_once,
    a_reader_can_change_nothing,
];

const FIRST_DAY: i64 = 20_000;
const BALANCE: &str = "economy.dollars";

/// What was gained and lost, by day and source.
type Flows = BTreeMap<(i64, String), (i64, i64)>;

async fn reader(store: &Fixture) -> Reader {
    let limit = Duration::from_secs(60);
    Reader::open(&store.database, limit).await.unwrap()
}

async fn books(store: &Fixture) -> (Flows, i128) {
    let mut reader = reader(store).await;
    let Books {
        days,
        supply,
        is_whole,
        ..
    } = reader.books("dollars", BALANCE, 0).await.unwrap();
    reader.close().await;
    assert!(is_whole);
    let mut flows = Flows::new();
    for day in days {
        let flow = flows.entry((day.day, day.source)).or_default();
        *flow = (flow.0 + day.gained, flow.1 + day.lost);
    }
    (flows, supply)
}

fn money(at: i64, change: i64, reason: &str) -> AuditRow {
    AuditRow {
        at: Timestamp(at),
        player: ALEX,
        kind: "money".to_owned(),
        subject: "dollars".to_owned(),
        change,
        reason: reason.to_owned(),
    }
}

async fn the_sums_equal_the_books_of_a_month_and_outlast_its_rows(mut store: Fixture) {
    let mut expected = Flows::new();
    let mut balance = 0;
    for day in FIRST_DAY..FIRST_DAY + 30 {
        let mut audit = Vec::new();
        for step in 0..20 {
            // The first and the last are on the day's very edges.
            let at = day * DAY_MILLIS + step * (DAY_MILLIS - 1) / 19;
            let (change, source, reason) = match step % 4 {
                0 => (-(day % 97) - step, "rank", "rank farmer"),
                1 => (500 + step, "/eco", "/eco by Server"),
                _ => (day % 89 + step, "farming", "farming wheat"),
            };
            balance += change;
            let flow = expected.entry((day, source.to_owned())).or_default();
            *flow = (flow.0 + change.max(0), flow.1 - change.min(0));
            audit.push(money(at, change, reason));
        }
        let checkpoint = Checkpoint {
            at: Timestamp(day * DAY_MILLIS),
            audit,
            writes: vec![write(BALANCE, balance)],
            sums_audit: day % 2 == 0,
            forget_audit_before: (day % 7 == 0).then_some(Timestamp((day - 3) * DAY_MILLIS)),
            ..Default::default()
        };
        // Its first commit goes unheard, so it is sent again.
        let unheard = store.session.attempt(&mut store.connection, &checkpoint);
        unheard.await.unwrap();
        store.commit(&checkpoint).await;
        assert_eq!(books(&store).await, (expected.clone(), balance.into()));
    }

    let sweep = Checkpoint {
        audit: vec![money(FIRST_DAY * DAY_MILLIS, 0, "farming"); 120],
        forget_audit_before: Some(Timestamp(i64::MAX)),
        ..Default::default()
    };
    store.commit(&sweep).await;
    assert_ne!(
        store.rows("audit").await,
        0,
        "a row stays until it is summed"
    );
    let sweep = Checkpoint {
        audit: Vec::new(),
        ..sweep
    };
    while store.commit(&sweep).await.has_chores {}
    assert_eq!(store.rows("audit").await, 0);
    assert_eq!(books(&store).await, (expected, balance.into()));
}

async fn a_wipe_of_balances_is_in_the_books(mut store: Fixture) {
    let saving = Checkpoint {
        writes: vec![write(BALANCE, 700), write("other", 5)],
        ..Default::default()
    };
    store.commit(&saving).await;
    // This was earned just before the wipe, so the stored balance lacks it.
    let mut wiping = Checkpoint {
        at: Timestamp(FIRST_DAY * DAY_MILLIS),
        audit: vec![money(FIRST_DAY * DAY_MILLIS, 30, "farming")],
        ..Default::default()
    };
    wiping.add_wipe("economy.");
    wiping.add_wipe("other");
    store.commit(&wiping).await;
    let expected = Flows::from([
        ((FIRST_DAY, "farming".to_owned()), (30, 0)),
        ((FIRST_DAY, "wipe".to_owned()), (0, 730)),
    ]);
    assert_eq!(books(&store).await, (expected, 0));
    // The earning, the row that cancels it, and the stored balance. `other` leaves none.
    assert_eq!(store.rows("audit").await, 3);
}

async fn pages_of_the_trail_hold_each_row_once(mut store: Fixture) {
    let reasons = ["farming", "/eco by Sam", "/eco by S_m"];
    // Rows share their times across the ends of pages.
    let row = |index: i64| money(index / 7, index, reasons[index as usize % 3]);
    let checkpoint = Checkpoint {
        audit: (0..90).map(row).collect(),
        ..Default::default()
    };
    store.commit(&checkpoint).await;

    let by_staff = |name: &str| TrailFilter {
        staff: Some(name.to_owned()),
        ..Default::default()
    };
    let of_a_time = TrailFilter {
        player: Some(ALEX),
        kind: Some("money".to_owned()),
        from: Some(Timestamp(2)),
        before: Some(Timestamp(5)),
        ..Default::default()
    };
    let cases: [(TrailFilter, BTreeSet<i64>); 5] = [
        (TrailFilter::default(), (0..90).collect()),
        (by_staff("sam"), (1..90).step_by(3).collect()),
        (by_staff("S_m"), (2..90).step_by(3).collect()),
        (by_staff("' OR ''='"), BTreeSet::new()),
        (of_a_time, (14..35).collect()),
    ];
    let mut reader = reader(&store).await;
    for (mut filter, expected) in cases {
        let mut seen = Vec::new();
        loop {
            let page = reader.trail(&filter, 4).await.unwrap();
            let Some(last) = page.last() else { break };
            filter.after_row = Some((last.row.at, last.id.clone()));
            seen.extend(page.iter().map(|it| it.row.change));
        }
        seen.sort();
        assert_eq!(seen, Vec::from_iter(expected));
    }
    reader.close().await;
}

async fn a_reader_can_change_nothing(store: Fixture) {
    let mut reader = reader(&store).await;
    let deleting = raw_sql("DELETE FROM player").execute(&mut reader.connection);
    assert!(deleting.await.is_err());
}
