//! Exits with the number of stored games that replay differently. It does no I/O, so it also runs
//! as plain WebAssembly.

use std::process::ExitCode;

use tabletop_conformance::{GOLDEN, Golden};

fn main() -> ExitCode {
    let differs = |game: &&Golden| {
        (game.replay)().iter().any(|found| found.as_deref().ok() != Some(game.transcript))
    };
    ExitCode::from(GOLDEN.iter().filter(differs).count() as u8)
}
