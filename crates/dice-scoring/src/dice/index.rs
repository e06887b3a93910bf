//! Numbers the 1,716 possible multisets of dice, fewer dice first, so that a table can hold them all.
//!
//! The *running count* of a face is how many dice show it or a lower one, so these never fall. Adding 0 to 5 to them makes them rise strictly, so they
//! are a combination, and its rank in the combinatorial number system is the index (Knuth, *The Art
//! of Computer Programming*, section 7.2.1.3).

use super::{DIGIT_BITS, DIGIT_MASK};
use crate::{Dice, Face};

/// Where the sets of n dice start, by n. The last entry is where those of seven end.
const STARTS: [usize; 9] = [0, 1, 7, 28, 84, 210, 462, 924, 1716];
const SETS: usize = STARTS[Dice::MAX_LEN as usize + 1];

/// The rank is a sum over the faces, which is looked up in two halves.
const FACES_PER_HALF: usize = 3;
const HALF_BITS: usize = FACES_PER_HALF * DIGIT_BITS as usize;
const HALF_VALUES: usize = 1 << HALF_BITS;

static RANK_OF_LOW_FACES: [u16; HALF_VALUES] = partial_ranks(0);
static RANK_OF_HIGH_FACES: [u16; HALF_VALUES] = partial_ranks(FACES_PER_HALF);

/// Each set by its index. Adding a die to each set of up to six makes them all.
static ALL: [Dice; SETS] = {
    let mut all = [Dice::EMPTY; SETS];
    let mut smaller = 0;
    while smaller < STARTS[Dice::MAX_LEN as usize] {
        let mut face = 0;
        while face < Face::ALL.len() {
            let grown = all[smaller].plus(Dice::of_a_kind(1, Face::ALL[face]));
            all[grown.index()] = grown;
            face += 1;
        }
        smaller += 1;
    }
    all
};

/// The binomial coefficient.
const fn choose(from: usize, take: usize) -> usize {
    match take {
        0 => 1,
        _ if take > from => 0,
        _ => choose(from - 1, take - 1) * from / take,
    }
}

/// The part of the rank that three faces give, for each value of their running counts.
const fn partial_ranks(first_face: usize) -> [u16; HALF_VALUES] {
    let mut ranks = [0; HALF_VALUES];
    let mut counts = 0;
    while counts < HALF_VALUES {
        let mut digit = 0;
        while digit < FACES_PER_HALF {
            let face = first_face + digit;
            let running_count = (counts >> (digit * DIGIT_BITS as usize)) & DIGIT_MASK as usize;
            ranks[counts] += choose(running_count + face, face + 1) as u16;
            digit += 1;
        }
        counts += 1;
    }
    ranks
}

impl Dice {
    #[inline]
    pub(crate) const fn index(self) -> usize {
        let counts = self.running_counts() as usize;
        let low = RANK_OF_LOW_FACES[counts % HALF_VALUES];
        let high = RANK_OF_HIGH_FACES[counts / HALF_VALUES];
        low as usize + high as usize
    }

    /// Every set of at most `count` dice, by index.
    pub(crate) fn all_up_to(count: u8) -> &'static [Self] {
        &ALL[..STARTS[usize::from(count) + 1]]
    }

    /// Every set of `count` dice.
    pub(crate) fn all(count: u8) -> &'static [Self] {
        &Self::all_up_to(count)[STARTS[usize::from(count)]..]
    }

    /// In how many of the equally likely throws these dice come up: the multinomial coefficient.
    pub(crate) fn ways(self) -> u32 {
        let mut ways = 1;
        let mut placed = 0;
        for face in Face::ALL {
            let count = usize::from(self.count(face));
            placed += count;
            ways *= choose(placed, count) as u32;
        }
        ways
    }
}
