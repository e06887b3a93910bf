use alloc::vec;

use tabletop_common::{SeatCountError, named_enum};

use crate::{Bean, BeanRule, BohnanzaGame, Rules, RulesError, TieBreak, Variant};

named_enum! {
    /// A published rule set.
    ///
    /// ```
    /// use bohnanza_core::Preset;
    ///
    /// assert_eq!("Rio Grande".parse(), Ok(Preset::RioGrande));
    /// assert_eq!(Preset::Amigo.rules(3)?.fields, 3);
    /// # Ok::<(), bohnanza_core::RulesError>(())
    /// ```
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// Two fields and a third to buy, for 3 to 7 seats.
        #[default]
        Standard = "standard",
        /// The current Amigo edition, for 3 to 5 seats: no field is sold.
        Amigo = "amigo",
        /// The Rio Grande edition, for 3 to 7 seats, with larger decks.
        RioGrande = "rio-grande",
        /// The game for two of the Rio Grande edition.
        Duel = "duel",
    }
}

impl Preset {
    /// Its rules for `seats`, to read or to change. Beans that it leaves out have a count of 0.
    ///
    /// # Errors
    /// If it is not for that many seats.
    pub fn rules(self, seats: u8) -> Result<Rules, RulesError> {
        let seat_counts = match self {
            Self::Standard | Self::RioGrande => 3..=7,
            Self::Amigo => 3..=5,
            Self::Duel => 2..=2,
        };
        SeatCountError::check(seats, seat_counts)?;
        let left_out: &[Bean] = match (self, seats) {
            (Self::Duel, _) | (_, 6..) => &[Bean::Garden, Bean::Cocoa],
            (Self::RioGrande, 3) => &[Bean::Cocoa],
            (Self::RioGrande, _) => &[Bean::Coffee],
            _ => &[Bean::Coffee, Bean::Wax, Bean::Cocoa],
        };
        let beans = Bean::ALL.map(|bean| {
            let count = if left_out.contains(&bean) { 0 } else { bean.cards() };
            (bean, BeanRule { count, beanometer: bean.beanometer() })
        });
        let usual = Rules {
            variant: Variant::Trading,
            starting_hands: vec![5],
            fields: 2,
            third_field_price: 3,
            face_up: 2,
            draw: 3,
            run_outs: 3,
            tie_break: match self {
                Self::Standard | Self::Amigo => TieBreak::LatestSeat,
                Self::RioGrande | Self::Duel => TieBreak::MostHandCards,
            },
            offer_limit: 30,
            beans: beans.into(),
        };
        Ok(match (self, seats) {
            (Self::Amigo, 3) => Rules { fields: 3, third_field_price: 0, ..usual },
            (Self::Amigo, _) => Rules { third_field_price: 0, ..usual },
            (Self::RioGrande, 3) => Rules { fields: 3, third_field_price: 0, run_outs: 2, ..usual },
            (Self::RioGrande, 6..) => {
                Rules { starting_hands: vec![3, 4, 5, 6], third_field_price: 2, draw: 4, ..usual }
            }
            (Self::Duel, _) => {
                Rules { variant: Variant::Duel, face_up: 3, draw: 2, run_outs: 1, ..usual }
            }
            _ => usual,
        })
    }

    /// A game of it for `seats`.
    ///
    /// # Errors
    /// If it is not for that many seats.
    pub fn game(self, seats: u8) -> Result<BohnanzaGame, RulesError> {
        BohnanzaGame::new(self.rules(seats)?, seats)
    }
}
