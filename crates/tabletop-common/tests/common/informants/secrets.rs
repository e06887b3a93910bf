//! All that Informants needs for its hidden information.

use tabletop_common::prelude::*;

use super::{Area, DECK, Event, State, View};

impl Zone for Area {
    fn get_audience(self) -> Audience {
        match self {
            Self::Stock | Self::Aside => Audience::NOBODY,
            Self::Hand(owner) => owner.into(),
            Self::Discards => Audience::Everyone,
        }
    }

    fn is_ordered(self) -> bool {
        !matches!(self, Self::Hand(_))
    }
}

impl Event {
    pub(crate) fn get_audience(self) -> Audience {
        match self {
            Self::Drew { seat, .. } | Self::Peeked { seat, .. } => seat.into(),
            Self::Compared { seats, .. } => seats.into(),
            Self::Played { .. } | Self::Showed { .. } | Self::Scored { .. } => Audience::Everyone,
        }
    }

    pub(crate) fn redact(self, viewer: Viewer) -> Self {
        match self {
            _ if self.get_audience().includes(viewer) => self,
            Self::Drew { seat, .. } => Self::Drew { seat, card: None },
            Self::Peeked { seat, .. } => Self::Peeked { seat, card: None },
            Self::Compared { seats, .. } => Self::Compared { seats, cards: None },
            _ => self,
        }
    }
}

impl State {
    pub(crate) fn to_view(&self, viewer: Viewer) -> View {
        View { cards: self.cards.to_view(viewer), progress: self.progress }
    }

    pub(crate) fn from_view(view: &View, rng: &mut (impl Rng + ?Sized)) -> Result<Self, ViewError> {
        Ok(Self { cards: Zones::determinize(DECK, &view.cards, rng)?, progress: view.progress })
    }
}
