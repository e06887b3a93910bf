//! Outcomes, simulation and search follow what the game calls a good result.

use tabletop_common::prelude::*;

use crate::picks::Picks;

/// Always makes this pick.
fn always(pick: u8) -> impl Player<Picks> {
    from_fn(move |_| Some(pick))
}

fn win_rates(results: &[Results]) -> Vec<f64> {
    results.iter().map(|results| results.win_rate().value).collect()
}

fn mean_scores(results: &[Results]) -> Vec<f64> {
    results.iter().map(|results| results.scores.mean().value).collect()
}

fn mean_score_of_search(game: Picks) -> f64 {
    mean_scores(&Simulation::new(&game, 1, |_| Search::default()).run(0..40).unwrap().seats)[0]
}

#[test]
fn the_best_score_wins_with_its_partners_and_a_tie_is_shared() {
    let verdict =
        |goal: Goal, scores: [i64; 4]| goal.describe(&goal.outcome(scores.into(), 0)).to_string();
    let pairs = Goal::LOW_SCORE.with_teams([7, 3, 7, 3]);
    assert_eq!(verdict(Goal::HIGH_SCORE, [1, 5, -2, 3]), "Seat 2 wins");
    assert_eq!(verdict(Goal::LOW_SCORE, [1, 5, -2, 3]), "Seat 3 wins");
    assert_eq!(verdict(Goal::LOW_SCORE, [1, 5, 3, 1]), "Seat 1 and Seat 4 share the win");
    assert_eq!(verdict(pairs, [9, 4, 9, 4]), "Seat 2 and Seat 4 win");
    assert!(verdict(pairs, [4; 4]).ends_with("share the win"));
}

#[test]
fn a_seat_without_a_team_label_plays_for_itself() {
    let [ann, bo, cy, di, ..] = Seat::ALL;
    let goal = Goal::HIGH_SCORE.with_teams([2, 2]);
    assert!(goal.are_partners(ann, bo) && goal.are_partners(cy, cy));
    assert!(!goal.are_partners(ann, cy) && !goal.are_partners(cy, di));
}

#[test]
fn a_pair_that_always_wins_is_reported_at_100_percent() {
    let simulation = Simulation::new(&Picks::Pairs, 1, |player| always([3, 0, 3, 0][player]));
    let stats = simulation.run(0..80).unwrap();
    assert_eq!(win_rates(&stats.players), [1.0, 0.0, 1.0, 0.0]);
    assert_eq!(win_rates(&stats.seats), [0.5; 4]);
}

#[test]
fn teams_that_tie_have_half_a_win_each_whatever_their_sizes() {
    let picks = [3, 1, 1, 1];
    let simulation = Simulation::new(&Picks::OneAgainstThree, 1, |player| always(picks[player]));
    assert_eq!(win_rates(&simulation.run(0..12).unwrap().players), [0.5; 4]);
}

#[test]
fn partners_stay_together_and_each_such_order_comes_up_once() {
    let simulation = Simulation::new(&Picks::Pairs, 5, |_| Random);
    let mut orders: Vec<Vec<usize>> =
        (0..8).map(|number| simulation.seating(number).values().to_vec()).collect();
    assert!(orders.iter().all(|order| order[0] % 2 == order[2] % 2));
    orders.sort();
    orders.dedup();
    assert_eq!(orders.len(), 8);
}

#[test]
fn a_cooperative_game_is_reported_at_the_rate_that_it_is_won() {
    // Of the 256 ways to pick, 190 come to 5 or more.
    let game = Picks::Together { needed: 5 };
    let stats = Simulation::new(&game, 1, |_| Random).run(0..20_000).unwrap();
    for rate in win_rates(&stats.players) {
        assert!((rate - 190.0 / 256.0).abs() < 0.01, "{rate}");
    }
}

#[test]
fn low_scores_win_and_are_reported_as_the_players_count_them() {
    let simulation = Simulation::new(&Picks::Golf, 1, |player| always([1, 3][player]));
    let stats = simulation.run(0..10).unwrap();
    assert_eq!(win_rates(&stats.players), [1.0, 0.0]);
    assert_eq!(mean_scores(&stats.players), [2.0, 6.0]);
}

#[test]
fn search_plays_for_the_score_when_it_has_no_rival() {
    // Random play scores 6.
    assert_eq!(mean_score_of_search(Picks::Solo), 12.0);
    assert_eq!(mean_score_of_search(Picks::SoloLow), 0.0);
    for needed in [0, 12, 13] {
        assert_eq!(mean_score_of_search(Picks::Together { needed }), 12.0, "{needed}");
    }
    // Here the win is safe with 10, and counts for far more than the last two points.
    assert!(mean_score_of_search(Picks::Together { needed: 10 }) > 11.5);
}

#[test]
fn search_wins_for_its_team_and_with_the_low_score() {
    for game in [Picks::Pairs, Picks::Golf] {
        let player = |player: usize| -> Box<dyn Player<Picks>> {
            if player.is_multiple_of(2) { Box::new(Search::default()) } else { Box::new(Random) }
        };
        let stats = Simulation::new(&game, 1, player).run(0..80).unwrap();
        assert!(win_rates(&stats.players)[0] > 0.8, "{game:?}");
    }
}

#[cfg(feature = "testkit")]
#[test]
fn games_of_every_goal_keep_the_guarantees() {
    use Picks::*;
    for game in [Solo, SoloLow, Together { needed: 5 }, Pairs, OneAgainstThree, Golf] {
        assert_eq!(tabletop_common::testkit::check(&game), Ok(()));
    }
}
