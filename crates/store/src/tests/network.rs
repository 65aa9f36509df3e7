use super::*;

on_both![
    a_profile_is_held_by_one_server_and_arrives_with_its_last_state,
    a_letter_goes_to_the_holder_alone,
    a_letter_that_one_server_parked_is_offered_to_another_once,
    only_a_server_that_has_stood_still_is_taken_over,
    there_is_one_steward_until_it_stops,
    sums_from_two_servers_at_once_all_count,
];

async fn a_profile_is_held_by_one_server_and_arrives_with_its_last_state(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    store.commit(&claiming(ALEX)).await;
    assert_eq!(other.commit(&claiming(ALEX)).await.held_elsewhere, [ALEX]);
    let writes = vec![write("a", 1)];
    let releases = vec![ALEX];
    store
        .commit(&Checkpoint {
            writes,
            releases,
            ..Default::default()
        })
        .await;
    let profiles = other.commit(&claiming(ALEX)).await.profiles;
    assert_eq!(profiles[0].variables, [("a".to_owned(), entry(1))]);
}

async fn a_letter_goes_to_the_holder_alone(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    store.commit(&claiming(ALEX)).await;
    let receipt = other.commit(&post("Alex", false)).await;
    assert_eq!(
        (receipt.posted, receipt.inbox.len()),
        (vec![PostOutcome::Forwarded], 0)
    );
    assert_eq!(store.heartbeat().await.inbox.len(), 1);
}

async fn a_letter_that_one_server_parked_is_offered_to_another_once(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    let parked = vec![store.commit(&post("Alex", false)).await.inbox[0].id.clone()];
    let parking = Checkpoint {
        parked,
        releases: vec![ALEX],
        ..Default::default()
    };
    store.commit(&parking).await;
    assert_eq!(other.heartbeat().await.inbox.len(), 1);
    other.commit(&parking).await;
    assert!(store.heartbeat().await.inbox.is_empty());
    assert_eq!(store.rows("inbox").await, 1);
}

async fn only_a_server_that_has_stood_still_is_taken_over(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    let mut takeovers = other.heartbeat().await.peer_news.peers;
    store.commit(&claiming(ALEX)).await;
    let receipt = other
        .commit(&Checkpoint {
            takeovers,
            ..claiming(ALEX)
        })
        .await;
    assert_eq!(receipt.held_elsewhere, [ALEX]);

    takeovers = receipt.peer_news.peers;
    let receipt = other
        .commit(&Checkpoint {
            takeovers,
            ..claiming(ALEX)
        })
        .await;
    assert_eq!(receipt.profiles.len(), 1);
    assert!(receipt.peer_news.is_leader && receipt.peer_news.peers.is_empty());
    assert!(store.try_commit(&adding(1)).await.is_none());
    assert_eq!(store.rows("shared").await, 0);
}

async fn there_is_one_steward_until_it_stops(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    assert!(!other.heartbeat().await.peer_news.is_leader);
    assert!(store.heartbeat().await.peer_news.is_leader);
    store
        .commit(&Checkpoint {
            is_stopping: true,
            ..Default::default()
        })
        .await;
    assert!(other.heartbeat().await.peer_news.is_leader);
}

async fn sums_from_two_servers_at_once_all_count(mut store: Fixture) {
    let mut other = store.neighbour("other").await;
    let add = async |server: &mut Fixture| {
        for _ in 0..20 {
            server.commit(&adding(1)).await;
        }
    };
    tokio::join!(add(&mut store), add(&mut other));
    let shared = store.commit(&adding(2)).await.peer_news.shared;
    assert_eq!(shared, [("total".to_owned(), Some(entry(142)))]);
    assert_eq!(other.heartbeat().await.peer_news.shared, shared);
}
