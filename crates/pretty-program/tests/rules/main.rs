//! The rules of Pretty Pretty Program, tested through the public API.

mod properties;
mod set_up;
mod spaces;

use pretty_program::{PrettyGame, Rules};

fn game(seats: u8) -> PrettyGame {
    PrettyGame::new(Rules::default(), seats).unwrap()
}
