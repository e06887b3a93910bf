//! Lists of cards, which decks, sets and hands all read and write the same way.

#[cfg(feature = "serde")]
pub(crate) mod stored;

use core::fmt;

use crate::{
    Card, DeckCard, ParseCardError, ParseCardsError, Suit,
    card::{
        Sealed, pad,
        parse::{bracket_depth, is_separator, take_rank},
    },
    text::Excerpt,
};

/// Reads `AsKs`, `As Ks`, `['As', 'Ks']` or a bridge hand, and stops at the first card that the list refuses.
pub(crate) fn parse<L: List>(whole: &str) -> Result<L, ParseCardsError> {
    let mut text = whole;
    let mut list = L::empty();
    let mut depth = 0;
    while let Some(next) = text.chars().next() {
        if is_separator(next) {
            depth += bracket_depth(next);
            text = &text[next.len_utf8()..];
            if depth < 0 {
                break;
            }
            continue;
        }
        let (card, rest) = match L::Card::take(text) {
            Ok(taken) => taken,
            Err(error) => return parse_bridge_hand(whole).unwrap_or(Err(error.into())),
        };
        list.add(card)?;
        text = rest;
    }
    if depth == 0 { Ok(list) } else { Err(ParseCardsError::Brackets) }
}

/// `J75.JT86.T875.95`, in which a void is nothing or `-`. `None` unless the text has the three dots.
fn parse_bridge_hand<L: List>(text: &str) -> Option<Result<L, ParseCardsError>> {
    const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
    let holdings = text.trim_matches(is_separator).split('.');
    if holdings.clone().count() != SUITS.len() {
        return None;
    }
    let read = || {
        let mut list = L::empty();
        for (suit, holding) in SUITS.into_iter().zip(holdings) {
            let mut ranks = if holding.trim() == "-" { "" } else { holding.trim() };
            while !ranks.is_empty() {
                let (rank, rest) =
                    take_rank(ranks).ok_or_else(|| ParseCardError::Rank(Excerpt::new(ranks)))?;
                list.add(Card::new(rank, suit).into())?;
                ranks = rest;
            }
        }
        Ok(list)
    };
    Some(read())
}

/// A collection that is built card by card, so that text and serde pass the same checks.
pub(crate) trait List {
    type Card: DeckCard;

    fn empty() -> Self;
    fn add(&mut self, card: Self::Card) -> Result<(), ParseCardsError>;
    fn items(&self) -> impl ExactSizeIterator<Item = Self::Card>;
}

/// Writes `As Ks`.
pub(crate) fn write(list: &impl List, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let spaced = fmt::from_fn(|f| {
        let mut separator = "";
        for card in list.items() {
            write!(f, "{separator}{}", card.into().short())?;
            separator = " ";
        }
        Ok(())
    });
    pad(f, spaced)
}

/// Gives a [`List`] its `Display`, `Debug`, `FromStr` and serde.
macro_rules! list_forms {
    ($type:ty $(, $card:ident)?) => {
        const _: () = {
            use core::{fmt, str::FromStr};

            impl<$($card: $crate::DeckCard)?> fmt::Display for $type {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    $crate::list::write(self, f)
                }
            }

            impl<$($card: $crate::DeckCard)?> fmt::Debug for $type {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    write!(f, "[{self}]")
                }
            }

            impl<$($card: $crate::DeckCard)?> FromStr for $type {
                type Err = $crate::ParseCardsError;

                fn from_str(text: &str) -> Result<Self, Self::Err> {
                    $crate::list::parse(text)
                }
            }
        };

        #[cfg(feature = "serde")]
        const _: () = {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            impl<$($card: $crate::DeckCard + Serialize)?> Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_seq($crate::list::List::items(self))
                }
            }

            impl<'de, $($card: $crate::DeckCard + Deserialize<'de>)?> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::list::stored::deserialize_list(deserializer)
                }
            }
        };
    };
}

pub(crate) use list_forms;
