use tabletop_common::prelude::*;

/// Where a card can be, and who sees it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Area {
    /// All cards, between two deals.
    Deck,
    Hand(Seat),
    /// The cards that this seat has chosen to pass, until all seats have chosen.
    Pass(Seat),
    Played,
}

impl Zone for Area {
    fn get_audience(self) -> Audience {
        match self {
            Self::Deck => Audience::NOBODY,
            Self::Hand(owner) | Self::Pass(owner) => owner.into(),
            Self::Played => Audience::Everyone,
        }
    }

    fn is_ordered(self) -> bool {
        matches!(self, Self::Deck | Self::Played)
    }
}
