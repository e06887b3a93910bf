//! The grammar of ranges.
//!
//! ```text
//! range  = { item | group }
//! group  = "[" percent "]" { item } "[/" percent "]"
//!        | "[" percent "]" item                          only at the end of the range
//!        | fraction "(" { item } ")"
//! item   = hands [ ":" weight | "@" percent | " " percent "%" ]
//! hands  = "random" | class | class "+" | class "-" class | rank "x" [ "s" | "o" ] | cards
//! ```
//!
//! Commas, semicolons, line ends or spaces separate items. Other brackets and quotes, as in a pasted list, are
//! ignored. `lexer` splits the text into tokens, `items` attaches the weights, and `hands` expands each name.

mod hands;
mod items;
mod lexer;

use alloc::{string::ToString, vec::Vec};
use core::str::FromStr;

use self::hands::{HandPattern, PlusReading};
use super::{Range, RangeError};

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let text = lexer::normalize_spacing(text);
        let mut patterns = Vec::new();
        for item in items::parse_items(&text)? {
            patterns.push((HandPattern::parse(&item.name)?, item.weight.unwrap_or(1.0)));
        }
        let range = expand_patterns(&patterns, PlusReading::TopCardFixed)?;
        check_unambiguous(&patterns, &range)?;
        Ok(range)
    }
}

fn expand_patterns(
    patterns: &[(HandPattern, f64)],
    reading: PlusReading,
) -> Result<Range, RangeError> {
    Range::new(patterns.iter().flat_map(|&(pattern, weight)| {
        pattern.expand(reading).into_iter().map(move |hand| (hand, weight))
    }))
}

/// Rejects connectors with a plus, unless their other reading yields the same `range`.
fn check_unambiguous(patterns: &[(HandPattern, f64)], range: &Range) -> Result<(), RangeError> {
    if patterns.iter().all(|(pattern, _)| pattern.ambiguous_span().is_none()) {
        return Ok(());
    }
    let other_range = expand_patterns(patterns, PlusReading::BothCardsRun)?;
    for (pattern, _) in patterns {
        let Some(span) = pattern.ambiguous_span() else { continue };
        let hands = pattern.expand(PlusReading::BothCardsRun);
        if hands.into_iter().any(|hand| range.weight(hand) != other_range.weight(hand)) {
            return Err(RangeError::Ambiguous {
                lowest: span.lowest.to_string(),
                highest: span.highest.to_string(),
            });
        }
    }
    Ok(())
}
