//! Plays many games between bots, and shows what a designer wants to know.

mod histogram;
mod report;
mod summary;

use std::num::NonZero;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use tabletop_common::{Simulation, Stats, Tally};

use self::summary::{Report, Summary};
use crate::{
    Kind, Playable, Prompter, RulesOption, STEP_LIMIT, bots::prepare_bots, fresh_seed,
    options::count_seats, progress_bar,
};

/// Many small batches keep the threads busy to the end, and the progress bar moving.
const BATCHES: u64 = 256;
const MAX_BATCH: u64 = 10_000;

/// The options of a simulation.
#[derive(Clone, Debug, clap::Args)]
pub struct SimulateOptions {
    #[command(flatten)]
    rules: RulesOption,
    /// The players: smart, random, search, or perfect where the game has it [default: all smart]
    #[arg(long, value_delimiter = ',', value_name = "KIND,KIND")]
    seats: Option<Vec<Kind>>,
    /// How many games to play
    #[arg(long, default_value = "1000", value_name = "N")]
    games: NonZero<u64>,
    /// Repeat the run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play these rules too, and show the differences
    #[arg(long, value_name = "NAME|FILE")]
    against: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl SimulateOptions {
    /// Plays the games of `G`, and prints the report.
    pub fn run<G: Playable>(&self, prompter: &mut Prompter) -> Result<()> {
        let game: G = self.rules.game_for(self.seats.as_deref().map(count_seats).transpose()?)?;
        let seats = game.seats();
        let kinds = self.seats.clone().unwrap_or_else(|| vec![Kind::Smart; seats.into()]);
        ensure!(
            !kinds.contains(&Kind::Human),
            "--seats cannot include human in a simulation; expected smart, random, search or perfect"
        );
        let other_game: Option<G> = match &self.against {
            Some(source) => Some(RulesOption { source: Some(source.clone()) }.game(seats)?),
            None => None,
        };
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let summarize = |game: &G, seed| -> Result<Summary> {
            let stats = threads.install(|| self.play(game, &kinds, seed))?;
            Ok(Summary::new(stats, game.goal()))
        };

        let first = summarize(&game, seed)?;
        // The intervals of the differences need independent games, so these get another seed.
        let against = other_game.map(|game| summarize(&game, !seed)).transpose()?;
        let report = Report::new(seed, kinds, first, against);
        prompter.say(if self.json {
            serde_json::to_string(&report)?
        } else {
            report::describe(&report)
        })
    }

    fn play<G: Playable>(&self, game: &G, kinds: &[Kind], seed: u64) -> Result<Stats> {
        let games = self.games.get();
        let factories = prepare_bots(game, kinds)?;
        let bar = progress_bar("Playing", games)?;
        let simulation =
            Simulation::new(game, seed, |player| factories[&kinds[player]].create_bot())
                .with_step_limit(STEP_LIMIT);
        let batch = (games / BATCHES).clamp(1, MAX_BATCH);
        let batches = (0..games.div_ceil(batch)).into_par_iter().map(|index| {
            let first = index * batch;
            simulation
                .run(first..first + batch.min(games - first))
                .inspect(|stats| bar.inc(stats.games))
        });
        Ok(batches.try_reduce(Stats::default, |mut all, more| {
            all.merge(more);
            Ok(all)
        })?)
    }
}
