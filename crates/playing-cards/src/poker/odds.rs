//! The short way to the odds of known hold'em hands.

use alloc::vec::Vec;

use tabletop_common::SeededRng;

use super::{CardsError, EquityError, Hand, Holdem, MAX_PLAYERS, Spot, Variant};
use crate::RepeatedCard;

const HOLE_CARDS: usize = Holdem::USUAL_HAND_SIZE;
const BOARD_CARDS: usize = *Holdem::BOARD_SIZES.end();

/// How a hold'em hand ends over every board that can still come. The lists are by player.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Odds {
    /// The number of boards.
    pub boards: u32,
    /// The boards won alone.
    pub wins: Vec<u32>,
    /// The boards shared with other winners.
    pub ties: Vec<u32>,
    /// The expected share of the pot, from 0 to 1, with ties split evenly.
    pub equity: Vec<f64>,
}

/// Why cards are not a hand of hold'em.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// There are this many players.
    #[error("odds are for 2 to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// A player has these cards, which are not two.
    #[error("a player holds {HOLE_CARDS} cards, not {count}: {0:?}", count = .0.len())]
    HoleCards(Hand),
    /// The board has this many cards.
    #[error("a board has at most {BOARD_CARDS} cards, not {0}")]
    Board(usize),
    /// A card is on the table twice.
    #[error(transparent)]
    Repeated(#[from] RepeatedCard),
}

/// The exact hold'em odds of `players`, over every way to complete the `board`. A [`Spot`] takes ranges, dead
/// cards and other games too.
///
/// ```
/// use playing_cards::poker::odds;
///
/// let turn = odds(&["As Ad".parse()?, "Ks Kd".parse()?], "2c 7h 9d Jc".parse()?)?;
/// assert_eq!((turn.boards, turn.wins), (44, vec![42, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless there are 2 to 10 players of two cards each, at most five cards on the board, and no
/// card twice.
pub fn odds(players: &[Hand], board: Hand) -> Result<Odds, OddsError> {
    let spot = Spot { board, ..Spot::new(Holdem, players.iter().copied()) };
    let exact = spot.equity(&mut SeededRng::new(0)).map_err(|error| match error {
        EquityError::Players(count) => OddsError::Players(count),
        EquityError::Cards(CardsError::HandSize { hand, .. }) => OddsError::HoleCards(hand),
        EquityError::Cards(CardsError::BoardSize { found, .. }) => OddsError::Board(found),
        EquityError::Cards(CardsError::Repeated(repeated)) => repeated.into(),
        error => unreachable!("disjoint hold'em hands can be dealt: {error}"),
    })?;
    let whole = |counts: Vec<f64>| counts.into_iter().map(|count| count as u32).collect();
    Ok(Odds {
        boards: exact.showdowns as u32,
        wins: whole(exact.wins),
        ties: whole(exact.ties),
        equity: exact.equity,
    })
}
