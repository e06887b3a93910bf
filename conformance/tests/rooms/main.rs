//! Every game in a room, behind a network that delays, repeats and drops messages, on a host that crashes.

mod client;
mod network;
#[cfg(feature = "schema")]
mod schema;

use std::assert_matches;

use bohnanza_core::{BohnanzaGame, Pile, Step};
use dice_scoring::DiceGame;
use hearts_game::Hearts;
use jar_guess::JarGame;
use pretty_program::PrettyGame;
use tabletop_common::{
    Room,
    prelude::*,
    room::{Guest, Message, Progress, Request},
};

use crate::network::{Hosted, Network, Seen};

const SEEDS: u8 = 3;
const STEPS: u32 = 1500;

/// Runs each preset. `hides_secrets` checks a view in the game's own terms.
fn run<G: Hosted>(seats: u8, hides_secrets: fn(&G::View, Guest) -> bool) -> Seen {
    let mut seen = Seen::default();
    for preset in G::PRESETS {
        let preset = preset.to_string();
        let game = G::from_preset(&preset, seats).or_else(|_| G::from_preset(&preset, 2)).unwrap();
        for seed in 1..=SEEDS {
            Network::new(game.clone(), seed, hides_secrets, &mut seen).run(STEPS);
        }
    }
    let Seen { played, resent, overtaken, stale_timeouts, crashes, .. } = seen;
    assert!(
        [played, resent, overtaken, stale_timeouts, crashes].iter().all(|&count| count > 0),
        "{seen:?}"
    );
    seen
}

#[test]
fn dice_moves_are_played_once_in_their_position_and_never_lost() {
    run::<DiceGame>(3, |_, _| true);
}

#[test]
fn pretty_moves_are_played_once_in_their_position_and_never_lost() {
    run::<PrettyGame>(4, |_, _| true);
}

#[test]
fn jar_moves_are_played_once_and_nobody_is_sent_the_count() {
    run::<JarGame>(3, |view, _| view.count.is_none());
}

#[test]
fn bohnanza_moves_are_played_once_and_nobody_is_sent_another_hand() {
    let seen = run::<BohnanzaGame>(4, |view, guest| {
        let is_hidden = |pile: &Pile| pile.cards().is_none();
        let mut others = view.farms.iter().filter(|(seat, _)| guest != Guest::Seat(*seat));
        is_hidden(&view.draw_pile) && others.all(|(_, farm)| is_hidden(&farm.hand))
    });
    assert!(seen.simultaneous > 0);
}

#[test]
fn hearts_moves_are_played_once_and_nobody_is_sent_another_hand() {
    let seen = run::<Hearts>(4, |view, guest| {
        view.hands.iter().all(|(seat, hand)| hand.is_none() || guest == Guest::Seat(seat))
    });
    assert!(seen.simultaneous > 0);
}

/// Plays what a person types, with the seat's current ticket.
fn say(room: &mut Room<BohnanzaGame>, seat: Seat, words: &str) {
    let welcome = room.receive(seat, Request::Join { next_event: 0 }).stored().reply;
    let Some(Message::Welcome { update, .. }) = welcome else { panic!("no welcome") };
    let action = bohnanza_core::Action::read(words, &update.view, seat).unwrap();
    let reply =
        room.receive(seat, Request::Move { ticket: update.ticket.unwrap(), action }).stored().reply;
    assert_matches!(reply, Some(Message::Played(_)), "{words}: {reply:?}");
}

/// Four seats, of which the first is trading.
fn trading() -> Room<BohnanzaGame> {
    let mut room = Room::new(BohnanzaGame::from_preset("standard", 4).unwrap(), [7; 32]).unwrap();
    say(&mut room, Seat::FIRST, "plant");
    say(&mut room, Seat::FIRST, "stop");
    room
}

#[test]
fn a_decline_just_before_its_timeout_does_not_end_the_trading_of_another_seat() {
    let [ann, bo, ..] = Seat::ALL;
    let mut room = trading();
    say(&mut room, ann, "ask red from 2");
    let timer = room.owed().find(|owed| owed.seat == bo).unwrap();
    say(&mut room, bo, "decline 1");

    assert_eq!(room.time_out(timer).unwrap().entry(), None);
    assert_eq!(room.table().view(ann).step, Step::Trading);
}

#[test]
fn a_seat_that_still_owes_a_move_gets_a_new_ticket_when_its_choices_change() {
    let [ann, bo, cy, di, ..] = Seat::ALL;
    let mut room = trading();
    let gift = room.table().view(ann).face_up[0].unwrap();
    say(&mut room, ann, "invite");
    say(&mut room, ann, &format!("offer {gift}@up1 for nothing to all"));
    let owed_by_di = |room: &Room<BohnanzaGame>| room.owed().find(|owed| owed.seat == di).unwrap();
    let before = owed_by_di(&room);

    say(&mut room, bo, "decline");
    assert_eq!(owed_by_di(&room), before);
    say(&mut room, cy, "accept");
    assert_ne!(owed_by_di(&room), before);
}

#[test]
fn timeouts_alone_end_a_game_that_nobody_can_win() {
    let rules = dice_scoring::Rules { entry: 100_000, ..dice_scoring::Preset::Farkle.rules() };
    let mut room = Room::new(DiceGame::new(rules, 2).unwrap(), [7; 32]).unwrap();
    while let Some(owed) = room.owed().next() {
        let _ = room.time_out(owed).unwrap().stored();
    }
    assert_eq!(room.progress(), Progress::Abandoned);
    assert_eq!(room.table().entry_count(), Room::<DiceGame>::DEFAULT_ACTION_LIMIT);
}
