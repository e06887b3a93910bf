use alloc::string::String;

use tabletop_common::text::Excerpt;

use super::Range;
use crate::{ParseCardsError, poker::Hand};

/// Why text or hands are not a [`Range`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum RangeError {
    /// It has no hand with a weight above 0.
    #[error("the range has no hand with a weight above 0")]
    Empty,
    /// It names more than [`Range::MAX_LEN`] hands.
    #[error("a range names at most {} hands", Range::MAX_LEN)]
    TooLong,
    /// This item has none of the forms of a range.
    #[error("cannot read {0}; write hands like AKs, QQ+, 22-66 or AhKh, and a weight like AA:0.5")]
    Unreadable(Excerpt),
    /// `item` begins with a card, but is not a valid hand.
    #[error("invalid hand {item}: {cause}")]
    Cards { item: Excerpt, cause: ParseCardsError },
    /// The ends of this span differ in their suits, or in both their top card and their gap.
    #[error("invalid span {0}; write one like 22-66, A5s-A2s, T9s-65s or 9d8d-6d5d")]
    Span(Excerpt),
    /// Some tools read connectors with a plus as the `lowest` alone, and others as a span to the `highest`.
    #[error(
        "{lowest}+ is {lowest} alone in some tools, and {lowest}-{highest} in others: write the one that you mean"
    )]
    Ambiguous { lowest: String, highest: String },
    /// This weight is not a number, or is out of range.
    #[error(
        "invalid weight {0}; write 0, or {min:.9} to 1, like AA:0.5, AA:50% or 0.5(AA, KK)",
        min = Range::MIN_WEIGHT
    )]
    WeightText(Excerpt),
    /// This weight of a hand given to [`Range::new`] is out of range.
    #[error("a weight must be 0, or {min:?} to 1, not {0:?}", min = Range::MIN_WEIGHT)]
    Weight(f64),
    /// This could be a weight with a decimal comma, or a weight and then a class.
    #[error(
        "the comma in {0} is ambiguous; write a weight with a point, like AA:0.75, and put a space after a comma between items"
    )]
    DecimalComma(Excerpt),
    /// This number or weight is not attached to hands.
    #[error(
        "{0} is not a hand, and is not attached to one as a weight; write a weight like KK:50% or 0.5(AA, KK), with a point for decimals, and a hand with its higher rank first (top-percent ranges are not supported)"
    )]
    DetachedWeight(Excerpt),
    /// This weight is inside a group that has a weight.
    #[error(
        "the weight {0} is inside a weighted group; write one weight for each item, like AA:0.5, KK:0.25"
    )]
    NestedWeight(Excerpt),
    /// This tag has no closing tag, and more than one item follows it.
    #[error(
        "the weight {0} has no end before the next weight or the end of the range; write [50]KK[/50], or KK:50%"
    )]
    UnclosedTag(Excerpt),
    /// This closing bracket or tag does not match the last one that was opened.
    #[error(
        "{0} does not match an opening bracket; write a weight like [50]KK[/50] or 0.5(AA, KK)"
    )]
    Brackets(Excerpt),
    /// The text ends before this closing bracket.
    #[error("a closing {0} is missing; write a weight like [50]KK[/50] or 0.5(AA, KK)")]
    UnclosedBracket(char),
    /// The `first` hand and an `other` have different numbers of cards.
    #[error("all hands of a range must have the same size, but {first:?} and {other:?} differ")]
    Sizes { first: Hand, other: Hand },
}
