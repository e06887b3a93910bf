//! The score for real dice, at a prompt.

mod entry;
mod points;
mod save;
mod sheet;

use std::{collections::VecDeque, mem, path::PathBuf};

use anyhow::{Context, Result, ensure};
use dice_scoring::{DiceGame, GameText, Names, Scorekeeper};
use tabletop_terminal::{Prompter, RulesOption, SaveFile, render_text};

use self::save::Evening;

const HELP: &str =
    "  1,1,5,2,3         a throw, or only the dice to save: its best keep is set aside
  keep 1            set exactly these dice of that throw aside instead
  challenge 2 2,1   challenge for a fourth 2, with the dice that came up
  take over         start with the points and dice that the last bank handed on
  bust              nothing scored
  bank              add the turn to the total
  points 650        book the whole turn as you counted it; 0 is a bust
  sheet             show every turn by rounds
  correct 3 Ann 650 change the turn of Ann in round 3
  rules             show what scores at this table
  undo              take the last line back
  help, quit";
/// How many lines can be taken back.
const MAX_UNDO: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct KeepScore {
    #[command(flatten)]
    rules: RulesOption,
    /// Save to FILE after every line, and resume FILE if it exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The players, in turn order
    #[arg(value_delimiter = ',')]
    names: Vec<String>,
}

impl KeepScore {
    pub(crate) fn run(self, prompter: &mut Prompter) -> Result<()> {
        let mut file = self.save.as_deref().map(SaveFile::lock).transpose()?;
        let resumed = match (&mut file, &self.save) {
            (Some(file), Some(path)) => {
                self.resume(file).with_context(|| format!("cannot resume {}", path.display()))?
            }
            _ => None,
        };
        let evening = match resumed {
            Some(evening) => {
                prompter.say(format_args!(
                    "The saved game goes on.\n{}{}",
                    sheet::draw(&evening),
                    entry::what_comes_next(&evening)
                ))?;
                evening
            }
            None => self.begin()?,
        };
        keep_score(evening, file, prompter)
    }

    /// `None` if there are no names.
    fn names(&self) -> Result<Option<Names>> {
        let names: Vec<_> =
            self.names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()).collect();
        Ok(if names.is_empty() { None } else { Some(Names::new(names)?) })
    }

    fn begin(&self) -> Result<Evening> {
        let names = self.names()?.map_or_else(|| Names::new(["Player"]), Ok)?;
        Ok(Evening::new(Scorekeeper::new(self.rules.game(names.seats())?), names))
    }

    fn resume(&self, file: &mut SaveFile) -> Result<Option<Evening>> {
        let Some(text) = file.read()? else { return Ok(None) };
        let evening = Evening::from_json(&text)?;
        if let Some(names) = self.names()? {
            ensure!(
                names == evening.names,
                "the names contradict the save, which has {}",
                evening.players().join(", ")
            );
        }
        if self.rules.source.is_some() {
            let asked: DiceGame = self.rules.game(evening.names.seats())?;
            ensure!(asked == *evening.keeper.game(), "--rules contradicts the save");
        }
        Ok(Some(evening))
    }
}

fn keep_score(
    mut evening: Evening,
    mut file: Option<SaveFile>,
    prompter: &mut Prompter,
) -> Result<()> {
    let mut earlier = VecDeque::new();
    let mut reply =
        "Type each throw, or points and a turn's total. Type help for the other words.".to_owned();
    loop {
        // What is confirmed has been saved.
        if let Some(file) = &mut file {
            file.write(evening.to_json()?)?;
        }
        prompter.say(&reply)?;
        let Some(line) = prompter.ask(prompt(&evening))? else { return Ok(()) };
        reply = match line.to_lowercase().as_str() {
            "" if evening.keeper.winner().is_some() => return Ok(()),
            "help" | "?" => HELP.into(),
            "rules" => render_text(&evening.keeper.game().describe_rules()),
            "sheet" => sheet::draw(&evening),
            "undo" | "u" => undo(&mut evening, &mut earlier),
            _ => enter(&mut evening, &line, &mut earlier),
        };
    }
}

fn enter(evening: &mut Evening, line: &str, earlier: &mut VecDeque<Scorekeeper>) -> String {
    let mut next = evening.clone();
    match entry::enter(&mut next, line) {
        Ok(reply) => {
            if earlier.len() == MAX_UNDO {
                earlier.pop_front();
            }
            earlier.push_back(mem::replace(evening, next).keeper);
            reply
        }
        Err(reason) => evening.names.show(reason).to_string(),
    }
}

fn undo(evening: &mut Evening, earlier: &mut VecDeque<Scorekeeper>) -> String {
    let Some(before) = earlier.pop_back() else {
        return "There is nothing to undo. To change an earlier turn, type correct.".into();
    };
    evening.keeper = before;
    format!("Taken back. {}", evening.format_totals())
}

fn prompt(Evening { keeper, names }: &Evening) -> String {
    if keeper.winner().is_some() {
        return "Press Enter to finish, or type undo or correct".into();
    }
    let name = names.of(keeper.player());
    let points = keeper.turn_score();
    format!("{name} (turn {points}, {} in hand)", keeper.dice_in_hand())
}
