//! The play loop, for any game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tabletop_common::{BySeat, Names, Outcome, Seat, SeatSet, Status, Table, Viewer};

use crate::{
    Kind, Playable, Prompter, STEP_LIMIT, Scene, Screen, Session, bold, bots::prepare_bots,
    hint::Hints,
};

const COMMON_HELP: &str = "  hint    what the computer would do, and the best few moves
  undo    take your last move back, if it showed nothing new and nobody has answered it
  help    this list
  quit    stop here";

/// Bots repeat their moves after a resume, so a run of them loses nothing by being saved less often.
const BOT_SAVE_INTERVAL: Duration = Duration::from_millis(100);

impl<G: Playable> Session<G> {
    /// Plays until the game ends, or is abandoned or a human quits, which returns `None`.
    pub fn play<S: Screen<G>>(
        &mut self,
        screen: &mut S,
        prompter: &mut Prompter,
    ) -> Result<Option<Outcome>> {
        let game = self.table.game().clone();
        let kinds = self.kinds.clone();
        screen.start_game(&kinds);
        let names = self.names.clone().map_or_else(|| screen.names(&game, &kinds), Ok)?;
        let has_private_pictures = screen.has_private_pictures(&game);
        let company = Company { game, kinds, names, has_private_pictures };
        // A resumed game does not tell its whole story again.
        let first_event = if self.table.entry_count() > 0 { self.table.event_count() } else { 0 };
        let told = BySeat::from_fn(company.game.seats(), |_| first_event);

        let mut play = Loop {
            session: self,
            screen,
            prompter,
            company: &company,
            told,
            at_keyboard: None,
            typed: Vec::new(),
            hints: Hints::new(),
        };
        let result = play.run();
        // The game can be resumed, so the last hand that was shown is still a secret.
        if play.at_keyboard.is_some() && !matches!(result, Ok(Some(_))) {
            prompter.clear()?;
            prompter.say("The game has stopped.")?;
        }
        result
    }
}

/// What stays the same throughout a game.
struct Company<G> {
    game: G,
    kinds: Vec<Kind>,
    names: Names,
    has_private_pictures: bool,
}

impl<G: Playable> Company<G> {
    fn people(&self) -> SeatSet {
        Kind::find_humans(&self.kinds)
    }

    fn scene(&self, table: &Table<G>, seat: Seat) -> Scene<'_, G> {
        Scene::new(&self.game, table, seat, &self.names, &self.kinds)
    }
}

#[derive(PartialEq)]
enum Answer {
    Given,
    Quit,
}

struct Loop<'a, G: Playable, S> {
    session: &'a mut Session<G>,
    screen: &'a mut S,
    prompter: &'a mut Prompter,
    company: &'a Company<G>,
    /// How many events each seat has been told. People who share a screen use the first seat's.
    told: BySeat<usize>,
    /// Whose secrets the screen shows, where people take turns at the keyboard.
    at_keyboard: Option<Seat>,
    /// The index of each entry that a person typed in this sitting.
    typed: Vec<usize>,
    hints: Hints<G>,
}

impl<G: Playable, S: Screen<G>> Loop<'_, G, S> {
    fn run(&mut self) -> Result<Option<Outcome>> {
        if let Status::Over(outcome) = self.session.table.status() {
            let move_count = self.session.table.entry_count();
            self.prompter.say(format_args!("The saved game is over after {move_count} moves."))?;
            self.finish(&outcome)?;
            return Ok(Some(outcome));
        }
        let people = self.company.people();
        let factories = prepare_bots(&self.company.game, &self.company.kinds)?;
        let mut bots: Vec<_> =
            self.company.kinds.iter().map(|kind| Some(factories.get(kind)?.create_bot())).collect();
        self.session.save()?;
        let mut saved_at = Instant::now();
        self.greet()?;
        loop {
            let table = &self.session.table;
            let seat = match table.status() {
                Status::Waiting(seat) => self.next_to_move(seat),
                Status::Over(outcome) => {
                    self.session.save()?;
                    self.finish(&outcome)?;
                    return Ok(Some(outcome));
                }
            };
            if table.is_abandoned() {
                let action_count = table.entry_count();
                self.session.save()?;
                self.prompter.say(format_args!(
                    "The game has been abandoned at its limit of {action_count} actions."
                ))?;
                return Ok(None);
            }
            let is_endless = table.entry_count() >= STEP_LIMIT as usize;
            ensure!(!is_endless, "the game did not end within {STEP_LIMIT} actions");

            let unasked = match &mut bots[seat.index()] {
                Some(bot) => Some(table.ask(seat, bot).context("a bot has no move")?),
                None => self.screen.automatic(&self.company.scene(table, seat)),
            };
            let Some(action) = unasked else {
                if self.ask_person(seat)? == Answer::Quit {
                    return Ok(None);
                }
                continue;
            };
            self.session.table.apply(seat, action)?;
            if saved_at.elapsed() >= BOT_SAVE_INTERVAL {
                self.session.save()?;
                saved_at = Instant::now();
            }
            if people.is_empty() {
                self.narrate(Viewer::Spectator)?;
            }
        }
    }

    fn next_to_move(&self, named: Seat) -> Seat {
        let table = &self.session.table;
        if !self.company.people().contains(named) {
            return named;
        }
        match self.screen.hears_first(&self.company.scene(table, named)) {
            Some(other) if table.awaited().contains(other) => other,
            _ => named,
        }
    }

    fn greet(&mut self) -> Result<()> {
        let played = self.session.table.entry_count();
        if self.session.table.is_abandoned() {
            return Ok(());
        }
        if played > 0 {
            self.prompter.say(format_args!("The saved game goes on from move {played}."))?;
        }
        if !self.company.people().is_empty() {
            self.prompter.say("Type help for the words that you can use.")?;
        }
        Ok(())
    }

    /// Gets one move from a person, and plays it.
    fn ask_person(&mut self, seat: Seat) -> Result<Answer> {
        self.session.save()?;
        if self.hand_over(seat)? == Answer::Quit {
            return Ok(Answer::Quit);
        }
        self.narrate(if self.company.has_private_pictures {
            seat.into()
        } else {
            Viewer::Spectator
        })?;
        let scene = self.company.scene(&self.session.table, seat);
        let picture = self.screen.picture(&scene);
        if !picture.is_empty() {
            self.prompter.say(format_args!("\n{picture}"))?;
        }
        while let Some(line) = self.prompter.ask(self.screen.prompt(&scene))? {
            if self.prompter.was_suspended() {
                // The line was typed at an erased screen, so it is not played.
                return Ok(Answer::Given);
            }
            let reply = match line.to_lowercase().as_str() {
                "help" | "?" => format!("{}\n{COMMON_HELP}", self.screen.format_help()),
                "hint" => self.hints.give(&self.session.table, &scene, self.screen)?,
                word => {
                    let done = match self.screen.command(&scene, word) {
                        Some(reply) => Err(reply),
                        None if word == "undo" => self.undo(seat).map_err(String::from),
                        None => self.play_line(&scene, &line),
                    };
                    let Err(reply) = done else {
                        self.session.save()?;
                        return Ok(Answer::Given);
                    };
                    reply
                }
            };
            self.prompter.say(reply)?;
        }
        Ok(Answer::Quit)
    }

    /// Plays a typed line, or gives the reason why not.
    fn play_line(&mut self, scene: &Scene<'_, G>, line: &str) -> Result<(), String> {
        let action = self.screen.read(scene, line).map_err(|unreadable| unreadable.to_string())?;
        let played = self.session.table.apply(scene.seat, action.clone());
        played.map_err(|refusal| scene.names.show(refusal).to_string())?;
        self.typed.push(self.session.table.entry_count() - 1);
        self.screen.played(scene, line, &action);
        Ok(())
    }

    /// Takes back the last move that `seat` typed, with those that were made for it since.
    fn undo(&mut self, seat: Seat) -> Result<(), &'static str> {
        let table = &mut self.session.table;
        let &last = self.typed.last().ok_or("there is no move to take back")?;
        if table.entries(last).any(|entry| entry.seat != seat) {
            return Err("that cannot be taken back: another seat has moved since");
        }
        // A bot forgets what it has seen, and a person does not.
        let people = self.company.people();
        if table.informed_since(last).iter().any(|informed| people.contains(informed)) {
            return Err("that cannot be taken back: it showed something new");
        }
        table.rewind(last);
        self.typed.pop();
        self.screen.undone(seat);
        self.told =
            BySeat::from_fn(self.told.seats(), |seat| self.told[seat].min(table.event_count()));
        Ok(())
    }

    /// Where people with secrets share the keyboard, waits on an empty screen until `seat` has it.
    fn hand_over(&mut self, seat: Seat) -> Result<Answer> {
        let is_shared = self.company.has_private_pictures && self.company.people().len() > 1;
        let has_keyboard = self.at_keyboard == Some(seat) && !self.prompter.was_suspended();
        if !is_shared || has_keyboard {
            return Ok(Answer::Given);
        }
        self.prompter.clear()?;
        self.at_keyboard = None;
        let name = self.company.names.of(seat);
        let request = format!("Hand the keyboard to {name}, then press Enter");
        let enter_alone = |line: &str| match line {
            "" => Ok(()),
            _ => Err("Nothing was played. Press Enter alone, or type quit."),
        };
        if self.prompter.ask_until(request, enter_alone)?.is_none() {
            return Ok(Answer::Quit);
        }
        if self.prompter.was_suspended() {
            return self.hand_over(seat);
        }
        self.at_keyboard = Some(seat);
        Ok(Answer::Given)
    }

    fn narrate(&mut self, viewer: Viewer) -> Result<()> {
        let reader = if let Viewer::Seat(seat) = viewer { seat } else { Seat::FIRST };
        let table = &self.session.table;
        let events = table.events(viewer, self.told[reader]);
        self.told[reader] = table.event_count();
        let lines: Vec<String> =
            events.filter_map(|event| self.screen.narrate(&event, &self.company.names)).collect();
        for same in lines.chunk_by(String::eq) {
            match same.len() {
                1 => self.prompter.say(&same[0])?,
                times => self.prompter.say(format_args!("{} ({times} times)", same[0]))?,
            }
        }
        Ok(())
    }

    fn finish(&mut self, outcome: &Outcome) -> Result<()> {
        self.told[Seat::FIRST] = self.told.values().iter().copied().max().unwrap_or(0);
        self.narrate(Viewer::Spectator)?;
        let table = &self.session.table;
        let view = table.view(Viewer::Spectator);
        let ending = self.screen.ending(&self.company.game, &view, outcome, &self.company.names);
        if !ending.is_empty() {
            self.prompter.say(bold(ending))?;
        }
        if let Some(seed) = table.seed().as_u64() {
            self.prompter.say(format_args!("Play this game again with --seed {seed}"))?;
        }
        Ok(())
    }
}
