use crate::program::{Shell, assert_says, run};

/// Takes the obvious move, and harvests when there is none.
fn absent_minded() -> String {
    "\nharvest 1\n\nharvest 2\nplant\n".repeat(400)
}

#[test]
fn a_person_sees_the_piles_the_fields_and_their_hand() {
    let output = run("bohnanza --seed 1", "\nhelp\nhint\n");
    let shown = [
        "Draw pile 84",
        "Player 1",
        "Smart 4",
        "Your hand, front first",
        "$0, +",
        "offer 2 blue for red",
        "Try: ",
    ];
    assert_says(&output, &shown);
}

#[test]
fn a_person_can_trade_in_short_words() {
    let output = run("bohnanza --seed 1", "\nstop\nask 9 red from 2\nask 8 red from 2\n");
    assert_says(&output, &["that many Red: the deck has 8", "Player 1 asks Smart 2 for 8 Red"]);
}

#[test]
fn bots_finish_a_game_on_every_preset() {
    for preset in bohnanza_core::Preset::ALL {
        let seats = if preset.rules(3).is_ok() { "smart,random,smart" } else { "smart,random" };
        assert_says(
            &run(&format!("bohnanza --rules {preset} --seats {seats}"), ""),
            &["win", "--seed"],
        );
    }
}

#[test]
fn the_duel_seats_two_unless_told_otherwise() {
    let output = run("bohnanza --rules duel --seed 1", "\nstop\ninvite\nxyz\nstop\n");
    let shown = [
        "Smart 2",
        "discard BEAN from your hand",
        "no trading in the duel",
        "buy, discard, beans",
        "leave the rest",
    ];
    assert_says(&output, &shown);
    assert_says(&run("simulate bohnanza --rules duel --games 10", ""), &["Turns in a game: 27"]);
}

#[test]
fn a_fault_in_the_rules_of_a_duel_is_named_and_not_its_seats() {
    let shell = Shell::new();
    shell.write("duel.toml", "base = 'duel'\nface_up = 9");
    shell.assert_fails("bohnanza --rules duel.toml", "face_up must be 1 to 4, not 9");
}

#[test]
fn a_card_is_not_planted_unasked_where_that_would_forbid_a_harvest() {
    let lines = "plant\nplant\ndiscard Chili@3\nharvest 1\nplant Green\nharvest 1\nplant Coffee\nharvest 1\nplant Stink\nharvest 2\n";
    let output = run("bohnanza --rules duel --seed 9", lines);
    assert_eq!(output.matches("Player 1 harvests").count(), 4, "{output}");
}

#[test]
fn undo_after_enter_at_an_offer_asks_again() {
    let output = run("bohnanza --seed 1", "prompts all\nplant\nstop\ninvite\n\nundo\n");
    assert_eq!(output.matches("Enter: decline 1").count(), 2, "{output}");
}

#[test]
fn words_that_mean_nothing_at_this_table_get_no_advice() {
    let output = run("bohnanza --rules duel --seed 1", "yes\noffer soy for red\nplant cocoa\n");
    assert_eq!(output.matches("no trading in the duel").count(), 2, "{output}");
    assert_says(&output, &[r#"unknown bean "cocoa"; expected one of: Coffee"#]);
    Shell::new().assert_fails("bohnanza --seats human,human", "try --rules duel");
}

#[test]
fn beans_shows_this_deck_and_errors_name_only_this_table() {
    let lines = "beans\n\nstop\nask xyz from 2\nask cocoa from all\nask red from 7\n";
    let output = run("bohnanza --seed 1", lines);
    let shown = [
        "2=$2 3=$3",
        "; expected one of: Blue, Chili",
        r#"unknown bean "cocoa"; expected one of: Blue"#,
        "the other seats are Smart 2, Smart 3, Smart 4",
    ];
    assert_says(&output, &shown);
    assert!(!output.contains("Coffee") && !output.contains("Cocoa"), "{output}");
}

#[test]
fn undo_takes_back_a_planting_and_not_the_turning_up_of_cards() {
    let output =
        run("bohnanza --seed 1", "prompts all\nundo\nplant in 2\nundo\nplant in 1\nstop\nundo\n");
    assert_says(
        &output,
        &["no move to take back", "in field 2", "in field 1", "it showed something new"],
    );
    assert_eq!(output.matches("plant a second card").count(), 2, "{output}");
}

#[test]
fn bots_ask_a_person_who_waves_them_away_at_most_twice_a_turn() {
    let output = run("bohnanza --seed 2", &absent_minded());
    assert_says(&output, &["win"]);
    for turn in output.split("It is the turn of ").filter(|turn| turn.starts_with("Smart")) {
        let ends = turn.matches("Enter: pass").count() + turn.matches("Enter: decline").count();
        let harvests = turn.matches("Player 1 harvests").count();
        assert!(ends <= 2 + harvests, "{turn}");
    }
}

#[test]
fn a_hand_is_shown_only_after_the_keyboard_is_handed_over() {
    assert!(!run("bohnanza --seats human,human,smart", "").contains("Your hand"));
    let output = run("bohnanza --seed 1 --seats human,human,smart", "\n\nstop\ninvite\n");
    let (_, after) = output.split_once("Hand the keyboard to Player 2").unwrap();
    assert!(!after.contains("Your hand"));
}

#[test]
fn a_rules_file_can_change_a_bean_in_any_letter_case() {
    let shell = Shell::new();
    shell.write(
        "house.toml",
        "base = 'Rio Grande'\n[beans]\nwax = false\n[beans.'black eyed']\ncount = 12\n",
    );
    assert_says(&shell.run("bohnanza --rules house.toml", ""), &["Draw pile 90"]);
    shell.write("printed.toml", shell.run("bohnanza --rules house.toml --print-rules", ""));
    assert_says(&shell.run("bohnanza --rules printed.toml", ""), &["Draw pile 90"]);
    shell.assert_fails("bohnanza --seats human,smart", "for 3 to 7 seats, not 2");
}

#[test]
fn the_save_of_another_game_is_named_as_such() {
    let shell = Shell::new();
    shell.run("dice --save game.json", "");
    shell.assert_fails("bohnanza --save game.json", "the save is of the game \"dice\"");
}

#[test]
fn with_two_people_no_offer_is_answered_behind_their_back() {
    let output = run("bohnanza --seed 4 --seats human,smart,human", &"\n".repeat(40));
    let (before, _) = output.split_once("Player 3 declines").unwrap();
    assert!(before.contains("Hand the keyboard to Player 3") && before.contains("Enter: decline"));
}

#[test]
fn a_card_that_would_overfill_a_field_is_not_planted_unasked() {
    let shell = Shell::new();
    shell.write("gardens.toml", "base = 'standard'\n[beans.Garden]\ncount = 150");
    let output = shell.run(
        "bohnanza --rules gardens.toml --seed 11",
        "plant\nplant\nend\nplant\nharvest garden\n",
    );
    assert_says(&output, &["to plant: 2 Garden", "Player 1 harvests 3 Garden"]);
}

#[test]
fn a_pass_that_was_refused_is_not_played_later() {
    let game = "bohnanza --seed 1 --seats smart,human,smart";
    let refusal = "you have no invitation to answer\nPlayer 2> \n";
    let mut refusals = 0;
    for prompts in 0..30 {
        let before = "\n".repeat(prompts);
        let with_pass = run(game, &format!("{before}pass\n\n\n\n"));
        if with_pass.contains(refusal) {
            refusals += 1;
            assert_eq!(with_pass.replace(refusal, ""), run(game, &format!("{before}\n\n\n")));
        }
    }
    assert!(refusals > 0);
}

#[test]
fn a_bot_must_be_called_by_its_own_name() {
    let game = "bohnanza --seed 1 --seats human,random,smart";
    let output = run(game, "\nstop\nask red from Smart 2\nask red from Smart 3\n");
    assert_says(&output, &["seat 2 is Random 2", "Player 1 asks Smart 3"]);
}

#[test]
fn a_move_that_is_typed_at_the_handover_is_refused() {
    let output = run("bohnanza --seats human,human,smart", "plant\n");
    assert!(output.contains("Nothing was played") && !output.contains("Your hand"), "{output}");
}
