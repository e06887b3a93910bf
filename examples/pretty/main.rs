//! Pretty Pretty Program, against the computer or for a class.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use pretty_program::{Names, PrettyGame, Rules};
use tabletop_terminal::{Kind, Options, Prompter, Session, TextScreen, run};

/// Pretty Pretty Program: collect the parts of a program in a linked list.
#[derive(Parser)]
#[command(name = "pretty", version)]
struct Cli {
    /// People play every team, at this keyboard
    #[arg(long, conflicts_with = "seats")]
    class: bool,
    /// The names of 2 to 4 teams
    #[arg(long, value_delimiter = ',', value_name = "NAME,NAME")]
    teams: Option<Vec<String>>,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    run(|prompter| play(cli, prompter))
}

fn play(Cli { class, teams, mut options }: Cli, prompter: &mut Prompter) -> Result<()> {
    let teams = teams.map(Names::new).transpose()?;
    // The rules say how many teams there are, so they are first loaded for the fewest.
    const FEWEST_TEAMS: u8 = 2;
    let loaded: PrettyGame = options.rules.game(FEWEST_TEAMS)?;
    let Rules { teams: usual_teams, board } = loaded.rules().clone();
    let rules = Rules { teams: teams.clone().unwrap_or(usual_teams), board };
    let team_count = rules.teams.seats();
    if class {
        options.seats = Some(vec![Kind::Human; team_count.into()]);
    }
    let set_up = |_: &mut Prompter, seats: Option<u8>| {
        Ok(Some(PrettyGame::new(rules, seats.unwrap_or(team_count))?))
    };
    let Some(mut session) = Session::open_with(&options, prompter, set_up)? else { return Ok(()) };
    ensure!(
        teams.is_none_or(|teams| teams == session.table.game().rules().teams),
        "--teams contradicts the save"
    );
    session.play(&mut TextScreen::default(), prompter).map(drop)
}
