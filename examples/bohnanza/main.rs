//! Bohnanza, against bots or round one keyboard.

use std::process::ExitCode;

use bohnanza_core::BohnanzaGame;
use tabletop_terminal::TextScreen;

fn main() -> ExitCode {
    let about = "Bohnanza (unofficial): plant, trade and harvest beans.";
    tabletop_terminal::main::<BohnanzaGame, _>(
        about,
        env!("CARGO_PKG_VERSION"),
        TextScreen::default(),
    )
}
