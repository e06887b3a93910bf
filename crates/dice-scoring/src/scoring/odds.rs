use core::fmt;

use crate::{Dice, Points, Scoring, TooManyDice, play::TRIPLE};

/// An exact chance: so many `ways` out of so many equally likely `throws`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The throws in which it happens.
    pub ways: u32,
    /// All throws: 6 to the power of the dice.
    pub throws: u32,
}

impl Odds {
    /// The chance, from 0 to 1.
    pub fn chance(self) -> f64 {
        f64::from(self.ways) / f64::from(self.throws)
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.ways, self.throws)
    }
}

impl Scoring {
    /// The odds that a throw of `count` dice is a bust.
    ///
    /// ```
    /// let odds = dice_scoring::Preset::Farkle.scoring().bust_odds(6)?;
    /// assert_eq!(odds.to_string(), "1080/46656");
    /// # Ok::<(), dice_scoring::TooManyDice>(())
    /// ```
    ///
    /// # Errors
    /// If that is more than a full hand.
    pub fn bust_odds(&self, count: u8) -> Result<Odds, TooManyDice> {
        self.odds(count, |throw| self.score(throw) == Ok(0) && !self.wins(throw))
    }

    /// The odds that a throw of `count` dice [`wins`](Self::wins) at once.
    ///
    /// # Errors
    /// If that is more than a full hand.
    pub fn winning_odds(&self, count: u8) -> Result<Odds, TooManyDice> {
        self.odds(count, |throw| self.wins(throw))
    }

    fn odds(&self, count: u8, happens: impl Fn(Dice) -> bool) -> Result<Odds, TooManyDice> {
        if count > self.dice() {
            return Err(TooManyDice { found: count.into(), max: self.dice() });
        }
        let throws = Dice::all(count).iter().filter(|&&throw| happens(throw));
        Ok(Odds { ways: throws.map(|throw| throw.ways()).sum(), throws: Dice::throws(count) })
    }

    /// The odds of winning a challenge: that the dice outside a triple show its face.
    pub fn challenge_odds(&self) -> Odds {
        const OTHER_FACES: u32 = 5;
        let count = self.dice().saturating_sub(TRIPLE);
        let throws = Dice::throws(count);
        Odds { ways: throws - OTHER_FACES.pow(count.into()), throws }
    }

    pub(crate) fn outlook(&self, count: u8) -> Outlook {
        let gain = |&throw: &Dice| self.score(throw).unwrap_or(0) * Points::from(throw.ways());
        let gains: Points = Dice::all(count).iter().map(gain).sum();
        let busts = self.bust_odds(count).map_or(0, |odds| odds.ways);
        let throws = f64::from(Dice::throws(count));
        Outlook {
            // Dice that cannot bust count as busting once, so that a turn does end.
            break_even: gains / Points::from(busts.max(1)),
            mean_gain: gains as f64 / throws,
            survival: 1.0 - f64::from(busts) / throws,
        }
    }
}

/// What one more throw of some dice does to a turn that then banks.
pub(crate) struct Outlook {
    /// The turn points from which it loses more than it gains.
    pub(crate) break_even: Points,
    mean_gain: f64,
    survival: f64,
}

impl Outlook {
    /// The mean turn after it, with `points` set aside.
    pub(crate) fn mean_turn(&self, points: Points) -> f64 {
        self.survival * points as f64 + self.mean_gain
    }
}
