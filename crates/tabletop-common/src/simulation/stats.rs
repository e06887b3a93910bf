use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Estimate, Sample, Tally};
use crate::{
    games::{Goal, Outcome},
    seats::{BySeat, Seat},
};

/// Wins are counted in so many parts. Each number from 1 to 8 divides it, so a shared win splits exactly.
const WHOLE_WIN: i64 = 840;

/// How one player, or one seat, did in the games that ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Results {
    wins: Sample,
    /// Its scores, as the players count them.
    pub scores: Sample,
}

impl Results {
    /// Its wins. Partners each have the whole of their team's, and teams that tie split one.
    pub fn wins(&self) -> f64 {
        self.wins.sum as f64 / WHOLE_WIN as f64
    }

    /// Its wins for each game that ended, with Wilson's interval. The value is NaN if none ended.
    pub fn win_rate(&self) -> Estimate {
        Estimate::rate(self.wins(), self.wins.count as f64)
    }

    #[inline]
    fn add(&mut self, outcome: &Outcome, seat: Seat, winning_teams: usize) {
        let has_won = outcome.winners.contains(seat);
        let share = if has_won { WHOLE_WIN / winning_teams as i64 } else { 0 };
        self.wins.add(share);
        self.scores.add(outcome.scores[seat]);
    }
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.wins.merge(other.wins);
        self.scores.merge(other.scores);
    }
}

/// What a [`Simulation`](super::Simulation) found. The default holds no games.
///
/// [`Simulation`](super::Simulation) has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats<T = ()> {
    /// The games that were started.
    pub games: u64,
    /// Those that reached the step limit. The tally includes them, and the other figures do not.
    pub unfinished: u64,
    /// For each player, by its number.
    pub players: Vec<Results>,
    /// For each seat by its index, whoever sat there.
    pub seats: Vec<Results>,
    /// The turns of each game.
    pub turns: Sample,
    /// How many games took each number of turns.
    pub lengths: BTreeMap<u32, u64>,
    /// Your own count.
    pub tally: T,
}

impl<T: Tally> Stats<T> {
    pub(super) fn new(seats: u8) -> Self {
        let nobody = vec![Results::default(); seats.into()];
        Self { players: nobody.clone(), seats: nobody, ..Self::default() }
    }

    #[inline]
    pub(super) fn add(&mut self, outcome: Option<&Outcome>, players: &BySeat<usize>, goal: &Goal) {
        self.games += 1;
        let Some(outcome) = outcome else {
            self.unfinished += 1;
            return;
        };
        let winning_teams = goal.team_count(outcome.winners);
        for (seat, &player) in players.iter() {
            self.seats[seat.index()].add(outcome, seat, winning_teams);
            self.players[player].add(outcome, seat, winning_teams);
        }
        self.turns.add(outcome.turns.into());
        *self.lengths.entry(outcome.turns).or_default() += 1;
    }
}

/// Any split of the same games merges to exactly the same totals.
impl<T: Tally> Tally for Stats<T> {
    fn merge(&mut self, other: Self) {
        self.games.merge(other.games);
        self.unfinished.merge(other.unfinished);
        merge_each(&mut self.players, other.players);
        merge_each(&mut self.seats, other.seats);
        self.turns.merge(other.turns);
        for (turns, games) in other.lengths {
            self.lengths.entry(turns).or_default().merge(games);
        }
        self.tally.merge(other.tally);
    }
}

/// `own` is shorter if it comes from the default, which has no players yet.
fn merge_each(own: &mut Vec<Results>, others: Vec<Results>) {
    own.resize(own.len().max(others.len()), Results::default());
    for (own, other) in own.iter_mut().zip(others) {
        own.merge(other);
    }
}
