use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use tabletop_common::GameText;

use crate::{Options, Playable, Screen, Session, SimulateOptions, TextScreen, run};

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play many games between bots
    Simulate(SimulateOptions),
}

/// The whole program of a game that has [`GameText`]. `version` is for `--version`.
pub fn run_game<G: Playable + GameText>(version: &'static str) -> ExitCode {
    let about = if G::SUMMARY.is_empty() {
        G::TITLE.into()
    } else {
        format!("{}. {}", G::TITLE, G::SUMMARY)
    };
    main::<G, _>(&about, version, TextScreen::default())
}

/// A whole program: it plays the game on `screen`, or with the command `simulate`, many between bots.
///
/// `about` and `version` are for `--help` and `--version`.
pub fn main<G: Playable, S: Screen<G>>(
    about: &str,
    version: &'static str,
    mut screen: S,
) -> ExitCode {
    let presets: Vec<String> = G::PRESETS.iter().map(ToString::to_string).collect();
    let default = G::Preset::default();
    let about =
        format!("{about}\n\nThe presets are {}. The default is {default}.", presets.join(", "));
    let arguments = Cli::command().name(G::NAME).version(version).about(about).get_matches();
    let Cli { command, options } =
        Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    run(|prompter| {
        if let Some(Command::Simulate(simulation)) = command {
            return simulation.run::<G>(prompter);
        }
        if let Some(mut session) = Session::open(&options, prompter)? {
            session.play(&mut screen, prompter)?;
        }
        Ok(())
    })
}
