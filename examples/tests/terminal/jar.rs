use crate::program::{Shell, assert_says, run};

fn count_up(to: u32) -> String {
    (1..=to).map(|guess| format!("{guess}\n")).collect()
}

#[test]
fn it_asks_the_administrator_and_bad_guesses_cost_nothing() {
    let output = run("jar", "\nmarbles\nlots\n0\n1\nten\n\n2\n0\n1\nmaybe\ny\n1\nn\n");
    let prompt = "How many marbles are in the jar? Pick a number between 1 and 1.";
    let set_up = [
        "What type of item should fill the jar?",
        "cannot be empty",
        "What is the maximum amount of marbles?",
        "whole number",
        "1 to 1000000000",
    ];
    let refusals = [
        prompt,
        "must be a whole number",
        "must be a whole number",
        "less than maximum fill amount",
        prompt,
        "at least 1",
    ];
    let wins = [
        "\nYou got it in 1 attempt(s).\n",
        "Par is 1",
        "Best so far: 1.",
        "Type y or n",
        "You got it in 1",
    ];
    assert_says(&output, &[&set_up[..], &refusals, &wins].concat());
}

#[test]
fn each_round_has_a_fresh_fill_and_the_best_score_is_kept() {
    let output = run("jar --item beans --max 50 --seed 1", &(count_up(50) + "y\n").repeat(4));
    let after = |words: &str| {
        output
            .split(words)
            .skip(1)
            .map(|rest| rest.split([' ', '.']).next().unwrap().parse::<u32>().unwrap())
            .collect::<Vec<_>>()
    };
    let attempts = after("You got it in ");
    assert!(
        attempts.len() == 4 && attempts.iter().any(|&other| other != attempts[0]),
        "{attempts:?}"
    );
    assert_eq!(after("Best so far: ").last(), attempts.iter().min());
}

#[test]
fn a_person_can_race_the_computer() {
    let output =
        run("jar --item beans --max 1,000 --seats human,smart --seed 1", &"1\n".repeat(10));
    assert_says(
        &output,
        &["Player 1 guesses 1. Your guess is too low", "Smart 2 guesses 500", "Smart 2 wins!"],
    );
}

#[test]
fn the_computer_guesses_and_catches_a_contradiction() {
    let output = run(
        "jar reverse --item beans --max 4",
        "what\nToo Low\nhigh\nundo\nlow\nhigher\ncorrect\n",
    );
    assert_says(
        &output,
        &[
            "I guess 2",
            "Type high",
            "3 cannot be too high, since 2 was too low",
            "I guess 4",
            "in 3 attempt(s)",
        ],
    );
}

#[test]
fn a_resumed_jar_is_not_set_up_again() {
    let shell = Shell::new();
    shell.run("jar --item beans --max 99 --seed 1 --save jar.json", "1\n");
    assert_says(
        &shell.run("jar --save jar.json", "hint\n"),
        &["How many beans", "The count is 2 to 99"],
    );
    shell.assert_fails("jar --save jar.json --max 5", "contradicts the save");
}

#[test]
fn too_less_is_not_taken_for_less() {
    let output = run("jar reverse --item beans --max 100", "too less\nToo  Low\n");
    assert_says(&output, &["I guess 50", "Type high if", "I guess 50", "I guess 75"]);
}

#[test]
fn another_round_never_overwrites_a_finished_save() {
    let shell = Shell::new();
    shell.run("jar --item beans --max 1 --save jar.json", "1\nn\n");
    let first_round = shell.read("jar.json").unwrap();
    shell.write("jar-2.json", "another file");

    let output = shell.run("jar --save jar.json", "y\n1\ny\n");
    let result = "Player 1 wins!\nThe jar held 1 beans.\nPlayer 1: 1 attempt(s)";
    assert_says(&output, &[result, "saved in jar-3.json", result, "saved in jar-4.json"]);
    assert_eq!(shell.read("jar.json").unwrap(), first_round);
    assert_eq!(shell.read("jar-2.json").unwrap(), "another file");
    assert_says(&shell.run("jar --save jar-3.json", ""), &["The saved game is over"]);
    assert_says(&shell.run("jar --save jar-4.json", ""), &["How many beans"]);
}
