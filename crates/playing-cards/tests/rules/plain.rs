//! Each game as a person would score it, by trying every choice of cards. It shares no code with the library's.

use std::cmp::Reverse;

use playing_cards::{
    Card, CardSet,
    poker::{
        Badugi, Category, DeuceToSeven, High, Holdem, Omaha, Omaha8, Razz, ShortDeck, Variant,
    },
};

use crate::oracle;

/// The greater wins.
pub(crate) type Score = Vec<i8>;

pub(crate) trait Plain: Variant {
    /// The score of one choice, unless it is no hand.
    fn score_of(cards: &[Card]) -> Option<Score> {
        Some(joined(oracle::score(cards)))
    }

    fn choices(hand: CardSet, board: CardSet) -> Vec<CardSet> {
        let all = hand | board;
        all.combinations(all.len().min(5)).collect()
    }

    fn best(hand: CardSet, board: CardSet) -> Score {
        let score = |choice: CardSet| Self::score_of(&Vec::from_iter(choice));
        Self::choices(hand, board).into_iter().filter_map(score).max().unwrap()
    }

    fn best_low(_hand: CardSet, _board: CardSet) -> Option<Score> {
        None
    }
}

fn joined((category, values): oracle::Score) -> Score {
    [category as u8].into_iter().chain(values).map(|part| part as i8).collect()
}

fn reversed(score: Score) -> Score {
    score.into_iter().map(|part| -part).collect()
}

fn is_flush(cards: &[Card]) -> bool {
    cards.iter().all(|card| card.suit() == cards[0].suit())
}

/// How often each card's rank stands, and then the ranks, the most telling first.
pub(crate) fn ace_to_five(cards: &[Card]) -> Score {
    let copies = |of: &Card| cards.iter().filter(|card| card.rank() == of.rank()).count() as i8;
    let mut ranked: Vec<(i8, i8)> =
        cards.iter().map(|card| (copies(card), card.rank().number() as i8)).collect();
    ranked.sort_by_key(|&pair| Reverse(pair));
    let (copies, numbers): (Vec<i8>, Vec<i8>) = ranked.into_iter().unzip();
    reversed([copies, numbers].concat())
}

impl Plain for Holdem {}
impl Plain for High {}

impl Plain for Omaha {
    fn choices(hand: CardSet, board: CardSet) -> Vec<CardSet> {
        hand.combinations(2)
            .flat_map(|two| board.combinations(3).map(move |three| two | three))
            .collect()
    }
}

impl Plain for Omaha8 {
    fn choices(hand: CardSet, board: CardSet) -> Vec<CardSet> {
        Omaha::choices(hand, board)
    }

    fn best_low(hand: CardSet, board: CardSet) -> Option<Score> {
        let scores =
            Self::choices(hand, board).into_iter().map(|five| ace_to_five(&Vec::from_iter(five)));
        scores.filter(|score| score[0] == -1 && score[5] >= -8).max()
    }
}

impl Plain for ShortDeck {
    fn score_of(cards: &[Card]) -> Option<Score> {
        let (mut category, mut values) = oracle::score(cards);
        if values == [14, 9, 8, 7, 6] {
            category = if is_flush(cards) { Category::StraightFlush } else { Category::Straight };
            values = vec![9, 8, 7, 6, 5];
        }
        let category = match category {
            Category::Flush => Category::FullHouse,
            Category::FullHouse => Category::Flush,
            other => other,
        };
        Some(joined((category, values)))
    }
}

impl Plain for Razz {
    fn score_of(cards: &[Card]) -> Option<Score> {
        Some(ace_to_five(cards))
    }
}

impl Plain for DeuceToSeven {
    fn score_of(cards: &[Card]) -> Option<Score> {
        let (mut category, mut values) = oracle::score(cards);
        if values == [5, 4, 3, 2, 14] {
            category = if is_flush(cards) { Category::Flush } else { Category::HighCard };
            values = vec![14, 5, 4, 3, 2];
        }
        Some(reversed(joined((category, values))))
    }
}

impl Plain for Badugi {
    fn choices(hand: CardSet, _: CardSet) -> Vec<CardSet> {
        (1..=4).flat_map(|size| hand.combinations(size)).collect()
    }

    fn score_of(cards: &[Card]) -> Option<Score> {
        let clashes = |one: &Card| {
            cards
                .iter()
                .filter(|other| other.rank() == one.rank() || other.suit() == one.suit())
                .count()
        };
        if cards.iter().any(|card| clashes(card) > 1) {
            return None;
        }
        let mut numbers: Vec<i8> = cards.iter().map(|card| -(card.rank().number() as i8)).collect();
        numbers.sort();
        Some([vec![cards.len() as i8], numbers].concat())
    }
}
