//! Rules from a preset's name or a TOML file.

mod merge;

use std::{iter, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use serde::{Serialize, Serializer};
use tabletop_common::Seat;
use toml::{Table, Value};

use self::merge::Base;
use crate::{Playable, text_file};

const MAX_MIB: u64 = 1;
/// Printed rules with a longer line get one item of a list on each line.
const LINE_WIDTH: usize = 100;

/// What `--rules` names. A file is read once, since it can be a pipe.
enum Source<'a> {
    Preset(&'a str),
    File { path: &'a str, text: String },
}

impl<'a> Source<'a> {
    fn read<G: Playable>(name: &'a str) -> Result<Self> {
        let is_preset = name.parse::<G::Preset>().is_ok();
        let looks_like_a_path = name.contains(['.', '/', '\\']);
        if looks_like_a_path || (!is_preset && Path::new(name).exists()) {
            let text = text_file::read(name.as_ref(), MAX_MIB)
                .with_context(|| format_file_context(name))?;
            Ok(Self::File { path: name, text })
        } else {
            Ok(Self::Preset(name))
        }
    }

    /// The error is a `G::RulesError` only if the preset, or the file's base, is not for `seat_count` seats.
    fn get_rules<G: Playable>(&self, seat_count: u8) -> Result<G::Rules> {
        match self {
            Self::Preset(name) => Ok(G::preset_rules(name.parse()?, seat_count)?),
            Self::File { text, .. } => parse_rules::<G>(text, seat_count),
        }
    }

    fn create_game<G: Playable>(&self, rules: Result<G::Rules>, seat_count: u8) -> Result<G> {
        let game = rules.and_then(|rules| Ok(G::new(rules, seat_count)?));
        match self {
            Self::Preset(_) => game,
            Self::File { path, .. } => game.with_context(|| format_file_context(path)),
        }
    }

    /// Returns `None` if the rules are not for `seat_count` seats.
    fn create_game_if_allowed<G: Playable>(&self, seat_count: u8) -> Option<Result<G>> {
        let rules = self.get_rules::<G>(seat_count);
        let is_allowed = match &rules {
            Ok(rules) => G::get_seat_counts(rules).contains(&seat_count),
            Err(error) => !error.is::<G::RulesError>(),
        };
        is_allowed.then(|| self.create_game(rules, seat_count))
    }

    fn load_game<G: Playable>(&self, seat_count: u8) -> Result<G> {
        self.create_game(self.get_rules::<G>(seat_count), seat_count)
    }
}

fn format_file_context(path: &str) -> String {
    format!("cannot use the rules in {path}")
}

pub(crate) fn load_game<G: Playable>(name: &str, seat_count: u8) -> Result<G> {
    Source::read::<G>(name)?.load_game(seat_count)
}

/// Tries the default number of seats, and then each from 1 up. An error is that of the first number that the rules allow.
pub(crate) fn load_game_for_any_seat_count<G: Playable>(name: &str) -> Result<G> {
    let source = Source::read::<G>(name)?;
    let mut games = iter::once(G::DEFAULT_SEATS)
        .chain(1..=Seat::MAX_COUNT)
        .filter_map(|seat_count| source.create_game_if_allowed(seat_count));
    let first_game = games.next().unwrap_or_else(|| source.load_game(G::DEFAULT_SEATS));
    first_game.or_else(|error| games.find_map(Result::ok).ok_or(error))
}

struct Briefly<'a, G>(&'a G);

impl<G: Playable> Serialize for Briefly<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize_rules_briefly(serializer)
    }
}

pub(crate) fn print<G: Playable>(game: &G) -> Result<String> {
    let mut rules = toml::to_string(&Briefly(game))
        .context("a rules file needs rules that are a struct of plain settings")?;
    if rules.lines().any(|line| line.len() > LINE_WIDTH) {
        rules = toml::to_string_pretty(&Briefly(game))?;
    }
    Ok(format!(
        "# A file can also say base = \"{}\" and list only what differs.\n{}",
        G::Preset::default(),
        rules.trim_end()
    ))
}

fn parse_rules<G: Playable>(text: &str, seat_count: u8) -> Result<G::Rules> {
    let mut file: Table = text.parse()?;
    match file.remove("base") {
        Some(Value::String(base)) => {
            Base::new(&G::preset_rules(base.parse()?, seat_count)?)?.with(file)
        }
        Some(other) => bail!("base must be the name of a preset in quotes, not {other}"),
        None => {
            let rules =
                toml::from_str(text).map_err(|error| match find_missing_key::<G>(&file) {
                    Some(key) => anyhow!(
                        "missing field `{key}`: add it, or start the file with base = \"{}\"",
                        G::Preset::default()
                    ),
                    None => error.into(),
                })?;
            merge::check_no_key_is_dropped(&file, &rules)?;
            Ok(rules)
        }
    }
}

/// Returns the first required setting that `file` lacks, if the default preset's settings would make it valid.
fn find_missing_key<G: Playable>(file: &Table) -> Option<String> {
    let is_valid = |settings: Table| settings.try_into::<G::Rules>().is_ok();
    let mut completed =
        Table::try_from(G::preset_rules(G::Preset::default(), G::DEFAULT_SEATS).ok()?).ok()?;
    completed.extend(file.clone());
    if !is_valid(completed.clone()) {
        return None;
    }
    let is_required = |key: &&String| {
        let mut settings = completed.clone();
        settings.remove(*key);
        !is_valid(settings)
    };
    completed.keys().filter(|key| !file.contains_key(*key)).find(is_required).cloned()
}
