tabletop_common::named_enum! {
    /// The suit of a card. `Hearts`, `h` and `♥` all parse.
    ///
    /// ```
    /// use playing_cards::{Color, Suit};
    ///
    /// assert_eq!("hearts".parse::<Suit>().map(Suit::color), Ok(Color::Red));
    /// ```
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Suit: "suit", or super::parse::lone_suit {
        Hearts = "Hearts",
        Diamonds = "Diamonds",
        Spades = "Spades",
        Clubs = "Clubs",
    }
}

tabletop_common::named_enum! {
    /// The colour of a suit or a joker.
    pub enum Color: "colour" {
        /// Hearts and diamonds.
        Red = "Red",
        /// Spades and clubs.
        Black = "Black",
    }
}

impl Suit {
    /// Its colour.
    pub const fn color(self) -> Color {
        match self {
            Self::Hearts | Self::Diamonds => Color::Red,
            Self::Spades | Self::Clubs => Color::Black,
        }
    }

    /// One of `hdsc`.
    pub const fn letter(self) -> char {
        ['h', 'd', 's', 'c'][self as usize]
    }

    /// One of `♥♦♠♣`.
    pub const fn symbol(self) -> char {
        ['♥', '♦', '♠', '♣'][self as usize]
    }

    pub(crate) const fn outline(self) -> char {
        ['♡', '♢', '♤', '♧'][self as usize]
    }
}
