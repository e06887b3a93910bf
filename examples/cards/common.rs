//! What the commands share: the choice of a game, and a hand in words.

use anyhow::{Context, Result};
use playing_cards::{
    CardOrJoker,
    poker::{
        Badugi, Board, DeuceToSeven, Hand, HandStrength, High, Holdem, Omaha, Omaha8, Razz,
        ShortDeck, Variant,
    },
};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Game {
    Holdem,
    High,
    Omaha,
    #[value(name = "omaha-8")]
    Omaha8,
    ShortDeck,
    Razz,
    DeuceToSeven,
    Badugi,
}

/// A command that works for every game.
pub(crate) trait Question {
    fn answer<V: Variant>(&self, variant: V) -> Result<String>;
}

impl Game {
    pub(crate) fn answer(self, question: &impl Question) -> Result<String> {
        match self {
            Self::Holdem => question.answer(Holdem),
            Self::High => question.answer(High),
            Self::Omaha => question.answer(Omaha),
            Self::Omaha8 => question.answer(Omaha8),
            Self::ShortDeck => question.answer(ShortDeck),
            Self::Razz => question.answer(Razz),
            Self::DeuceToSeven => question.answer(DeuceToSeven),
            Self::Badugi => question.answer(Badugi),
        }
    }
}

pub(crate) fn read_board(text: Option<&str>) -> Result<Hand> {
    text.unwrap_or_default().parse().context("on the board")
}

/// What a hand makes.
#[derive(Serialize)]
pub(crate) struct Made {
    category: &'static str,
    description: String,
    best_five: Vec<CardOrJoker>,
    #[serde(skip_serializing_if = "Option::is_none")]
    low: Option<Box<Made>>,
}

impl Made {
    pub(crate) fn new(strength: impl HandStrength, cards: Vec<impl Into<CardOrJoker>>) -> Self {
        let best_five = cards.into_iter().map(Into::into).collect();
        Self {
            category: strength.category_name(),
            description: strength.to_string(),
            best_five,
            low: None,
        }
    }

    pub(crate) fn on<V: Variant>(board: &Board<V>, hand: Hand) -> Result<Self> {
        let mut made = Self::new(board.strength(hand)?, board.best_cards(hand)?);
        if let Some(low) = board.low(hand)? {
            made.low = Some(Box::new(Self::new(low, board.best_low_cards(hand)?)));
        }
        Ok(made)
    }

    pub(crate) fn in_words(&self) -> String {
        let high = format!("{}: {}", self.description, pretty(self.best_five.iter().copied()));
        match &self.low {
            Some(low) => format!("{high}. {}", low.in_words()),
            None => high,
        }
    }
}

pub(crate) fn pretty(cards: impl IntoIterator<Item = impl Into<CardOrJoker>>) -> String {
    let word =
        |card: CardOrJoker| card.card().map_or("Joker".into(), |card| card.pretty().to_string());
    cards.into_iter().map(Into::into).map(word).collect::<Vec<_>>().join(" ")
}

/// The highest card first.
pub(crate) fn pretty_hand(hand: Hand) -> String {
    pretty(hand.cards().sort_by_rank())
}
