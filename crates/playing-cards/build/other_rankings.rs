//! The one definition of each further ranking of five cards, by how it differs from the high one.

use crate::{
    hash::Masks,
    layout::{CATEGORY_STEP, RANKS},
    ranking::{FLUSH, FULL_HOUSE, HIGH_CARD, STRAIGHT, STRAIGHT_FLUSH, rank},
};

const ACE: u16 = 1 << (RANKS - 1);
const NINE: u16 = 1 << 7;
const TWO_TO_FIVE: u16 = 0b1111;
const SIX_TO_NINE: u16 = 0b1111 << 4;

/// A hand under some ranking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked {
    /// The greater wins.
    order: u32,
    /// Its category and ranks, in the format of a high strength.
    pub(crate) face: u32,
}

struct Face {
    category: u16,
    major: u16,
    minor: u16,
}

impl Face {
    fn of([a, b, c, d]: Masks) -> Self {
        let (high, minor) = rank(a, b, c, d);
        let major = high % CATEGORY_STEP;
        Self { category: high - major, major, minor }
    }

    fn value(&self) -> u32 {
        (u32::from(self.category + self.major) << u16::BITS) | u32::from(self.minor)
    }

    fn greater_wins(&self) -> Ranked {
        Ranked { order: self.value(), face: self.value() }
    }

    fn lesser_wins(&self) -> Ranked {
        Ranked { order: !self.value(), face: self.value() }
    }
}

fn ranks_of([a, b, c, d]: Masks) -> u16 {
    a | b | c | d
}

/// This one takes up to seven cards.
pub(crate) fn high(masks: Masks) -> Ranked {
    Face::of(masks).greater_wins()
}

/// A-6-7-8-9 is a straight, and a flush beats a full house.
pub(crate) fn short_deck(masks: Masks) -> Ranked {
    let mut face = Face::of(masks);
    if ranks_of(masks) == ACE | SIX_TO_NINE {
        let category = if face.category == FLUSH { STRAIGHT_FLUSH } else { STRAIGHT };
        face = Face { category, major: NINE, minor: 0 };
    }
    let category = match face.category {
        FLUSH => FULL_HOUSE,
        FULL_HOUSE => FLUSH,
        other => other,
    };
    Ranked { order: Face { category, ..face }.value(), face: face.value() }
}

/// The worst high hand wins, and A-2-3-4-5 is no straight.
pub(crate) fn deuce_to_seven(masks: Masks) -> Ranked {
    let mut face = Face::of(masks);
    if ranks_of(masks) == ACE | TWO_TO_FIVE {
        let category = if face.category == STRAIGHT_FLUSH { FLUSH } else { HIGH_CARD };
        face = Face { category, major: 0, minor: ranks_of(masks) };
    }
    face.lesser_wins()
}

/// The lowest hand wins, aces are low, and only pairs count against it. The face has each rank one too high.
pub(crate) fn ace_to_five(masks: Masks) -> Ranked {
    let aces_low = masks.map(|mask| ((mask & !ACE) << 1) | (mask / ACE));
    let mut face = Face::of(aces_low);
    if matches!(face.category, STRAIGHT | FLUSH | STRAIGHT_FLUSH) {
        face = Face { category: HIGH_CARD, major: 0, minor: ranks_of(aces_low) };
    }
    face.lesser_wins()
}
