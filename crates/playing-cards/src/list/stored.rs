//! Reading a list of cards through serde.

use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::List;

pub(crate) fn deserialize_list<'de, L: List<Card: Deserialize<'de>>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<L, D::Error> {
    struct Cards<L>(PhantomData<L>);

    impl<'de, L: List<Card: Deserialize<'de>>> Visitor<'de> for Cards<L> {
        type Value = L;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of cards")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut cards: A) -> Result<L, A::Error> {
            let mut list = L::empty();
            while let Some(card) = cards.next_element()? {
                list.add(card).map_err(Error::custom)?;
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(Cards(PhantomData))
}
