//! Moves, bots, hints, time limits and rematches.

use std::time::Duration;

use serde_json::{Value, json};
use tabletop_web::Limits;

use crate::setup::{Site, limits, plan, two_at_dice};

#[tokio::test]
async fn everyone_at_the_table_hears_of_a_move_in_words_with_names() {
    let site = Site::start(limits()).await;
    let links = site.open(&two_at_dice()).await;
    let mut ann = site.join(&links[0]).await;
    let others =
        [site.join(&links[0]).await, site.join(&links[1]).await, site.join(&links[2]).await];
    ann.play().await;
    for mut other in others {
        let position = other.next("position").await;
        assert!(position["words"][0].as_str().unwrap().starts_with("Ann throws"));
        assert_eq!(position["update"]["view"], ann.update()["view"]);
    }
}

#[tokio::test]
async fn a_refusal_says_why() {
    let site = Site::start(limits()).await;
    let links = site.open(&two_at_dice()).await;
    let mut bo = site.join(&links[1]).await;
    let throw = bo.move_of(json!("throw"));
    assert_eq!(bo.refusal_of(&throw).await, "it is the turn of Ann");
    assert_eq!(site.join(&links[2]).await.refusal_of(&throw).await, "only a player can move");
    assert!(bo.refusal_of(&bo.move_of(json!("fly"))).await.contains("unknown variant `fly`"));
    assert!(bo.refusal_of(&json!({ "type": "hint" })).await.contains("owes a move"));
    assert!(bo.refusal_of(&json!({ "type": "rematch" })).await.contains("only after the game"));
}

#[tokio::test]
async fn a_move_that_is_sent_again_on_a_new_connection_is_played_once() {
    let site = Site::start(limits()).await;
    let links = site.open(&two_at_dice()).await;
    let throw = site.join(&links[0]).await.move_of(json!("throw"));
    for _ in 0..2 {
        let mut ann = site.join(&links[0]).await;
        ann.send(&throw).await;
        ann.next("played").await;
        assert_eq!(ann.update()["position"], 1);
    }
}

#[tokio::test]
async fn every_preset_can_be_set_up_and_has_a_hint_that_can_be_played() {
    let site = Site::start(limits()).await;
    let games: Vec<Value> = serde_json::from_str(&site.get("/games").await.1).unwrap();
    assert_eq!(games.len(), 5);
    for game in games {
        for preset in game["presets"].as_array().unwrap() {
            let seats = preset["seat_counts"][0].as_u64().unwrap() as usize;
            let players = &["human", "search", "smart", "random"][..seats];
            let plan =
                plan(game["name"].as_str().unwrap(), preset["name"].as_str().unwrap(), players);
            let mut ann = site.join(&site.open(&plan).await[0]).await;
            while ann.update()["progress"]["waiting"][0] != 0 {
                ann.next("position").await;
            }
            ann.send(&json!({ "type": "hint" })).await;
            let hint = ann.next("hint").await;
            ann.send(&ann.move_of(hint["action"].clone())).await;
            ann.next("played").await;
        }
    }
}

#[tokio::test]
async fn with_nobody_there_the_bots_rest() {
    let site = Site::start(limits()).await;
    let bots = site.open(&plan("dice", "farkle", &["random"; 2])).await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(site.join(&bots[0]).await.update()["position"], 0);
}

#[tokio::test]
async fn a_time_limit_begins_when_all_are_there_and_plays_the_fallback() {
    let site = Site::start(limits()).await;
    let mut plan = two_at_dice();
    plan["time_limit"] = json!(1);
    let links = site.open(&plan).await;
    let mut ann = site.join(&links[0]).await;
    assert_eq!(ann.next("clocks").await["clocks"], json!([]));
    ann.send(&json!({ "type": "ping" })).await;
    ann.next("pong").await;

    let _bo = site.join(&links[1]).await;
    assert_eq!(ann.next("clocks").await["clocks"][0]["seat"], 0);
    let late = ann.move_of(json!("bank"));
    assert_eq!(ann.next("position").await["timed_out"], 0);
    assert!(ann.refusal_of(&late).await.contains("moved on"));
}

#[tokio::test]
async fn the_clocks_start_when_the_last_player_arrives_even_if_the_first_has_left() {
    let site = Site::start(limits()).await;
    let mut plan = two_at_dice();
    plan["time_limit"] = json!(1);
    let links = site.open(&plan).await;
    let ann = site.join(&links[0]).await;
    let mut spectator = site.join(&links[2]).await;
    drop(ann);
    while spectator.next("presence").await["present"] != json!([]) {}
    assert_eq!(site.join(&links[1]).await.next("position").await["timed_out"], 0);
}

#[tokio::test]
async fn a_player_can_start_the_clocks_without_the_first_seat() {
    let site = Site::start(limits()).await;
    let mut plan = two_at_dice();
    plan["time_limit"] = json!(1);
    let links = site.open(&plan).await;
    let start_clocks = json!({ "type": "start_clocks" });
    assert!(
        site.join(&links[2]).await.refusal_of(&start_clocks).await.contains("only the players")
    );

    let mut bo = site.join(&links[1]).await;
    assert_eq!(bo.next("presence").await["can_start_clocks"], true);
    bo.send(&start_clocks).await;
    assert_eq!(bo.next("position").await["timed_out"], 0);
}

#[tokio::test]
async fn a_typed_move_goes_through_the_parser_of_the_game() {
    let site = Site::start(limits()).await;
    let mut ann = site.join(&site.open(&plan("jar", "standard", &["human"])).await[0]).await;
    let ticket = ann.update()["ticket"].clone();
    let make_move = |text| json!({ "type": "typed_move", "ticket": ticket, "text": text });
    for typo in ["5o", "1,5", ""] {
        assert_eq!(ann.refusal_of(&make_move(typo)).await, "Your guess must be a whole number");
    }
    ann.send(&make_move(" +50")).await;
    ann.next("played").await;
    assert_eq!(ann.update()["view"]["attempts"], json!([1]));
}

#[tokio::test]
async fn neither_a_reload_nor_the_move_of_another_seat_restarts_a_clock() {
    async fn time_left(site: &Site, link: &str) -> u64 {
        let clocks = site.join(link).await.next("clocks").await;
        clocks["clocks"][0]["milliseconds_left"].as_u64().unwrap()
    }

    let site = Site::start(limits()).await;
    let mut plan = plan("bohnanza", "standard", &["human"; 3]);
    plan["time_limit"] = json!(3600);
    let links = site.open(&plan).await;
    let mut ann = site.join(&links[0]).await;
    ann.play().await;
    ann.send(&ann.move_of(json!("stop_planting"))).await;
    ann.next("played").await;
    drop(ann);
    tokio::time::sleep(Duration::from_millis(300)).await;
    let after_a_reload = time_left(&site, &links[0]).await;
    assert!(after_a_reload <= 3_599_750);

    site.join(&links[1]).await.play().await;
    assert!(time_left(&site, &links[0]).await <= after_a_reload);
}

#[tokio::test]
async fn a_rematch_waits_for_each_person_who_is_there_and_keeps_the_links() {
    let site = Site::start(Limits { actions: 1, ..limits() }).await;
    let links = site.open(&plan("jar", "standard", &["human"; 4])).await;
    let mut ann = site.join(&links[0]).await;
    let mut bo = site.join(&links[1]).await;
    let cy = site.join(&links[2]).await;
    let old_move = ann.move_of(json!(2));
    ann.play().await;

    let rematch = json!({ "type": "rematch" });
    assert!(site.join(&links[4]).await.refusal_of(&rematch).await.contains("only the players"));
    ann.send(&rematch).await;
    bo.send(&rematch).await;
    while ann.next("presence").await["wants_rematch"] != json!([0, 1]) {}
    assert_eq!(site.join(&links[0]).await.update()["position"], 1);

    // To leave, as a page does when it reloads, is not to agree.
    drop(cy);
    while ann.next("presence").await["present"] != json!([0, 1]) {}
    assert_eq!(site.join(&links[0]).await.update()["position"], 1);
    ann.send(&rematch).await;
    ann.next("welcome").await;
    assert_eq!(ann.next("position").await["update"]["position"], 0);
    assert!(ann.refusal_of(&old_move).await.contains("moved on"));
}

#[tokio::test]
async fn a_plan_that_cannot_be_played_is_refused_with_its_cause() {
    let site = Site::start(limits()).await;
    let changed = |pointer: &str, value: Value| {
        let mut plan = two_at_dice();
        plan["time_limit"] = Value::Null;
        *plan.pointer_mut(pointer).unwrap() = value;
        plan
    };
    for (plan, cause) in [
        (changed("/game", json!("chess")), r#"unknown game "chess""#),
        (changed("/preset", json!("yacht")), r#"unknown preset "yacht""#),
        (changed("/seats/1/name", json!(" ANN ")), "duplicate name"),
        (changed("/seats/1/name", json!("B\u{202e}o")), "control character"),
        (changed("/seats/1/player", json!("cat")), r#"unknown kind of player "cat""#),
        (changed("/seats/1/player", json!("perfect")), "does not solve games"),
        (changed("/seats", json!([])), "1 to 8 seats, not 0"),
        (changed("/time_limit", json!(0)), "1 to 3600 seconds"),
        (plan("hearts", "standard", &["human"]), "for 4 seats, not 1"),
    ] {
        let refusal = site.refusal_of(&plan).await;
        assert!(refusal.contains(cause), "{refusal}");
    }
}
