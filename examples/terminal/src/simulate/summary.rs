//! The figures of a run, which are also its JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use tabletop_common::{
    Goal, Stats,
    simulation::{Estimate, Results},
};

use crate::Kind;

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) seed: u64,
    pub(crate) players: Vec<Kind>,
    #[serde(flatten)]
    pub(crate) first: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) against: Option<Summary>,
    /// `against` less the first rules, if a game ended under each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) difference: Option<Measures>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub(crate) games: u64,
    pub(crate) unfinished: u64,
    wins: Vec<f64>,
    mean_turns: f64,
    #[serde(flatten)]
    pub(crate) measures: Measures,
    pub(crate) lengths: BTreeMap<u32, u64>,
    #[serde(skip)]
    pub(crate) goal: Goal,
}

#[derive(Serialize)]
pub(crate) struct Measures {
    pub(crate) win_rates: Vec<Estimate>,
    pub(crate) scores: Vec<Estimate>,
    pub(crate) seat_win_rates: Vec<Estimate>,
    pub(crate) turns: Estimate,
}

impl Report {
    pub(crate) fn new(
        seed: u64,
        players: Vec<Kind>,
        first: Summary,
        against: Option<Summary>,
    ) -> Self {
        let difference = match &against {
            Some(against) if against.has_results() && first.has_results() => {
                Some(against.measures.minus(&first.measures))
            }
            _ => None,
        };
        Self { seed, players, first, against, difference }
    }
}

impl Summary {
    pub(crate) fn new(
        Stats { games, unfinished, players, seats, turns, lengths, .. }: Stats,
        goal: Goal,
    ) -> Self {
        let measures = Measures {
            win_rates: players.iter().map(Results::win_rate).collect(),
            scores: players.iter().map(|player| player.scores.mean()).collect(),
            seat_win_rates: seats.iter().map(Results::win_rate).collect(),
            turns: turns.mean(),
        };
        let wins = players.iter().map(Results::wins).collect();
        Self { games, unfinished, wins, mean_turns: measures.turns.value, measures, lengths, goal }
    }

    pub(crate) fn has_results(&self) -> bool {
        self.games > self.unfinished
    }
}

impl Measures {
    fn minus(&self, other: &Self) -> Self {
        let each = |own: &[Estimate], other: &[Estimate]| {
            own.iter().zip(other).map(|(own, other)| own.minus(*other)).collect()
        };
        Self {
            win_rates: each(&self.win_rates, &other.win_rates),
            scores: each(&self.scores, &other.scores),
            seat_win_rates: each(&self.seat_win_rates, &other.seat_win_rates),
            turns: self.turns.minus(other.turns),
        }
    }
}
