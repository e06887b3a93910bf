//! Who sits where in each game of a simulation.
//!
//! With n players, every n games are a Latin square: each player has each seat once. The squares
//! are Williams's balanced ones, in which neighbours change from game to game. The (n - 1)! squares
//! hold each of the n! orders once. They come up in a shuffled sequence, so that a run which ends
//! before it has been through them all favours nobody.
//!
//! In a game of teams, the orders that would part partners are left out.

use alloc::vec::Vec;

use crate::{
    games::Goal,
    random::{Seed, SeededRng, shuffle},
    seats::{BySeat, Seat},
};

pub(super) struct Seating {
    seats: u8,
    /// The orders, in the sequence in which they are played.
    orders: Vec<Order>,
}

#[derive(Clone, Copy)]
struct Order {
    square: u16,
    row: u8,
}

impl Seating {
    pub(super) fn new(seats: u8, goal: &Goal, seed: Seed) -> Self {
        let seats = seats.clamp(1, Seat::MAX_COUNT);
        let square_count: u16 = (1..u16::from(seats)).product();
        let mut squares: Vec<u16> = (0..square_count).collect();
        // Games draw from the children of the seed, so its own words are free for this.
        shuffle(&mut SeededRng::new(seed), &mut squares);
        let rows_of = |square| (0..seats).map(move |row| Order { square, row });
        let mut orders: Vec<Order> = squares.into_iter().flat_map(rows_of).collect();

        let teams = goal.team_count(Seat::all(seats).collect());
        if teams > 1 && teams < seats.into() {
            orders.retain(|order| keeps_partners(&order.players(seats), goal));
        }
        Self { seats, orders }
    }

    /// The player in each seat of one game.
    pub(super) fn of_game(&self, number: u64) -> BySeat<usize> {
        self.orders[(number % self.orders.len() as u64) as usize].players(self.seats)
    }
}

impl Order {
    fn players(self, seats: u8) -> BySeat<usize> {
        let count = usize::from(seats);
        let circle = circle_of_players(count, self.square.into());
        BySeat::from_fn(seats, |seat| {
            circle[(zigzag(seat.index(), count) + usize::from(self.row)) % count]
        })
    }
}

/// A player belongs to the team of the seat that has its number.
fn keeps_partners(players: &BySeat<usize>, goal: &Goal) -> bool {
    players.iter().all(|(seat, &player)| {
        players.iter().all(|(other_seat, &other)| {
            goal.are_partners(seat, other_seat)
                == goal.are_partners(Seat::ALL[player], Seat::ALL[other])
        })
    })
}

/// One of the orders that begin with player 0. Each digit of `number`, in the factorial number
/// system, picks the next player.
fn circle_of_players(players: usize, mut number: usize) -> [usize; Seat::ALL.len()] {
    let mut circle = core::array::from_fn(|player| player);
    for place in 1..players {
        let choices = players - place;
        circle.swap(place, place + number % choices);
        number /= choices;
    }
    circle
}

/// The first row of a Williams square: 0, 1, n - 1, 2, n - 2 and so on.
fn zigzag(place: usize, len: usize) -> usize {
    if place % 2 == 1 { place.div_ceil(2) } else { (len - place / 2) % len }
}
