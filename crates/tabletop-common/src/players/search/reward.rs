//! What the end of a playout is worth to each seat, from about 0 to about 1.

use alloc::vec::Vec;

use super::playout::End;
use crate::{
    games::{Aim, Forecast, Goal, Outcome},
    seats::{BySeat, Seat, SeatSet},
};

/// The share of a reward that comes from the scores, with opponents and without. A solo game is often played for its score.
const SCORE_WEIGHT: f64 = 0.25;
const SOLO_SCORE_WEIGHT: f64 = 0.5;
/// How many playouts show the scale of the scores.
const SAMPLE_COUNT: usize = 16;
/// A forecast with less spread than this is treated as certain.
const MIN_SPREAD: f64 = 1e-9;
/// A lead beyond the sampled ones can add up to this share of the range of the sampled ones.
const MAX_OVERSHOOT: f64 = 0.5;

pub(super) struct Reward {
    goal: Goal,
    seat_count: u8,
    objective: Objective,
}

enum Objective {
    /// To beat the other teams, and then to lead by more. `max_lead` is the largest lead or deficit that was sampled.
    Win { max_lead: f64 },
    /// The score alone.
    ExpectedScore(Baseline),
    /// To win against the game, and to score or to be quick.
    Solo { baseline: Baseline, win_rate: f64, mean_turn_count: f64 },
}

/// The utilities of the sampled playouts.
struct Baseline {
    mean: f64,
    max_deviation: f64,
}

impl Reward {
    /// `play_out` returns the end of a new playout.
    pub(super) fn new(goal: Goal, seat_count: u8, mut play_out: impl FnMut() -> End) -> Self {
        let mut reward = Self { goal, seat_count, objective: Objective::Win { max_lead: 1.0 } };
        let has_opponents = goal.team_count(Seat::all(seat_count).collect::<SeatSet>()) > 1;
        let first_end = play_out();
        if let End::Stopped(forecast) = first_end
            && has_opponents
            && !goal.is_by_expected_score()
        {
            // Few playouts will reach the end of the game, and the forecast has a scale of its own.
            reward.objective = Objective::Win { max_lead: 2.0 * forecast.spread.max(1.0) };
            return reward;
        }
        let mut ends = Vec::from([first_end]);
        ends.resize_with(SAMPLE_COUNT, play_out);
        reward.objective = reward.fit_objective(&ends, has_opponents);
        reward
    }

    fn fit_objective(&self, ends: &[End], has_opponents: bool) -> Objective {
        let utilities: Vec<BySeat<f64>> = ends
            .iter()
            .filter_map(get_scores)
            .map(|scores| self.compute_utilities(&scores))
            .collect();
        let all_utilities = || utilities.iter().flat_map(|utilities| utilities.values()).copied();
        let mean = compute_mean(all_utilities());
        let max_deviation =
            all_utilities().map(|utility| (utility - mean).abs()).fold(1.0, f64::max);
        let baseline = Baseline { mean, max_deviation };
        if self.goal.is_by_expected_score() {
            return Objective::ExpectedScore(baseline);
        }
        if has_opponents {
            let leads = utilities.iter().flat_map(|utilities| {
                Seat::all(self.seat_count).map(move |seat| self.compute_lead(utilities, seat).abs())
            });
            return Objective::Win { max_lead: leads.fold(1.0, f64::max) };
        }
        let outcomes = || ends.iter().filter_map(get_outcome);
        let losses = outcomes().map(|outcome| 1.0 - self.compute_win_share(outcome, Seat::FIRST));
        Objective::Solo {
            baseline,
            win_rate: 1.0 - compute_mean(losses),
            mean_turn_count: compute_mean(outcomes().map(|outcome| outcome.turns.into())),
        }
    }

    pub(super) fn compute_rewards(&self, end: &End) -> BySeat<f64> {
        let Some(scores) = get_scores(end) else { return BySeat::new(self.seat_count) };
        let utilities = self.compute_utilities(&scores);
        BySeat::from_fn(self.seat_count, |seat| self.compute_reward(end, &utilities, seat))
    }

    fn compute_reward(&self, end: &End, utilities: &BySeat<f64>, seat: Seat) -> f64 {
        let win_share = get_outcome(end).map(|outcome| self.compute_win_share(outcome, seat));
        match (&self.objective, end) {
            (Objective::ExpectedScore(baseline), _) => baseline.normalize(utilities[seat]),
            (Objective::Win { .. }, End::Stopped(Forecast { spread, .. })) => {
                self.compute_forecast_reward(utilities, spread.max(MIN_SPREAD), seat)
            }
            (Objective::Win { max_lead }, _) => {
                let lead = limit_overshoot(self.compute_lead(utilities, seat) / max_lead);
                blend(win_share.unwrap_or_default(), 0.5 + 0.5 * lead, SCORE_WEIGHT)
            }
            (Objective::Solo { mean_turn_count, .. }, End::Over(outcome))
                if self.goal.aim() == Aim::FewestTurns =>
            {
                let ratio = (f64::from(outcome.turns) + 1.0) / (mean_turn_count + 1.0);
                win_share.unwrap_or_default() / (1.0 + ratio * ratio * ratio * ratio)
            }
            (Objective::Solo { baseline, win_rate, .. }, _) => {
                let score = baseline.normalize(utilities[seat]);
                blend(win_share.unwrap_or(*win_rate), score, SOLO_SCORE_WEIGHT)
            }
        }
    }

    fn compute_win_share(&self, outcome: &Outcome, seat: Seat) -> f64 {
        if outcome.winners.contains(seat) {
            1.0 / self.goal.team_count(outcome.winners) as f64
        } else {
            0.0
        }
    }

    /// The probabilities follow from the scores by the multinomial logit model.
    fn compute_forecast_reward(&self, utilities: &BySeat<f64>, spread: f64, seat: Seat) -> f64 {
        let mut odds_against = 0.0;
        let beaten_shares = self.list_opponents(seat).map(|opponent| {
            let odds = libm::exp((utilities[opponent] - utilities[seat]) / spread);
            odds_against += odds;
            1.0 / (1.0 + odds)
        });
        let beaten_share = compute_mean(beaten_shares);
        blend(1.0 / (1.0 + odds_against), beaten_share, SCORE_WEIGHT)
    }

    /// Returns the first seat of each other team.
    fn list_opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        Seat::all(self.seat_count).filter(move |&other| {
            self.goal.is_captain(other) && !self.goal.are_partners(seat, other)
        })
    }

    fn compute_lead(&self, utilities: &BySeat<f64>, seat: Seat) -> f64 {
        utilities[seat]
            - compute_mean(self.list_opponents(seat).map(|opponent| utilities[opponent]))
    }

    /// Returns the mean score of each seat's team, with the sign that makes more better.
    fn compute_utilities(&self, scores: &BySeat<f64>) -> BySeat<f64> {
        let sign = if self.goal.aim() == Aim::LowScore { -1.0 } else { 1.0 };
        BySeat::from_fn(self.seat_count, |seat| {
            let team = scores.iter().filter(|&(other, _)| self.goal.are_partners(seat, other));
            sign * compute_mean(team.map(|(_, &score)| score))
        })
    }
}

impl Baseline {
    /// A straight line, so that a gamble is worth its mean. Utilities within twice the sampled deviation lie from 0 to 1.
    fn normalize(&self, utility: f64) -> f64 {
        0.5 + 0.25 * (utility - self.mean) / self.max_deviation
    }
}

/// Is the identity from -1 to 1. Beyond that it still increases, but is bounded, so that no lead outweighs a win.
fn limit_overshoot(value: f64) -> f64 {
    let excess = (value.abs() - 1.0).max(0.0);
    value.clamp(-1.0, 1.0) + (MAX_OVERSHOOT * excess / (MAX_OVERSHOOT + excess)).copysign(value)
}

fn blend(win_share: f64, normalized_score: f64, score_weight: f64) -> f64 {
    win_share + score_weight * (normalized_score - win_share)
}

fn get_scores(end: &End) -> Option<BySeat<f64>> {
    match end {
        End::Over(Outcome { scores, .. }) => {
            Some(BySeat::from_fn(scores.seats(), |seat| scores[seat] as f64))
        }
        End::Stopped(forecast) => Some(forecast.scores),
        End::Stuck => None,
    }
}

fn get_outcome(end: &End) -> Option<&Outcome> {
    if let End::Over(outcome) = end { Some(outcome) } else { None }
}

/// Returns 0 for no values.
fn compute_mean(values: impl Iterator<Item = f64>) -> f64 {
    let mut sum = 0.0;
    let mut count = 0.0;
    for value in values {
        sum += value;
        count += 1.0;
    }
    sum / f64::max(count, 1.0)
}
