use crate::{Bean, Beans};

/// What a person with a good memory knows about a hand, besides its size.
///
/// After a reshuffle, all know which cards the new draw pile has. So it matters which cards of a hand
/// were drawn from that pile, and which are older. The default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct HandClues {
    /// Beans that the seat has offered from its hand, and must still hold.
    pub offered: Beans,
    /// At most so many cards at the front are older than the draw pile. It can be fewer, because a
    /// trade does not show which of a seat's cards it took.
    pub old_cards: u8,
    /// What the seat has drawn from this draw pile, and is not yet
    /// [accounted for](crate::View::accounted_for). It is empty for viewers that cannot see the hand.
    pub drawn: Beans,
}

impl HandClues {
    /// Without what `hand` contradicts. Whoever edits a hand need not edit its clues, but the other seats
    /// will be shown them.
    pub(super) fn borne_out_by(self, hand: &[Bean]) -> Self {
        let not_held = self.offered.without(hand.iter().copied().collect());
        Self {
            offered: self.offered.without(not_held),
            old_cards: self.old_cards.min(hand.len() as u8),
            drawn: self.drawn,
        }
    }

    /// Notes that `bean` has left the hand, which now has `cards_left`. Says whether all can tell
    /// that it came from this draw pile. A card that is planted is known to be the front one.
    #[inline]
    pub(crate) fn note_departure(
        &mut self,
        bean: Bean,
        is_planted: bool,
        cards_left: usize,
    ) -> bool {
        self.offered.remove(bean);
        if self.old_cards == 0 {
            self.drawn.remove(bean);
            return true;
        }
        if is_planted {
            self.old_cards -= 1;
        }
        self.old_cards = self.old_cards.min(cards_left as u8);
        false
    }
}
