use crate::program::{Shell, assert_says, run};

#[test]
fn rank_names_the_hand_and_its_best_five() {
    assert_eq!(
        run("cards rank --json 4c Kh,Kd 9d2s K♠ 4H", "").trim_end(),
        r#"{"category":"full house","description":"Full house, Kings over Fours","best_five":["Kh","Kd","Ks","4h","4c"]}"#
    );
    assert_eq!(run("cards rank Ten of Hearts 🃚", ""), "Pair, Tens: 10♥ 10♣\n");
}

#[test]
fn odds_count_the_boards_won_alone_and_shared() {
    assert_eq!(
        run("cards odds --json --board 2c7h9dJc AsAd KsKd", ""),
        "{\"boards\":44,\"wins\":[42,2],\"ties\":[0,0],\"equity\":[0.9545454545454546,0.045454545454545456],\"exact\":true}\n"
    );
    assert_says(&run("cards odds --json AsAd KsKd", ""), &["{\"boards\":1712304,"]);
    let split = run("cards odds --board AsKsQsJsTs 2c3c 4d5d", "");
    assert_says(&split, &["3♣ 2♣", "win   0.00%  tie 100.00%  equity  50.00%", "5♦ 4♦"]);
}

#[test]
fn odds_take_ranges_games_and_dead_cards_and_say_whether_they_are_exact() {
    assert_says(
        &run("cards odds --json QQ+,AK 22+,A2s+,KTs+,AJo+", ""),
        &["\"equity\":[0.65734081", "\"exact\":true"],
    );
    let sampled = "cards odds --game omaha --seed 1 --error 0.002 AhAsKhQd random random";
    assert_says(&run(sampled, ""), &["A♥ A♠ K♥ Q♦", "random", "Sampled from", "--seed 1"]);
    assert_eq!(run(sampled, ""), run(sampled, ""));
    assert_says(
        &run(&format!("{sampled} --json"), ""),
        &["\"exact\":false,\"standard_error\":0.00"],
    );
    let behind = run("cards odds --board 2c7h9dJc --dead Kc AsAd KsKd", "");
    assert_says(&behind, &["K♦ K♠", "1 out to win: K♥", "Exact. Boards counted: 43"]);
}

#[test]
fn a_showdown_gives_the_winners_of_each_half() {
    let holdem = run("cards showdown --json --board As9d9cJs7h Ah2c KhQc Ad3c", "");
    assert!(holdem.starts_with(r#"{"winners":[0,2],"shares":[0.5,0.0,0.5],"hands":["#), "{holdem}");
    let split = "cards showdown --game OMAHA-8 --board 3c5d8hKs9c Ah2hKcKd As2sQcJd";
    assert_says(&run(&format!("{split} --json"), ""), &[r#"{"winners":[0],"low_winners":[0,1],"#]);
    assert_says(
        &run(split, ""),
        &[
            "Three of a kind, Kings",
            "Eight low",
            "Player 1 wins the high half.",
            "Players 1 and 2 share the low half.",
        ],
    );
    assert_says(
        &run("cards showdown --game badugi KhQdJcTs Ah2h3c4s", ""),
        &["Badugi, K-Q-J-T", "Player 1 wins the pot."],
    );
}

#[test]
fn rank_takes_a_game_and_wild_cards() {
    for (arguments, answer) in [
        ("--game razz Ah 2h 3h 4h 5h Kd", "Five low, 5-4-3-2-A: 5♥ 4♥ 3♥ 2♥ A♥"),
        ("--game short-deck Ah 6d 7c 8s 9h Kd", "Straight, Nine high: 9♥ 8♠ 7♣ 6♦ A♥"),
        ("--game omaha --board AhKhQhJh2c Th9c3d4s", "Straight, King high: K♥ Q♥ J♥ 10♥ 9♣"),
        ("--wild 2,J Ah Ad 2c Js Joker", "Five of a kind, Aces: A♥ A♦ 2♣ J♠ Joker"),
        ("--wild 10two Ah", ""),
    ] {
        match answer {
            "" => Shell::new().assert_fails(&format!("cards rank {arguments}"), "in --wild"),
            _ => assert_eq!(run(&format!("cards rank {arguments}"), "").trim_end(), answer),
        }
    }
}

#[test]
fn a_range_is_drawn_as_a_grid_with_the_suited_hands_above_the_pairs() {
    let grid = run("cards range KK+ AKs AQo:50%", "");
    let rows: Vec<Vec<&str>> =
        grid.lines().take(13).map(|row| row.split_whitespace().collect()).collect();
    assert!(rows.iter().all(|row| row.len() == 13));
    assert_eq!(
        [&rows[0][..3], &rows[1][..3], &rows[2][..3]],
        [["AA", "AKs", "·"], ["·", "KK", "·"], ["AQo*", "·", "·"]]
    );
    assert_says(&grid, &["28 of 1326 hands, 1.7% by weight"]);
}

#[test]
fn bad_cards_are_named() {
    let shell = Shell::new();
    shell.assert_fails("cards rank Qd Qd", "duplicate card Qd");
    shell.assert_fails("cards rank 1h", "unknown rank \"1\"");
    shell.assert_fails("cards rank ,", "at least one card");
    shell.assert_fails("cards rank 2c3c4c5c6c7c8c9c", "at most 7 cards");
    shell.assert_fails("cards odds AsAd", "2 to 10 players, not 1");
    shell.assert_fails("cards odds AsAd Kx/", "cannot read \"Kx/\"; write hands like");
    shell.assert_fails("cards odds --board As2c3c AsAd KsKd", "duplicate card As");
    shell.assert_fails("cards --players 11", "11");
    shell.assert_fails("cards odds AA AA AA", "no deal is possible");
    shell.assert_fails("cards range 76s+", "76s-AKs in others");
    shell.assert_fails("cards rank --game omaha AhKhQhJh", "needs the board apart");
    shell.assert_fails("cards rank --game razz --wild 2 Ah2h3h4h5h", "wild cards are for");
    shell.assert_fails(
        "cards showdown --board 2c3c4c AhAdKhKd QsQd",
        "in holdem a player holds 2 cards, not 4",
    );
}

#[test]
fn a_hand_is_dealt_street_by_street_and_its_seed_repeats_it() {
    let output = run("cards --players 9", "");
    assert_says(&output, &["Before the flop", "Player 9", "equity", "Flop", "Turn", "River"]);
    let (_, options) = output.trim_end().split_once("again with ").unwrap();
    assert_eq!(run(&format!("cards {options}"), ""), output);
}

#[test]
fn odds_reads_a_weight_as_a_weight() {
    let expected = run("cards odds --json TsTh AA,KK:0.5,QhQd", "");
    assert_eq!(run("cards odds --json TsTh AA,[50]KK[/50],QhQd", ""), expected);
    Shell::new().assert_fails("cards odds TsTh AA,[50]KK,QhQd", "write [50]KK[/50]");
}
