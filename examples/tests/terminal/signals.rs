//! Ctrl-C, Ctrl-Z and signals, on a real terminal.

use std::{os::unix::process::ExitStatusExt, sync::Arc};

use rustix::process::Signal;

use crate::{keyboard::before_a_handover, program::Shell, pseudo_terminal::Terminal};

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

#[test]
fn ctrl_c_stops_a_program_away_from_a_prompt() {
    // A background job ignores SIGINT, and a child would inherit that. It does not inherit a handler.
    signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), Arc::new(true.into()))
        .unwrap();
    for (line, progress_text) in [
        ("dice solve --duel --rules zilch", "Solving"),
        ("simulate bohnanza --games 100000000", "%"),
    ] {
        let shell = Shell::new();
        let mut terminal = Terminal::run(&shell, line);
        terminal.wait_for(progress_text);
        let status = terminal.press(CTRL_C).wait_for_exit();
        assert_eq!(status.signal(), Some(Signal::INT.as_raw()), "{line}");
    }
}

#[test]
fn ctrl_c_at_a_prompt_erases_the_hand() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.press("typed").wait_for("Player 1> typed");
    let screen = terminal.press(CTRL_C).wait_for("The game has stopped");
    assert!(!screen.contains("Your hand"), "{screen}");
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn a_terminating_signal_erases_the_hand_and_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::HUP] {
        let shell = Shell::new();
        let mut terminal = before_a_handover(&shell);
        terminal.press("typed").wait_for("Player 1> typed");
        terminal.send_signal(signal).wait_until_erased();
        assert_eq!(terminal.wait_for_exit().signal(), Some(signal.as_raw()));
        assert!(terminal.is_echoing());
    }
}

#[test]
fn ctrl_z_erases_the_hand_and_the_game_continues_with_a_handover() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.press("invite").wait_for("Player 1> invite");
    terminal.press(CTRL_Z).wait_until_erased();
    terminal.wait_until_suspended();
    assert!(terminal.is_echoing());

    terminal.send_signal(Signal::CONT).wait_for("Press Enter to continue");
    // The line that was begun is not played, so it is still the first seat's move.
    let screen = terminal.press("\r").wait_for("Hand the keyboard to Player 1");
    assert!(!screen.contains("Your hand"), "{screen}");
    terminal.press("\r").wait_for("Your hand");
}

#[test]
fn a_suspended_game_can_be_terminated() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.press(CTRL_Z).wait_until_suspended();
    let status = terminal.send_signal(Signal::TERM).send_signal(Signal::CONT).wait_for_exit();
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
}
