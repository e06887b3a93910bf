//! The descriptions of hands.

use core::fmt;

use super::{Category, HandStrength};
use crate::{Rank, card::pad};

fn format_plural(rank: Rank) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{rank}{}", if rank == Rank::Six { "es" } else { "s" }))
}

/// `8-6-4-2-A`.
pub(super) fn format_ranks(strength: impl HandStrength) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut separator = "";
        for rank in strength.ranks() {
            write!(f, "{separator}{}", rank.letter())?;
            separator = "-";
        }
        Ok(())
    })
}

pub(super) fn describe_high(
    category: Category,
    mut ranks: impl Iterator<Item = Rank>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let Some(top) = ranks.next() else { return f.pad("No cards") };
    let tops = format_plural(top);
    let seconds = format_plural(ranks.find(|&rank| rank != top).unwrap_or(top));
    match category {
        Category::HighCard => pad(f, format_args!("High card, {top}")),
        Category::Pair => pad(f, format_args!("Pair, {tops}")),
        Category::TwoPair => pad(f, format_args!("Two pair, {tops} and {seconds}")),
        Category::ThreeOfAKind => pad(f, format_args!("Three of a kind, {tops}")),
        Category::Straight => pad(f, format_args!("Straight, {top} high")),
        Category::Flush => pad(f, format_args!("Flush, {top} high")),
        Category::FullHouse => pad(f, format_args!("Full house, {tops} over {seconds}")),
        Category::FourOfAKind => pad(f, format_args!("Four of a kind, {tops}")),
        Category::StraightFlush => pad(f, format_args!("Straight flush, {top} high")),
        Category::FiveOfAKind => pad(f, format_args!("Five of a kind, {tops}")),
    }
}

pub(super) fn describe_low(
    category: Category,
    low: impl HandStrength,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match (category, low.ranks().next()) {
        (Category::HighCard, Some(top)) => pad(f, format_args!("{top} low, {}", format_ranks(low))),
        _ => describe_high(category, low.ranks(), f),
    }
}
