//! Poker: watch a hand of hold'em, rank cards, settle a showdown, work out odds, or draw a range.

mod common;
mod holdem;
mod odds;
mod range;
mod rank;
mod showdown;

use std::process::ExitCode;

use clap::{Parser, Subcommand, value_parser};
use playing_cards::poker::MAX_PLAYERS;
use tabletop_terminal::{fresh_seed, run};

/// Deals a hand of hold'em street by street, with each player's exact odds.
#[derive(Parser)]
#[command(
    name = "cards",
    version,
    propagate_version = true,
    args_conflicts_with_subcommands = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The number of players
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: u8,
    /// Repeat the hand with this seed
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Name the best poker hand in some cards
    Rank(rank::Options),
    /// Say who wins
    Showdown(showdown::Options),
    /// Give the odds of hands or ranges
    Odds(odds::Options),
    /// Draw a range as the grid of 13 by 13
    Range(range::Options),
}

fn main() -> ExitCode {
    let Cli { command, players, seed } = Cli::parse();
    run(|prompter| {
        let answer = match command {
            None => return holdem::deal(players, seed.map_or_else(fresh_seed, Ok)?, prompter),
            Some(Command::Rank(options)) => options.answer(),
            Some(Command::Showdown(options)) => options.game.answer(&options),
            Some(Command::Odds(options)) => options.game.answer(&options),
            Some(Command::Range(options)) => options.answer(),
        };
        prompter.say(answer?)
    })
}
