use crate::program::{Shell, run};

fn score(rules: &str, dice: &str) -> String {
    let shell = Shell::new();
    shell.write("house.toml", rules);
    shell.run(&format!("dice score --rules house.toml {dice}"), "")
}

#[test]
fn printed_rules_load_as_they_are() {
    for preset in dice_scoring::Preset::ALL {
        let shell = Shell::new();
        let printed = run(&format!("dice --rules {preset} --print-rules"), "");
        shell.write("rules", &printed);
        assert_eq!(shell.run("dice --rules rules --print-rules", ""), printed);
    }
}

#[test]
fn a_file_changes_only_what_differs_from_its_base() {
    let rules = "base = 'farkle'\n[groups]\n111 = 1000\n'5' = false\n";
    assert_eq!(score(rules, "1115"), "1000 points: keep 1,1,1\n");
    assert_eq!(score(rules, "223344"), "1500 points: keep 2,2,3,3,4,4\n");
}

#[test]
fn three_lines_change_four_five_and_six_alike_and_are_printed_so() {
    let lines = "\"four of a kind\" = \"2x triple\"\n\"five of a kind\" = \"3x triple\"\n\"six of a kind\" = 5000";
    let shell = Shell::new();
    shell.write("house.toml", format!("base = 'farkle'\n[groups]\n{lines}"));
    let printed = shell.run("dice --rules house.toml --print-rules", "");
    assert!(printed.contains(lines) && !printed.contains("6,6,6,6"), "{printed}");
    assert_eq!(
        shell.run("dice score --rules house.toml 66666", ""),
        "1800 points: keep 6,6,6,6,6\n"
    );
}

#[test]
fn a_line_for_one_face_overrules_its_kind_in_the_same_file() {
    let rules = "base = 'zilch'\n[groups]\n2222 = false\n3333 = 7000\n'four of a kind' = 900\n\
        'five of a kind' = false\n66666 = 9000";
    let scores = ["2222", "3333", "6666", "44444", "66666"].map(|dice| score(rules, dice));
    assert_eq!(
        scores.map(|score| score[..4].trim().to_owned()),
        ["200", "7000", "900", "900", "9000"]
    );
}

#[test]
fn a_changed_triple_leaves_the_kinds_of_the_base_as_they_are() {
    assert_eq!(score("base = 'zilch'\n[groups]\n111 = 300", "1111"), "2000 points: keep 1,1,1,1\n");
}

#[test]
fn a_file_from_another_editor_reads_the_same() {
    let rules = "\u{feff}\r\nbase = \"Farkle\"\r\n\r\n[groups]\r\n\"Three Pairs\" = 750\r\n";
    assert_eq!(score(rules, "223344"), "750 points: keep 2,2,3,3,4,4\n");
}

#[test]
fn a_bad_file_gets_the_cause() {
    let shell = Shell::new();
    shell.assert_fails("dice --rules none.toml", "cannot use the rules in none.toml");
    for (rules, cause) in [
        ("base = 'farkle'\ntraget = 5", "unknown field `traget`"),
        ("traget = 5", "unknown field `traget`"),
        ("base = 'farkle'\n\"\\u001b[2J\" = 5", "unknown field `\\u{1b}[2J`"),
        ("target = 5", "or start the file with base"),
        ("base = 'farkle'\ntarget = 'high'", "target"),
        ("base = 'farkle'\ndice = 9", "dice must be 1 to 7, not 9"),
        ("base = 'farkle'\n[groups]\n111 = 5\n'1 1 1' = 6", "duplicate key 1,1,1"),
        ("base = 'farkle'\n[groups]\n117 = 5", "not 7"),
        (
            "base = 'farkle'\n'three pairs' = false",
            "\"three pairs\" must be written under the line [groups]",
        ),
        ("base = 'farkle'\n111 = 5", "must be written under the line [groups]"),
        ("base = 'farkle'\n[groups]\n111 = false\n'1 1 1' = 6", "duplicate key 1,1,1"),
        (
            "base = 'farkle'\n[groups]\nfinal_round = false",
            "must be written above the line [groups]",
        ),
        ("base = 'farkle'\n[groups]\nflush = 5", "unknown group"),
        ("base = 'farkle'\n[groups]\n'4 of a kind' = 5\n'Four of a kind' = false", "duplicate key"),
        ("base = 'farkle'\n[groups]\n'four of a kind' = 'twice'", "such as \"2x triple\""),
        ("base = 'pig'\n[groups]\n'four of a kind' = '2x triple'", "whose triple is a group"),
        ("base = 'farkle'\nexact_target = true", "together with final_round"),
        ("base = 'farkle'\n[group]\n111 = false", "unknown field `group`"),
        ("base = 'fark'", "unknown preset"),
        ("base = ", "line 1"),
        (&"#".repeat(1 << 21), "larger than 1 MiB"),
    ] {
        shell.write("bad.toml", rules);
        shell.assert_fails("dice --rules bad.toml", cause);
    }
}

#[test]
fn false_takes_a_bean_out_only_under_beans() {
    let shell = Shell::new();
    shell.write("bad.toml", "base = 'standard'\nred = false");
    shell.assert_fails("bohnanza --rules bad.toml", "must be written under the line [beans]");
    shell.write("bad.toml", "base = 'standard'\n[beans.Blue]\nred = false");
    shell.assert_fails("bohnanza --rules bad.toml", "unknown field `red`");
}
