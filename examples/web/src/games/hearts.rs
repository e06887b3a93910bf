use hearts_game::{Hearts, Play, View};
use playing_cards::{Card, tricks};
use serde::Serialize;
use tabletop_common::{BySeat, Game, Seat, room::Guest};

use crate::game::WebGame;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Aids {
    /// The guest's cards, by suit and rank.
    hand: Vec<Card>,
    /// The trick that is being played.
    trick: Vec<Play>,
    /// The points that each seat has taken in this deal.
    taken: BySeat<u32>,
    /// Each seat's score, with its partner's.
    scores: BySeat<i64>,
    /// Who gets the guest's pass in this deal.
    passes_to: Option<Seat>,
    partner: Option<Seat>,
}

impl WebGame for Hearts {
    type Aids = Aids;

    fn aids(&self, view: &View, guest: Guest) -> Aids {
        let you = guest.seat();
        let hand = you.and_then(|seat| view.hands[seat]).unwrap_or_default();
        let partner_of = |seat| {
            Seat::all(self.seats())
                .find(|&other| other != seat && self.goal().are_partners(seat, other))
        };
        Aids {
            hand: tricks::sorted(hand),
            trick: view.trick().to_vec(),
            taken: view.points_taken(),
            scores: self.scores(&view.totals),
            passes_to: you.and_then(|seat| view.direction().receiver(seat)),
            partner: you.and_then(partner_of),
        }
    }
}
