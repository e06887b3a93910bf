//! What only shows on a real terminal.

use crate::{program::Shell, pseudo_terminal::Terminal};

const CTRL_U: &str = "\x15";
const CTRL_Y: &str = "\x19";
const ARROW_UP: &str = "\x1b[A";
const ERASE_SCROLLBACK: &[u8] = b"\x1b[3J";

/// Three people, of whom the first is about to hand the keyboard over by inviting offers.
pub(crate) fn before_a_handover(shell: &Shell) -> Terminal {
    let mut terminal = Terminal::run(shell, "bohnanza --seats human,human,human --seed 1");
    terminal.wait_for("Hand the keyboard to Player 1");
    terminal.press("\rplant\rstop\r").wait_for("Face up for Player 1");
    terminal
}

#[test]
fn a_hand_is_off_the_screen_before_the_keyboard_is_handed_over() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.wait_for("Your hand");
    terminal.written.clear();
    let screen = terminal.press("invite\r").wait_for("Hand the keyboard to Player 2");
    assert!(screen.starts_with("Hand the keyboard") && screen.lines().count() == 1, "{screen}");
    assert!(terminal.written.windows(4).any(|bytes| bytes == ERASE_SCROLLBACK));
}

#[test]
fn the_next_person_cannot_bring_back_what_was_typed_or_erased() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.press(format!("erased secret{CTRL_U}invite\r")).wait_for("keyboard to Player 2");
    terminal.press("\r").wait_for("Player 2> ");
    terminal.press(format!("{ARROW_UP}{CTRL_Y}mine")).wait_for("Player 2> mine");
}

#[test]
fn an_enter_too_many_does_not_show_the_next_hand() {
    let shell = Shell::new();
    let mut terminal = before_a_handover(&shell);
    terminal.press("invite\r\r\r").wait_for("Hand the keyboard to Player 2");
    let screen = terminal.press("waiting").wait_for("waiting");
    assert!(!screen.contains("Your hand"), "{screen}");
}

#[test]
fn a_hand_is_off_the_screen_when_its_owner_quits() {
    let shell = Shell::new();
    let screen = before_a_handover(&shell).press("quit\r").wait_for("The game has stopped");
    assert!(!screen.contains("Your hand"), "{screen}");
}

#[test]
fn a_byte_that_is_not_utf_8_costs_only_its_line() {
    let shell = Shell::new();
    let mut terminal = Terminal::run(&shell, "jar --item beans --max 1000 --seed 1");
    terminal.wait_for("How many");
    terminal.press(b"1\xff2\r").wait_for("pasted with it.\nHow many");
    let screen = terminal.press("hint\r").wait_for("The count is");
    assert!(screen.contains("The count is 1 to 1000"), "{screen}");
}

#[test]
fn every_pasted_line_is_played() {
    for paste in ["1\r2\r3\r", "\x1b[200~1\r\n2\r\n3\r\n\x1b[201~\r"] {
        let shell = Shell::new();
        let mut terminal = Terminal::run(&shell, "jar --item beans --max 1000 --seed 1");
        terminal.wait_for("How many");
        let screen = terminal.press(format!("{paste}hint\r")).wait_for("The count is 4 to 1000");
        assert_eq!(screen.matches("Your guess").count(), 3, "{screen}");
    }
}
