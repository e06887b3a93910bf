use std::{cell::RefCell, collections::HashSet};

use tabletop_common::prelude::*;

use crate::hunt::{Action, Event, Hunt};

/// Player 0 guesses at random, and player 1 only rolls, so it never wins.
fn player(number: usize) -> Box<dyn Player<Hunt>> {
    if number == 0 { Box::new(Random) } else { Box::new(from_fn(|_| Some(Action::Roll))) }
}

fn count_guesses(guesses: &mut [u64; 2], event: &Event, players: &BySeat<usize>) {
    if let Event::Guessed(seat, _) = event {
        guesses[players[*seat]] += 1;
    }
}

#[test]
fn any_split_of_the_games_gives_the_same_totals() {
    let simulation = Simulation::new(&Hunt::Sound, 1, player);
    let mut merged = Stats::default();
    for numbers in [301..1000, 0..7, 7..7, 7..301] {
        let json =
            serde_json::to_string(&simulation.run_with(numbers, count_guesses).unwrap()).unwrap();
        merged.merge(serde_json::from_str(&json).unwrap());
    }
    assert_eq!(merged, simulation.run_with(0..1000, count_guesses).unwrap());
    assert!(merged.tally[0] > 1000 && merged.tally[1] == 0);
    assert_eq!(merged.lengths.values().sum::<u64>(), 1000);
}

#[test]
fn wins_are_counted_by_player_and_by_seat() {
    let stats = Simulation::new(&Hunt::Sound, 1, player).run(0..100).unwrap();
    assert_eq!(stats.players.iter().map(Results::wins).collect::<Vec<_>>(), [100.0, 0.0]);
    assert_eq!(stats.seats.iter().map(Results::wins).collect::<Vec<_>>(), [50.0, 50.0]);
}

#[test]
fn the_record_of_a_game_replays_to_its_result() {
    let simulation = Simulation::new(&Hunt::Sound, 1, |_| Random);
    for number in [0, 1, 2, u64::MAX - 1] {
        let stats = simulation.run(number..number + 1).unwrap();
        let Status::Over(outcome) = Table::replay(simulation.record(number)).unwrap().status()
        else {
            panic!()
        };
        assert_eq!(
            (stats.turns.mean().value, stats.seats[0].wins()),
            (outcome.turns.into(), outcome.scores[Seat::FIRST] as f64)
        );
    }
}

#[test]
fn an_endless_game_is_counted_and_a_failing_player_is_named() {
    let stats =
        Simulation::new(&Hunt::NeverEnds, 1, |_| Random).with_step_limit(50).run(0..3).unwrap();
    assert_eq!((stats.games, stats.unfinished, stats.players[0].wins()), (3, 3, 0.0));
    let error = Simulation::new(&Hunt::Sound, 1, |_| from_fn(|_| None)).run(5..9).unwrap_err();
    assert_eq!(error.to_string(), "in game 5, the player of Seat 1 returned no move");
}

#[test]
fn intervals_are_those_of_the_textbook() {
    let rounded = |estimate: Estimate| {
        [estimate.low, estimate.value, estimate.high].map(|end| (end * 1e4).round() / 1e4)
    };
    let mut sample = Sample::default();
    [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| sample.add(value));
    assert_eq!(rounded(sample.mean()), [3.2125, 5.0, 6.7875]);
    assert_eq!(rounded(sample.mean().minus(sample.mean())), [-2.5279, 0.0, 2.5279]);
    let stats = Simulation::new(&Hunt::Sound, 1, player).run(0..100).unwrap();
    assert_eq!(rounded(stats.seats[0].win_rate()), [0.4038, 0.5, 0.5962]);
    assert_eq!(rounded(stats.players[1].win_rate()), [0.0, 0.0, 0.037]);
    assert_eq!(
        rounded(stats.players[0].win_rate().minus(stats.players[1].win_rate())),
        [0.9477, 1.0, 1.0]
    );
}

/// The words that each player draws in its first turns, if player 0 draws `extra` more each turn.
fn words_of_players(extra: usize) -> [Vec<u64>; 2] {
    let words = RefCell::new([Vec::new(), Vec::new()]);
    let spy = |player: usize| {
        let words = &words;
        from_fn(move |mut turn: Turn<'_, Hunt>| {
            for _ in 0..=if player == 0 { extra } else { 0 } {
                words.borrow_mut()[player].push(turn.rng().next_u64());
            }
            Some(Action::Roll)
        })
    };
    Simulation::new(&Hunt::Sound, 1, spy).with_step_limit(20).run(0..4).unwrap();
    words.into_inner()
}

#[test]
fn a_player_neither_foresees_nor_steers_the_rng_of_another() {
    let [_, undisturbed] = words_of_players(0);
    let [greedy, rival] = words_of_players(100);
    assert_eq!(rival, undisturbed);
    let different: HashSet<&u64> = greedy.iter().chain(&rival).collect();
    assert_eq!(different.len(), 40 * 101 + 40);
}
