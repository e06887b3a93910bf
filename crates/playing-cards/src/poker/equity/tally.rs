//! Adding showdowns up.

use alloc::{vec, vec::Vec};
use core::{marker::PhantomData, mem};

use super::{Accuracy, Equity};
use crate::poker::{
    Variant,
    showdown::{Places, Winners, places},
};

/// Weighted numbers of showdowns. The lists are by player.
#[derive(Clone, Debug)]
pub(super) struct Sums {
    pub(super) showdowns: f64,
    wins: Vec<f64>,
    ties: Vec<f64>,
    pub(super) pots: Vec<f64>,
}

impl Sums {
    pub(super) fn new(players: usize) -> Self {
        let zeros = vec![0.0; players];
        Self { showdowns: 0.0, wins: zeros.clone(), ties: zeros.clone(), pots: zeros }
    }

    /// Counts showdowns in which `sharers` each get some of the pot, but does not pay them.
    pub(super) fn count(&mut self, sharers: Places, showdowns: f64) {
        self.showdowns += showdowns;
        let counts = if sharers.is_power_of_two() { &mut self.wins } else { &mut self.ties };
        for place in places(sharers) {
            counts[place] += showdowns;
        }
    }

    pub(super) fn pay(&mut self, winners: Places, pots: f64) {
        let each = pots / f64::from(winners.count_ones());
        for place in places(winners) {
            self.pots[place] += each;
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.showdowns += other.showdowns;
        for place in 0..self.pots.len() {
            self.wins[place] += other.wins[place];
            self.ties[place] += other.ties[place];
            self.pots[place] += other.pots[place];
        }
    }

    /// The counts are scaled to come to `showdowns`.
    pub(super) fn into_equity(self, showdowns: f64, accuracy: Accuracy) -> Equity {
        // Some sums are differences of weights, which can round to just outside their range.
        let scaled = |sums: Vec<f64>, whole: f64| {
            let scale = whole / self.showdowns;
            sums.into_iter().map(|sum| (sum * scale).clamp(0.0, whole)).collect()
        };
        let share = |pots: &f64| (pots / self.showdowns).clamp(0.0, 1.0);
        Equity {
            equity: self.pots.iter().map(share).collect(),
            showdowns,
            wins: scaled(self.wins, showdowns),
            ties: scaled(self.ties, showdowns),
            accuracy,
        }
    }
}

/// Counts showdowns by their sets of winners, in whole numbers, for as long as their weight stays the same.
pub(super) struct Tally<V> {
    by_sharers: Vec<i64>,
    /// In a game with a low half, the half pots that each set of winners has taken.
    halves: Vec<i64>,
    weight: f64,
    sums: Sums,
    variant: PhantomData<V>,
}

impl<V: Variant> Tally<V> {
    pub(super) fn new(players: usize) -> Self {
        let sets = 1 << players;
        Self {
            by_sharers: vec![0; sets],
            halves: vec![0; if V::HAS_LOW { sets } else { 0 }],
            weight: 1.0,
            sums: Sums::new(players),
            variant: PhantomData,
        }
    }

    /// Sets the weight of the showdowns that follow.
    #[inline]
    pub(super) fn weigh(&mut self, weight: f64) {
        if weight != self.weight {
            self.settle();
            self.weight = weight;
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, winners: Winners, showdowns: i64) {
        self.by_sharers[winners.all() as usize] += showdowns;
        if V::HAS_LOW {
            self.halves[winners.high as usize] += showdowns;
            self.halves[winners.low as usize] += showdowns;
        }
    }

    /// Gives the sums so far, and starts again.
    pub(super) fn take(&mut self) -> Sums {
        self.settle();
        let players = self.sums.pots.len();
        mem::replace(&mut self.sums, Sums::new(players))
    }

    fn settle(&mut self) {
        for (sharers, count) in (0..).zip(&mut self.by_sharers).filter(|(_, count)| **count != 0) {
            let showdowns = self.weight * mem::take(count) as f64;
            self.sums.count(sharers, showdowns);
            if !V::HAS_LOW {
                self.sums.pay(sharers, showdowns);
            }
        }
        for (winners, count) in (0..).zip(&mut self.halves).filter(|(_, count)| **count != 0) {
            self.sums.pay(winners, self.weight * mem::take(count) as f64 / 2.0);
        }
    }
}
