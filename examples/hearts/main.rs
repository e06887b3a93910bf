//! Hearts, as a game of your own. Its rules are the crate in `game/`, and this is its program.

use std::process::ExitCode;

fn main() -> ExitCode {
    tabletop_terminal::run_game::<hearts_game::Hearts>(env!("CARGO_PKG_VERSION"))
}
