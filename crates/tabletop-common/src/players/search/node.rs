//! The statistics of one information set, and the choice of a move there.
//!
//! Moves are chosen by UCB1 (Auer, Cesa-Bianchi and Fischer, *Finite-time Analysis of the Multiarmed
//! Bandit Problem*, 2002), and let in by progressive widening. The bound has a random factor: two seats that
//! explored by a fixed rule could fall into step, as if one saw the other's hidden moves.

use alloc::vec::Vec;

use crate::{
    random::{QuickRng, Rng},
    seats::{BySeat, Seat},
};

/// The exploration constant of UCB, as a share of the range of the node's rewards, and the least that it is.
const EXPLORATION: f64 = 1.2;
const LEAST_EXPLORATION: f64 = 0.02;
/// While the policy has always made the same move here, a node with n moves takes in another after this
/// many times n deals. Trying others sooner would only spoil the playouts of a good policy.
const DEALS_TO_WIDEN: usize = 12;

/// A move counts as the best only for what is left of its mean after this many standard errors.
const TRUST_ERRORS: f64 = 2.0;

/// The share of the cost of an opponent's exploration that stays in a reward.
const OPPONENT_ERROR_SHARE: f64 = 0.03;

/// What a seat does at a node.
pub(super) enum Decision {
    /// It follows the playout policy.
    Policy,
    /// It tries a move that has no edge yet.
    Widen,
    /// It chooses among the edges.
    Select,
}

pub(super) struct Edge<A> {
    pub(super) action: A,
    visits: f64,
    /// Each seat's mean reward after it.
    means: BySeat<f64>,
}

pub(super) struct Node<A> {
    /// The seat that moves here.
    pub(super) seat: Seat,
    pub(super) edges: Vec<Edge<A>>,
    /// The moves that have no edge, once they have been asked for.
    pub(super) untried: Option<Vec<A>>,
    /// Whether the policy has made different moves here, as a random one does.
    is_policy_random: bool,
    /// The edge that the seat would take if it had to stop exploring.
    pub(super) trusted: usize,
    /// In how many deals it has been reached, and the seed of the last. What a seat learns within one
    /// deal would be knowledge of that deal's secrets.
    deals: usize,
    last_deal: u64,
    /// The first move of the playout that made it.
    pub(super) first_move: usize,
    visits: f64,
    /// The range of the seat's rewards here.
    lowest: f64,
    highest: f64,
    /// The squared differences of the rewards from the mean of their own edge.
    noise: f64,
}

impl<A: PartialEq> Node<A> {
    pub(super) fn new(seat: Seat, first_move: usize, deal: u64) -> Self {
        Self {
            seat,
            edges: Vec::new(),
            untried: None,
            is_policy_random: false,
            trusted: 0,
            deals: 1,
            last_deal: deal,
            first_move,
            visits: 0.0,
            lowest: f64::INFINITY,
            highest: f64::NEG_INFINITY,
            noise: 0.0,
        }
    }

    /// Whether it has been reached in more than one deal.
    pub(super) fn recurs(&self) -> bool {
        self.deals > 1
    }

    pub(super) fn arrive(&mut self, deal: u64) -> Decision {
        if self.last_deal != deal {
            self.last_deal = deal;
            self.deals += 1;
        }
        let has_untried = self.untried.as_ref().is_none_or(|untried| !untried.is_empty());
        let width = self.edges.len();
        let needed = if self.is_policy_random { width } else { DEALS_TO_WIDEN * width };
        if has_untried && width > 0 && self.deals > needed {
            Decision::Widen
        } else if width > 1 && self.recurs() {
            Decision::Select
        } else {
            Decision::Policy
        }
    }

    /// The edge with the highest upper confidence bound.
    pub(super) fn select(&self, rng: &mut QuickRng) -> usize {
        let exploration = (EXPLORATION * (self.highest - self.lowest)).max(LEAST_EXPLORATION);
        let log_visits = libm::log(self.visits);
        self.edge_with_highest(|_, edge| {
            let factor = 2.0 * f64::from(rng.next_u32()) / f64::from(u32::MAX);
            edge.means[self.seat] + factor * exploration * libm::sqrt(log_visits / edge.visits)
        })
    }

    /// The edge with the highest lower bound. The usual move of the policy needs no proof.
    fn trusted_edge(&self) -> usize {
        let doubt = TRUST_ERRORS * libm::sqrt(self.noise / self.visits);
        self.edge_with_highest(|index, edge| {
            let is_usual = index == 0 && !self.is_policy_random;
            edge.means[self.seat] - if is_usual { 0.0 } else { doubt / libm::sqrt(edge.visits) }
        })
    }

    fn edge_with_highest(&self, mut score: impl FnMut(usize, &Edge<A>) -> f64) -> usize {
        let scores = self.edges.iter().enumerate().map(|(index, edge)| (index, score(index, edge)));
        scores.max_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(index, _)| index)
    }

    /// The edge of a move that the policy made.
    pub(super) fn policy_edge(&mut self, action: A) -> usize {
        if let Some(edge) = self.edges.iter().position(|edge| edge.action == action) {
            return edge;
        }
        self.is_policy_random = !self.edges.is_empty();
        if let Some(untried) = &mut self.untried {
            untried.retain(|other| *other != action);
        }
        self.add_edge(action)
    }

    pub(super) fn add_edge(&mut self, action: A) -> usize {
        self.edges.push(Edge { action, visits: 0.0, means: BySeat::new(Seat::MAX_COUNT) });
        self.edges.len() - 1
    }

    /// Counts the `rewards` of a playout that took this edge, and corrects them for the nodes above.
    ///
    /// The seat explores here only to learn. What that costs on average is added back, or an earlier move
    /// would look worse than it is just because it leads to more choices. A little of
    /// an opponent's cost is left in, so that of two equal moves, search takes the one that lets it err.
    pub(super) fn back_up(&mut self, taken: usize, rewards: &mut BySeat<f64>, is_opponent: bool) {
        let edge = &mut self.edges[taken];
        let own = rewards[self.seat];
        if edge.visits > 0.0 {
            self.noise += (own - edge.means[self.seat]) * (own - edge.means[self.seat]);
        }
        edge.visits += 1.0;
        // The nth reward has weight n, since the play below improves.
        let weight = 2.0 / (edge.visits + 1.0);
        for (seat, reward) in rewards.iter() {
            edge.means[seat] += weight * (reward - edge.means[seat]);
        }
        self.visits += 1.0;
        self.lowest = self.lowest.min(own);
        self.highest = self.highest.max(own);

        if self.edges.len() > 1 {
            self.trusted = self.trusted_edge();
            let trusted = &self.edges[self.trusted];
            let share = if is_opponent { 1.0 - OPPONENT_ERROR_SHARE } else { 1.0 };
            for seat in Seat::all(rewards.seats()) {
                rewards[seat] += share * (trusted.means[seat] - self.edges[taken].means[seat]);
            }
        }
    }
}
