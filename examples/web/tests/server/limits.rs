//! Each limit, and its refusal.

use std::time::Duration;

use futures_util::SinkExt;
use serde_json::json;
use tabletop_web::Limits;
use tokio::{io::AsyncReadExt, net::TcpStream};
use tokio_tungstenite::tungstenite::Message;

use crate::setup::{Site, limits, plan, two_at_dice};

#[tokio::test]
async fn a_long_or_binary_message_is_refused() {
    let site = Site::start(Limits { message_bytes: 200, ..limits() }).await;
    let links = site.open(&two_at_dice()).await;
    for message in [Message::text(" ".repeat(201)), Message::binary(vec![1])] {
        let mut ann = site.join(&links[0]).await;
        ann.socket.send(message).await.unwrap();
        assert_eq!(ann.reason_for_closing().await, "a message must be text of at most 200 bytes");
    }
    assert!(
        site.refusal_of(&plan("dice", &"x".repeat(200), &[])).await.contains("at most 200 bytes")
    );
}

#[tokio::test]
async fn a_flood_of_messages_is_refused() {
    let site = Site::start(Limits::default()).await;
    let mut ann = site.join(&site.open(&two_at_dice()).await[0]).await;
    for _ in 0..200 {
        ann.socket.feed(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
    }
    ann.socket.flush().await.unwrap();
    assert_eq!(ann.reason_for_closing().await, "the limit is 50 messages a second");
}

#[tokio::test]
async fn sockets_are_limited_for_each_link_and_in_all() {
    let site =
        Site::start(Limits { sockets: 4, sockets_per_seat: 1, spectators: 2, ..limits() }).await;
    let links = site.open(&two_at_dice()).await;
    let mut present = Vec::new();
    for (link, limit) in [(&links[0], 1), (&links[2], 2)] {
        for _ in 0..limit {
            present.push(site.join(link).await);
        }
        assert!(
            site.knock(link)
                .await
                .reason_for_closing()
                .await
                .contains(&format!("open {limit} times"))
        );
    }
    present.push(site.join(&links[1]).await);
    let elsewhere = site.open(&two_at_dice()).await;
    assert!(
        site.knock(&elsewhere[0])
            .await
            .reason_for_closing()
            .await
            .contains("limit of 4 connections")
    );
}

#[tokio::test]
async fn a_silent_connection_is_counted_and_then_closed() {
    let patience = Duration::from_secs(1);
    let site = Site::start(Limits { http_connections: 1, patience, ..limits() }).await;
    let mut silent = TcpStream::connect(site.address).await.unwrap();
    let mut answer = String::new();
    TcpStream::connect(site.address).await.unwrap().read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.ends_with("limit of 1 connections"));

    silent.read_to_end(&mut Vec::new()).await.unwrap();
    assert!(site.get("/").await.0.contains("200 OK"));
}

#[tokio::test]
async fn tables_are_limited_and_an_old_one_is_cleared_to_make_room() {
    let site =
        Site::start(Limits { tables: 1, table_age: Duration::from_secs(2), ..limits() }).await;
    let links = site.open(&two_at_dice()).await;
    assert!(site.refusal_of(&two_at_dice()).await.contains("limit of 1 tables"));
    assert!(site.knock(&links[0]).await.reason_for_closing().await.contains("has been cleared"));
    site.open(&two_at_dice()).await;
}

#[tokio::test]
async fn a_game_that_goes_on_too_long_is_abandoned() {
    let site = Site::start(Limits { actions: 5, ..limits() }).await;
    let mut ann =
        site.join(&site.open(&plan("dice", "farkle", &["human", "smart"])).await[0]).await;
    ann.play_to_the_end().await;
    assert_eq!(
        (&ann.update()["progress"], &ann.update()["position"]),
        (&json!("abandoned"), &json!(5))
    );
}

#[tokio::test]
async fn a_client_that_does_not_read_is_dropped_and_holds_up_nobody() {
    let site = Site::start(Limits { waiting_frames: 16, ..limits() }).await;
    let links = site.open(&plan("dice", "farkle", &["human", "human"])).await;
    let mut ann = site.join(&links[0]).await;
    let mut deaf = site.join(&links[1]).await;
    while ann.next("presence").await["present"] != json!([0, 1]) {}

    // Each refusal quotes the action, so the socket's buffers soon fill.
    let nonsense = Message::text(deaf.move_of(json!("x".repeat(10_000))).to_string());
    tokio::spawn(async move { while deaf.socket.send(nonsense.clone()).await.is_ok() {} });
    ann.play().await;
    while ann.next("presence").await["present"] != json!([0]) {}
    assert_eq!(site.join(&links[1]).await.update()["position"], 1);
}
