//! Splits the text of a range into tokens, and parses its weights.

use alloc::string::String;

use tabletop_common::text::Excerpt;

use crate::{
    card::parse::{bracket_depth, is_separator},
    poker::{Range, RangeError},
};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    /// A comma, a semicolon or a line end.
    Separator,
    Word(&'a str),
    /// `:0.5`, `@50` or `50%`.
    Weight(f64),
    /// `[50]`.
    OpeningTag(f64),
    /// `[/50]`.
    ClosingTag(f64),
    /// `0.5(`.
    WeightedParenthesis(f64),
    OpeningBracket(char),
    ClosingBracket(char),
}

/// The unit of a weight that has no percent sign.
#[derive(Clone, Copy)]
enum Unit {
    Fraction,
    Percent,
    FractionUpToOne,
}

/// Removes the spaces in `22 - 66`, `QQ +` and `AA: 50 %`. An en dash becomes a hyphen, and a line end a semicolon.
pub(super) fn normalize_spacing(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).replace('–', "-");
    let mut normalized = String::new();
    for word in text.replace(['\r', '\n'], ";").split_whitespace() {
        if !normalized.ends_with([':', '@', '-']) && !word.starts_with([':', '@', '-', '+', '%']) {
            normalized.push(' ');
        }
        normalized.push_str(word);
    }
    normalized
}

/// Whether `word` looks like `75`, `0.5` or `50%`.
pub(super) fn is_number(word: &str) -> bool {
    let number = word.strip_suffix('%').unwrap_or(word);
    number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && number.parse::<f64>().is_ok()
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    /// `text` must come from [`normalize_spacing`].
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Returns the next token with its source text, or `None` at the end.
    pub(super) fn next_token(&mut self) -> Result<Option<(Token<'a>, &'a str)>, RangeError> {
        self.rest = self.rest.trim_start_matches([' ', '\'', '"']);
        let start = self.rest;
        let Some(first) = start.chars().next() else { return Ok(None) };
        let token = if is_delimiter(first) {
            self.rest = &start[first.len_utf8()..];
            match first {
                ':' => Token::Weight(self.take_weight(Unit::FractionUpToOne)?),
                '@' => Token::Weight(self.take_weight(Unit::Percent)?),
                ',' | ';' => Token::Separator,
                _ if bracket_depth(first) > 0 => self.take_after_opening_bracket(first, start)?,
                _ => Token::ClosingBracket(first),
            }
        } else {
            self.take_word_token()?
        };
        Ok(Some((token, &start[..start.len() - self.rest.len()])))
    }

    fn take_word_token(&mut self) -> Result<Token<'a>, RangeError> {
        let (word, rest) = split_word(self.rest);
        self.rest = rest;
        if !is_number(word) {
            Ok(Token::Word(word))
        } else if let Some(rest) = rest.strip_prefix('(') {
            self.rest = rest;
            parse_weight(word, Unit::Fraction).map(Token::WeightedParenthesis)
        } else if word.ends_with('%') {
            parse_weight(word, Unit::Percent).map(Token::Weight)
        } else {
            Ok(Token::Word(word))
        }
    }

    fn take_weight(&mut self, unit: Unit) -> Result<f64, RangeError> {
        let (number, rest) = split_word(self.rest);
        self.rest = rest;
        check_no_decimal_comma(number, rest)?;
        parse_weight(number, unit)
    }

    /// A number that is alone in brackets is a tag or an error, and never a class. `start` begins at the bracket.
    fn take_after_opening_bracket(
        &mut self,
        bracket: char,
        start: &str,
    ) -> Result<Token<'a>, RangeError> {
        let content = self.rest.trim_start();
        let after_slash = content.strip_prefix('/');
        let (number, rest) = split_word(after_slash.unwrap_or(content).trim_start());
        if !is_number(number) {
            return Ok(Token::OpeningBracket(bracket));
        }
        // `[33,33]` could be a tag with a decimal comma, or a list of two pairs.
        if let Some((_, after_decimals)) = split_decimals(rest)
            && after_decimals.starts_with(']')
        {
            check_no_decimal_comma(number, rest)?;
        }
        let Some(rest) = rest.trim_start().strip_prefix([']', ')', '}']) else {
            return Ok(Token::OpeningBracket(bracket));
        };
        self.rest = rest;
        let source = &start[..start.len() - rest.len()];
        if bracket != '[' || !source.ends_with(']') {
            return Err(RangeError::DetachedWeight(Excerpt::new(source)));
        }
        let weight = parse_weight(number, Unit::Percent)?;
        Ok(if after_slash.is_some() {
            Token::ClosingTag(weight)
        } else {
            Token::OpeningTag(weight)
        })
    }
}

fn is_delimiter(character: char) -> bool {
    is_separator(character) || matches!(character, ':' | '@')
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_delimiter).unwrap_or(text.len()))
}

/// Splits `,75 KK` into `75` and the rest, if that number has no weight of its own.
fn split_decimals(text: &str) -> Option<(&str, &str)> {
    let (decimals, rest) = split_word(text.strip_prefix(',')?);
    let is_bare =
        is_number(decimals) && !decimals.contains('.') && !rest.starts_with([':', '@', '(']);
    is_bare.then_some((decimals, rest))
}

/// In `AA:0,75`, the digits after the comma could be decimals or a class. No decimals follow a full weight.
fn check_no_decimal_comma(number: &str, rest: &str) -> Result<(), RangeError> {
    let can_have_decimals = matches!(number.parse::<u8>(), Ok(0 | 2..100));
    match split_decimals(rest) {
        Some((decimals, _)) if can_have_decimals => {
            Err(RangeError::DecimalComma(Excerpt::new(&alloc::format!("{number},{decimals}"))))
        }
        _ => Ok(()),
    }
}

fn parse_weight(text: &str, unit: Unit) -> Result<f64, RangeError> {
    let invalid_weight = || RangeError::WeightText(Excerpt::new(text));
    let (number, unit) = match text.strip_suffix('%') {
        Some(number) => (number, Unit::Percent),
        None => (text, unit),
    };
    let number: f64 = number.parse().map_err(|_| invalid_weight())?;
    let weight = match unit {
        Unit::Fraction => number,
        Unit::FractionUpToOne if number <= 1.0 => number,
        Unit::Percent | Unit::FractionUpToOne => number / 100.0,
    };
    if Range::is_valid_weight(weight) { Ok(weight) } else { Err(invalid_weight()) }
}
