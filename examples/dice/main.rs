//! Push-your-luck dice: play, keep score for real dice, score one throw, or solve the rules.

mod scorekeeper;
mod solve;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use dice_scoring::{Dice, DiceGame, Keep, Points};
use tabletop_terminal::{Options, Prompter, RulesOption, Session, TextScreen, run};

/// Push-your-luck dice. The presets are challenge (the default), basic, farkle, zilch, greed and pig.
#[derive(Parser)]
#[command(name = "dice", version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Keep score for real dice
    Scorekeeper(scorekeeper::KeepScore),
    /// Work out the best mean turn and when to bank
    Solve(solve::Solve),
    /// Give the best keep of a throw
    Score {
        #[command(flatten)]
        rules: RulesOption,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// The throw, such as 1,1,1,5,2
        #[arg(required = true)]
        dice: Vec<String>,
    },
}

fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    run(|prompter| match command {
        Some(Command::Solve(solve)) => solve.run(prompter),
        None => play(&options, prompter),
        Some(Command::Scorekeeper(keep_score)) => keep_score.run(prompter),
        Some(Command::Score { rules, json, dice }) => {
            score(&rules.game(1)?, dice.join(" ").parse()?, json, prompter)
        }
    })
}

fn play(options: &Options, prompter: &mut Prompter) -> Result<()> {
    let Some(mut session) = Session::<DiceGame>::open(options, prompter)? else { return Ok(()) };
    session.play(&mut TextScreen::default(), prompter).map(drop)
}

fn score(game: &DiceGame, throw: Dice, json: bool, prompter: &mut Prompter) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Answer {
        points: Points,
        keep: Dice,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        wins: bool,
    }

    ensure!(!throw.is_empty(), "name at least one die");
    let Keep { dice, points } =
        game.scoring().best_keep(throw)?.unwrap_or(Keep { dice: Dice::EMPTY, points: 0 });
    let wins = game.scoring().wins(throw);
    if json {
        return prompter.say(serde_json::to_string(&Answer { points, keep: dice, wins })?);
    }
    prompter.say(match points {
        _ if wins => "It wins at once".into(),
        0 => "0 points: a bust".into(),
        1 => format!("1 point: keep {dice}"),
        _ => format!("{points} points: keep {dice}"),
    })
}
