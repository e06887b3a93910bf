use std::fmt::Debug;

use playing_cards::*;
use serde_json::{from_str, json};
use tabletop_common::testkit::Data;

use crate::{card, deck};

fn survives<T: Data + Debug>(value: T, json: &str, bytes: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_vec(&value).unwrap(), bytes);
    assert_eq!(from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

#[test]
fn a_card_is_short_text_or_one_byte() {
    survives(card("5h"), r#""5h""#, &[4]);
    survives(deck("Kc Ah Kc"), r#"["Kc","Ah","Kc"]"#, &[3, 51, 0, 51]);
    survives(deck("Ad").with_jokers(2).unwrap(), r#"["Ad","RJ","BJ"]"#, &[3, 13, 52, 53]);
    survives("Kc Ah".parse::<CardSet>().unwrap(), r#"["Ah","Kc"]"#, &[2, 0, 51]);
}

#[test]
fn serde_refuses_what_the_constructors_refuse() {
    assert!(from_str::<Card>(r#""1h""#).is_err());
    assert!(from_str::<Deck>(r#"["RJ"]"#).is_err());
    assert!(from_str::<CardSet>(r#"["Ah","A♥"]"#).is_err());
    assert!(from_str::<Deck>(&json!(vec!["Ah"; MAX_DECK_LEN + 1]).to_string()).is_err());
    assert!(postcard::from_bytes::<Card>(&[52]).is_err());
    assert!(postcard::from_bytes::<CardOrJoker>(&[54]).is_err());
    assert!(postcard::from_bytes::<Deck>(&[0xff, 0xff, 0xff, 0xff, 0x0f, 0]).is_err());
}

#[test]
#[cfg(feature = "poker")]
fn a_hand_is_a_list_of_up_to_seven_different_cards() {
    survives(crate::hand("Kc Ah"), r#"["Ah","Kc"]"#, &[2, 0, 51]);
    assert!(from_str::<poker::Hand>(r#"["Ah","Ah"]"#).is_err());
    assert!(from_str::<poker::Hand>(&json!(Card::ALL[..8]).to_string()).is_err());
}
