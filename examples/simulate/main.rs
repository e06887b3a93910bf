//! Plays many games between bots, and shows what a designer wants to know.

use std::process::ExitCode;

use bohnanza_core::BohnanzaGame;
use clap::Parser;
use dice_scoring::DiceGame;
use hearts_game::Hearts;
use jar_guess::JarGame;
use pretty_program::PrettyGame;
use tabletop_common::named_enum;
use tabletop_terminal::{SimulateOptions, run};

named_enum! {
    enum GameName: "game" {
        Dice = "dice",
        Jar = "jar",
        Bohnanza = "bohnanza",
        Pretty = "pretty",
        Hearts = "hearts",
    }
}

/// Plays many games between bots, who take each order of the seats equally often.
#[derive(Parser)]
#[command(name = "simulate", version)]
struct Cli {
    /// dice, jar, bohnanza, pretty or hearts
    game: GameName,
    #[command(flatten)]
    options: SimulateOptions,
}

fn main() -> ExitCode {
    let Cli { game, options } = Cli::parse();
    run(|prompter| match game {
        GameName::Dice => options.run::<DiceGame>(prompter),
        GameName::Jar => options.run::<JarGame>(prompter),
        GameName::Bohnanza => options.run::<BohnanzaGame>(prompter),
        GameName::Pretty => options.run::<PrettyGame>(prompter),
        GameName::Hearts => options.run::<Hearts>(prompter),
    })
}
