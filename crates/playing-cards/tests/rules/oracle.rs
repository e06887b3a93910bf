//! The ranking as a person would apply it. It shares no code with the library's.

use std::cmp::Reverse;

use playing_cards::{
    Card, CardSet, Rank,
    poker::{Category, Strength},
};

/// A category, then the values of the cards, the most telling first.
pub(crate) type Score = (Category, Vec<u8>);

fn value(rank: Rank) -> u8 {
    if rank == Rank::Ace { 14 } else { rank.number() }
}

/// What the library says, in the oracle's terms.
pub(crate) fn claimed(strength: Strength) -> Score {
    (strength.category(), strength.ranks().map(value).collect())
}

pub(crate) fn best(cards: CardSet) -> Score {
    let fives = cards.combinations(cards.len().min(5));
    fives.map(|five| score(&Vec::from_iter(five))).max().unwrap()
}

/// The score of at most five cards.
pub(crate) fn score(cards: &[Card]) -> Score {
    let copies = |of: u8| cards.iter().filter(|card| value(card.rank()) == of).count();
    let mut values: Vec<_> = cards.iter().map(|card| value(card.rank())).collect();
    values.sort_by_key(|&value| Reverse((copies(value), value)));
    let is_wheel = values == [14, 5, 4, 3, 2];
    values.rotate_left(is_wheel.into());
    let straight = is_wheel || values.len() == 5 && values.is_sorted_by(|a, b| *a == b + 1);
    let flush = cards.len() == 5 && cards.iter().all(|card| card.suit() == cards[0].suit());
    let category = match values.iter().map(|&value| copies(value)).collect::<Vec<_>>()[..] {
        _ if straight && flush => Category::StraightFlush,
        [4, ..] => Category::FourOfAKind,
        [3, 3, 3, 2, 2] => Category::FullHouse,
        _ if flush => Category::Flush,
        _ if straight => Category::Straight,
        [3, ..] => Category::ThreeOfAKind,
        [2, 2, 2, 2, ..] => Category::TwoPair,
        [2, ..] => Category::Pair,
        _ => Category::HighCard,
    };
    (category, values)
}
