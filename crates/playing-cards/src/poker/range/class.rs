//! Two ranks and a condition on their suits, such as `AKs`.

use core::{cmp::Reverse, fmt};

use crate::{
    Card, Rank, Suit,
    card::parse::{take_card, take_rank},
    poker::{Hand, layout::RANKS},
};

pub(super) const ACE: u8 = RANKS as u8 - 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Suits {
    Suited,
    Offsuit,
    Any,
    /// The suit of the higher card, and that of the lower. Those of a pair are in ascending order.
    Fixed(Suit, Suit),
}

impl Suits {
    pub(super) fn parse_suffix(suffix: &str) -> Option<Self> {
        match suffix {
            "" => Some(Self::Any),
            "s" | "S" => Some(Self::Suited),
            "o" | "O" => Some(Self::Offsuit),
            _ => None,
        }
    }
}

/// The ranks count from 0 for the two, and `high` is at least `low`.
#[derive(Clone, Copy)]
pub(super) struct Class {
    pub(super) high: u8,
    pub(super) low: u8,
    pub(super) suits: Suits,
}

fn rank_at(index: u8) -> Rank {
    Rank::ALL[usize::from(index + 1) % RANKS]
}

impl Class {
    /// The 169 that share no hand, from the highest down.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let ranks = (0..=ACE).rev().flat_map(|high| (0..=high).rev().map(move |low| (high, low)));
        ranks.flat_map(|(high, low)| {
            let kinds: &[Suits] =
                if high == low { &[Suits::Any] } else { &[Suits::Suited, Suits::Offsuit] };
            kinds.iter().map(move |&suits| Self { high, low, suits })
        })
    }

    /// Parses an end of a span: ranks, or two cards.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::parse_ranks(text).or_else(|| Self::parse_cards(text))
    }

    /// Parses `AK`, `kas` or `A10o`.
    pub(super) fn parse_ranks(text: &str) -> Option<Self> {
        let (first, rest) = take_rank(text)?;
        let (second, rest) = take_rank(rest)?;
        let suits = Suits::parse_suffix(rest)?;
        if first == second && suits != Suits::Any {
            return None;
        }
        let first = first.ace_high_index();
        let second = second.ace_high_index();
        Some(Self { high: first.max(second), low: first.min(second), suits })
    }

    /// Parses `9d8d`.
    fn parse_cards(text: &str) -> Option<Self> {
        let (first, rest) = take_card(text).ok()?;
        let mut cards = [first, rest.parse().ok().filter(|&second| second != first)?];
        cards.sort_by_key(|card| (Reverse(card.rank().ace_high_index()), card.suit()));
        let [high, low] = cards;
        Some(Self {
            high: high.rank().ace_high_index(),
            low: low.rank().ace_high_index(),
            suits: Suits::Fixed(high.suit(), low.suit()),
        })
    }

    pub(super) fn gap(self) -> u8 {
        self.high - self.low
    }

    pub(super) fn hands(self) -> impl Iterator<Item = Hand> {
        let suits = Suit::ALL.into_iter().flat_map(|one| Suit::ALL.map(|other| (one, other)));
        let fits = move |&(one, other): &(Suit, Suit)| match self.suits {
            Suits::Suited => one == other,
            Suits::Offsuit => one != other,
            Suits::Any => self.gap() > 0 || one < other,
            Suits::Fixed(high, low) => one == high && other == low,
        };
        suits.filter(fits).map(move |(one, other)| {
            let high = Hand::from(Card::new(rank_at(self.high), one));
            high.plus(Card::new(rank_at(self.low), other).into())
        })
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let high = rank_at(self.high).letter();
        let low = rank_at(self.low).letter();
        match self.suits {
            Suits::Suited => write!(f, "{high}{low}s"),
            Suits::Offsuit => write!(f, "{high}{low}o"),
            Suits::Any => write!(f, "{high}{low}"),
            Suits::Fixed(high_suit, low_suit) => {
                write!(f, "{high}{}{low}{}", high_suit.letter(), low_suit.letter())
            }
        }
    }
}
