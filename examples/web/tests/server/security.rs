//! Links, other sites, and what must not be sent.

use clap::Parser;
use serde_json::json;
use tabletop_web::Options;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;

use crate::{
    client,
    setup::{Site, limits, options, plan, two_at_dice},
};

#[test]
fn it_listens_on_loopback_by_default() {
    assert!(Options::parse_from(["web"]).listen.ip().is_loopback());
}

#[tokio::test]
async fn only_people_and_spectators_get_a_link_and_no_other_token_leads_anywhere() {
    let site = Site::start(limits()).await;
    let links = site.open(&plan("dice", "pig", &["smart", "human"])).await;
    assert_eq!(links.len(), 2);
    assert_eq!(site.knock(&links[0]).await.next("welcome").await["you"], 1);

    let last_digit = if links[0].ends_with('0') { "1" } else { "0" };
    let near_miss = format!("{}{last_digit}", &links[0][..links[0].len() - 1]);
    for link in [&near_miss, "/play/0", "/play/nonsense"] {
        assert!(site.knock(link).await.reason_for_closing().await.contains("no table"));
        assert!(site.get(&format!("{link}/record")).await.0.contains("404"));
    }
}

#[tokio::test]
async fn a_message_cannot_name_its_seat() {
    let site = Site::start(limits()).await;
    let mut bo = site.join(&site.open(&two_at_dice()).await[1]).await;
    let mut throw = bo.move_of(json!("throw"));
    throw["seat"] = json!(0);
    assert!(bo.refusal_of(&throw).await.contains("unknown field `seat`"));
}

#[tokio::test]
async fn the_record_is_not_given_out_before_the_end() {
    let site = Site::start(limits()).await;
    for link in site.open(&two_at_dice()).await {
        let (head, body) = site.get(&format!("{link}/record")).await;
        assert!(head.contains("409") && body.contains("not over"));
    }
}

#[tokio::test]
async fn a_page_of_another_site_can_neither_open_a_table_nor_use_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let url = Some("HTTPS://Games.Example:443/".parse().unwrap());
    let site = Site::start_with(&Options { url, ..options(folder.path()) }, limits()).await;
    let link = &site.open(&two_at_dice()).await[0];
    let own = site.address.to_string();
    for (host, origin, is_allowed) in [
        (own.as_str(), format!("http://{own}"), true),
        ("localhost:80", "http://localhost:80".into(), true),
        ("[::1]:80", "http://[::1]:80".into(), true),
        ("games.example", "https://games.example".into(), true),
        (&own, "https://games.example".into(), true),
        (&own, "http://other.example".into(), false),
        (&own, "http://127.0.0.1:1".into(), false),
        (&own, "null".into(), false),
        ("rebound.example", "http://rebound.example".into(), false),
    ] {
        let head = format!("POST /tables HTTP/1.1\r\nhost: {host}\r\norigin: {origin}");
        let (head, _) =
            client::request(site.address, &head, &two_at_dice().to_string()).await.unwrap();
        assert!(
            head.contains(if is_allowed { "200 OK" } else { "403" }),
            "{host} {origin}: {head}"
        );

        let url = format!("ws://{host}{link}/socket").parse().unwrap();
        let handshake = ClientRequestBuilder::new(url).with_header("origin", &origin);
        assert_eq!(client::connect(site.address, handshake).await.is_ok(), is_allowed, "{origin}");
    }
}

#[tokio::test]
async fn every_answer_has_the_content_security_policy() {
    let site = Site::start(limits()).await;
    for path in ["/", "/play/0", "/page/dom.js", "/games", "/missing", "/page/../Cargo.toml"] {
        let (head, body) = site.get(path).await;
        assert!(
            head.contains("content-security-policy: default-src 'none'; script-src 'self';"),
            "{path}"
        );
        assert!(head.contains("frame-ancestors 'none'") && !body.contains("[package]"));
    }
}
