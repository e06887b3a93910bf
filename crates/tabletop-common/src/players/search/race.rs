//! The first moves, compared on common random numbers.
//!
//! In each *round*, every candidate that is left is played in the same deal. Two candidates are compared
//! by their differences round by round, from which the luck of the deal has cancelled. Weak ones are
//! dropped at checkpoints, by racing (Maron and Moore, *Hoeffding Races*, 1993) and by sequential halving
//! (Karnin, Koren and Somekh, *Almost Optimal Exploration in Multi-Armed Bandits*, 2013).

use alloc::vec::Vec;

/// A candidate is dropped once it trails the leader by this many standard errors.
const DROP_ERRORS: f64 = 2.0;
/// A standard error from fewer rounds cannot be trusted.
const LEAST_ROUNDS: usize = 5;
/// Halving leaves at least this many.
const FINALISTS: usize = 3;

/// What a [`Thinking`](super::Thinking) has found out about one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue<A> {
    /// The move.
    pub action: A,
    /// From 0 to 1. With opponents, three quarters are the probability of winning and one quarter is the lead.
    /// It is an estimate, and rough for a move with few playouts.
    pub value: f64,
    /// How often the move was tried.
    pub playouts: u32,
}

/// What came of a first move in one deal.
pub(super) struct Trial {
    pub(super) reward: f64,
    /// Another first move, which a seat that learns from the playouts could not tell from this one.
    pub(super) mistaken_for: Option<usize>,
    /// Whether a seat now prefers another move somewhere after it.
    pub(super) changed_a_plan: bool,
}

struct Candidate<A> {
    action: A,
    /// By round, until it was dropped.
    rewards: Vec<f32>,
    /// The last round in which the play after it changed. Earlier rewards are of other plans.
    last_change: usize,
    is_dropped: bool,
    /// Whether another seat cannot tell it from another candidate. If only some such moves were played on,
    /// that seat would learn which to expect. So they are dropped all together, or not at all.
    is_hidden: bool,
}

/// How far one candidate is ahead of another.
struct Lead {
    mean: f64,
    standard_error: f64,
}

pub(super) struct Race<A> {
    /// The first is the policy's move, if it has one.
    candidates: Vec<Candidate<A>>,
    /// `Some` if the policy makes that move every time, so that it is worth sticking to. It is then the lead
    /// that another move needs, in standard errors.
    lead_to_deviate: Option<f64>,
    /// The rounds that are complete.
    rounds: usize,
}

impl<A: Clone> Race<A> {
    /// `caution` is `Some` if the first action is the policy's usual move.
    pub(super) fn new(actions: Vec<A>, caution: Option<f64>) -> Self {
        // The best of many noisy means is biased upwards, and the more so the more there are.
        let others = actions.len().saturating_sub(1).max(1) as f64;
        let lead_to_deviate =
            caution.map(|caution| caution * libm::sqrt(1.0 + libm::log(others) / 2.0));
        let candidate = |action| Candidate {
            action,
            rewards: Vec::new(),
            last_change: 0,
            is_dropped: false,
            is_hidden: false,
        };
        Self {
            candidates: actions.into_iter().map(candidate).collect(),
            lead_to_deviate,
            rounds: 0,
        }
    }

    /// The candidates that have not been dropped.
    pub(super) fn running(&self) -> impl Iterator<Item = usize> {
        (0..self.candidates.len()).filter(|&index| !self.candidates[index].is_dropped)
    }

    pub(super) fn action(&self, index: usize) -> &A {
        &self.candidates[index].action
    }

    pub(super) fn record(&mut self, index: usize, trial: Trial) {
        self.candidates[index].rewards.push(trial.reward as f32);
        if trial.changed_a_plan {
            self.candidates[index].last_change = self.rounds;
        }
        if let Some(other) = trial.mistaken_for {
            self.candidates[index].is_hidden = true;
            self.candidates[other].is_hidden = true;
        }
    }

    pub(super) fn end_round(&mut self) {
        self.rounds += 1;
    }

    /// Drops the candidates that are clearly weaker than the leader, and the worse half of a large field.
    pub(super) fn drop_the_weak(&mut self) {
        let ranking = self.ranking();
        let Some((&leader, others)) = ranking.split_first() else { return };
        let places = ranking.len().div_ceil(2).max(FINALISTS);
        let mut weak = Vec::new();
        for (&index, place) in others.iter().zip(1..) {
            // The policy's move stays for the last comparison.
            let is_out_of_places = place >= places && self.lead_to_drop(index).is_none();
            if is_out_of_places || self.is_beaten(index, leader) {
                weak.push(index);
            }
        }
        let is_hidden = |index: &usize| self.candidates[*index].is_hidden;
        if !ranking.iter().copied().filter(is_hidden).all(|index| weak.contains(&index)) {
            weak.retain(|index| !is_hidden(index));
        }
        for index in weak {
            self.candidates[index].is_dropped = true;
        }
    }

    fn is_beaten(&self, index: usize, leader: usize) -> bool {
        let is_unsettled = |index: usize| self.candidates[index].last_change > self.rounds / 2;
        if self.rounds < LEAST_ROUNDS || is_unsettled(index) || is_unsettled(leader) {
            return false;
        }
        let rewards = self.rewards(index);
        // Moves that fare the same through good deals and bad are one move in effect.
        let is_twin =
            rewards == self.rewards(leader) && rewards.iter().any(|&reward| reward != rewards[0]);
        let lead = self.lead(leader, index);
        // Few rounds need more standard errors, as in Student's t.
        let errors =
            self.lead_to_drop(index).unwrap_or(DROP_ERRORS) * (1.0 + 2.0 / self.rounds as f64);
        is_twin || lead.mean > errors * lead.standard_error
    }

    /// The standard errors that it takes to drop the policy's usual move, if this is that move. There are
    /// several checkpoints at which luck could strike, so it is more than at the end.
    fn lead_to_drop(&self, index: usize) -> Option<f64> {
        self.lead_to_deviate.filter(|_| index == 0).map(|errors| (errors + 1.0).max(DROP_ERRORS))
    }

    /// The leader, or the policy's usual move if the leader is not clearly ahead of that.
    pub(super) fn best_action(&self) -> Option<A> {
        let mut best = *self.ranking().first()?;
        if let Some(errors) = self.lead_to_deviate
            && !self.candidates[0].is_dropped
        {
            let lead = self.lead(best, 0);
            if self.rounds < LEAST_ROUNDS || lead.mean <= errors * lead.standard_error {
                best = 0;
            }
        }
        Some(self.action(best).clone())
    }

    pub(super) fn values(&self) -> Vec<MoveValue<A>> {
        let Some(&leader) = self.ranking().first().filter(|_| self.rounds > 0) else {
            return Vec::new();
        };
        let value = |index| MoveValue {
            action: self.action(index).clone(),
            value: self.mean_without_luck(index, leader),
            playouts: self.rewards(index).len() as u32,
        };
        let mut values: Vec<_> = (0..self.candidates.len()).map(value).collect();
        values.sort_by(|one, other| other.value.total_cmp(&one.value));
        for MoveValue { value, .. } in &mut values {
            *value = value.clamp(0.0, 1.0);
        }
        values
    }

    /// A dropped candidate has met only the first deals. The leader shows how lucky those were, and as far
    /// as the two rise and fall together, that luck is taken out: the method of control variates.
    fn mean_without_luck(&self, index: usize, leader: usize) -> f64 {
        let rounds = self.rewards(index).len();
        let counted = self.first_round(rounds)..rounds;
        let own = &self.rewards(index)[counted.clone()];
        let control = &self.rewards(leader)[counted];
        let own_mean = mean(own);
        let control_mean = mean(control);
        let mut covariance = 0.0;
        let mut variance = f64::MIN_POSITIVE;
        for (&own, &control) in own.iter().zip(control) {
            let control = f64::from(control) - control_mean;
            covariance += (f64::from(own) - own_mean) * control;
            variance += control * control;
        }
        own_mean - (covariance / variance).clamp(0.0, 1.0) * (control_mean - self.mean(leader))
    }

    /// The running candidates, best first. Of equals, the earlier is first.
    fn ranking(&self) -> Vec<usize> {
        let mut means: Vec<(usize, f64)> =
            self.running().map(|index| (index, self.mean(index))).collect();
        means.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        means.into_iter().map(|(index, _)| index).collect()
    }

    /// Those of the complete rounds.
    fn rewards(&self, index: usize) -> &[f32] {
        let rewards = &self.candidates[index].rewards;
        &rewards[..rewards.len().min(self.rounds)]
    }

    /// Of so many rounds, the first that counts. Those before the last change of plan are left out, but
    /// never more than half.
    fn first_round(&self, rounds: usize) -> usize {
        let last_change = self.running().map(|index| self.candidates[index].last_change).max();
        last_change.unwrap_or(0).min(rounds / 2)
    }

    fn mean(&self, index: usize) -> f64 {
        mean(&self.rewards(index)[self.first_round(self.rounds)..])
    }

    /// Over the rounds that both have played.
    fn lead(&self, ahead: usize, behind: usize) -> Lead {
        let pairs = self.rewards(ahead).iter().zip(self.rewards(behind));
        let first_round = self.first_round(pairs.len());
        let pairs = pairs.skip(first_round);
        let differences = pairs.map(|(one, other)| f64::from(one - other));
        let count = differences.len().max(1) as f64;
        let mean = differences.clone().sum::<f64>() / count;
        let squares: f64 =
            differences.map(|difference| (difference - mean) * (difference - mean)).sum();
        Lead { mean, standard_error: libm::sqrt(squares / (count - 1.0).max(1.0) / count) }
    }
}

fn mean(rewards: &[f32]) -> f64 {
    rewards.iter().copied().map(f64::from).sum::<f64>() / rewards.len().max(1) as f64
}
