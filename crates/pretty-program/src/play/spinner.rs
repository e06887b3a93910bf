//! The spinner, and the contest for the first turn.

use tabletop_common::{Rng, SeatSet, up_to};

use crate::{Event, Seat, board::MAX_SPIN};

#[inline]
pub(super) fn spin(rng: &mut (impl Rng + ?Sized)) -> u8 {
    up_to(rng, u32::from(MAX_SPIN) - 1) as u8 + 1
}

/// The highest spin goes first, and the teams that tie for it spin again.
pub(crate) fn spin_for_first(
    seats: u8,
    rng: &mut (impl Rng + ?Sized),
    emit: &mut impl FnMut(Event),
) -> Seat {
    let mut leaders: SeatSet = Seat::all(seats).collect();
    while leaders.len() > 1 {
        let contestants = leaders;
        let mut highest = 0;
        for seat in contestants.iter() {
            let spin = spin(rng);
            emit(Event::SpunForFirst { seat, spin });
            if spin > highest {
                highest = spin;
                leaders = SeatSet::from(seat);
            } else if spin == highest {
                leaders.insert(seat);
            }
        }
    }
    let seat = leaders.iter().next().unwrap_or_default();
    emit(Event::GoesFirst { seat });
    seat
}
