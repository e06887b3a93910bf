//! The name of one item of a range, and the hands that it stands for.

use alloc::{vec, vec::Vec};

use tabletop_common::text::Excerpt;

use super::lexer::is_number;
use crate::{
    ParseCardError, ParseCardsError,
    card::parse::{take_card, take_rank},
    poker::{
        Hand, RangeError,
        range::{
            class::{ACE, Class, Suits},
            every_hand,
        },
    },
};

/// What a plus after connectors, as in `76s+`, means. Tools disagree.
#[derive(Clone, Copy)]
pub(super) enum PlusReading {
    /// `76s` alone.
    TopCardFixed,
    /// `76s-AKs`.
    BothCardsRun,
}

#[derive(Clone, Copy)]
pub(super) enum HandPattern {
    Random,
    Cards(Hand),
    Span(Span),
    /// Connectors with a plus. The span is their [`PlusReading::BothCardsRun`].
    ConnectorsPlus(Span),
}

/// The classes from `lowest` to `highest`, which have the same suits, and the same gap or top card.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) lowest: Class,
    pub(super) highest: Class,
}

impl HandPattern {
    pub(super) fn parse(name: &str) -> Result<Self, RangeError> {
        check_numbers(name)?;
        if ["random", "any", "??"].iter().any(|word| word.eq_ignore_ascii_case(name)) {
            Ok(Self::Random)
        } else if let Some(class) = Class::parse_ranks(name) {
            Ok(Self::Span(Span { lowest: class, highest: class }))
        } else if let Some(span) = parse_any_kicker(name) {
            Ok(Self::Span(span))
        } else if let Some(lowest) = name.strip_suffix('+').and_then(Class::parse) {
            Ok(Self::from_plus(lowest))
        } else if let Some((first, second)) = name.split_once('-')
            && let Some(first) = Class::parse(first)
            && let Some(second) = Class::parse(second)
        {
            let span = Span::new(first, second).ok_or_else(|| RangeError::Span(Excerpt::new(name)));
            span.map(Self::Span)
        } else {
            parse_cards(name).map(Self::Cards)
        }
    }

    fn from_plus(lowest: Class) -> Self {
        let span_to = |high, low| Span { lowest, highest: Class { high, low, ..lowest } };
        match lowest.gap() {
            0 => Self::Span(span_to(ACE, ACE)),
            1 => Self::ConnectorsPlus(span_to(ACE, ACE - 1)),
            _ => Self::Span(span_to(lowest.high, lowest.high - 1)),
        }
    }

    pub(super) fn ambiguous_span(self) -> Option<Span> {
        if let Self::ConnectorsPlus(span) = self { Some(span) } else { None }
    }

    pub(super) fn expand(self, reading: PlusReading) -> Vec<Hand> {
        match (self, reading) {
            (Self::Random, _) => every_hand().collect(),
            (Self::Cards(hand), _) => vec![hand],
            (Self::ConnectorsPlus(span), PlusReading::TopCardFixed) => {
                span.lowest.hands().collect()
            }
            (Self::Span(span) | Self::ConnectorsPlus(span), _) => {
                span.classes().flat_map(Class::hands).collect()
            }
        }
    }
}

impl Span {
    /// The ends can be in either order.
    fn new(first: Class, second: Class) -> Option<Self> {
        let has_one_top_card = first.high == second.high && first.gap() > 0 && second.gap() > 0;
        if first.suits != second.suits || !(has_one_top_card || first.gap() == second.gap()) {
            None
        } else if first.low <= second.low {
            Some(Self { lowest: first, highest: second })
        } else {
            Some(Self { lowest: second, highest: first })
        }
    }

    fn classes(self) -> impl Iterator<Item = Class> {
        let Self { lowest, highest } = self;
        (lowest.low..=highest.low).map(move |low| {
            let high = if lowest.high == highest.high { lowest.high } else { low + lowest.gap() };
            Class { high, low, ..lowest }
        })
    }
}

/// Rejects a number that is not a class with its higher rank first, and a `0` for a ten. Both are more likely
/// parts of a weight.
fn check_numbers(name: &str) -> Result<(), RangeError> {
    let is_class =
        matches!(*name.as_bytes(), [high @ b'2'..=b'9', low @ b'2'..=b'9'] if high >= low);
    if is_number(name) && !is_class {
        Err(RangeError::DetachedWeight(Excerpt::new(name)))
    } else if name.matches('0').count() > name.matches("10").count() {
        Err(RangeError::Unreadable(Excerpt::new(name)))
    } else {
        Ok(())
    }
}

/// Parses `Ax`, `Axs` or `Axo`.
fn parse_any_kicker(name: &str) -> Option<Span> {
    let (rank, rest) = take_rank(name)?;
    let suits = Suits::parse_suffix(rest.strip_prefix(['x', 'X'])?)?;
    let high = rank.ace_high_index();
    let highest = Class { high, low: high.checked_sub(1)?, suits };
    Some(Span { lowest: Class { low: 0, ..highest }, highest })
}

/// The error of the card parser helps only where `name` was meant as cards.
fn parse_cards(name: &str) -> Result<Hand, RangeError> {
    name.parse().map_err(|cause| {
        let item = Excerpt::new(name);
        let is_bad_rank = matches!(cause, ParseCardsError::Card(ParseCardError::Rank(_)));
        if take_card(name).is_ok() && !is_bad_rank {
            RangeError::Cards { item, cause }
        } else {
            RangeError::Unreadable(item)
        }
    })
}
