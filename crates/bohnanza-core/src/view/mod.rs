//! What a viewer knows, and the way back from that to a state.

mod check;
mod clues;
mod deal;
mod dealer;
mod edit;
mod error;
mod pile;
mod secrets;

use alloc::vec::Vec;

use tabletop_common::{BySeat, SeatSet};

pub use self::{clues::HandClues, error::PositionError, pile::Pile};
use crate::{
    Bean, Beans, BohnanzaGame, FaceUp, Fields, Offer, OfferToAll, Seat, State, Step, Viewer,
    cards::Stock,
};

/// What a viewer knows of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FarmView {
    /// Shown to its owner and the referee.
    pub hand: Pile,
    /// What can be known about the hand without seeing it.
    pub clues: HandClues,
    /// The fields.
    pub fields: Fields,
    /// The cards that the seat must plant in step 3.
    pub trading_area: Beans,
    /// The coins, oldest first. They are shown, since every harvest is public.
    pub treasury: Pile,
    /// Its offers and invitations in this turn.
    pub offers_this_turn: u8,
}

/// What one viewer knows.
///
/// Edit one to start a game from any position. State what matters, and
/// [`place_the_rest`](Self::place_the_rest):
///
/// ```
/// use bohnanza_core::{Action, Bean, Crop, Preset, Seat, Table, View};
///
/// let [_, bo, ..] = Seat::ALL;
/// let game = Preset::Standard.game(3)?;
/// let mut position = View::new(&game);
/// position.farms[bo].fields = [Some(Crop { bean: Bean::Red, cards: 5 }), None].into();
/// position.place_the_rest(&game);
///
/// let mut table = Table::from_position(game, 7, &position)?;
/// table.apply(bo, Action::Harvest { field: 0 })?;
/// assert_eq!(table.view(bo).farms[bo].treasury.len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct View {
    /// What each seat has.
    pub farms: BySeat<FarmView>,
    /// The seat whose turn it is.
    pub active: Seat,
    /// Where that turn stands.
    pub step: Step,
    /// The face-up cards that the active seat has not traded away, while trading goes on.
    pub face_up: FaceUp,
    /// The open offers to single seats, oldest first.
    pub offers: Vec<Offer>,
    /// The active seat's open offer to all.
    pub offer_to_all: Option<OfferToAll>,
    /// The seats that have an invitation to answer.
    pub invited: SeatSet,
    /// The offers made in the game, which is the number of the latest.
    pub offers_so_far: u32,
    /// In a duel, the cards that lie face up.
    pub market: Beans,
    /// Shown to the referee. It is empty only after the last run-out.
    pub draw_pile: Pile,
    /// The top card of the discard pile.
    pub top_discard: Option<Bean>,
    /// The discards under it. They are shown, since each was discarded in the open.
    pub buried_discards: Pile,
    /// In a duel, the coins that were paid for fields.
    pub out_of_game: Beans,
    /// Cards that all know to be neither in the draw pile nor drawn from it and still hidden. Those are
    /// the cards that its shuffle left out, and those that have come from it in plain sight.
    pub accounted_for: Beans,
    /// How often the draw pile has run out.
    pub run_outs: u8,
    /// The turns that have ended.
    pub turns: u32,
}

impl View {
    /// The cards in all places, shown or hidden. In a possible position, that is the whole deck.
    pub fn card_count(&self) -> usize {
        let hidden = self.piles().filter(|pile| pile.cards().is_none()).map(Pile::len);
        hidden.chain(self.shown_counts()).sum()
    }

    /// The cards that this view does not show. For a seat, they are the draw pile and the other hands.
    pub fn unseen(&self, game: &BohnanzaGame) -> Beans {
        let shown = self.shown_counts();
        let mut unseen = game.deck();
        for bean in Bean::ALL {
            unseen[bean] = usize::from(unseen[bean]).saturating_sub(shown[bean as usize]) as u8;
        }
        unseen
    }

    /// The open offers that `seat` can accept, oldest first. An offer to all is among them.
    pub fn offers_to(&self, seat: Seat) -> impl Iterator<Item = Offer> + use<> {
        let mut offers: Vec<Offer> =
            self.offer_to_all.iter().filter_map(|offer| offer.to(seat)).collect();
        offers.extend(self.offers.iter().filter(|offer| offer.to == seat));
        offers.sort_by_key(|offer| offer.number);
        offers.into_iter()
    }

    fn piles(&self) -> impl Iterator<Item = &Pile> {
        let of_seats = self.farms.values().iter().flat_map(|farm| [&farm.hand, &farm.treasury]);
        of_seats.chain([&self.draw_pile, &self.buried_discards])
    }

    /// How many of each bean are in sight. An impossible view can show more than a `Beans` can count.
    fn shown_counts(&self) -> [usize; Bean::ALL.len()] {
        let mut counts = [0; Bean::ALL.len()];
        for pile in self.piles() {
            for &bean in pile.cards().unwrap_or_default() {
                counts[bean as usize] += 1;
            }
        }
        for &bean in self.face_up.iter().chain([&self.top_discard]).flatten() {
            counts[bean as usize] += 1;
        }
        for (bean, count) in self.market.iter().chain(self.out_of_game.iter()) {
            counts[bean as usize] += usize::from(count);
        }
        for farm in self.farms.values() {
            for crop in farm.fields.iter().flatten() {
                counts[crop.bean as usize] += usize::from(crop.cards);
            }
            for (bean, count) in farm.trading_area.iter() {
                counts[bean as usize] += usize::from(count);
            }
        }
        counts
    }

    /// What `seat` can trade, as far as it is shown.
    pub(crate) fn stock(&self, seat: Seat) -> Stock<'_> {
        let hand = self.farms[seat].hand.cards().unwrap_or_default();
        Stock::new(hand, self.face_up, seat == self.active)
    }
}

impl State {
    pub(crate) fn view(&self, viewer: Viewer) -> View {
        let farms = BySeat::from_fn(self.farms.seats(), |seat| {
            let farm = &self.farms[seat];
            let drawn = if viewer.sees(seat) { farm.clues.drawn } else { Beans::EMPTY };
            FarmView {
                hand: Pile::of(&farm.hand, viewer.sees(seat)),
                clues: HandClues { drawn, ..farm.clues },
                fields: farm.fields,
                trading_area: farm.trading_area,
                treasury: Pile::of(&farm.treasury, true),
                offers_this_turn: farm.offers_this_turn,
            }
        });
        let buried = &self.discards[..self.discards.len().saturating_sub(1)];
        View {
            farms,
            active: self.active,
            step: self.step,
            face_up: self.face_up,
            offers: self.offers.iter().map(|offer| offer.redacted(viewer)).collect(),
            offer_to_all: self.offer_to_all.map(|offer| offer.redacted(viewer)),
            invited: self.invited,
            offers_so_far: self.offers_so_far,
            market: self.market,
            draw_pile: Pile::of(&self.draw_pile, viewer == Viewer::Referee),
            top_discard: self.discards.last().copied(),
            buried_discards: Pile::of(buried, true),
            out_of_game: self.out_of_game,
            accounted_for: self.accounted_for,
            run_outs: self.run_outs,
            turns: self.turns,
        }
    }
}
