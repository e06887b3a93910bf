use super::{MAX_CARD_COUNT, MAX_KIND_COUNT};
use crate::hidden::sampler::SampleError;

/// Why an operation on [`Zones`](super::Zones) is rejected. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ZoneError {
    /// The deck has more than 512 cards.
    #[error("the deck has more than {MAX_CARD_COUNT} cards")]
    TooManyCards,
    /// The deck has more than 128 different cards.
    #[error("the deck has more than {MAX_KIND_COUNT} different cards")]
    TooManyKinds,
    /// The zone has no such card, or too few cards.
    #[error("the zone does not have that card")]
    MissingCard,
    /// The operation needs an ordered zone.
    #[error("the zone is unordered, so its cards have no positions")]
    Unordered,
    /// A card that was to be excluded is there.
    #[error("the zone has a card that the exclusion rules out")]
    FalseExclusion,
}

/// Why a [`ZonesView`](super::ZonesView) cannot be determinized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The deck is too large.
    #[error(transparent)]
    Deck(#[from] ZoneError),
    /// The view does not have as many cards as the deck.
    #[error("the view has {found} cards; expected {expected}")]
    CardCount {
        /// The cards in the view.
        found: usize,
        /// The cards in the deck.
        expected: usize,
    },
    /// The view lists a zone twice.
    #[error("the view lists a zone twice")]
    DuplicateZone,
    /// The view names a card that the deck does not have.
    #[error("the view names a card that is not in the deck")]
    UnknownCard,
    /// The view shows a card more often than the deck has it.
    #[error("the view shows more copies of a card than the deck has")]
    TooManyCopies,
    /// The exclusions of a zone cover more cards than it has. Or the zone is unordered, and one of them is not a subset
    /// of the one before.
    #[error("the exclusions of a zone exceed its cards, or are not nested in an unordered zone")]
    InvalidExclusions,
    /// The rest of a game's view is not a possible position. Only a game's own `determinize` returns this.
    #[error("the view is not a possible position")]
    InvalidPosition,
    /// No deal satisfies the exclusions.
    #[error("no deal satisfies the exclusions")]
    NoDeal,
    /// The exclusions are too varied to count the deals, and too tight to find one by rejection sampling.
    #[error("the exclusions are too varied and too tight to sample a deal")]
    TooComplex,
}

impl From<SampleError> for ViewError {
    fn from(error: SampleError) -> Self {
        match error {
            SampleError::Impossible => Self::NoDeal,
            SampleError::TooComplex => Self::TooComplex,
        }
    }
}
