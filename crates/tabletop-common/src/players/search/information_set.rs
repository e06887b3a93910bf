//! What each seat has seen in a playout. Playouts that look the same to a seat are one *information set*.
//!
//! A seat knows its view of the deal, its own moves, and the events as they are redacted for it. So it
//! tells the outcomes of chance apart, and does not tell a rival's hidden moves apart.

use core::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::{Searchable, playout::Deal};
use crate::{
    games::{Game, Secrets},
    seats::{BySeat, Seat},
};

/// A hash of all that a seat has seen. Its value differs between platforms. Search only ever tests two for equality, so
/// its moves do not.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct InformationSet(u64);

impl InformationSet {
    #[inline]
    fn add(&mut self, observation: &impl Hash) {
        self.0 = FixedState::default().hash_one((self.0, observation));
    }
}

#[derive(Clone, Copy, Default)]
struct Observer {
    seen: InformationSet,
    /// The first event that it has not taken in. Most seats never need theirs, so that waits.
    next_event: usize,
    has_left: bool,
}

pub(super) struct Observers {
    searcher: Seat,
    has_secrets: bool,
    /// Each seat's view of the deal, once it has been needed.
    deal_views: BySeat<Option<InformationSet>>,
    /// One for each seat. In a game without secrets all seats see the same, so there is only one.
    seats: BySeat<Observer>,
}

impl Observers {
    pub(super) fn new(game: &impl Game, searcher: Seat) -> Self {
        let has_secrets = game.secrets() != Secrets::None;
        Self {
            searcher,
            has_secrets,
            deal_views: BySeat::new(game.seats()),
            seats: BySeat::new(if has_secrets { game.seats() } else { 1 }),
        }
    }

    pub(super) fn begin_deal(&mut self) {
        self.deal_views = BySeat::new(self.deal_views.seats());
    }

    pub(super) fn begin_playout(&mut self, next_event: usize) {
        let observer = Observer { next_event, ..Observer::default() };
        self.seats = BySeat::from_fn(self.seats.seats(), |_| observer);
    }

    fn observer(&mut self, seat: Seat) -> &mut Observer {
        &mut self.seats[if self.has_secrets { seat } else { Seat::FIRST }]
    }

    /// Stops following `seat` for the rest of this playout.
    pub(super) fn leave(&mut self, seat: Seat) {
        self.observer(seat).has_left = true;
    }

    pub(super) fn have_all_left(&self) -> bool {
        self.seats.values().iter().all(|observer| observer.has_left)
    }

    /// Notes a move that led to `state`. `choice` numbers it among the moves of its node. If it made no
    /// event, the views show what it did.
    pub(super) fn note_move<G: Searchable>(
        &mut self,
        game: &G,
        mover: Seat,
        choice: usize,
        state: &G::State,
        has_events: bool,
    ) {
        for seat in Seat::all(self.seats.seats()) {
            let observer = &mut self.seats[seat];
            if observer.has_left {
                continue;
            }
            if seat == mover || !self.has_secrets {
                observer.seen.add(&choice);
            }
            if !has_events {
                observer.seen.add(&game.view(state, seat.into()));
            }
        }
    }

    /// Where `seat` is now, or `None` if it has left.
    pub(super) fn information_set<G: Searchable>(
        &mut self,
        game: &G,
        deal: &Deal<G>,
        events: &[G::Event],
        seat: Seat,
    ) -> Option<InformationSet> {
        let observer = self.observer(seat);
        if observer.has_left {
            return None;
        }
        for event in &events[observer.next_event..] {
            observer.seen.add(&game.redact(event, seat.into()));
        }
        observer.next_event = events.len();

        let mut seen = observer.seen;
        seen.add(&seat);
        // The searching seat has the same view of every deal.
        if self.has_secrets && seat != self.searcher {
            let of_deal = self.deal_views[seat].get_or_insert_with(|| {
                let mut of_deal = InformationSet::default();
                of_deal.add(&game.view(&deal.state, seat.into()));
                of_deal
            });
            seen.add(of_deal);
        }
        Some(seen)
    }
}
