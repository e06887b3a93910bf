//! Who sits where in a simulation, for each number of seats.

use std::{collections::HashSet, ops::Range};

use jar_guess::{Jar, JarGame, Random, Seat, Simulation};

/// The player in each seat, for each of these games.
fn orders(seats: u8, seed: u64, games: Range<u64>) -> Vec<Vec<usize>> {
    let game = JarGame::new(Jar::new("beans", 10).unwrap(), seats).unwrap();
    let simulation = Simulation::new(&game, seed, |_| Random);
    games.map(|number| simulation.seating(number).values().to_vec()).collect()
}

#[test]
fn every_order_of_the_players_comes_up_equally_often() {
    for seats in 1..=Seat::MAX_COUNT {
        let cycle: u64 = (1..=u64::from(seats)).product();
        for first in [0, 7, u64::MAX - cycle] {
            let orders = orders(seats, 1, first..first + cycle);
            let players: Vec<usize> = (0..seats.into()).collect();
            assert!(orders.iter().all(|order| players.iter().all(|one| order.contains(one))));
            assert_eq!(orders.iter().collect::<HashSet<_>>().len() as u64, cycle);
        }
    }
}

#[test]
fn with_n_players_each_has_each_seat_once_in_n_games() {
    for seats in 1..=Seat::MAX_COUNT {
        for round in orders(seats, 2, 0..20 * u64::from(seats)).chunks(seats.into()) {
            for seat in 0..usize::from(seats) {
                let players: HashSet<usize> = round.iter().map(|order| order[seat]).collect();
                assert_eq!(players.len(), usize::from(seats));
            }
        }
    }
}

#[test]
fn a_run_that_is_too_short_for_every_order_still_mixes_the_neighbours() {
    for seats in [7, 8] {
        let mut follows = [[0_u32; 8]; 8];
        for order in orders(seats, 3, 0..1000) {
            for (place, &player) in order.iter().enumerate() {
                follows[player][order[(place + 1) % order.len()]] += 1;
            }
        }
        let even_share = 1000 / u32::from(seats - 1);
        for (player, row) in follows.iter().enumerate().take(seats.into()) {
            for next in (0..usize::from(seats)).filter(|&next| next != player) {
                assert!(row[next].abs_diff(even_share) < 40, "{follows:?}");
            }
        }
    }
}
