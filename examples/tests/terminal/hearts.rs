use crate::program::{Shell, assert_says, run};

/// Plays a saved game to its end, always as `hint` says. Gives the last output.
fn play_by_hints(shell: &Shell) -> String {
    loop {
        let output = shell.run("hearts --seed 1 --rules short.toml --save game.json", "hint\n");
        let Some((_, advice)) = output.split_once("Try: ") else { return output };
        shell.run("hearts --save game.json", advice.lines().next().unwrap());
    }
}

#[test]
fn a_person_sees_their_hand_and_what_to_do() {
    let output = run("hearts --seed 1", "\nhelp\nrules\nQx\nplay Ah Kh\n");
    let shown = [
        "Deal 1: pass left",
        "ends at 100",
        "Your hand: ",
        "three cards to pass left",
        "a choice to make",
        "follow suit",
        "unknown suit",
        "play one card, not 2",
    ];
    assert_says(&output, &shown);
}

#[test]
fn a_person_plays_a_whole_game_across_saves() {
    let shell = Shell::new();
    shell.write("short.toml", "base = 'standard'\ntarget = 1");
    assert_says(
        &play_by_hints(&shell),
        &["The saved game is over after 56 moves", " win", "--seed 1"],
    );
}

#[test]
fn partners_win_together() {
    let output = run("hearts --rules partners --seats smart,random,smart,random --seed 1", "");
    assert_says(&output, &["Smart 1 and Smart 3 win!"]);
}

#[test]
fn people_at_one_keyboard_hand_it_over_without_the_screen_asking_for_that() {
    let output = run("hearts --seats human,human,smart,smart", "");
    assert!(output.contains("Hand the keyboard") && !output.contains("Your hand"), "{output}");
}

#[test]
fn a_simulation_names_the_teams_and_counts_points_as_players_do() {
    let options = "--rules partners --seats smart,random,smart,random --games 200 --seed 1";
    let output = run(&format!("simulate hearts {options}"), "");
    assert_says(
        &output,
        &[
            "The lowest score wins",
            "Players 1 and 3 are a team",
            "Players 2 and 4",
            "1 smart     9",
        ],
    );
    assert_eq!(run(&format!("hearts simulate {options}"), ""), output);
}
