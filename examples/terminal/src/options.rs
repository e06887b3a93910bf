use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use tabletop_common::Seat;

use crate::{Kind, Playable, rules_file};

/// Returns the number of seats that `kinds` fill.
pub(crate) fn count_seats(kinds: &[Kind]) -> Result<u8> {
    let fits = kinds.len() <= Seat::MAX_COUNT.into();
    ensure!(fits, "a table has at most {} seats, not {}", Seat::MAX_COUNT, kinds.len());
    Ok(kinds.len() as u8)
}

/// The options of every game.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Who plays each seat, clockwise: human, smart, random, search, or perfect where the game has it
    #[arg(long, value_delimiter = ',', value_name = "KIND,KIND")]
    pub seats: Option<Vec<Kind>>,
    /// Repeat the game with this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The rules.
    #[command(flatten)]
    pub rules: RulesOption,
    /// Print the rules as the start of a rules file, and stop
    #[arg(long)]
    pub print_rules: bool,
    /// Save to FILE as the game goes on, and resume FILE if it exists
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

/// The `--rules` option.
#[derive(Clone, Debug, clap::Args)]
pub struct RulesOption {
    /// A preset, or a TOML file
    #[arg(long = "rules", value_name = "NAME|FILE")]
    pub source: Option<String>,
}

impl RulesOption {
    /// The game that the option names, or else the default one.
    pub fn game<G: Playable>(&self, seats: u8) -> Result<G> {
        rules_file::load_game(&self.get_source::<G>(), seats)
    }

    fn get_source<G: Playable>(&self) -> String {
        self.source.clone().unwrap_or_else(|| G::Preset::default().to_string())
    }

    /// As [`game`](Self::game). Without `seats`, it is for the default number, or else for the fewest that
    /// the rules allow.
    pub(crate) fn game_for<G: Playable>(&self, seats: Option<u8>) -> Result<G> {
        let Some(seats) = seats else {
            return rules_file::load_game_for_any_seat_count(&self.get_source::<G>());
        };
        // The rules of the default preset are valid, so only the number of seats can be wrong.
        self.game(seats).map_err(|error| {
            let mut presets = G::PRESETS.iter().map(ToString::to_string);
            match presets
                .find(|preset| self.source.is_none() && G::from_preset(preset, seats).is_ok())
            {
                Some(preset) => anyhow!("{error}; try --rules {preset}"),
                None => error,
            }
        })
    }
}

/// A seed from the system's entropy, small enough that any reader of JSON keeps it exact.
pub fn fresh_seed() -> Result<u64> {
    Ok(getrandom::u64()? >> (u64::BITS - f64::MANTISSA_DIGITS))
}
