//! Reading one card. A `take_` function reads the card that its text starts with.

use core::str::FromStr;

use tabletop_common::Excerpt;

use super::glyph;
use crate::{Card, ParseCardError, Rank, Suit};

/// A card, and the text after it.
pub(crate) type Taken<'a, C> = Result<(C, &'a str), ParseCardError>;

/// The selectors for text and emoji style, which phones put after a symbol.
pub(crate) const SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// For each byte, the rank or suit that has it as its letter in either case.
macro_rules! by_letter {
    ($type:ty) => {{
        let mut table = [None; 256];
        let mut at = 0;
        while at < <$type>::ALL.len() {
            let item = <$type>::ALL[at];
            table[item.letter().to_ascii_lowercase() as usize] = Some(item);
            table[item.letter().to_ascii_uppercase() as usize] = Some(item);
            at += 1;
        }
        table
    }};
}

static RANKS: [Option<Rank>; 256] = by_letter!(Rank);
static SUITS: [Option<Suit>; 256] = by_letter!(Suit);

impl Card {
    #[inline]
    fn from_letters(rank: u8, suit: u8) -> Option<Self> {
        Some(Self::new(RANKS[usize::from(rank)]?, SUITS[usize::from(suit)]?))
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        if let &[rank, suit] = text.as_bytes()
            && let Some(card) = Self::from_letters(rank, suit)
        {
            return Ok(card);
        }
        only(take_card(text.trim()))
    }
}

/// The card, if nothing follows it.
pub(crate) fn only<C>(taken: Taken<'_, C>) -> Result<C, ParseCardError> {
    match taken? {
        (card, "") => Ok(card),
        (_, rest) => Err(ParseCardError::LeftOver(Excerpt::new(rest.trim_start()))),
    }
}

pub(crate) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\'' | '"')
        || character.is_whitespace()
        || bracket_depth(character) != 0
}

/// 1 for a bracket that opens, and -1 for one that closes.
pub(crate) fn bracket_depth(character: char) -> isize {
    match character {
        '[' | '(' | '{' => 1,
        ']' | ')' | '}' => -1,
        _ => 0,
    }
}

pub(crate) fn take_card(text: &str) -> Taken<'_, Card> {
    // `Ace` starts like `Ac`, and `Three` like `Th`. They differ in that no card starts with what follows.
    let can_follow = |&next: &u8| matches!(next, b' ' | b',') || RANKS[usize::from(next)].is_some();
    if let [rank, suit, rest @ ..] = text.as_bytes()
        && let Some(card) = Card::from_letters(*rank, *suit)
        && rest.first().is_none_or(can_follow)
    {
        return Ok((card, &text[2..]));
    }
    let unusual = take_glyph(text).or_else(|| take_words(text)).or_else(|| take_suit_first(text));
    unusual.unwrap_or_else(|| take_symbols(text))
}

fn take_glyph(text: &str) -> Option<Taken<'_, Card>> {
    let (first, rest) = split_char(text)?;
    let card = glyph::read(first)?;
    Some(card.map(|card| (card, rest)))
}

/// `Ten of Hearts` or `10 of Hearts`. `None` if the text is not in words.
fn take_words(text: &str) -> Option<Taken<'_, Card>> {
    let (first, rest) = split_word(text);
    if first.eq_ignore_ascii_case("joker") {
        return Some(Err(ParseCardError::Joker));
    }
    let named = Rank::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(first));
    let (second, rest) = split_word(rest.trim_start());
    if !second.eq_ignore_ascii_case("of") {
        return named.map(|rank| Err(ParseCardError::NoSuit(rank)));
    }
    let rank = match named {
        Some(rank) => Ok(rank),
        None => rank_from_symbol(first),
    };
    Some(rank.and_then(|rank| take_suit_name(rank, rest.trim_start())))
}

fn take_suit_name(rank: Rank, text: &str) -> Taken<'_, Card> {
    let (name, rest) = split_word(text);
    match name.parse() {
        Ok(suit) => Ok((Card::new(rank, suit), rest)),
        Err(_) if name.is_empty() => Err(ParseCardError::NoSuit(rank)),
        Err(_) => Err(ParseCardError::Suit(Excerpt::new(name))),
    }
}

/// `Th`, `10h` or `10♥`.
fn take_symbols(text: &str) -> Taken<'_, Card> {
    let first = text.chars().next().ok_or(ParseCardError::Empty)?;
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (rank, rest) = text.split_at(digits.max(first.len_utf8()));
    let rank = rank_from_symbol(rank)?;
    let (sign, rest) = split_char(rest)
        .filter(|&(sign, _)| !is_separator(sign))
        .ok_or(ParseCardError::NoSuit(rank))?;
    match suit_from_sign(sign) {
        Some(suit) => Ok((Card::new(rank, suit), rest)),
        None => Err(ParseCardError::Suit(Excerpt::new(sign.encode_utf8(&mut [0; 4])))),
    }
}

/// `SA`, `S-A` or `♠10`. No rank has the letter of a suit, so this is never in doubt.
fn take_suit_first(text: &str) -> Option<Taken<'_, Card>> {
    let (sign, rest) = split_char(text)?;
    let suit = suit_from_sign(sign)?;
    let (rank, rest) = take_rank(rest.strip_prefix('-').unwrap_or(rest))?;
    Some(Ok((Card::new(rank, suit), rest)))
}

/// The rank whose symbol the text starts with, and the rest.
pub(crate) fn take_rank(text: &str) -> Option<(Rank, &str)> {
    let (symbol, rest) = text.split_at_checked(if text.starts_with("10") { 2 } else { 1 })?;
    Some((rank_from_symbol(symbol).ok()?, rest))
}

pub(super) fn lone_rank(text: &str) -> Option<Rank> {
    rank_from_symbol(text.trim()).ok()
}

pub(super) fn lone_suit(text: &str) -> Option<Suit> {
    match split_char(text.trim())? {
        (sign, "") => suit_from_sign(sign),
        _ => None,
    }
}

fn suit_from_sign(sign: char) -> Option<Suit> {
    let signs = |suit: Suit| [suit.letter(), suit.symbol(), suit.outline()];
    Suit::ALL.into_iter().find(|&suit| signs(suit).contains(&sign.to_ascii_lowercase()))
}

fn rank_from_symbol(symbol: &str) -> Result<Rank, ParseCardError> {
    let rank = match symbol.as_bytes() {
        b"10" | b"0" => Some(Rank::Ten),
        &[letter] => RANKS[usize::from(letter)],
        _ => None,
    };
    rank.ok_or_else(|| ParseCardError::Rank(Excerpt::new(symbol)))
}

/// The first character, and what follows it and its selector.
fn split_char(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    Some((first, rest.strip_prefix(SELECTORS).unwrap_or(rest)))
}

/// The leading letters and digits, and the rest. The limit keeps reading `AsKsQs…` linear.
fn split_word(text: &str) -> (&str, &str) {
    const LONGEST: usize = 16;
    let word = text.chars().take(LONGEST).take_while(|character| character.is_alphanumeric());
    text.split_at(word.map(char::len_utf8).sum())
}
