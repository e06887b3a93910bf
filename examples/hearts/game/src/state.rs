use std::fmt;

use playing_cards::{Card, CardSet};
use serde::{Deserialize, Serialize};
use tabletop_common::{partial_shuffle, prelude::*};

use crate::{Direction, SEATS, area::Area, passing::PASS_SIZE, trick_play::TrickPlay};

/// Where a deal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The seats choose their passes, in any order.
    Passing,
    /// This seat is to play a card.
    Playing(Seat),
    /// The game has ended.
    Over,
}

/// A game in progress. It holds every hand, so `Debug` shows nothing.
#[derive(Clone)]
pub struct State {
    pub(crate) deals_played: u32,
    /// Each seat's own points, without its partner's.
    pub(crate) totals: BySeat<u32>,
    pub(crate) cards: Zones<Area, Card>,
    /// What each seat passed in this deal, once the receivers have picked it up.
    pub(crate) delivered_passes: BySeat<CardSet>,
    pub(crate) phase: Phase,
}

#[derive(Clone)]
pub(crate) enum Phase {
    Passing,
    Playing(TrickPlay),
    Over,
}

impl State {
    pub(crate) fn between_deals(deals_played: u32, totals: BySeat<u32>) -> Self {
        let cards = Zones::new(Area::Deck, Card::ALL).expect("52 cards are within the limits");
        Self {
            deals_played,
            totals,
            cards,
            delivered_passes: BySeat::new(SEATS),
            phase: Phase::Over,
        }
    }

    pub(crate) fn get_hand(&self, seat: Seat) -> CardSet {
        self.cards.get_cards(Area::Hand(seat)).collect()
    }

    /// Returns what `giver` has passed in this deal. That is empty until it has chosen.
    pub(crate) fn get_pass(&self, giver: Seat) -> CardSet {
        self.delivered_passes[giver] | self.cards.get_cards(Area::Pass(giver)).collect()
    }

    pub(crate) fn direction(&self) -> Direction {
        Direction::after(self.deals_played)
    }

    pub(crate) fn awaited(&self) -> SeatSet {
        match &self.phase {
            Phase::Passing => Seat::all(SEATS)
                .filter(|&seat| self.cards.count_cards(Area::Pass(seat)) == 0)
                .collect(),
            Phase::Playing(tricks) => tricks.to_play.into(),
            Phase::Over => SeatSet::EMPTY,
        }
    }

    /// A delivered pass is remembered after its cards are played, so it is a secret beside the zones.
    pub(crate) fn declare_secrets(&mut self, declaration: &mut impl Declaration) {
        declaration.add_zones(&mut self.cards);
        for (giver, cards) in
            { self.delivered_passes }.iter().filter(|(_, cards)| !cards.is_empty())
        {
            let Some(receiver) = self.direction().receiver(giver) else { continue };
            let audience = Audience::from([giver, receiver]);
            declaration.add_value(format_args!("delivered pass of {giver}"), audience, cards);
            declaration.add_resampler(|viewer, rng| {
                if !audience.includes(viewer) {
                    self.delivered_passes[giver] = self.sample_pass(receiver, rng);
                }
            });
        }
    }

    /// Returns three of the thirteen cards that `receiver` began the tricks with.
    pub(crate) fn sample_pass(&self, receiver: Seat, rng: &mut (impl Rng + ?Sized)) -> CardSet {
        let Phase::Playing(tricks) = &self.phase else { return CardSet::EMPTY };
        let played = tricks.plays.iter().filter(|play| play.seat == receiver).map(|play| play.card);
        let mut cards: Vec<Card> =
            self.cards.get_cards(Area::Hand(receiver)).chain(played).collect();
        partial_shuffle(rng, &mut cards, PASS_SIZE);
        cards.into_iter().take(PASS_SIZE).collect()
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("State").finish_non_exhaustive()
    }
}
