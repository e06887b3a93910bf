use core::{fmt, hash::Hash, str::FromStr};

use super::parse::{SELECTORS, Taken, only, take_card};
use crate::{Card, Color, ParseCardError};

/// What a pack with jokers deals. Jokers order after all cards.
///
/// ```
/// use playing_cards::{CardOrJoker, Color, Deck};
///
/// let deck = Deck::new().with_jokers(2)?;
/// assert_eq!(deck.cards()[52], CardOrJoker::Joker(Color::Red));
/// assert_eq!(deck.cards()[53].to_string(), "Black Joker");
/// # Ok::<(), playing_cards::TooManyCards>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CardOrJoker {
    /// One of the 52 cards.
    Card(Card),
    /// `Red Joker`, `RJ` or `🂿`; `Black Joker`, `BJ` or `🃏`. A bare `Joker` is read as black.
    Joker(Color),
}

/// The ways to write a joker.
struct Spellings {
    name: &'static str,
    short: &'static str,
    /// These are read, and never written.
    others: &'static [&'static str],
}

impl Spellings {
    fn of(color: Color) -> Self {
        match color {
            Color::Red => Self { name: "Red Joker", short: "RJ", others: &["🂿"] },
            Color::Black => Self { name: "Black Joker", short: "BJ", others: &["🃏", "Joker"] },
        }
    }
}

impl CardOrJoker {
    /// The card, or `None` for a joker.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            Self::Joker(_) => None,
        }
    }

    /// The form `Th` or `RJ`.
    pub fn short(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Card(card) => fmt::Display::fmt(&card.short(), f),
            Self::Joker(color) => f.pad(Spellings::of(color).short),
        })
    }
}

impl From<Card> for CardOrJoker {
    fn from(card: Card) -> Self {
        Self::Card(card)
    }
}

impl fmt::Display for CardOrJoker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Card(card) => card.fmt(f),
            Self::Joker(color) => f.pad(Spellings::of(color).name),
        }
    }
}

impl fmt::Debug for CardOrJoker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.short(), f)
    }
}

impl FromStr for CardOrJoker {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        only(sealed::Sealed::take(text.trim()))
    }
}

/// What a [`Deck`](crate::Deck) can hold: [`Card`] or [`CardOrJoker`]. It is sealed.
pub trait DeckCard:
    Copy + Ord + Hash + fmt::Debug + fmt::Display + From<Card> + Into<CardOrJoker> + sealed::Sealed
{
}

impl DeckCard for Card {}
impl DeckCard for CardOrJoker {}

pub(crate) mod sealed {
    use super::*;

    pub trait Sealed: Sized {
        /// Reads the card that `text` starts with.
        fn take(text: &str) -> Taken<'_, Self>;
    }

    impl Sealed for Card {
        fn take(text: &str) -> Taken<'_, Self> {
            take_card(text)
        }
    }

    impl Sealed for CardOrJoker {
        fn take(text: &str) -> Taken<'_, Self> {
            for color in Color::ALL {
                let Spellings { name, short, others } = Spellings::of(color);
                for spelling in [name, short].iter().chain(others) {
                    if let Some((start, rest)) = text.split_at_checked(spelling.len())
                        && start.eq_ignore_ascii_case(spelling)
                    {
                        let rest = rest.strip_prefix(SELECTORS).unwrap_or(rest);
                        return Ok((Self::Joker(color), rest));
                    }
                }
            }
            take_card(text).map(|(card, rest)| (card.into(), rest))
        }
    }
}
