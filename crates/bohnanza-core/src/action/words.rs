//! The words of a line, and the phrases that several actions share.
//!
//! No word is skipped. The grammar takes each in its place, and what is left over is an error.

use tabletop_common::text::Excerpt;

use super::parse_error::{ParseActionError::Missing, Parsed, unexpected};
use crate::{Bean, BohnanzaGame, Names, ParseActionError, Pick, Place, Seat};

pub(super) const ARTICLES: &[&str] = &["a", "an", "the", "my"];
const NOUNS_FOR_CARDS: &[&str] = &["bean", "beans", "card", "cards"];
const ORDINALS: [&[&str]; 3] = [&["first", "1st"], &["second", "2nd"], &["third", "3rd"]];
const NUMERALS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/// What narrows the grammar at one table.
#[derive(Clone, Copy)]
pub(super) struct TableContext<'a> {
    pub(super) game: &'a BohnanzaGame,
    pub(super) names: &'a Names,
    pub(super) seat: Seat,
}

/// The part of a line that has not been read.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    next: Option<&'a str>,
    rest: &'a str,
    /// `None` for text that is read without a table, as in a save.
    pub(super) table: Option<TableContext<'a>>,
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str, table: Option<TableContext<'a>>) -> Self {
        let is_separator = |character: char| character.is_whitespace() || character == ',';
        let text = text.trim_start_matches(is_separator);
        let (word, rest) = text.split_once(is_separator).unwrap_or((text, ""));
        Self { next: if word.is_empty() { None } else { Some(word) }, rest, table }
    }

    pub(super) fn peek(&self) -> Option<&'a str> {
        self.next
    }

    pub(super) fn next(&mut self) -> Option<&'a str> {
        let word = self.next;
        *self = Self::new(self.rest, self.table);
        word
    }

    pub(super) fn is_at(&self, choices: &[&str]) -> bool {
        self.next.is_some_and(|word| is_one_of(word, choices))
    }

    /// Takes the next word if it is one of `choices`, and says whether it was.
    pub(super) fn take(&mut self, choices: &[&str]) -> bool {
        let is_there = self.is_at(choices);
        if is_there {
            self.next();
        }
        is_there
    }

    pub(super) fn finish(self) -> Parsed<()> {
        match self.next {
            None => Ok(()),
            Some(word) => Err(unexpected(word)),
        }
    }

    /// `2` or `two`.
    pub(super) fn take_number(&mut self) -> Option<u64> {
        let word = self.next?;
        let number = match NUMERALS.iter().position(|numeral| numeral.eq_ignore_ascii_case(word)) {
            Some(place) => place as u64 + 1,
            None => word.parse().ok()?,
        };
        self.next();
        Some(number)
    }

    /// `first` to `third`, as an index.
    fn take_ordinal(&mut self) -> Option<u8> {
        (0..3).find(|&index| self.take(ORDINALS[usize::from(index)]))
    }

    /// `2`, `field 2` or `second field`, as an index.
    pub(super) fn take_field(&mut self) -> Parsed<Option<u8>> {
        if let Some(field) = self.take_ordinal() {
            self.take(&["field"]);
            return Ok(Some(field));
        }
        let says_field = self.take(&["field"]);
        let word = self.next.unwrap_or_default();
        match self.take_number() {
            Some(number) => index_of(number).map(Some).ok_or_else(|| unexpected(word)),
            None if says_field => Err(Missing("the number of the field")),
            None => Ok(None),
        }
    }

    /// Whether a word such as `two` or `second` is next, and does not say what it counts.
    pub(super) fn is_at_bare_count(mut self) -> bool {
        let is_spelled_out = self.take(&NUMERALS) || self.take_ordinal().is_some();
        is_spelled_out && !self.is_at(&["field"])
    }

    /// `red`, `reds`, `red beans` or `black eyed`.
    pub(super) fn bean(&mut self) -> Parsed<Bean> {
        let word = self.next().ok_or(Missing("which bean"))?;
        let bean = self.parse_bean(word)?;
        if bean == Bean::BlackEyed {
            self.take(&["eyed"]);
        }
        self.take(NOUNS_FOR_CARDS);
        Ok(bean)
    }

    /// At a table, accepts and lists only the beans of its deck.
    fn parse_bean(&self, word: &str) -> Parsed<Bean> {
        let Some(table) = self.table else { return bean_named(word) };
        let deck = table.game.deck();
        let bean = bean_named(word).ok().filter(|&bean| deck[bean] > 0);
        bean.ok_or_else(|| ParseActionError::NotInDeck { found: Excerpt::new(word), deck })
    }

    /// Takes the longest name of a seat that is next.
    pub(super) fn take_name(&mut self) -> Option<Seat> {
        let TableContext { names, .. } = self.table?;
        let match_name = |seat: Seat| {
            let mut line = *self;
            let mut name = Words::new(names.of(seat), None);
            name.peek()?;
            while let Some(name_word) = name.next() {
                line.next().filter(|word| word.to_lowercase() == name_word.to_lowercase())?;
            }
            Some((seat, line))
        };
        let matches = Seat::all(names.seats()).filter_map(match_name);
        let (seat, rest) = matches.max_by_key(|&(seat, _)| names.of(seat).len())?;
        *self = rest;
        Some(seat)
    }

    /// `Blue@3` or `Soy@up1`.
    pub(super) fn take_pick(&mut self) -> Parsed<Option<Pick>> {
        let Some((name, place)) = self.next.and_then(|word| word.split_once('@')) else {
            return Ok(None);
        };
        self.next();
        Ok(Some(Pick { place: place_named(place)?, bean: self.parse_bean(name)? }))
    }

    /// `second card`.
    pub(super) fn take_second_card(&mut self) -> bool {
        let mut ahead = *self;
        let is_there = ahead.take(ORDINALS[1]) && ahead.take_any_card();
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// `bean` or `card`, where no kind is named.
    pub(super) fn take_any_card(&mut self) -> bool {
        self.take(&["bean", "card"])
    }
}

pub(super) fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}

/// The index of what people call by `number`, counting from 1.
pub(super) fn index_of(number: u64) -> Option<u8> {
    number.checked_sub(1)?.try_into().ok()
}

/// A bean's name, three or more letters of it, or its plural.
fn bean_named(word: &str) -> Parsed<Bean> {
    let singular = word.trim_end_matches(['e', 's', 'E', 'S']);
    match Bean::from_start(word) {
        Ok(bean) => Ok(bean),
        Err(unknown) => Bean::from_start(singular).map_err(|_| unknown.into()),
    }
}

/// The `3` of `Blue@3`, or the `up1` of `Soy@up1`.
fn place_named(text: &str) -> Parsed<Place> {
    let index =
        |number: &str| number.parse().ok().and_then(index_of).ok_or_else(|| unexpected(text));
    match text.split_at_checked("up".len()) {
        Some((start, number)) if start.eq_ignore_ascii_case("up") => {
            index(number).map(Place::FaceUp)
        }
        _ => index(text).map(Place::Hand),
    }
}
