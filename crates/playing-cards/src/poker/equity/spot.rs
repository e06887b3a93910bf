//! The question and the answer.

use alloc::vec::Vec;

use tabletop_common::Rng;

use super::{Calculation, EquityError, Method};
use crate::{
    CardSet,
    poker::{Hand, Range, Variant},
};

/// The most players that odds are for.
pub const MAX_PLAYERS: usize = 10;

/// Players with hands or ranges, a board and dead cards, as plain data to edit.
///
/// Every deal of hands that share no card counts by the product of their weights, and every way to deal the rest alike.
///
/// ```
/// use playing_cards::SeededRng;
/// use playing_cards::poker::{Holdem, Range, Spot};
///
/// let players: [Range; 2] = ["AhKh".parse()?, "QQ+, AK".parse()?];
/// let spot = Spot { board: "Qh 7h 2c".parse()?, ..Spot::new(Holdem, players) };
/// let odds = spot.equity(&mut SeededRng::new(1))?;
/// assert!(odds.is_exact() && odds.equity[0] > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spot<V> {
    /// The game.
    pub variant: V,
    /// What each player may hold. In a game without a board, these are its cards so far, and it is dealt the rest.
    pub players: Vec<Range>,
    /// The board so far.
    pub board: Hand,
    /// Cards that are out of the deck.
    pub dead: CardSet,
    /// How many cards a player who is still to be dealt some ends with. By default it is the game's
    /// [usual size](Variant::USUAL_HAND_SIZE), or that of the largest hand.
    pub hand_size: Option<usize>,
}

/// How a [`Spot`] ends. The lists are by player.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Equity {
    /// The expected share of the pot, from 0 to 1.
    pub equity: Vec<f64>,
    /// The showdowns that were counted. In exact odds, each counts by the weights of its hands.
    pub showdowns: f64,
    /// Those in which the player takes the whole pot.
    pub wins: Vec<f64>,
    /// Those in which it takes a part.
    pub ties: Vec<f64>,
    /// How far `equity` can be trusted.
    pub accuracy: Accuracy,
}

/// Whether odds are exact or sampled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Accuracy {
    /// Every showdown was counted.
    Exact,
    /// Random showdowns were counted.
    Sampled {
        /// The largest among the players. An equity is within twice this of the truth, 19 times in 20.
        standard_error: f64,
    },
}

impl Equity {
    /// Whether every showdown was counted.
    pub fn is_exact(&self) -> bool {
        self.accuracy == Accuracy::Exact
    }
}

impl<V: Variant> Spot<V> {
    /// A spot with no board and no dead cards. Each player is a [`Range`] or a [`Hand`].
    pub fn new(variant: V, players: impl IntoIterator<Item = impl Into<Range>>) -> Self {
        let players = players.into_iter().map(Into::into).collect();
        Self { variant, players, board: Hand::EMPTY, dead: CardSet::EMPTY, hand_size: None }
    }

    /// The odds, by the default [`Method`]: exact where that is quick, and otherwise sampled from `rng`.
    ///
    /// # Errors
    /// As [`calculation`](Self::calculation).
    pub fn equity(&self, rng: &mut (impl Rng + ?Sized)) -> Result<Equity, EquityError> {
        Ok(self.calculation(Method::default())?.run(rng))
    }

    /// Checks the spot and plans the work, to watch, stop or split it.
    ///
    /// # Errors
    /// If there are not 2 to 10 players, the cards are not those of this game, no deal is possible, or `method`
    /// asks for too much.
    pub fn calculation(&self, method: Method) -> Result<Calculation<V>, EquityError> {
        Calculation::new(self, method)
    }
}
