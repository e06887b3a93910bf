use serde_json::Value;

use crate::program::{Shell, assert_says, run};

fn json(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("simulate {arguments} --seed 1 --json"), "")).unwrap()
}

fn number(report: &Value, path: &str) -> f64 {
    report.pointer(path).and_then(Value::as_f64).unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_report() {
    for game in ["dice", "jar", "bohnanza", "pretty", "hearts"] {
        let report = json(&format!("{game} --games 31 --threads 1"));
        assert_eq!(report, json(&format!("{game} --games 31 --threads 3")));
        assert_eq!((number(&report, "/games"), number(&report, "/unfinished")), (31.0, 0.0));
        assert_eq!(
            report["wins"].as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>(),
            31.0
        );
    }
}

#[test]
fn it_shows_players_seats_scores_and_lengths() {
    let output = run("simulate dice --rules pig --seats smart,random --games 1001", "");
    assert_says(
        &output,
        &[
            "Games: 1001",
            "Mean score",
            "1 smart",
            " to ",
            "2 random",
            "even share",
            "Turns in a game",
            "####",
            "--seed",
        ],
    );
}

#[test]
fn a_second_rule_set_is_compared_with_the_first() {
    let report = json("dice --rules greed --against basic --games 200");
    let longer = number(&report, "/against/mean_turns") - number(&report, "/mean_turns");
    assert!((number(&report, "/difference/turns/value") - longer).abs() < 1e-9);
    assert!(number(&report, "/difference/turns/low") > 0.0);
    assert_says(
        &run("simulate dice --against pig --games 1", ""),
        &["Under the rules of --against", "less the first"],
    );
}

#[test]
fn a_shared_win_is_split() {
    let shell = Shell::new();
    shell.write("tie.toml", "base = 'rio-grande'\nstarting_hands = [0]\ndraw = 0\nrun_outs = 1\nthird_field_price = 0\n[beans]\nwax = false\nblue = false\nchili = false\nstink = false\ngreen = false\nsoy = false\nblack-eyed = false\nred = false\ngarden = false\ncocoa = { count = 1 }");
    let output = shell.run("simulate bohnanza --rules tie.toml --games 2 --json", "");
    assert_says(&output, &[r#""wins":[0.5,0.5,0.5,0.5]"#]);
}

#[test]
fn search_clearly_beats_random_play_in_every_game() {
    for game in ["dice --rules greed --games 30", "pretty --games 400"] {
        assert!(
            number(&json(&format!("{game} --seats search,random")), "/win_rates/0/low") > 0.5,
            "{game}"
        );
    }
    let shell = Shell::new();
    shell.write("short.toml", "base = 'standard'\nrun_outs = 1");
    let arguments = "--rules short.toml --seats search,random,random --games 2 --seed 1 --json";
    let bohnanza = shell.run(&format!("simulate bohnanza {arguments}"), "").parse().unwrap();
    assert_eq!(number(&bohnanza, "/wins/0"), 2.0);
    let attempts = |kind| json(&format!("jar --seats {kind} --games 100"));
    assert!(number(&attempts("search"), "/turns/high") < number(&attempts("random"), "/turns/low"));
}

#[test]
fn perfect_plays_dice_for_two_and_nothing_else() {
    assert!(
        number(&json("dice --rules pig --seats perfect,random --games 50"), "/win_rates/0/low")
            > 0.5
    );
    let shell = Shell::new();
    shell.assert_fails("simulate pretty --seats perfect,random", "pretty has no perfect player");
    shell.assert_fails("simulate dice --seats perfect,random,random", "two seats, not 3");
    shell.assert_fails("simulate dice --seats human,random", "cannot include human");
    shell.assert_fails("simulate chess", "unknown game \"chess\"");
}

#[test]
fn equal_bots_get_equal_results_whoever_else_plays() {
    let report = json("bohnanza --seats smart,smart,random,random --games 96");
    assert!(number(&report, "/win_rates/0/high") > number(&report, "/win_rates/1/value"));
    assert!(number(&report, "/win_rates/1/high") > number(&report, "/win_rates/0/value"));
}

#[test]
fn rules_under_which_no_game_ends_are_not_compared() {
    let shell = Shell::new();
    shell.write("endless.toml", "base = 'pig'\nentry = 100000");
    for rules in ["pig --against endless.toml", "endless.toml --against pig"] {
        let command = format!("simulate dice --seats random,random --games 2 --rules {rules}");
        let output = shell.run(&command, "");
        assert!(output.contains("cannot be compared") && !output.contains("NaN"), "{output}");
        assert!(!shell.run(&format!("{command} --json"), "").contains("difference"));
    }
}
