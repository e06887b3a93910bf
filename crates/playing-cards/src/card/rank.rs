use core::cmp::Ordering;

tabletop_common::named_enum! {
    /// The rank of a card. `Ord` puts the ace lowest; [`Rank::cmp_ace_high`] puts it highest.
    ///
    /// `Queen`, `Q` and `q` all parse, as do `10` and `T`.
    ///
    /// ```
    /// use playing_cards::Rank;
    ///
    /// assert_eq!((Rank::Queen.number(), Rank::Queen.next()), (12, Some(Rank::King)));
    /// assert!(Rank::Ace < Rank::King && Rank::Ace.cmp_ace_high(Rank::King).is_gt());
    /// ```
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Rank: "rank", or super::parse::lone_rank {
        Ace = "Ace",
        Two = "Two",
        Three = "Three",
        Four = "Four",
        Five = "Five",
        Six = "Six",
        Seven = "Seven",
        Eight = "Eight",
        Nine = "Nine",
        Ten = "Ten",
        Jack = "Jack",
        Queen = "Queen",
        King = "King",
    }
}

impl Rank {
    /// Its number, from 1 for the ace to 13 for the king.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The rank with this number, if it is from 1 to 13.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=13 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// The rank above, or `None` for the king.
    pub const fn next(self) -> Option<Self> {
        Self::from_number(self.number() + 1)
    }

    /// The rank below, or `None` for the ace.
    pub const fn previous(self) -> Option<Self> {
        Self::from_number(self.number() - 1)
    }

    /// Compares with the ace above the king.
    pub fn cmp_ace_high(self, other: Self) -> Ordering {
        self.ace_high_index().cmp(&other.ace_high_index())
    }

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize] as char
    }

    /// From 0 for the two to 12 for the ace.
    pub(crate) const fn ace_high_index(self) -> u8 {
        match self {
            Self::Ace => Self::King as u8,
            _ => self as u8 - 1,
        }
    }
}
