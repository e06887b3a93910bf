use tabletop_common::named_enum;

use super::beanometer::Beanometer;

named_enum! {
    /// A kind of card. The figures here are the printed ones; [`Rules`](crate::Rules) can change them.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Bean: "bean" {
        Coffee = "Coffee",
        Wax = "Wax",
        Blue = "Blue",
        Chili = "Chili",
        Stink = "Stink",
        Green = "Green",
        Soy = "Soy",
        BlackEyed = "Black-eyed",
        Red = "Red",
        Garden = "Garden",
        Cocoa = "Cocoa",
    }
}

/// What is printed on the cards of one bean.
struct Printed {
    cards: u8,
    /// The cards that a field needs for 1, 2, 3 and 4 coins.
    cards_needed: [u8; 4],
}

impl Bean {
    /// The table of beans. A new bean needs only its name above and a row here.
    const fn printed(self) -> Printed {
        let (cards, cards_needed) = match self {
            Self::Coffee => (24, [4, 7, 10, 12]),
            Self::Wax => (22, [4, 7, 9, 11]),
            Self::Blue => (20, [4, 6, 8, 10]),
            Self::Chili => (18, [3, 6, 8, 9]),
            Self::Stink => (16, [3, 5, 7, 8]),
            Self::Green => (14, [3, 5, 6, 7]),
            Self::Soy => (12, [2, 4, 6, 7]),
            Self::BlackEyed => (10, [2, 4, 5, 6]),
            Self::Red => (8, [2, 3, 4, 5]),
            Self::Garden => (6, [0, 2, 3, 0]),
            Self::Cocoa => (4, [0, 2, 3, 4]),
        };
        Printed { cards, cards_needed }
    }

    /// How many of it a full deck holds.
    pub const fn cards(self) -> u8 {
        self.printed().cards
    }

    /// What a field of it pays.
    pub const fn beanometer(self) -> Beanometer {
        Beanometer { cards_needed: self.printed().cards_needed }
    }

    /// The coins for a harvest of `cards`.
    ///
    /// ```
    /// assert_eq!(bohnanza_core::Bean::Red.coins(5), 4);
    /// ```
    #[inline]
    pub fn coins(self, cards: u8) -> u8 {
        self.beanometer().coins(cards)
    }
}
