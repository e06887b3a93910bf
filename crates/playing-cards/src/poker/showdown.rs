//! Who wins, written once for every game.

use alloc::{vec, vec::Vec};

use super::{Board, CardsError, Hand, HandError, High, Holdem, Variant, hand::disjoint_union};
use crate::{CardSet, RepeatedCard, TooManyCards};

/// Who won a pot. The places count from 0, in the order in which the players were given.
///
/// ```
/// use playing_cards::poker::{Omaha8, Variant};
///
/// let players = ["Ah 2h Kc Kd".parse()?, "As 2s Qc Jd".parse()?];
/// let showdown = Omaha8.showdown(&players, "3c 5d 8h Ks 9c".parse()?)?;
/// assert_eq!((showdown.winners, showdown.low_winners), (vec![0], vec![0, 1]));
/// assert_eq!(showdown.shares, [0.75, 0.25]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Showdown {
    /// All who have the best hand: the best high, in a game with a low half.
    pub winners: Vec<usize>,
    /// All who have the best low. It is empty if the game has no low half, or nobody qualifies.
    pub low_winners: Vec<usize>,
    /// Each player's share of the pot, from 0 to 1.
    pub shares: Vec<f64>,
}

/// The next cards that would help a hand which is behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Outs {
    /// With one of these it would take the whole pot.
    pub wins: CardSet,
    /// With one of these it would share the pot.
    pub ties: CardSet,
}

/// A bit for each player. Each holds a card, so there are fewer than 64.
pub(super) type Places = u64;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Winners {
    pub(super) high: Places,
    /// Who takes the other half of the pot. With no low, they are the same as `high`.
    pub(super) low: Places,
}

impl Winners {
    #[inline(always)]
    pub(super) fn of<V: Variant>(players: &[Hand], board: &V::BoardPart) -> Self {
        Self::by::<V>(players, board, V::score)
    }

    #[inline(always)]
    pub(super) fn by<V: Variant>(
        players: &[Hand],
        board: &V::BoardPart,
        score: impl Fn(Hand, &V::BoardPart) -> u32,
    ) -> Self {
        let (high, _) = leaders(players, |hand| score(hand, board));
        if !V::HAS_LOW {
            return Self { high, low: high };
        }
        let (low, best_low) = leaders(players, |hand| V::low_score(hand, board));
        Self { high, low: if best_low > 0 { low } else { high } }
    }

    #[inline]
    pub(super) fn all(self) -> Places {
        self.high | self.low
    }
}

/// All who have the best score, and that score.
#[inline(always)]
fn leaders(players: &[Hand], score: impl Fn(Hand) -> u32) -> (Places, u32) {
    let mut best = 0;
    let mut leaders: Places = 0;
    for (place, &hand) in players.iter().enumerate() {
        let score = score(hand);
        // A better hand clears the set, and one that is no worse joins it. This has no branch to mispredict.
        leaders = core::hint::select_unpredictable(score > best, 0, leaders);
        leaders |= Places::from(score >= best) << place;
        best = best.max(score);
    }
    (leaders, best)
}

pub(super) fn places(mut set: Places) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(place)
    })
}

impl<V: Variant> Board<V> {
    /// Who of `players` wins on this board.
    ///
    /// # Errors
    /// If this game has no such hands, or a card is on the table twice.
    pub fn showdown(&self, players: &[Hand]) -> Result<Showdown, CardsError> {
        self.check_all(players)?;
        let Winners { high, low } = Winners::of::<V>(players, &self.part);
        let mut shares = vec![0.0; players.len()];
        for half in [high, low] {
            for place in places(half) {
                shares[place] += 0.5 / f64::from(half.count_ones());
            }
        }
        let low_winners = places(low).filter(|&place| V::low_score(players[place], &self.part) > 0);
        Ok(Showdown { winners: places(high).collect(), low_winners: low_winners.collect(), shares })
    }

    /// The outs of each of `players`: the cards that would give it a share of the pot if they came next on the
    /// board. A hand that has a share now has no outs, and nor has any once the board is full.
    ///
    /// ```
    /// use playing_cards::poker::{Holdem, Variant};
    ///
    /// let players = ["As Ad".parse()?, "Ks Kd".parse()?];
    /// let outs = Holdem.on("2c 7h 9d".parse()?)?.outs(&players, "Kc".parse()?)?;
    /// assert_eq!(outs[1].wins.to_string(), "Kh");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`showdown`](Self::showdown), or if a `dead` card is on the table.
    pub fn outs(&self, players: &[Hand], dead: CardSet) -> Result<Vec<Outs>, CardsError> {
        let unseen = V::DECK - disjoint_union(self.check_all(players)?, dead)?;
        let mut outs = vec![Outs::default(); players.len()];
        if self.cards.len() == *V::BOARD_SIZES.end() {
            return Ok(outs);
        }
        let ahead = Winners::of::<V>(players, &self.part).all();
        for card in unseen {
            let next_board = V::board_part(self.cards.plus(card.into()));
            let winners = Winners::of::<V>(players, &next_board).all();
            for place in places(winners & !ahead) {
                let Outs { wins, ties } = &mut outs[place];
                if winners.count_ones() == 1 {
                    wins.insert(card)
                } else {
                    ties.insert(card)
                };
            }
        }
        Ok(outs)
    }

    /// Gives all cards on the table.
    fn check_all(&self, players: &[Hand]) -> Result<CardSet, CardsError> {
        for &hand in players {
            self.check(hand)?;
        }
        Ok(cards_in_play(players, self.cards)?)
    }
}

/// The places in `players` of all who have the best high hand with the `board`. For stud and draw games,
/// the board is [`Hand::EMPTY`]. [`Variant::showdown`] does this for every game.
///
/// ```
/// use playing_cards::poker::showdown;
///
/// let players = ["Ah 2c".parse()?, "Kh Qc".parse()?, "Ad 3c".parse()?];
/// assert_eq!(showdown(&players, "As 9d 9c Js 7h".parse()?)?, [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a card is on the table twice, the board has more than five cards, or a player has none. With a board, also if
/// a player does not hold two: games such as Omaha limit which of them count.
pub fn showdown(players: &[Hand], board: Hand) -> Result<Vec<usize>, HandError> {
    let result = if board.is_empty() {
        High.showdown(players, board)
    } else {
        Holdem.showdown(players, board)
    };
    result.map(|showdown| showdown.winners).map_err(|error| match error {
        CardsError::Repeated(repeated) => repeated.into(),
        CardsError::HandSize { hand, .. } => HandError::HoleCards(hand),
        CardsError::BoardSize { allowed, .. } => TooManyCards { max: *allowed.end() }.into(),
        CardsError::NotInDeck { .. } => unreachable!("both games use the full deck"),
    })
}

/// All cards on the table, if they all differ.
fn cards_in_play(players: &[Hand], board: Hand) -> Result<CardSet, RepeatedCard> {
    players.iter().try_fold(board.cards(), |seen, player| disjoint_union(seen, player.cards()))
}
