use super::*;

on_both![
    a_retry_after_a_lost_acknowledgement_writes_nothing_twice,
    a_server_whose_epoch_was_raised_writes_nothing,
    any_text_and_any_number_of_rows_can_be_stored,
    a_checkpoint_that_fails_part_way_leaves_nothing,
    numbers_keep_all_64_bits_and_a_wipe_takes_only_its_prefix,
    a_letter_to_a_stranger_is_refused_or_waits_for_their_first_join,
    a_parked_letter_comes_again_only_after_a_restart_a_reload_or_a_join,
    a_letter_cannot_be_cancelled_while_another_server_has_its_player,
    a_name_in_another_case_cannot_be_claimed,
];

async fn a_retry_after_a_lost_acknowledgement_writes_nothing_twice(mut store: Fixture) {
    let audit = vec![audit_row()];
    let shared = adding(1).shared;
    let checkpoint = Checkpoint {
        audit,
        shared,
        ..post("ALEX", false)
    };
    store
        .session
        .attempt(&mut store.connection, &checkpoint)
        .await
        .unwrap();
    let receipt = store.commit(&checkpoint).await;
    assert_eq!(
        (receipt.posted, receipt.inbox.len()),
        (vec![PostOutcome::Here], 1)
    );
    assert_eq!(
        receipt.profiles.len(),
        1,
        "the profile claimed in the lost attempt is handed over"
    );
    assert_eq!(
        receipt.peer_news.shared,
        [("total".to_owned(), Some(entry(101)))]
    );
    assert_eq!(
        (store.rows("inbox").await, store.rows("audit").await),
        (1, 1)
    );
}

async fn a_server_whose_epoch_was_raised_writes_nothing(mut store: Fixture) {
    store.neighbour("main").await;
    let checkpoint = Checkpoint {
        writes: vec![write("a", 1)],
        ..Default::default()
    };
    assert!(store.try_commit(&checkpoint).await.is_none());
    assert_eq!(store.rows("variable").await, 0);
}

async fn any_text_and_any_number_of_rows_can_be_stored(mut store: Fixture) {
    let mut writes: Vec<_> = (0..1000)
        .map(|number| write(&format!("n{number}"), number))
        .collect();
    writes.push(write(&"😀".repeat(250), "a\0'$1"));
    let peeks = vec!["alex".into()];
    let receipt = store
        .commit(&Checkpoint {
            writes,
            peeks,
            ..Default::default()
        })
        .await;
    let stored = &receipt.peeks[0].as_ref().unwrap().variables;
    assert_eq!(stored.len(), 1001);
    assert!(stored.contains(&("😀".repeat(250), entry("a\u{fffd}'$1"))));
}

async fn a_checkpoint_that_fails_part_way_leaves_nothing(mut store: Fixture) {
    sqlx::query("DROP TABLE inbox")
        .execute(&mut store.connection)
        .await
        .unwrap();
    let checkpoint = Checkpoint {
        writes: vec![write("a", 1)],
        ..Default::default()
    };
    assert!(
        store
            .session
            .attempt(&mut store.connection, &checkpoint)
            .await
            .is_err()
    );
    assert_eq!(store.rows("variable").await, 0);
}

async fn numbers_keep_all_64_bits_and_a_wipe_takes_only_its_prefix(mut store: Fixture) {
    let writes = vec![write("a_b.x", 1), write("a-b.x", i64::MAX)];
    store
        .commit(&Checkpoint {
            writes,
            ..Default::default()
        })
        .await;
    let wipes = vec!["a_b.".to_owned()];
    let peeks = vec!["alex".into()];
    let receipt = store
        .commit(&Checkpoint {
            wipes,
            peeks,
            ..Default::default()
        })
        .await;
    let kept = write("a-b.x", i64::MAX);
    assert_eq!(
        receipt.peeks[0].as_ref().unwrap().variables,
        [(kept.name, kept.entry.unwrap())]
    );
}

async fn a_letter_to_a_stranger_is_refused_or_waits_for_their_first_join(mut store: Fixture) {
    assert_eq!(
        store.commit(&post("Sam", false)).await.posted,
        [PostOutcome::Unknown]
    );
    assert_eq!(
        store.commit(&post("Sam", true)).await.posted,
        [PostOutcome::Waiting]
    );
    let sam = Uuid::from_u128(2);
    store.commit(&claiming(sam)).await;
    let visit = Checkpoint {
        visits: vec![(sam, "SAM".to_owned())],
        ..Default::default()
    };
    let letters = store.commit(&visit).await.inbox;
    assert_eq!(
        letters.iter().map(|letter| letter.to).collect::<Vec<_>>(),
        [sam]
    );
}

async fn a_parked_letter_comes_again_only_after_a_restart_a_reload_or_a_join(mut store: Fixture) {
    let parked = vec![store.commit(&post("Alex", false)).await.inbox[0].id.clone()];
    let park = Checkpoint {
        parked,
        ..Default::default()
    };
    let reload = Checkpoint {
        retries_parked: true,
        ..Default::default()
    };
    let join = Checkpoint {
        visits: vec![(ALEX, "Alex".to_owned())],
        ..Default::default()
    };
    for retry in [reload, join] {
        assert!(store.commit(&park).await.inbox.is_empty());
        assert_eq!(store.commit(&retry).await.inbox.len(), 1);
    }
    store.commit(&park).await;
    store.session = Session::begin(&mut store.connection, "main", false)
        .await
        .unwrap()
        .0;
    assert_eq!(store.heartbeat().await.inbox.len(), 1);
}

async fn a_letter_cannot_be_cancelled_while_another_server_has_its_player(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    let parked = vec![other.commit(&post("Alex", false)).await.inbox[0].id.clone()];
    let cancel = Checkpoint {
        cancellations: parked.clone(),
        ..Default::default()
    };
    other
        .commit(&Checkpoint {
            parked,
            ..Default::default()
        })
        .await;
    let stuck = crate::inbox::stuck(&mut store.connection, 9).await.unwrap();
    assert_eq!((stuck[0].to.as_str(), stuck[0].is_parked), ("Alex", true));
    assert_eq!(store.commit(&cancel).await.cancelled, [false]);
    other
        .commit(&Checkpoint {
            releases: vec![ALEX],
            ..Default::default()
        })
        .await;
    assert_eq!(store.commit(&cancel).await.cancelled, [true]);
    assert_eq!(store.rows("inbox").await, 0);
}

async fn a_name_in_another_case_cannot_be_claimed(mut store: Fixture) {
    let other = Uuid::from_u128(2);
    let claims = vec![claim(other, Some("aLEX"))];
    let receipt = store
        .commit(&Checkpoint {
            claims,
            ..Default::default()
        })
        .await;
    assert_eq!(
        (receipt.name_taken, receipt.profiles.len()),
        (vec![(other, "Alex".to_owned())], 0)
    );
}
