//! Groups the tokens of a range into items, each a name with its weight.

use alloc::{borrow::Cow, vec::Vec};

use tabletop_common::text::Excerpt;

use super::lexer::{Lexer, Token};
use crate::{Card, poker::RangeError};

pub(super) struct Item<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) weight: Option<f64>,
}

/// Items that share the weight in `[40]` or `0.4(`.
struct Group<'a> {
    weight: f64,
    source: &'a str,
    first_item_index: usize,
    /// The index of its parenthesis among the open brackets. A tag has none.
    bracket_index: Option<usize>,
}

#[derive(Default)]
struct Parser<'a> {
    items: Vec<Item<'a>>,
    /// The words since the last separator or weight.
    words: Vec<&'a str>,
    /// The closing bracket that each open bracket needs.
    expected_brackets: Vec<char>,
    group: Option<Group<'a>>,
}

pub(super) fn parse_items(text: &str) -> Result<Vec<Item<'_>>, RangeError> {
    let mut lexer = Lexer::new(text);
    let mut parser = Parser::default();
    let mut previous = Token::Separator;
    while let Some((token, source)) = lexer.next_token()? {
        parser.push_token(token, source, previous)?;
        previous = token;
    }
    parser.finish()
}

impl<'a> Parser<'a> {
    fn push_token(
        &mut self,
        token: Token<'a>,
        source: &'a str,
        previous: Token<'a>,
    ) -> Result<(), RangeError> {
        // `KK [50], QQ` does not say which of the two has the weight.
        if let (Token::OpeningTag(_), Some(group)) = (previous, &self.group)
            && !matches!(token, Token::Word(_))
        {
            return Err(RangeError::DetachedWeight(Excerpt::new(group.source)));
        }
        match token {
            Token::Separator => self.end_words(),
            Token::Word(word) => self.words.push(word),
            Token::Weight(weight) => self.set_item_weight(weight, source, previous)?,
            Token::OpeningTag(weight) => self.open_group(weight, source, None)?,
            Token::ClosingTag(weight) => {
                let is_match =
                    |group: &mut Group<'_>| group.bracket_index.is_none() && group.weight == weight;
                let Some(group) = self.group.take_if(is_match) else {
                    return Err(RangeError::Brackets(Excerpt::new(source)));
                };
                self.close_group(&group)?;
            }
            Token::WeightedParenthesis(weight) => {
                self.open_group(weight, source, Some(self.expected_brackets.len()))?;
                self.expected_brackets.push(')');
            }
            Token::OpeningBracket(bracket) => self.expected_brackets.push(match bracket {
                '[' => ']',
                '(' => ')',
                _ => '}',
            }),
            Token::ClosingBracket(bracket) => {
                if self.expected_brackets.pop() != Some(bracket) {
                    return Err(RangeError::Brackets(Excerpt::new(source)));
                }
                let index = Some(self.expected_brackets.len());
                if let Some(group) = self.group.take_if(|group| group.bracket_index == index) {
                    self.close_group(&group)?;
                }
            }
        }
        Ok(())
    }

    /// `AhKh QsQd` is two items. `Ah Kh` and `Ace of Hearts King of Hearts` are one.
    fn end_words(&mut self) {
        let is_card_part = |word: &&str| is_card(word) || word.eq_ignore_ascii_case("of");
        if self.words.len() > 1 && self.words.iter().any(is_card_part) {
            self.items.push(Item { name: self.words.join(" ").into(), weight: None });
        } else {
            self.items
                .extend(self.words.iter().map(|&word| Item { name: word.into(), weight: None }));
        }
        self.words.clear();
    }

    fn set_item_weight(
        &mut self,
        weight: f64,
        source: &str,
        previous: Token<'_>,
    ) -> Result<(), RangeError> {
        if self.group.is_some() {
            return Err(RangeError::NestedWeight(Excerpt::new(source)));
        }
        match previous {
            Token::Word(_) => self.end_words(),
            // This is how a range displays the hand of no cards.
            Token::Separator if source == ":1" => {
                self.items.push(Item { name: "".into(), weight: None });
            }
            _ => return Err(RangeError::DetachedWeight(Excerpt::new(source))),
        }
        if let Some(item) = self.items.last_mut() {
            item.weight = Some(weight);
        }
        Ok(())
    }

    fn open_group(
        &mut self,
        weight: f64,
        source: &'a str,
        bracket_index: Option<usize>,
    ) -> Result<(), RangeError> {
        match &self.group {
            None => {}
            Some(open) if open.bracket_index.is_none() => {
                return Err(RangeError::UnclosedTag(Excerpt::new(open.source)));
            }
            Some(_) => return Err(RangeError::NestedWeight(Excerpt::new(source))),
        }
        self.end_words();
        let first_item_index = self.items.len();
        self.group = Some(Group { weight, source, first_item_index, bracket_index });
        Ok(())
    }

    fn close_group(&mut self, group: &Group<'_>) -> Result<(), RangeError> {
        self.end_words();
        let items = &mut self.items[group.first_item_index..];
        if items.is_empty() {
            return Err(RangeError::DetachedWeight(Excerpt::new(group.source)));
        }
        items.iter_mut().for_each(|item| item.weight = Some(group.weight));
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Item<'a>>, RangeError> {
        if let Some(&bracket) = self.expected_brackets.last() {
            return Err(RangeError::UnclosedBracket(bracket));
        }
        self.end_words();
        if let Some(group) = self.group.take() {
            if self.items.len() > group.first_item_index + 1 {
                return Err(RangeError::UnclosedTag(Excerpt::new(group.source)));
            }
            self.close_group(&group)?;
        }
        // `Ah, Kh` is one hand.
        let is_bare_card = |item: &Item<'_>| item.weight.is_none() && is_card(&item.name);
        if !self.items.is_empty() && self.items.iter().all(is_bare_card) {
            let names: Vec<&str> = self.items.iter().map(|item| &*item.name).collect();
            return Ok(alloc::vec![Item { name: names.join(" ").into(), weight: None }]);
        }
        Ok(self.items)
    }
}

fn is_card(text: &str) -> bool {
    text.parse::<Card>().is_ok()
}
