//! Guess how many are in the jar, alone or in a race, or let the computer guess.

mod reverse;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use jar_guess::{Guess, Jar, JarGame, Viewer, text::Name};
use tabletop_terminal::{Kind, Options, Prompter, Session, TextScreen, fresh_seed, run};

/// Guess how many are in the jar. It asks for the item and the maximum unless they are given.
#[derive(Parser)]
#[command(name = "jar", version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    jar: JarOptions,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Think of a count, and the computer guesses it
    Reverse(JarOptions),
}

#[derive(clap::Args)]
struct JarOptions {
    /// What fills the jar
    #[arg(long)]
    item: Option<String>,
    /// The most that the jar can hold
    #[arg(long, allow_negative_numbers = true)]
    max: Option<String>,
}

fn main() -> ExitCode {
    let Cli { command, jar, options } = Cli::parse();
    run(|prompter| match command {
        None => play(&jar, &options, prompter),
        Some(Command::Reverse(jar)) => {
            jar.ask(prompter)?.map_or(Ok(()), |jar| reverse::guess(&jar, prompter))
        }
    })
}

fn with_max(item: &Name, max: &str) -> Result<Jar> {
    let max: Guess =
        max.parse().map_err(|_| anyhow::anyhow!("the maximum must be a whole number"))?;
    Ok(Jar::new(item.as_str(), max)?)
}

impl JarOptions {
    /// Asks the administrator for whatever the options leave open.
    fn ask(&self, prompter: &mut Prompter) -> Result<Option<Jar>> {
        let item = match &self.item {
            Some(item) => Some(item.parse()?),
            None => prompter.ask_until(Jar::ITEM_QUESTION, str::parse::<Name>)?,
        };
        match (item, &self.max) {
            (None, _) => Ok(None),
            (Some(item), Some(max)) => with_max(&item, max).map(Some),
            (Some(item), None) => {
                prompter.ask_until(Jar::max_question(&item), |max| with_max(&item, max))
            }
        }
    }

    /// `jar` with these options laid over it.
    fn over(&self, jar: &Jar) -> Result<Jar> {
        let item = self.item.as_deref().unwrap_or(jar.item().as_str()).parse()?;
        with_max(&item, &self.max.clone().unwrap_or_else(|| jar.max().to_string()))
    }
}

fn play(given: &JarOptions, options: &Options, prompter: &mut Prompter) -> Result<()> {
    let session = Session::open_with(options, prompter, |prompter, seats| {
        let jar = if options.rules.source.is_some() || options.print_rules {
            Some(given.over(options.rules.game::<JarGame>(1)?.rules())?)
        } else {
            given.ask(prompter)?
        };
        Ok(jar.map(|jar| JarGame::new(jar, seats.unwrap_or(1))).transpose()?)
    })?;
    let Some(mut session) = session else { return Ok(()) };
    let jar = session.table.game().rules().clone();
    ensure!(given.over(&jar)? == jar, "--item or --max contradicts the save");

    let mut screen = TextScreen::default();
    let mut best = None;
    let mut seed = options.seed;
    while let Some(outcome) = session.play(&mut screen, prompter)? {
        let attempts = session.table.view(Viewer::Spectator).attempts;
        let people =
            outcome.winners.iter().filter(|seat| session.kinds[seat.index()] == Kind::Human);
        best = people.map(|seat| attempts[seat]).chain(best).min();
        let par = jar.par();
        let best = best.map_or(String::new(), |best| format!(" Best so far: {best}."));
        let mean = par.total as f64 / f64::from(jar.max());
        prompter.say(format_args!(
            "Par is {} at worst, and {mean:.1} on average.{best}",
            par.worst_case
        ))?;
        if !session.kinds.contains(&Kind::Human)
            || prompter.ask_until("Another round? (y/n)", yes_or_no)? != Some(true)
        {
            break;
        }
        // The last seed has been shown, so only one that the player chose may lead to the next.
        seed = seed.map(|seed| seed.wrapping_add(1));
        session.restart(seed.map_or_else(fresh_seed, Ok)?, prompter)?;
    }
    Ok(())
}

fn yes_or_no(answer: &str) -> Result<bool, &'static str> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Type y or n"),
    }
}
