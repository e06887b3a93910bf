//! The command `rank`.

use anyhow::{Context, Result, ensure};
use playing_cards::{
    CardOrJoker, Deck, Rank,
    poker::{Hand, Variant, WildHand},
};

use crate::common::{Game, Made, Question, read_board};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The game
    #[arg(long, value_enum, ignore_case = true, default_value = "high")]
    game: Game,
    /// The board, as one word or in quotes. Omaha needs it
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// The ranks that are wild besides jokers, such as 2 or 2,J
    #[arg(long, value_name = "RANKS")]
    wild: Option<String>,
    /// The cards, such as Kh Kd Ks 4c 4h
    #[arg(required = true)]
    cards: Vec<String>,
}

impl Options {
    pub(crate) fn answer(&self) -> Result<String> {
        let mut cards = self.cards.join(" ").parse::<Deck<CardOrJoker>>()?.cards().to_vec();
        ensure!(!cards.is_empty(), "name at least one card");
        if !matches!(self.game, Game::High | Game::Holdem) {
            let has_joker = cards.iter().any(|card| card.card().is_none());
            ensure!(
                !has_joker && self.wild.is_none(),
                "wild cards are for the games high and holdem"
            );
            return self.game.answer(self);
        }
        let board: Deck<CardOrJoker> =
            self.board.as_deref().unwrap_or_default().parse().context("on the board")?;
        ensure!(
            board.is_empty() || cards.len() <= 2,
            "with a board, a player holds at most two cards; for Omaha, add --game omaha"
        );
        cards.extend(board.cards());
        let wild_ranks =
            read_ranks(self.wild.as_deref().unwrap_or_default()).context("in --wild")?;
        let hand = WildHand::new(&cards, &wild_ranks)?;
        self.write(&Made::new(hand.strength(), hand.best_five()))
    }

    fn write(&self, made: &Made) -> Result<String> {
        if self.json { Ok(serde_json::to_string(made)?) } else { Ok(made.in_words()) }
    }
}

impl Question for Options {
    fn answer<V: Variant>(&self, variant: V) -> Result<String> {
        let cards: Deck = self.cards.join(" ").parse()?;
        let mut hand = cards.cards();
        let mut board = read_board(self.board.as_deref())?;
        if self.board.is_none() && *V::BOARD_SIZES.end() > 0 {
            ensure!(
                V::BOARD_SIZES.contains(&0),
                "{} needs the board apart, after --board",
                V::NAME
            );
            // Where any five cards count, it does not matter which of them are the board.
            let (held, others) = hand.split_at(hand.len().min(V::USUAL_HAND_SIZE));
            Hand::new(hand)?;
            hand = held;
            board = Hand::new(others)?;
        }
        self.write(&Made::on(&variant.on(board)?, Hand::new(hand)?)?)
    }
}

/// `2`, `2,J`, `2J` or `two jack`.
fn read_ranks(text: &str) -> Result<Vec<Rank>> {
    let mut ranks = Vec::new();
    for word in text.split([',', ';', ' ']).filter(|word| !word.is_empty()) {
        let symbols = word.replace("10", "T");
        let each: Result<Vec<Rank>, _> =
            symbols.chars().map(|symbol| symbol.to_string().parse()).collect();
        match each {
            Ok(each) => ranks.extend(each),
            Err(_) => ranks.push(word.parse()?),
        }
    }
    Ok(ranks)
}
