use core::fmt;

use arrayvec::ArrayVec;
use tabletop_common::{BySeat, SeatSet};

use crate::{
    Bean, Beans, Bundle, FaceUp, Fields, HandClues, Offer, OfferToAll, Seat,
    cards::{Cards, Stock},
};

/// Where a turn stands. Drawing takes no decision, so the game never rests there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Step {
    /// The active seat must plant its front card.
    FirstPlanting,
    /// The active seat may plant its next card.
    SecondPlanting,
    /// Cards have been turned face up, and seats trade with the active one.
    Trading,
    /// Every seat plants its trading area.
    PlantingTrades,
    /// All fields are harvested.
    Over,
    /// In a duel, the active seat plants or discards each card that the other left in the market.
    Leftovers,
    /// In a duel, the active seat may discard one card of its hand.
    Discarding,
    /// In a duel, the active seat plants as much of the market as it likes.
    Market,
}

impl Step {
    /// Returns the beans that a seat with these cards can plant in this step.
    #[inline]
    pub(crate) fn select_plantable(
        self,
        is_active: bool,
        hand: &[Bean],
        trading_area: &Beans,
        market: &Beans,
    ) -> Beans {
        match self {
            Self::FirstPlanting | Self::SecondPlanting if is_active => {
                hand.first().map_or(Beans::EMPTY, |&front| Beans::of(1, front))
            }
            Self::PlantingTrades => *trading_area,
            Self::Leftovers | Self::Market if is_active => *market,
            _ => Beans::EMPTY,
        }
    }

    /// Whether the active seat plays from its hand, and so skips the step if that is empty.
    pub(crate) fn needs_a_hand(self) -> bool {
        matches!(self, Self::FirstPlanting | Self::SecondPlanting | Self::Discarding)
    }
}

/// A game in progress, known to be possible. It is inline, so cloning it allocates nothing.
///
/// It holds every hand and pile, so `Debug` shows none of them. Ask for a [`View`](crate::View).
#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub(crate) farms: BySeat<Farm>,
    pub(crate) active: Seat,
    pub(crate) step: Step,
    pub(crate) face_up: FaceUp,
    /// Oldest first, at most one for each other seat. Their positions are always known.
    pub(crate) offers: ArrayVec<Offer, { Seat::MAX_COUNT as usize - 1 }>,
    pub(crate) offer_to_all: Option<OfferToAll>,
    pub(crate) invited: SeatSet,
    pub(crate) offers_so_far: u32,
    pub(crate) market: Beans,
    /// Refilled the moment it runs out, so it is empty only after the last run-out.
    pub(crate) draw_pile: Cards,
    pub(crate) discards: Cards,
    pub(crate) out_of_game: Beans,
    pub(crate) accounted_for: Beans,
    pub(crate) run_outs: u8,
    pub(crate) turns: u32,
}

/// Everything that one seat has.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Farm {
    pub(crate) hand: Cards,
    pub(crate) clues: HandClues,
    pub(crate) fields: Fields,
    pub(crate) trading_area: Beans,
    pub(crate) treasury: Cards,
    pub(crate) offers_this_turn: u8,
}

/// What an offer to one seat and an offer to all have in common.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) number: u32,
    pub(crate) give: &'a Bundle,
    pub(crate) ask: &'a Beans,
}

impl State {
    /// Empty fields, and no cards anywhere.
    #[inline]
    pub(crate) fn bare(seats: u8, fields: u8) -> Self {
        let mut farms = BySeat::<Farm>::new(seats);
        Seat::all(seats).for_each(|seat| farms[seat].fields = Fields::new(fields));
        Self {
            farms,
            active: Seat::FIRST,
            step: Step::FirstPlanting,
            face_up: FaceUp::NONE,
            offers: ArrayVec::new(),
            offer_to_all: None,
            invited: SeatSet::EMPTY,
            offers_so_far: 0,
            market: Beans::EMPTY,
            draw_pile: Cards::new(),
            discards: Cards::new(),
            out_of_game: Beans::EMPTY,
            accounted_for: Beans::EMPTY,
            run_outs: 0,
            turns: 0,
        }
    }

    #[inline]
    pub(crate) fn stock(&self, seat: Seat) -> Stock<'_> {
        Stock::new(&self.farms[seat].hand, self.face_up, seat == self.active)
    }

    /// The beans that `seat` can plant now.
    #[inline]
    pub(crate) fn plantable(&self, seat: Seat) -> Beans {
        let farm = &self.farms[seat];
        self.step.select_plantable(
            seat == self.active,
            &farm.hand,
            &farm.trading_area,
            &self.market,
        )
    }

    /// The oldest open offer that `seat` has to answer.
    #[inline]
    pub(crate) fn offer_to(&self, seat: Seat) -> Option<Terms<'_>> {
        let single = self.offers.iter().find(|offer| offer.to == seat);
        if let Some(OfferToAll { number, open_to, give, ask, .. }) = &self.offer_to_all
            && open_to.contains(seat)
            && single.is_none_or(|single| *number < single.number)
        {
            return Some(Terms { number: *number, give, ask });
        }
        single.map(|Offer { number, give, ask, .. }| Terms { number: *number, give, ask })
    }

    /// Takes a card out of a hand, where all can see it. Unless it `is_planted`, its place stays a secret.
    #[inline]
    pub(crate) fn take_from_hand(&mut self, seat: Seat, position: usize, is_planted: bool) -> Bean {
        let farm = &mut self.farms[seat];
        let bean = farm.hand.remove(position);
        if farm.clues.note_departure(bean, is_planted, farm.hand.len()) {
            self.accounted_for.extend([bean]);
        }
        bean
    }

    /// The first seat, from the active one on, that has traded cards to plant.
    #[inline]
    pub(crate) fn next_planter(&self) -> Option<Seat> {
        self.clockwise().find(|&seat| !self.farms[seat].trading_area.is_empty())
    }

    /// The seats, from the active one on.
    #[inline]
    pub(crate) fn clockwise(&self) -> impl Iterator<Item = Seat> + use<> {
        self.active.clockwise(self.farms.seats())
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut state = f.debug_struct("State");
        state.field("active", &self.active).field("step", &self.step).finish_non_exhaustive()
    }
}
