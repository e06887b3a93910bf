//! Hand-written positions, and moves as text.

use hearts_game::*;
use playing_cards::CardSet;
use tabletop_common::prelude::*;

pub(crate) const ANN: Seat = Seat::ALL[0];
pub(crate) const BO: Seat = Seat::ALL[1];
pub(crate) const CY: Seat = Seat::ALL[2];
pub(crate) const DI: Seat = Seat::ALL[3];

/// Each seat holds one suit, so Ann takes every trick.
pub(crate) const ONE_SUIT_EACH: [&str; 4] = [
    "2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac",
    "2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad",
    "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah",
    "2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As",
];

/// Di has no club, and has the Queen of Spades.
pub(crate) const MIXED: [&str; 4] = [
    "2c 3c 4c 5c 2d 3d 4d 2h 3h 4h 2s 3s 4s",
    "6c 7c 8c Ac 5d 6d 7d 5h 6h 7h 5s 6s 7s",
    "9c Tc Jc Qc Kc 8d 9d 8h 9h Th 8s 9s Ts",
    "Td Jd Qd Kd Ad Jh Qh Kh Ah Js Qs Ks As",
];

pub(crate) fn game(preset: Preset) -> Hearts {
    Hearts::new(preset.rules(), 4).unwrap()
}

pub(crate) fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

/// The fourth deal, which has no passes, with Ann to lead.
pub(crate) fn position(hands: [&str; 4], totals: [u32; 4]) -> View {
    View {
        deals_played: 3,
        totals: totals.into(),
        step: Step::Playing(ANN),
        hands: hands.map(|hand| Some(cards(hand))).into(),
        passes: BySeat::new(4),
        plays: Vec::new(),
    }
}

pub(crate) fn dealt(hands: [&str; 4]) -> Table<Hearts> {
    Table::from_position(game(Preset::Standard), 1, &position(hands, [0; 4])).unwrap()
}

pub(crate) fn to_play(table: &Table<Hearts>) -> Seat {
    let Status::Waiting(seat) = table.status() else { panic!("the game is over") };
    seat
}

pub(crate) fn hand(table: &Table<Hearts>, seat: Seat) -> CardSet {
    table.view(seat).hands[seat].unwrap()
}

/// Plays each card for the seat whose turn it is.
#[track_caller]
pub(crate) fn play(table: &mut Table<Hearts>, cards: &str) {
    for card in cards.split_whitespace() {
        assert_eq!(table.apply(to_play(table), card.parse().unwrap()), Ok(()), "{card}");
    }
}

#[track_caller]
pub(crate) fn refusal(table: &mut Table<Hearts>, action: &str) -> ActionError {
    table.apply(to_play(table), action.parse().unwrap()).unwrap_err()
}

pub(crate) fn play_at_random(table: &mut Table<Hearts>) {
    let seat = to_play(table);
    table.apply(seat, table.ask(seat, &mut Random).unwrap()).unwrap();
}

pub(crate) fn finish_deal(table: &mut Table<Hearts>) {
    let deals_played = table.view(Viewer::Spectator).deals_played;
    while table.view(Viewer::Spectator).deals_played == deals_played {
        play_at_random(table);
    }
}

/// Passes the first three cards of the hand, and gives them.
pub(crate) fn pass(table: &mut Table<Hearts>, seat: Seat) -> CardSet {
    let cards = hand(table, seat).iter().take(3).collect();
    table.apply(seat, Action::Pass(cards)).unwrap();
    cards
}
