//! Serde: a card is `5h` in readable formats and one byte in the others.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tabletop_common::stored::deserialize_text_or_number;

use crate::{Card, CardOrJoker, Color};

impl Serialize for CardOrJoker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(&self.short());
        }
        // The jokers come after the 52 cards.
        let index = match *self {
            Self::Card(card) => card.index(),
            Self::Joker(color) => Card::ALL.len() + color as usize,
        };
        serializer.serialize_u8(index as u8)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CardOrJoker::Card(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CardOrJoker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let at_index = |index: u8| match usize::from(index).checked_sub(Card::ALL.len()) {
            None => card_at(index).map(Self::Card),
            Some(joker) => Color::ALL.get(joker).copied().map(Self::Joker),
        };
        deserialize_text_or_number(deserializer, "a card or a joker, or its index", at_index)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text_or_number(deserializer, "a card, or its index", card_at)
    }
}

fn card_at(index: u8) -> Option<Card> {
    Card::ALL.get(usize::from(index)).copied()
}
