use std::{
    io::{Read, Write},
    process::{Child, Stdio},
};

use crate::program::{Shell, assert_says};

const TURN: &str = "throw\nbank\n";

fn with_save() -> (Shell, String) {
    let shell = Shell::new();
    shell.run("dice --seed 1 --save game.json", &TURN.repeat(2));
    let save = shell.read("game.json").unwrap();
    (shell, save)
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_not_stopped() {
    let (shell, _) = with_save();
    shell.run("dice --save game.json", &TURN.repeat(3));
    shell.run("dice --seed 1 --save whole.json", &TURN.repeat(5));
    assert_eq!(shell.read("game.json").unwrap(), shell.read("whole.json").unwrap());
}

#[test]
fn a_save_from_another_editor_loads() {
    let (shell, save) = with_save();
    shell.write(
        "game.json",
        format!("\u{feff}\r\n{}", save.replace('\n', "\r\n\r\n").replace("bank\"\r", "BANK\"\r")),
    );
    shell.run("dice --save game.json", "");
    assert_eq!(shell.read("game.json").unwrap(), save);
}

#[test]
fn options_must_agree_with_the_save() {
    let (shell, save) = with_save();
    for option in ["--seed 2", "--rules pig", "--seats human,random"] {
        shell.assert_fails(&format!("dice --save game.json {option}"), "contradicts the save");
    }
    let agreeing =
        shell.run("dice --save game.json --seed 1 --rules challenge --seats human,smart", "");
    assert_says(&agreeing, &["The saved game goes on", "target 25000"]);
    assert_eq!(shell.read("game.json").unwrap(), save);
}

#[test]
fn a_file_that_does_not_load_is_named_and_kept() {
    let (shell, save) = with_save();
    for (text, cause) in [
        (save[..save.len() / 2].into(), "truncated"),
        (String::new(), "truncated"),
        ("my diary".into(), "not a save"),
        (
            save.replace("\"format\": 3", "\"format\": 4").replace("entries", "moves"),
            "the newer format 4",
        ),
        (save.replace("\"game\": \"dice\"", "\"game\": \"chess\""), "of the game \"chess\""),
        (save.replace("\"revision\": 1", "\"revision\": 9"), "the newer revision 9"),
        (
            save.replacen("\"throw\"", "\"bank\"", 1),
            "entry 1, \"bank\", is refused: throw the dice first",
        ),
        (save.replace("\"human\",", ""), "one player for each of its 2 seats"),
        (save.replace("players", "player"), "the unknown field \"player\""),
    ] {
        shell.write("bad.json", &text);
        shell.assert_fails("dice --save bad.json", cause);
        assert_eq!(shell.read("bad.json").unwrap(), text);
    }
}

#[test]
fn a_save_that_cannot_be_written_stops_the_game_before_it_starts() {
    Shell::new().assert_fails("dice --save missing/game.json", "cannot save to missing/game.json");
    Shell::new().assert_fails("dice --save missing/", "names a directory");
}

/// A program that has loaded `file`, and waits for input.
fn idle_on(shell: &Shell, file: &str) -> Child {
    let mut command = shell.command(&format!("dice --save {file}"), "");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

/// Plays a throw, and gives what the program then says on standard error.
fn throw_and_leave(mut child: Child) -> String {
    child.stdin.take().unwrap().write_all(b"throw\n").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn only_one_program_at_a_time_plays_a_save() {
    let (shell, save) = with_save();
    for file in ["game.json", "new.json"] {
        let first = idle_on(&shell, file);
        shell
            .assert_fails(&format!("dice --save ./{file}"), "another program is playing this game");
        assert_says(&shell.run(&format!("dice --save {file} --print-rules"), ""), &["target"]);
        assert_eq!(throw_and_leave(first), "");
        assert_says(&shell.run(&format!("dice --save {file}"), ""), &["The saved game goes on"]);
    }
    assert!(shell.read("game.json").unwrap().len() > save.len());
}

#[test]
fn a_change_that_an_editor_made_meanwhile_is_not_overwritten() {
    let (shell, _) = with_save();
    let idle = idle_on(&shell, "game.json");
    shell.write("game.json", "edited");
    assert_says(&throw_and_leave(idle), &["another program has changed it"]);
    assert_eq!(shell.read("game.json").unwrap(), "edited");
}

#[test]
fn a_read_only_save_is_not_overwritten() {
    let (shell, save) = with_save();
    let idle = idle_on(&shell, "game.json");
    let mut permissions = shell.path("game.json").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(shell.path("game.json"), permissions).unwrap();
    assert_says(&throw_and_leave(idle), &["the file is read-only"]);
    shell.assert_fails("dice --save game.json", "cannot save to game.json: the file is read-only");
    assert_eq!(shell.read("game.json").unwrap(), save);
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_shares_the_lock_of_its_target() {
    use std::os::unix::fs::symlink;

    let shell = Shell::new();
    std::fs::create_dir(shell.path("saves")).unwrap();
    symlink("saves/second", shell.path("first")).unwrap();
    symlink("game.json", shell.path("saves/second")).unwrap();
    let idle = idle_on(&shell, "first");
    shell.assert_fails("dice --save saves/game.json", "another program is playing this game");
    assert_eq!(throw_and_leave(idle), "");
    assert!(shell.path("first").is_symlink() && shell.path("saves/second").is_symlink());
    assert_says(&shell.read("saves/game.json").unwrap(), &["throw"]);

    symlink("circle", shell.path("circle")).unwrap();
    shell.assert_fails("dice --save circle", "more than 40 symbolic links");
}

#[test]
fn a_save_of_format_1_is_resumed() {
    let shell = Shell::new();
    shell.write("old.json", include_str!("../../../conformance/golden/bohnanza-opening.json"));
    let from_format_1 = shell.run("bohnanza --save old.json", "");
    assert_says(&from_format_1, &["The saved game is over", "win"]);
    assert_eq!(shell.run("bohnanza --save old.json", ""), from_format_1);
}

#[test]
fn a_save_loads_however_the_program_is_killed() {
    let shell = Shell::new();
    let input = TURN.repeat(5000);
    shell.write("long.toml", "base = 'pig'\ntarget = 1000000");
    let mut lengths = Vec::new();
    for round in 0..40 {
        let mut command = shell.command("dice --rules long.toml --save game.json", &input);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        // Output shows that play has begun. More of it moves the kill to another moment.
        child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 1 + 37 * round]).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        shell.run("dice --save game.json", "");
        lengths.push(shell.read("game.json").unwrap().len());
    }
    assert!(lengths.is_sorted() && lengths[0] < lengths[39]);
}

#[test]
fn the_names_in_a_save_are_shown_and_kept() {
    let (shell, save) = with_save();
    shell.write("game.json", save.replacen('{', r#"{"names": ["Ann", "Bo"],"#, 1));
    for _ in 0..2 {
        assert_says(&shell.run("dice --save game.json", TURN), &["Ann: ", "Bo: ", "Ann> "]);
    }
    shell.write("game.json", save.replacen('{', r#"{"names": ["Ann"],"#, 1));
    shell.assert_fails("dice --save game.json", "one name for each of its 2 seats");
}

#[test]
fn an_abandoned_game_is_not_continued() {
    let (shell, save) = with_save();
    shell.write("game.json", save.replace("\"action_limit\": null", "\"action_limit\": 1"));
    let output = shell.run("dice --save game.json", TURN);
    assert!(output.starts_with("The game has been abandoned") && output.lines().count() == 1);
}
