use core::iter;

use crate::{Card, CardOrJoker, Color, Deck, Rank, TooManyCards};

tabletop_common::named_enum! {
    /// The cards that come in one box.
    ///
    /// ```
    /// use playing_cards::Pack;
    ///
    /// assert_eq!(Pack::Piquet.deck().len(), 32);
    /// let canasta = Pack::Standard.shoe(2)?.with_jokers(4)?;
    /// assert_eq!(canasta.len(), 108);
    /// # Ok::<(), playing_cards::TooManyCards>(())
    /// ```
    pub enum Pack: "pack" {
        /// All 52 cards.
        Standard = "standard",
        /// 36 cards, Six to King and Ace: durak, jass and short-deck poker.
        Short = "short",
        /// 32 cards, Seven to King and Ace: piquet and skat.
        Piquet = "piquet",
        /// 24 cards, Nine to King and Ace.
        Euchre = "euchre",
        /// 48 cards: each euchre card twice.
        Pinochle = "pinochle",
    }
}

impl Pack {
    /// A new deck of this pack, in ascending order from the top.
    pub fn deck(self) -> Deck {
        self.shoe(1).expect("one pack fits in a deck")
    }

    /// `packs` new decks, one under another.
    ///
    /// # Errors
    /// If that is more than [`MAX_DECK_LEN`](crate::MAX_DECK_LEN) cards.
    pub fn shoe(self, packs: usize) -> Result<Deck, TooManyCards> {
        let lowest = match self {
            Self::Standard => Rank::Two,
            Self::Short => Rank::Six,
            Self::Piquet => Rank::Seven,
            Self::Euchre | Self::Pinochle => Rank::Nine,
        };
        let copies = if self == Self::Pinochle { 2 } else { 1 };
        let cards = Card::ALL.into_iter().filter(|card| card.rank().cmp_ace_high(lowest).is_ge());
        let pack = Deck::from_cards(cards.flat_map(|card| iter::repeat_n(card, copies)))?;
        let mut shoe = Deck::empty();
        for _ in 0..packs {
            shoe.put_underneath(pack.cards())?;
        }
        Ok(shoe)
    }
}

impl Deck {
    /// The same cards with `jokers` jokers underneath, red and black by turns.
    ///
    /// # Errors
    /// If that is more than [`MAX_DECK_LEN`](crate::MAX_DECK_LEN) cards.
    pub fn with_jokers(&self, jokers: usize) -> Result<Deck<CardOrJoker>, TooManyCards> {
        let jokers = Color::ALL.map(CardOrJoker::Joker).into_iter().cycle().take(jokers);
        Deck::from_cards(self.cards().iter().map(|&card| card.into()).chain(jokers))
    }
}
