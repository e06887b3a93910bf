//! Cards in order, and the packs that they come in.

mod pack;
mod storage;

use tabletop_common::{Rng, partial_shuffle, shuffle, up_to};

use self::storage::Storage;
pub use self::{pack::Pack, storage::MAX_DECK_LEN};
use crate::{
    Card, DeckCard, NotEnoughCards, ParseCardsError, TooManyCards,
    list::{List, list_forms},
};

/// Cards in order from the top: a stock, a shoe, a discard pile or a player's hand.
///
/// It may hold duplicates, and up to [`MAX_DECK_LEN`](crate::MAX_DECK_LEN) cards. With up to 64 it
/// never allocates. An operation that fails changes nothing.
///
/// ```
/// use playing_cards::{Deck, SeededRng};
///
/// let mut stock = Deck::new();
/// stock.shuffle(&mut SeededRng::new(7));
/// let mut discards = Deck::empty();
/// discards.put_on_top(stock.draw_many(3)?)?;
/// assert_eq!((stock.len(), discards.len()), (49, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Deck<C = Card> {
    cards: Storage<C>,
}

impl Deck {
    /// The 52 cards in ascending order, with the Ace of Hearts on top.
    #[inline]
    pub const fn new() -> Self {
        Self { cards: Storage::STANDARD }
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: DeckCard> Deck<C> {
    /// A deck with no cards.
    pub fn empty() -> Self {
        Self { cards: Storage::new() }
    }

    /// These cards, with the first on top.
    ///
    /// # Errors
    /// As soon as they are more than [`MAX_DECK_LEN`](crate::MAX_DECK_LEN).
    pub fn from_cards(cards: impl IntoIterator<Item = C>) -> Result<Self, TooManyCards> {
        let mut deck = Self::empty();
        cards.into_iter().try_for_each(|card| deck.put_underneath(&[card]))?;
        Ok(deck)
    }

    /// Its cards, from the top.
    #[inline]
    pub fn cards(&self) -> &[C] {
        &self.cards
    }

    /// The number of cards.
    #[inline]
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// Whether it has no cards.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// The top card, which stays there.
    #[inline]
    #[must_use]
    pub fn peek(&self) -> Option<C> {
        self.cards.first().copied()
    }

    /// Takes the top card.
    #[inline]
    #[must_use = "the card has left the deck; to burn it, write `let _ =`"]
    pub fn draw(&mut self) -> Option<C> {
        self.cards.take(1).map(|taken| taken[0])
    }

    /// Takes the top `count` cards.
    ///
    /// # Errors
    /// If it holds fewer.
    #[inline]
    pub fn draw_many(&mut self, count: usize) -> Result<&[C], NotEnoughCards> {
        let held = self.len();
        self.cards.take(count).ok_or(NotEnoughCards { wanted: count, held })
    }

    /// Takes any card, each equally likely. The others keep their order.
    #[must_use = "the card has left the deck"]
    pub fn draw_random(&mut self, rng: &mut (impl Rng + ?Sized)) -> Option<C> {
        let last = self.len().checked_sub(1)?;
        self.draw_at(up_to(rng, last as u32) as usize)
    }

    /// Takes `count` cards as random as those of a shuffled deck, at the cost of those alone.
    /// The others end up neither in their old order nor shuffled.
    ///
    /// # Errors
    /// If it holds fewer.
    #[inline(always)] // With a new deck and a constant count, the compiler can then unroll the loop.
    pub fn draw_shuffled(
        &mut self,
        rng: &mut (impl Rng + ?Sized),
        count: usize,
    ) -> Result<&[C], NotEnoughCards> {
        self.require(count)?;
        partial_shuffle(rng, &mut self.cards, count);
        self.draw_many(count)
    }

    /// Deals `each` cards to each of `hands` hands, one at a time round the table. A hand's first
    /// card is its top. The cards leave the deck whether or not the hands are read.
    ///
    /// # Errors
    /// If it holds fewer than all the hands need.
    pub fn deal(
        &mut self,
        hands: u8,
        each: usize,
    ) -> Result<impl ExactSizeIterator<Item = Self>, NotEnoughCards> {
        let hands = usize::from(hands);
        let dealt = self.draw_many(hands.saturating_mul(each))?;
        Ok((0..hands).map(move |hand| {
            Self::from_cards((0..each).map(|round| dealt[round * hands + hand]))
                .expect("a hand is no larger than its deck")
        }))
    }

    /// Takes out the topmost copy of `card`, and says whether there was one.
    pub fn remove(&mut self, card: C) -> bool {
        let Some(at) = self.cards.iter().position(|&held| held == card) else { return false };
        self.draw_at(at).is_some()
    }

    /// Puts `cards` on top, with the first of them topmost. This undoes [`Deck::draw_many`].
    ///
    /// # Errors
    /// If the deck would pass [`MAX_DECK_LEN`](crate::MAX_DECK_LEN).
    #[inline]
    pub fn put_on_top(&mut self, cards: &[C]) -> Result<(), TooManyCards> {
        self.cards.add(cards, &[])
    }

    /// Puts `cards` underneath, with the last of them at the bottom.
    ///
    /// # Errors
    /// If the deck would pass [`MAX_DECK_LEN`](crate::MAX_DECK_LEN).
    #[inline]
    pub fn put_underneath(&mut self, cards: &[C]) -> Result<(), TooManyCards> {
        self.cards.add(&[], cards)
    }

    /// Moves the top `count` cards underneath.
    ///
    /// # Errors
    /// If it holds fewer.
    pub fn cut(&mut self, count: usize) -> Result<(), NotEnoughCards> {
        self.require(count)?;
        self.cards.rotate_left(count);
        Ok(())
    }

    /// Makes every order equally likely. The same random words give the same order in every release.
    #[inline]
    pub fn shuffle(&mut self, rng: &mut (impl Rng + ?Sized)) {
        shuffle(rng, &mut self.cards);
    }

    /// Sorts by suit, then rank, as a new deck is. Jokers go last.
    pub fn sort_by_suit(&mut self) {
        self.cards.sort_unstable();
    }

    /// Sorts by rank with aces low, then suit. Jokers go last.
    pub fn sort_by_rank(&mut self) {
        self.cards.sort_unstable_by_key(|&held| {
            let rank = held.into().card().map_or(u8::MAX, |card| card.rank().number());
            (rank, held)
        });
    }

    #[inline]
    fn require(&self, wanted: usize) -> Result<(), NotEnoughCards> {
        let held = self.len();
        if wanted <= held { Ok(()) } else { Err(NotEnoughCards { wanted, held }) }
    }

    fn draw_at(&mut self, at: usize) -> Option<C> {
        // Moves the card to the top, and those that were above it one down.
        self.cards.get_mut(..=at)?.rotate_right(1);
        self.draw()
    }
}

impl<C: DeckCard> List for Deck<C> {
    type Card = C;

    fn empty() -> Self {
        Self::empty()
    }

    fn add(&mut self, card: C) -> Result<(), ParseCardsError> {
        Ok(self.put_underneath(&[card])?)
    }

    fn items(&self) -> impl ExactSizeIterator<Item = C> {
        self.cards.iter().copied()
    }
}

list_forms!(Deck<C>, C);
