use std::{fmt, str::FromStr};

use playing_cards::{Card, CardSet, ParseCardsError};
use serde::{Deserialize, Serialize};

/// A move. Its text is `pass Ah Qs 2c` or `play Qs`, and parsing also takes the cards alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Chooses the three cards to pass.
    Pass(CardSet),
    /// Plays a card to the trick.
    Play(Card),
}

/// Why text is not an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseActionError {
    /// Its cards are unreadable.
    #[error(transparent)]
    Cards(#[from] ParseCardsError),
    /// It plays this many cards.
    #[error("play one card, not {0}")]
    NotOneCard(usize),
    /// The line is blank, and more than one action is legal.
    #[error("there is a choice to make: type cards such as Qs or 10h, or hint")]
    NoDefault,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass(cards) => write!(f, "pass {cards}"),
            Self::Play(card) => write!(f, "play {}", card.short()),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if verb.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass(rest.parse()?));
        }
        let says_play = verb.eq_ignore_ascii_case("play");
        let cards: CardSet = if says_play { rest.parse()? } else { text.parse()? };
        match cards.iter().next() {
            Some(card) if cards.len() == 1 => Ok(Self::Play(card)),
            Some(_) if !says_play => Ok(Self::Pass(cards)),
            _ => Err(ParseActionError::NotOneCard(cards.len())),
        }
    }
}
