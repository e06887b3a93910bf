use anyhow::{Context, Result, ensure};
use tabletop_common::{Names, Table, dynamic::Save};

use crate::{
    Kind, Options, Playable, Prompter, fresh_seed,
    options::count_seats,
    rules_file,
    save_file::{SaveFile, read_if_present},
};

/// A game that the options have set up or resumed, with who plays it and where it is saved.
pub struct Session<G: Playable> {
    /// The game.
    pub table: Table<G>,
    /// Who plays each seat.
    pub kinds: Vec<Kind>,
    /// The names in the save, which replace those of the screen.
    pub(crate) names: Option<Names>,
    file: Option<SaveFile>,
}

impl<G: Playable> Session<G> {
    /// Resumes the save, or sets up a new game. Gives `None` after `--print-rules`.
    pub fn open(options: &Options, prompter: &mut Prompter) -> Result<Option<Self>> {
        Self::open_with(options, prompter, |_, seats| options.rules.game_for(seats).map(Some))
    }

    /// As [`open`](Self::open), but a new game comes from `set_up`, which gets the number of `--seats`
    /// and may give up.
    pub fn open_with(
        options: &Options,
        prompter: &mut Prompter,
        set_up: impl FnOnce(&mut Prompter, Option<u8>) -> Result<Option<G>>,
    ) -> Result<Option<Self>> {
        let mut file = None;
        let mut resumed = None;
        if let Some(path) = &options.save {
            // Printing the rules writes nothing, so it needs no lock.
            if !options.print_rules {
                file = Some(SaveFile::lock(path)?);
            }
            let text = match &mut file {
                Some(file) => file.read(),
                None => read_if_present(path),
            };
            resumed = text
                .and_then(|text| text.map(|text| Self::resume(&text, options)).transpose())
                .with_context(|| format!("cannot resume {}", path.display()))?;
        }
        let session = match resumed {
            Some(session) => session,
            None => {
                let seats = options.seats.as_deref().map(count_seats).transpose()?;
                let Some(game) = set_up(prompter, seats)? else { return Ok(None) };
                Self::begin(game, options)?
            }
        };
        if options.print_rules {
            prompter.say(rules_file::print(session.table.game())?)?;
            return Ok(None);
        }
        Ok(Some(Self { file, ..session }))
    }

    /// Starts another game with the same rules and players. The last game keeps its save, so this one gets a new file.
    pub fn restart(&mut self, seed: u64, prompter: &mut Prompter) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.switch_to_next_file()?;
            prompter
                .say(format_args!("The next game is saved in {}.", file.get_name().display()))?;
        }
        self.table = Table::new(self.table.game().clone(), seed);
        Ok(())
    }

    pub(crate) fn save(&mut self) -> Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        file.write(Save::to_json(&self.table.record(), &self.kinds, self.names.as_ref())?)
    }

    fn begin(game: G, options: &Options) -> Result<Self> {
        let kinds = options.seats.clone().unwrap_or_else(|| against_bots(game.seats()));
        let seed = options.seed.map_or_else(fresh_seed, Ok)?;
        Ok(Self { table: Table::new(game, seed), kinds, names: None, file: None })
    }

    fn resume(text: &str, options: &Options) -> Result<Self> {
        let Save { table, players, names } = Save::<G>::from_json(text)?;
        let seats = table.game().seats();
        let kinds = players.or(options.seats.clone()).unwrap_or_else(|| against_bots(seats));
        if let Some(asked) = &options.seats {
            let fits = kinds.len() == usize::from(seats);
            ensure!(fits, "--seats contradicts the save, which has {seats} seats");
            let kind_names: Vec<&str> = kinds.iter().map(|kind| kind.name()).collect();
            ensure!(
                *asked == kinds,
                "--seats contradicts the save, which has {}",
                kind_names.join(",")
            );
        }
        if let Some(seed) = options.seed {
            ensure!(table.seed() == seed.into(), "--seed contradicts the save");
        }
        if options.rules.source.is_some() {
            ensure!(
                options.rules.game::<G>(seats)? == *table.game(),
                "--rules contradicts the save"
            );
        }
        Ok(Self { table, kinds, names, file: None })
    }
}

fn against_bots(seats: u8) -> Vec<Kind> {
    (0..seats).map(|seat| if seat == 0 { Kind::Human } else { Kind::Smart }).collect()
}
