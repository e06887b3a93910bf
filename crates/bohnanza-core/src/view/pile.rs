use alloc::vec::Vec;

use crate::Bean;

/// Cards in an order that not everyone may see.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Pile {
    /// So many cards, face down.
    Hidden(u8),
    /// The cards in the order that they came: a hand's front card is first, a pile's top card last.
    Shown(Vec<Bean>),
}

impl Pile {
    /// The number of cards.
    pub fn len(&self) -> usize {
        match self {
            Self::Hidden(count) => usize::from(*count),
            Self::Shown(cards) => cards.len(),
        }
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cards, if they are shown.
    pub fn cards(&self) -> Option<&[Bean]> {
        match self {
            Self::Hidden(_) => None,
            Self::Shown(cards) => Some(cards),
        }
    }

    #[inline]
    pub(super) fn of(cards: &[Bean], is_shown: bool) -> Self {
        if is_shown { Self::Shown(cards.into()) } else { Self::Hidden(cards.len() as u8) }
    }
}

impl Default for Pile {
    fn default() -> Self {
        Self::Hidden(0)
    }
}

impl<const N: usize> From<[Bean; N]> for Pile {
    fn from(cards: [Bean; N]) -> Self {
        Self::Shown(cards.into())
    }
}
