use crate::program::{Shell, assert_says, run};

#[test]
fn a_person_sees_the_loop_and_the_lists_and_each_change_as_a_call() {
    let output: String = (1..=3)
        .map(|seed| run(&format!("pretty --seed {seed}"), &"3\n\n1\n".repeat(500)))
        .collect();
    assert_says(
        &output,
        &[
            "goes first",
            " 1 GUI Elements",
            "16 Compiler",
            "Purple: head -> null",
            "head -> [0 ",
            "I have a Pretty Pretty Program!",
        ],
    );
    for call in [": list.add(\"", ": list.remove(", ": list.set("] {
        assert_says(&output, &[call]);
    }
}

#[test]
fn a_class_types_every_team_at_one_keyboard() {
    let output = run("pretty --class --teams Rust,Java,Zoë --seed 1", &"1\n".repeat(3000));
    for team in ["Rust", "Java", "Zoë"] {
        assert_says(
            &output,
            &[&format!("{team}, choose a space"), &format!("{team}, press Enter to spin"), "wins!"],
        );
    }
}

#[test]
fn a_rules_file_sets_the_board_and_the_teams() {
    let shell = Shell::new();
    let board = "'compiler','junit test','gui elements','getters setters','instance variables','steal code','null pointer exception'";
    shell.write(
        "class.toml",
        format!("teams = ['A', 'B']\nboard = [{board},'crash without saving','compiler']"),
    );
    assert_says(
        &shell.run("pretty --rules class.toml", "0\n"),
        &[" 1 Compiler", " 9 Compiler", "(2) B: head", "from 1 to 9"],
    );
    shell.write("class.toml", format!("base = 'standard'\nboard = [{board},'compiler']"));
    shell.assert_fails("pretty --rules class.toml", "the board has no Crash Without Saving! space");
}
