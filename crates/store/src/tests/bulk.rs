//! Work on very many rows goes in pieces.

use super::*;
use crate::rankings;

on_both![
    old_audit_rows_go_a_piece_at_a_time,
    a_wipe_takes_effect_at_once_and_goes_in_pieces_across_a_restart,
    a_purge_of_many_does_too,
];

const PLAYERS: u128 = 55;

async fn old_audit_rows_go_a_piece_at_a_time(mut store: Fixture) {
    let mut audit = vec![audit_row(); 2500];
    audit.push(AuditRow {
        at: Timestamp(2),
        ..audit_row()
    });
    let mut summing = Checkpoint {
        audit,
        sums_audit: true,
        ..Default::default()
    };
    while store.commit(&summing).await.has_chores {
        summing.audit.clear();
    }
    let sweep = Checkpoint {
        forget_audit_before: Some(Timestamp(2)),
        ..Default::default()
    };
    for expected in [(true, 1501), (true, 501), (false, 1)] {
        assert_eq!(
            (
                store.commit(&sweep).await.has_chores,
                store.rows("audit").await
            ),
            expected
        );
    }
}

async fn a_wipe_takes_effect_at_once_and_goes_in_pieces_across_a_restart(store: Fixture) {
    erase(
        store,
        Checkpoint {
            wipes: vec!["game.".to_owned()],
            ..Default::default()
        },
    )
    .await;
}

async fn a_purge_of_many_does_too(store: Fixture) {
    erase(
        store,
        Checkpoint {
            purges: vec!["game.score".to_owned()],
            ..Default::default()
        },
    )
    .await;
}

fn score(player: u128, value: i64) -> Write {
    Write {
        owner: Owner::Player(Uuid::from_u128(player)),
        ..write("game.score", value)
    }
}

async fn scores(store: &mut Fixture) -> Vec<i64> {
    let board = Board::highest("game.score");
    let rows = rankings::rows(&mut store.connection, &board, 0, 100)
        .await
        .unwrap();
    rows.iter().map(|row| row.value).collect()
}

/// One player is online through it. One joins, and a new one is made, before it reaches them.
async fn erase(mut store: Fixture, erasure: Checkpoint) {
    let uuids: Vec<_> = (1..=PLAYERS).map(Uuid::from_u128).collect();
    let claims = uuids.iter().map(|&uuid| claim(uuid, None)).collect();
    store
        .commit(&Checkpoint {
            claims,
            ..Default::default()
        })
        .await;
    let season = Checkpoint {
        visits: uuids
            .iter()
            .map(|&uuid| (uuid, format!("p{}", uuid.as_u128())))
            .collect(),
        writes: (1..=PLAYERS)
            .map(|player| score(player, 100))
            .chain([write("other", 1)])
            .collect(),
        releases: uuids[..PLAYERS as usize - 1].to_vec(),
        ..Default::default()
    };
    store.commit(&season).await;

    let receipt = store
        .commit(&Checkpoint {
            writes: vec![score(PLAYERS, 1)],
            ..erasure
        })
        .await;
    assert!(receipt.has_chores);
    assert_eq!(store.rows("variable WHERE number = 100").await, 44);
    assert_eq!(scores(&mut store).await, [1]);

    store.session = Session::begin(&mut store.connection, "main", false)
        .await
        .unwrap()
        .0;
    for (player, value) in [(PLAYERS - 1, 2), (PLAYERS + 1, 3)] {
        let receipt = store.commit(&claiming(Uuid::from_u128(player))).await;
        assert_eq!(receipt.profiles[0].variables, []);
        store
            .commit(&Checkpoint {
                writes: vec![score(player, value)],
                ..Default::default()
            })
            .await;
    }
    let chores = Checkpoint {
        continues_wipes: true,
        ..Default::default()
    };
    while store.commit(&chores).await.has_chores {}
    assert_eq!(scores(&mut store).await, [3, 2, 1]);
    assert_eq!(store.rows("variable").await, 4);
}
