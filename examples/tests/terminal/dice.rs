use std::process::Stdio;

use crate::program::{Shell, assert_says, run};

#[test]
fn score_gives_the_best_keep() {
    assert_eq!(run("dice score --json 1,1,1,5,2", ""), "{\"points\":1050,\"keep\":[1,1,1,5]}\n");
    assert_eq!(run("dice score --json 2 3", ""), "{\"points\":0,\"keep\":[]}\n");
    assert_eq!(run("dice score --rules FARKLE ⚂⚂⚂⚂⚃⚃", ""), "1500 points: keep 3,3,3,3,4,4\n");
}

#[test]
fn bad_arguments_are_named() {
    let shell = Shell::new();
    shell.assert_fails("dice score 1,7", "a die shows 1 to 6, not 7");
    shell.assert_fails("dice score ,", "at least one die");
    shell.assert_fails("dice score --rules zilch 1111111", "7 dice are too many");
    shell.assert_fails("dice --rules farkel", "unknown preset \"farkel\"");
    shell.assert_fails("dice --seats human,robot", "unknown kind of player \"robot\"");
    shell.assert_fails("dice scorekeeper Ann ann", "duplicate name ann");
}

#[test]
fn a_person_sees_the_dice_the_keeps_and_the_totals() {
    let output = run("dice --seed 1", "\nhint\nhelp\nquit\nbank\n");
    let shown =
        ["Player 1: 0 | Smart 2: 0", "Player 1 throws", "set aside this turn", "then throw"];
    assert_says(&output, &[&shown[..], &["Try", "challenge 2"]].concat());
    assert!(!output.contains("banks"));
}

#[test]
fn a_bad_line_gets_its_reason_and_costs_nothing() {
    let play = |input| run("dice --seed 1", input);
    let clean = play("throw\nbank\n");
    let clumsy = play("\u{feff}bank\r\nTHROW\r\nkeep 9\n\x1b[2J\nbank");
    assert_says(&clumsy, &["throw the dice first", "not 9", "is not a die"]);
    assert_eq!(
        clean.split_once("Player 1 banks").unwrap().1,
        clumsy.split_once("Player 1 banks").unwrap().1
    );
}

#[test]
fn a_person_can_play_to_the_end() {
    assert_says(
        &run("dice --rules pig --seed 3", &"throw\nbank\n".repeat(99)),
        &["wins!", "--seed 3"],
    );
}

#[test]
fn the_seed_that_is_shown_repeats_the_game() {
    let first = run("dice --rules greed --seats smart,random", "");
    let seed = first.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("dice --rules greed --seats smart,random --seed {seed}"), ""), first);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let shell = Shell::new();
    let mut command = shell.command("dice", &"help\n".repeat(5000));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_scorekeeper_books_turns_and_undoes_typos() {
    let output = run(
        "dice scorekeeper Ann Bo",
        "undo\n2,2,2\nchallenge 2 2,1\nbank\n2\nundo\n115\nkeep 1\n1111111\nbank\n",
    );
    let expected =
        ["nothing to undo", "Ann banks: 2100", "Bo busts: 0", "Taken back", "7 dice are too many"];
    assert_says(&output, &[&expected[..], &["Ann: 2100 | Bo: 100"]].concat());
}

#[test]
fn the_scorekeeper_can_undo_a_win() {
    let output = run("dice scorekeeper --rules greed Ann", "11155\n11155\n111\nbank\nundo\n2\n");
    assert_says(&output, &["Ann wins!", "Taken back", "Ann busts"]);
}

#[test]
fn the_scorekeeper_tells_of_an_open_challenge_and_a_final_round() {
    assert_says(
        &run("dice scorekeeper", "2221534\nchallenge 2,2,1\n"),
        &["challenge 2 DICE", "for 2100"],
    );
    let output = run("dice scorekeeper --rules greed Ann,Bo", "11155\n11155\n111\nbank\nbust\n");
    assert_says(&output, &["Final round", "Bo busts", "Ann wins!"]);
}

#[test]
fn solve_gives_the_mean_turn_and_when_to_bank() {
    assert!(run("dice solve --rules basic --json", "").starts_with(r#"{"mean_turn":446.57144,"#));
    assert_says(&run("dice solve --rules zilch", ""), &["623.0", "1 ", "350", "6 ", "never"]);
}

#[test]
fn solve_gives_the_chance_of_winning_a_duel_from_any_totals() {
    assert_says(
        &run("dice solve --rules pig --duel --json", ""),
        &[r#""first_player_wins":0.530593"#],
    );
    assert_says(&run("dice solve --rules pig --duel --totals 99,99", ""), &["85.7143%"]);
    let shell = Shell::new();
    shell.write("piggy.toml", "base = 'basic'\npiggyback = true");
    shell.assert_fails(
        "dice solve --rules piggy.toml --duel",
        "not solved for rules with piggyback",
    );
    shell.write(
        "short.toml",
        "base = 'zilch'\ntarget = 300\nfinal_round = false\nbust_streak_penalty = 50",
    );
    assert_says(&shell.run("dice --rules short.toml --seats perfect,smart", ""), &["wins!"]);
    shell.assert_fails("dice solve --rules pig --duel --totals 100,0", "below the target");
    shell.assert_fails("dice solve --rules pig --duel --totals 1", "--totals needs two numbers");
    shell.assert_fails("dice solve --rules greed --duel --totals 7,0", "multiples of 50");
}

#[test]
fn a_stray_comma_is_not_taken_for_the_best_keep() {
    let output = run("dice --seed 1", "throw\n,\n");
    assert!(output.contains("name at least one die") && !output.contains("keeps"), "{output}");
}

#[test]
fn rules_shows_this_tables_scoring_and_options_at_both_prompts() {
    let challenge = run("dice --seed 1", "RULES\n");
    assert_says(&challenge, &["7 dice, to 25000", "each 5", "10 times the triple", "costs 500"]);
    assert!(!challenge.contains("straight") && !challenge.contains("first bank"), "{challenge}");
    let zilch = run("dice scorekeeper --rules zilch", "rules\n");
    assert_says(
        &zilch,
        &["straight, 1 to 6", "no group in 6", "at least 300", "3 busts in a row cost 500"],
    );
}

#[test]
fn rules_shows_a_face_that_differs_from_its_kind_as_an_exception() {
    let shell = Shell::new();
    shell.write("house.toml", "base = 'zilch'\n[groups]\n111 = 300");
    let told = [
        "four of a kind",
        "2 times the triple",
        "but 1,1,1,1",
        "2000",
        "six of a kind",
        "straight",
    ];
    assert_says(&shell.run("dice scorekeeper --rules house.toml", "rules\n"), &told);
}

#[test]
fn the_house_rules_show_in_a_game_and_in_the_scorekeeper() {
    let shell = Shell::new();
    let settings = "piggyback = true\nexact_target = true\nmust_throw_hot_dice = true\n\
        bust_groups = ['2222']\nwinning_groups = ['Six of a Kind']";
    shell.write("house.toml", format!("base = 'basic'\ntarget = 2000\n{settings}"));
    let lines = "rules\n111\nbank\ntake over\n555\nbank\n111\nbank\n22221\n444444\n";
    let output = shell.run("dice scorekeeper --rules house.toml Ann Bo", lines);
    let told =
        ["six of a kind wins at once", "throw 3 with 1000 set aside", "you must throw again"];
    assert_says(&output, &told);
    assert_says(&output, &["Bo misses the exact target: 0", "Ann busts", "Bo wins!"]);
    assert_eq!(shell.run("dice score --rules house.toml 444444", ""), "It wins at once\n");
    let game = shell.run("dice --rules house.toml --seats human,human --seed 2", "\nbank\ntake\n");
    assert_says(&game, &["Or type take over", "Player 2 takes over"]);
}

#[test]
fn the_scorekeeper_takes_points_and_corrections_and_shows_a_sheet() {
    let lines = "650\npoints 650\nPoints 1,500\npoints 0\npoints 6 50\ncorrect 1 ann lee 700\ncorrect 2 Ann 50\n";
    let shell = Shell::new();
    let output =
        shell.command("dice scorekeeper", lines).args(["Ann Lee", "Ann"]).output().unwrap();
    let sheet = "Round       Ann Lee            Ann\n    1   +700    700   +1500   1500\n    2   bust    700\n";
    let no_turn = "Ann has no turn on the sheet in round 2";
    assert_says(
        &String::from_utf8_lossy(&output.stdout),
        &["type points 650", "one whole number", sheet, no_turn],
    );
}

#[test]
fn the_scorekeeper_goes_on_from_its_save_in_the_middle_of_a_turn() {
    let shell = Shell::new();
    shell.run("dice scorekeeper --rules farkle --save night.json Ann Bo", "points 500\n666\n");
    let output = shell.run("dice scorekeeper --save night.json", "bank\ncorrect 1 Ann 10000\n");
    assert_says(
        &output,
        &["+500    500", "Bo (turn 600, 3 in hand)", "Bo banks: 600", "now ends here", "Ann wins!"],
    );
    assert_says(&shell.run("dice scorekeeper --save night.json Ann Bo", ""), &["Ann wins!"]);

    shell.assert_fails("dice scorekeeper --save night.json Cy", "the save, which has Ann, Bo");
    shell.assert_fails("dice scorekeeper --save night.json --rules pig", "--rules contradicts");
    shell.assert_fails("dice --save night.json", "of the game \"dice scorekeeper\"");
    shell.run("dice --save game.json", "");
    shell.assert_fails("dice scorekeeper --save game.json", "of the game \"dice\"");
}

#[test]
fn a_hint_shows_the_best_few_moves_with_their_values() {
    let output = run("dice --rules basic --seed 1", "\nhint\n");
    let (_, hint) = output.split_once("Try: ").unwrap();
    let values: Vec<f64> =
        hint.lines().filter_map(|line| line.split_whitespace().next()?.parse().ok()).collect();
    assert!(hint.starts_with("keep 4,4,4,5,5,5") && values.len() == 4, "{hint}");
    assert!(values[1..].is_sorted_by(|one, next| one >= next) && values[0] > 0.5, "{hint}");
}

#[test]
fn the_scorekeeper_never_joins_several_scores_into_one_number() {
    for points in ["300 200", "300,200", "50.100", "1000 500", "0,500", "-500 200", "1 500 50"] {
        let lines = format!("points {points}\npoints 100\ncorrect 1 Ann {points}\nsheet\n");
        let output = run("dice scorekeeper Ann", &lines);
        assert_eq!(output.matches("such as 650").count(), 2, "{output}");
        assert_says(&output, &["Ann banks: 100", "1   +100    100\n"]);
    }
    for (text, points) in
        [("1,500", 1500), ("2.000", 2000), ("10'100", 10_100), ("100,000", 100_000)]
    {
        let output = run("dice scorekeeper Ann", &format!("points {text}\n"));
        assert_says(&output, &[&format!("Ann banks: {points}.")]);
    }
}

#[test]
fn solve_deepens_the_table_for_low_totals_or_rejects_them() {
    let shell = Shell::new();
    shell
        .write("small.toml", "base = 'pig'\ntarget = 20\nbust_streak = 3\nbust_streak_penalty = 2");
    let [shallow, deep] = [-30, -60].map(|total| {
        shell.run(&format!("dice solve --rules small.toml --duel --json --totals={total},-25"), "")
    });
    assert_ne!(shallow, deep);
    shell.assert_fails(
        "dice solve --duel --totals=-900000,0",
        "the total -900000 is too far below 0",
    );
}
