//! Dice as values.

mod face;
mod index;
mod text;

use core::{cmp::Ordering, iter};

use tabletop_common::{Rng, up_to};

pub use self::{face::Face, text::ParseDiceError};

const SIDES: u32 = 6;
/// The bits of an octal digit.
const DIGIT_BITS: u32 = 3;
const DIGIT_MASK: u32 = 0o7;
/// A 1 in the digit of each face.
const EACH_DIGIT: u32 = 0o111_111;

/// Up to seven dice, in no order: how many show each face.
///
/// `1,1,5`, `1 1 5`, `1;1;5`, `115`, `[1, 1, 5]` and `⚀⚀⚄` all parse to the same dice. The serde
/// form is a list of numbers.
///
/// ```
/// use dice_scoring::{Dice, Face};
///
/// let dice: Dice = "5 1 1".parse()?;
/// assert_eq!((dice.len(), dice.count(Face::One)), (3, 2));
/// assert_eq!(dice.to_string(), "1,1,5");
/// # Ok::<(), dice_scoring::ParseDiceError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    /// An octal digit for each face, ones lowest. The digits add up to at most 7, so none carries.
    counts: u32,
}

/// More dice than there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} dice are too many: the most here is {max}")]
pub struct TooManyDice {
    /// The number given.
    pub found: usize,
    /// The most that are allowed.
    pub max: u8,
}

impl Dice {
    /// The most dice in a throw.
    pub const MAX_LEN: u8 = 7;
    /// No dice.
    pub const EMPTY: Self = Self { counts: 0 };
    pub(crate) const ONE_TO_SIX: Self = Self { counts: EACH_DIGIT };

    /// The dice that show `faces`.
    ///
    /// # Errors
    /// If there are more than [`Dice::MAX_LEN`].
    #[inline]
    pub fn new(faces: &[Face]) -> Result<Self, TooManyDice> {
        check_count(faces.len())?;
        Ok(faces.iter().fold(Self::EMPTY, |dice, &face| dice.plus(Self::of_a_kind(1, face))))
    }

    /// Throws `count` dice.
    ///
    /// # Errors
    /// If `count` is above [`Dice::MAX_LEN`].
    #[inline]
    pub fn throw(rng: &mut (impl Rng + ?Sized), count: u8) -> Result<Self, TooManyDice> {
        check_count(count.into())?;
        Ok(Self::throw_hand(rng, count))
    }

    /// Draws the number of one of the equally likely throws. Its digits in base 6 are the faces, and
    /// they are looked up four at a time.
    #[inline]
    pub(crate) fn throw_hand(rng: &mut (impl Rng + ?Sized), count: u8) -> Self {
        const DIGITS_LOOKED_UP: u32 = 8;
        let number = up_to(rng, Self::throws(count) - 1) as usize;
        let low_four = FOUR_DICE[number % FOUR_DICE.len()];
        let high_four = FOUR_DICE[number / FOUR_DICE.len()];
        // The leading zeros of the number were counted as ones.
        let surplus_ones = DIGITS_LOOKED_UP - u32::from(count);
        Self { counts: low_four + high_four - surplus_ones }
    }

    /// The number of equally likely throws of `count` dice, for up to [`Dice::MAX_LEN`].
    #[inline]
    pub(crate) const fn throws(count: u8) -> u32 {
        const POWERS_OF_SIX: [u32; 8] = [1, 6, 36, 216, 1296, 7776, 46_656, 279_936];
        POWERS_OF_SIX[count as usize]
    }

    /// The number of dice.
    #[inline]
    pub const fn len(self) -> u8 {
        (self.running_counts() >> Face::Six.shift()) as u8
    }

    /// Whether there are no dice.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.counts == 0
    }

    /// How many show `face`.
    #[inline]
    pub const fn count(self, face: Face) -> u8 {
        ((self.counts >> face.shift()) & DIGIT_MASK) as u8
    }

    /// The face of each die, lowest first.
    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().flat_map(move |face| iter::repeat_n(face, self.count(face).into()))
    }

    /// What is left when `some` are taken away, or `None` if they are not all among these.
    #[inline]
    #[must_use]
    pub const fn without(self, some: Self) -> Option<Self> {
        let rest = self.counts.wrapping_sub(some.counts);
        // A face of which there are too few borrows from the next digit, and flips its lowest bit.
        let borrows = (self.counts ^ some.counts ^ rest) & (EACH_DIGIT << DIGIT_BITS);
        if borrows == 0 { Some(Self { counts: rest }) } else { None }
    }

    #[inline]
    pub(crate) const fn of_a_kind(count: u8, face: Face) -> Self {
        Self { counts: (count as u32) << face.shift() }
    }

    /// Both together, which must be at most [`Dice::MAX_LEN`].
    #[inline]
    pub(crate) const fn plus(self, more: Self) -> Self {
        debug_assert!(self.len() + more.len() <= Self::MAX_LEN);
        Self { counts: self.counts + more.counts }
    }

    /// An octal digit for each face: how many dice show it or a lower one.
    #[inline]
    const fn running_counts(self) -> u32 {
        self.counts.wrapping_mul(EACH_DIGIT) & (EACH_DIGIT * DIGIT_MASK)
    }

    /// Every way to split these dice in two parts that are not empty: a selection, and the rest.
    pub(crate) fn splits(self) -> impl Iterator<Item = (Self, Self)> {
        // Counts down like an odometer. The lowest digit that is not 0 goes down by one, and the
        // digits below it go back up to their counts in `self`.
        let mut selection = self.counts;
        iter::from_fn(move || {
            if selection == 0 {
                return None;
            }
            let one_die = 1 << (selection.trailing_zeros() / DIGIT_BITS * DIGIT_BITS);
            selection = selection - one_die + (self.counts & (one_die - 1));
            if selection == 0 {
                return None;
            }
            Some((Self { counts: selection }, Self { counts: self.counts - selection }))
        })
    }
}

impl Face {
    /// Where its digit is in [`Dice`].
    #[inline]
    const fn shift(self) -> u32 {
        DIGIT_BITS * self as u32
    }
}

/// The counts of the faces, for each number that has four digits in base 6.
static FOUR_DICE: [u32; Dice::throws(4) as usize] = {
    let mut table = [0; Dice::throws(4) as usize];
    let mut number = 0;
    while number < table.len() {
        let mut die = 0;
        while die < 4 {
            let digit = number as u32 / Dice::throws(die) % SIDES;
            table[number] += 1 << Face::ALL[digit as usize].shift();
            die += 1;
        }
        number += 1;
    }
    table
};

#[inline]
fn check_count(found: usize) -> Result<(), TooManyDice> {
    if found <= Dice::MAX_LEN.into() {
        Ok(())
    } else {
        Err(TooManyDice { found, max: Dice::MAX_LEN })
    }
}

/// Fewer dice come first, then those whose highest faces are lower.
impl Ord for Dice {
    fn cmp(&self, other: &Self) -> Ordering {
        self.len().cmp(&other.len()).then(other.running_counts().cmp(&self.running_counts()))
    }
}

impl PartialOrd for Dice {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
