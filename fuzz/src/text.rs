//! Every parser: text is refused with a harmless message, or means something that reads the same again.
#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
    sync::LazyLock,
};

use playing_cards::{Card, CardOrJoker, CardSet, Deck, poker};
use tabletop_common::prelude::*;

fn check<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
    }
}

macro_rules! check {
    ($text:expr, $($type:ty),+) => { $(check::<$type>($text);)+ };
}

static TRADING: LazyLock<Table<bohnanza_core::BohnanzaGame>> = LazyLock::new(|| {
    let mut table = Table::new(bohnanza_core::Preset::Standard.game(4).unwrap(), 1);
    while table.view(Viewer::Spectator).offers.is_empty() {
        let _ = table.play(&mut [bohnanza_core::Smart::default(); 4], 1);
    }
    table
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    check!(text, Seed, Name, jar_guess::Guess);
    check!(
        text,
        dice_scoring::Dice,
        dice_scoring::Face,
        dice_scoring::Group,
        dice_scoring::Worth,
        dice_scoring::Action,
        dice_scoring::Preset
    );
    check!(
        text,
        bohnanza_core::Bean,
        bohnanza_core::Action,
        bohnanza_core::Preset,
        bohnanza_core::TieBreak
    );
    check!(
        text,
        pretty_program::Action,
        pretty_program::Board,
        pretty_program::Piece,
        pretty_program::Space
    );
    check!(
        text,
        Card,
        CardOrJoker,
        CardSet,
        Deck,
        Deck<CardOrJoker>,
        playing_cards::Rank,
        playing_cards::Suit,
        poker::Hand,
        poker::Range
    );
    for seat in Seat::all(5) {
        if let Ok(action) = bohnanza_core::Action::read(text, &TRADING.view(seat), seat) {
            let _ = TRADING.clone().apply(seat, action);
        }
    }
    if let Ok(hand) = text.parse::<poker::Hand>() {
        assert_eq!(hand.best_five().len(), hand.len().min(5), "{}", hand.strength());
    }
});
