//! What a viewer knows.

use playing_cards::CardSet;
use serde::{Deserialize, Serialize};
use tabletop_common::{BySeat, Seat, Viewer};

use crate::{
    Direction, Play, SEATS, State, Step,
    state::Phase,
    trick_play::{TRICK_SIZE, Taken, open_trick},
};

/// What one viewer knows. The voids are not listed, because they follow from the plays.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct View {
    /// The deals that have been scored.
    pub deals_played: u32,
    /// Each seat's own points from those deals, without its partner's.
    pub totals: BySeat<u32>,
    /// Where this deal stands.
    pub step: Step,
    /// Each hand, or `None` if it is hidden.
    pub hands: BySeat<Option<CardSet>>,
    /// What each seat has passed in this deal.
    pub passes: BySeat<Pass>,
    /// The cards that have been played in this deal, in order.
    pub plays: Vec<Play>,
}

/// What a viewer knows of one seat's pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    /// The seat has passed no cards.
    #[default]
    None,
    /// It has chosen three cards.
    Hidden,
    /// Its cards. The giver sees them, and once all have chosen, so does the receiver.
    Cards(CardSet),
}

impl View {
    /// Where the passes of this deal go.
    pub fn direction(&self) -> Direction {
        Direction::after(self.deals_played)
    }

    /// The cards of the trick that is being played.
    pub fn trick(&self) -> &[Play] {
        open_trick(&self.plays)
    }

    /// The points that each seat has taken in this deal.
    pub fn points_taken(&self) -> BySeat<u32> {
        let mut points = BySeat::new(SEATS);
        for taken in
            self.plays.as_chunks::<TRICK_SIZE>().0.iter().filter_map(|trick| Taken::of(trick))
        {
            points[taken.seat] += taken.points;
        }
        points
    }
}

impl State {
    pub(crate) fn view(&self, viewer: Viewer) -> View {
        let mut plays = Vec::new();
        let step = match &self.phase {
            Phase::Passing => Step::Passing,
            Phase::Playing(tricks) => {
                plays.clone_from(&tricks.plays);
                Step::Playing(tricks.to_play)
            }
            Phase::Over => Step::Over,
        };
        let hand = |seat| if viewer.sees(seat) { Some(self.get_hand(seat)) } else { None };
        View {
            deals_played: self.deals_played,
            totals: self.totals,
            step,
            hands: BySeat::from_fn(SEATS, hand),
            passes: BySeat::from_fn(SEATS, |giver| self.pass_as_seen(giver, viewer)),
            plays,
        }
    }

    fn pass_as_seen(&self, giver: Seat, viewer: Viewer) -> Pass {
        let cards = self.get_pass(giver);
        let is_picked_up = matches!(self.phase, Phase::Playing(_));
        let is_receiver = self.direction().receiver(giver).is_some_and(|seat| viewer.sees(seat));
        if cards.is_empty() {
            Pass::None
        } else if viewer.sees(giver) || (is_picked_up && is_receiver) {
            Pass::Cards(cards)
        } else {
            Pass::Hidden
        }
    }
}
