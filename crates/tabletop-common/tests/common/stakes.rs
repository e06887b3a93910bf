//! Search plays for the size of a result, and not only for who wins.

use std::{collections::HashMap, convert::Infallible};

use tabletop_common::{prelude::*, up_to};

use crate::kuhn::{
    Action::{self, Bet, Pass},
    CARDS, Hand, Kuhn,
};

/// The first seat chooses one of three results, each a pair of equally likely leads.
#[derive(Clone, Copy)]
struct Choice {
    leads: [[i64; 2]; 3],
    goal: Goal,
}

impl OpenGame for Choice {
    const NAME: &str = "choice";

    type State = Option<i64>;
    type Action = usize;
    type Event = ();
    type Error = Infallible;

    fn get_seat_count(&self) -> u8 {
        2
    }

    fn get_goal(&self) -> Goal {
        self.goal
    }

    fn create_state(&self, _: &mut (impl Rng + ?Sized)) -> Option<i64> {
        None
    }

    fn get_status(&self, lead: &Option<i64>) -> Status {
        lead.map_or(Status::Waiting(Seat::FIRST), |lead| {
            Status::Over(self.goal.outcome([lead, 0].into(), 1))
        })
    }

    fn list_actions(&self, _: &Option<i64>, _: Seat, out: &mut Vec<usize>) {
        out.extend(0..3);
    }

    fn apply_action(
        &self,
        lead: &mut Option<i64>,
        _: Seat,
        &index: &usize,
        rng: &mut (impl Rng + ?Sized),
        _: &mut impl FnMut(()),
    ) -> Result<(), Infallible> {
        *lead = Some(self.leads[index][up_to(rng, 1) as usize]);
        Ok(())
    }
}

#[track_caller]
fn assert_always_chosen(leads: [[i64; 2]; 3], goal: Goal, expected: usize) {
    for seed in 0..100_u64 {
        let chosen =
            Table::new(Choice { leads, goal }, seed).ask(Seat::FIRST, &mut Search::default());
        assert_eq!(chosen, Some(expected), "seed {seed}");
    }
}

#[test]
fn of_two_results_with_the_same_winners_the_better_score_is_chosen() {
    assert_always_chosen([[-2; 2], [-1; 2], [-3; 2]], Goal::HIGH_SCORE, 1);
    assert_always_chosen([[1; 2], [1001; 2], [1000; 2]], Goal::HIGH_SCORE, 1);
    assert_always_chosen([[2; 2], [1; 2], [3; 2]], Goal::LOW_SCORE, 1);
}

#[test]
fn a_sure_win_beats_a_higher_mean_unless_the_goal_is_the_expected_score() {
    let leads = [[1; 2], [-1, 100], [-1; 2]];
    assert_always_chosen(leads, Goal::HIGH_SCORE, 0);
    assert_always_chosen(leads, Goal::HIGH_SCORE.by_expected_score(), 1);
}

const HISTORIES: [&[Action]; 4] = [&[], &[Pass], &[Bet], &[Pass, Bet]];

/// The probability of a bet, by the seat's card and the history.
type Policy = HashMap<(usize, &'static [Action]), f64>;

fn measure_policy() -> Policy {
    const SEED_COUNT: u64 = 50;
    let mut policy = Policy::new();
    for (card, history) in
        CARDS.into_iter().flat_map(|card| HISTORIES.map(|history| (card, history)))
    {
        let mut view = Hand { cards: [None; 2], history: history.to_vec() };
        let seat = view.get_active_seat();
        view.cards[seat.index()] = Some(card);
        let preview = Preview::new(&Kuhn, &view, seat).unwrap();
        let is_bet = |&seed: &u64| preview.ask(&mut Search::default(), &[], seed) == Some(Bet);
        policy.insert(
            (card, history),
            (0..SEED_COUNT).filter(is_bet).count() as f64 / SEED_COUNT as f64,
        );
    }
    policy
}

/// Returns the chips of the best response of seat `responder` with `card`, summed over the other seat's cards by `weights`.
fn compute_best_response(
    policy: &Policy,
    responder: usize,
    card: usize,
    history: &[Action],
    weights: [f64; 3],
) -> f64 {
    let get_payoff = |other: usize| {
        let mut cards = [Some(other); 2];
        cards[responder] = Some(card);
        let chips = Hand { cards, history: history.to_vec() }.get_payoff()? as f64;
        Some(weights[other] * if responder == 0 { chips } else { -chips })
    };
    if let Some(total) = CARDS.into_iter().map(get_payoff).sum() {
        return total;
    }
    let is_responder = history.len() % 2 == responder;
    let [pass, bet] = [Pass, Bet].map(|action| {
        let weights = CARDS.map(|other| {
            let bet_probability = policy[&(other, history)];
            let probability = if action == Bet { bet_probability } else { 1.0 - bet_probability };
            weights[other] * if is_responder { 1.0 } else { probability }
        });
        compute_best_response(policy, responder, card, &[history, &[action]].concat(), weights)
    });
    if is_responder { pass.max(bet) } else { pass + bet }
}

#[test]
fn at_kuhn_poker_search_makes_no_dominated_move_and_loses_at_most_17_chips_in_100_hands() {
    let policy = measure_policy();
    let [jack, _, king] = CARDS;
    for facing_bet in &HISTORIES[2..] {
        assert_eq!(
            [policy[&(jack, *facing_bet)], policy[&(king, *facing_bet)]],
            [0.0, 1.0],
            "{policy:?}"
        );
    }
    assert_eq!(policy[&(king, HISTORIES[1])], 1.0, "{policy:?}");

    let mut exploitability = 0.0;
    for (responder, card) in (0..2).flat_map(|responder| CARDS.map(|card| (responder, card))) {
        let weights = CARDS.map(|other| if other == card { 0.0 } else { 1.0 / 6.0 });
        exploitability += compute_best_response(&policy, responder, card, &[], weights) / 2.0;
    }
    assert!((0.0..=0.17).contains(&exploitability), "{exploitability} for {policy:?}");
}
