//! The choices after the first move.
//!
//! This is multiple-observer information set MCTS (Cowling, Powley and Whitehouse, *Information Set Monte
//! Carlo Tree Search*, 2012). Each seat has a tree of its own information sets, so no seat's choice
//! depends on what it has not seen. A playout adds at most one node to each tree.

use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{
    Searchable,
    information_set::{InformationSet, Observers},
    node::{Decision, Node},
    playout::{Deal, End, MAX_MOVES, Playout},
    race::Trial,
    reward::Reward,
};
use crate::{
    games::Game,
    players::Player,
    random::{QuickRng, shuffle},
    seats::Seat,
};

/// The trees stop growing here, so that a long search takes no more than some hundred megabytes.
const MAX_NODES: usize = 1 << 18;

/// A choice that a playout made at a node.
struct Step {
    node: usize,
    edge: usize,
}

/// The trees of all seats.
pub(super) struct Trees<G: Game> {
    searcher: Seat,
    nodes: Vec<Node<G::Action>>,
    by_information_set: HashMap<InformationSet, usize, FixedState>,
    pub(super) observers: Observers,
    path: Vec<Step>,
    /// For exploring, which is no part of the luck that the first moves share.
    rng: QuickRng,
}

impl<G: Searchable> Trees<G> {
    pub(super) fn new(game: &G, searcher: Seat, rng: QuickRng) -> Self {
        let observers = Observers::new(game, searcher);
        Self {
            searcher,
            nodes: Vec::new(),
            by_information_set: HashMap::default(),
            observers,
            path: Vec::new(),
            rng,
        }
    }

    /// One iteration, which begins with `action`, the candidate `first_move`.
    pub(super) fn iterate<P: Player<G> + Clone>(
        &mut self,
        playout: &mut Playout<'_, G, P>,
        deal: &Deal<G>,
        first_move: usize,
        action: &G::Action,
        reward: &Reward,
    ) -> Trial {
        let end = self.descend(playout, deal, first_move, action.clone());
        let mut mistaken_for = None;
        let mut changed_a_plan = false;
        let mut rewards = reward.compute_rewards(&end);
        for Step { node, edge } in self.path.drain(..).rev() {
            let node = &mut self.nodes[node];
            let trusted = node.trusted;
            let is_opponent = !playout.game.goal().are_partners(node.seat, self.searcher);
            node.back_up(edge, &mut rewards, is_opponent);
            changed_a_plan |= node.trusted != trusted;
            if node.first_move != first_move && node.recurs() {
                mistaken_for = Some(node.first_move);
            }
        }
        Trial { reward: rewards[self.searcher], mistaken_for, changed_a_plan }
    }

    fn descend<P: Player<G> + Clone>(
        &mut self,
        playout: &mut Playout<'_, G, P>,
        deal: &Deal<G>,
        first_move: usize,
        mut action: G::Action,
    ) -> End {
        let mut state = playout.begin(deal);
        self.observers.begin_playout(playout.events.len());
        let mut seat = self.searcher;
        for _ in 0..MAX_MOVES {
            let events_before = playout.events.len();
            if !playout.apply(&mut state, seat, &action) {
                // An edge can be illegal here only if the events left out something that the seat saw.
                return playout.finish(deal, &mut state);
            }
            if self.observers.have_all_left() {
                return playout.finish(deal, &mut state);
            }
            let mover = seat;
            seat = match playout.next_mover(deal, &state) {
                Ok(next) => next,
                Err(end) => return end,
            };
            let has_events = playout.events.len() > events_before;
            // A seat that is still followed made its move at the last node, or made the first move.
            let choice = self.path.last().map_or(first_move, |step| step.edge);
            self.observers.note_move(playout.game, mover, choice, &state, has_events);

            let chosen = match self.node_of(playout, deal, seat, first_move) {
                Some(node) => self.choose(playout, deal, &state, seat, node),
                None => playout.policy_move(&state, seat),
            };
            let Some(chosen) = chosen else { break };
            action = chosen;
        }
        End::Stuck
    }

    /// The node at which `seat` is, if it is still in its tree. It leaves after a new one.
    fn node_of<P>(
        &mut self,
        playout: &Playout<'_, G, P>,
        deal: &Deal<G>,
        seat: Seat,
        first_move: usize,
    ) -> Option<usize> {
        let seen = self.observers.information_set(playout.game, deal, &playout.events, seat)?;
        if let Some(&node) = self.by_information_set.get(&seen) {
            return Some(node);
        }
        self.observers.leave(seat);
        if self.nodes.len() == MAX_NODES {
            return None;
        }
        self.by_information_set.insert(seen, self.nodes.len());
        self.nodes.push(Node::new(seat, first_move, deal.seed));
        Some(self.nodes.len() - 1)
    }

    fn choose<P: Player<G> + Clone>(
        &mut self,
        playout: &mut Playout<'_, G, P>,
        deal: &Deal<G>,
        state: &G::State,
        seat: Seat,
        index: usize,
    ) -> Option<G::Action> {
        let node = &mut self.nodes[index];
        let edge = match node.arrive(deal.seed) {
            Decision::Policy => node.policy_edge(playout.policy_move(state, seat)?),
            Decision::Select => node.select(&mut self.rng),
            Decision::Widen => {
                let untried = node.untried.get_or_insert_with(|| {
                    let mut proposals = playout.proposals(state, seat);
                    proposals.retain(|action| node.edges.iter().all(|edge| edge.action != *action));
                    proposals.retain(|action| playout.is_legal(state, seat, action));
                    shuffle(&mut self.rng, &mut proposals);
                    proposals
                });
                match untried.pop() {
                    Some(action) => node.add_edge(action),
                    None => node.select(&mut self.rng),
                }
            }
        };
        if !node.recurs() {
            self.observers.leave(seat);
        }
        self.path.push(Step { node: index, edge });
        Some(node.edges[edge].action.clone())
    }
}
