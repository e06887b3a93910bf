/// The cards that a field needs for 1, 2, 3 and 4 coins. A 0 is an amount that is never paid.
///
/// ```
/// use bohnanza_core::Beanometer;
///
/// let garden = Beanometer::try_from([0, 2, 3, 0])?;
/// assert_eq!([1, 2, 6].map(|cards| garden.coins(cards)), [0, 2, 3]);
/// # Ok::<(), bohnanza_core::BeanometerError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "[u8; 4]", into = "[u8; 4]"))]
pub struct Beanometer {
    pub(super) cards_needed: [u8; 4],
}

/// Why four numbers are not a [`Beanometer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BeanometerError {
    /// The cards for this many coins are not more than those for a smaller payout.
    #[error("a beanometer must rise, but {0} coins need no more cards than fewer do")]
    Falls(u8),
    /// This many coins would be paid for fewer cards. That cannot be, because each coin is a harvested card.
    #[error("{0} coins need at least {0} cards")]
    TooFewCards(u8),
}

impl Beanometer {
    /// The coins for a harvest of `cards`.
    #[inline]
    pub fn coins(self, cards: u8) -> u8 {
        let paid = |coins: u8| {
            // A 0 wraps to 255, which no field exceeds. So it needs no branch of its own.
            let too_few = self.cards_needed[usize::from(coins) - 1].wrapping_sub(1);
            u8::from(cards > too_few) * coins
        };
        paid(1).max(paid(2)).max(paid(3)).max(paid(4))
    }

    /// Each amount that is paid, lowest first, as `(cards, coins)`.
    #[inline]
    pub fn steps(self) -> impl Iterator<Item = (u8, u8)> {
        self.cards_needed.into_iter().zip(1..=4).filter(|&(cards, _)| cards > 0)
    }

    /// The first of [`steps`](Self::steps) that a field of `cards` has not reached.
    #[inline]
    pub fn next_step(self, cards: u8) -> Option<(u8, u8)> {
        self.steps().find(|&(needed, _)| needed > cards)
    }
}

impl TryFrom<[u8; 4]> for Beanometer {
    type Error = BeanometerError;

    fn try_from(cards_needed: [u8; 4]) -> Result<Self, BeanometerError> {
        let beanometer = Self { cards_needed };
        let mut cards_for_fewer_coins = 0;
        for (cards, coins) in beanometer.steps() {
            if cards < coins {
                return Err(BeanometerError::TooFewCards(coins));
            }
            if cards <= cards_for_fewer_coins {
                return Err(BeanometerError::Falls(coins));
            }
            cards_for_fewer_coins = cards;
        }
        Ok(beanometer)
    }
}

impl From<Beanometer> for [u8; 4] {
    fn from(beanometer: Beanometer) -> Self {
        beanometer.cards_needed
    }
}
