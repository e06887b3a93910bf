//! What a room does with each kind of request and timeout.

use std::assert_matches;

use tabletop_common::{
    Room,
    prelude::*,
    room::{
        GuessableSeed, Guest, Message, Outbox, OwedMove, Progress, Refusal, Request, ResumeError,
        Ticket, Update,
    },
};

use crate::{
    cups::{Choice, Cups, HIDER, SEEKER},
    nim_with_presets::{Nim, NimError},
    picks::Picks,
};

const SEED: [u8; 32] = [7; 32];
const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn nim() -> Room<Nim> {
    Room::new(Nim { sticks: 21 }, SEED).unwrap()
}

fn join<G: Game + Clone>(
    room: &mut Room<G>,
    guest: impl Into<Guest>,
    next_event: usize,
) -> Update<G> {
    let outbox = room.receive(guest, Request::Join { next_event }).stored();
    assert!(outbox.updates.is_empty());
    let Some(Message::Welcome { update, .. }) = outbox.reply else { panic!("no welcome") };
    update
}

fn ticket_of<G: Game + Clone>(room: &mut Room<G>, seat: Seat) -> Ticket {
    join(room, seat, 0).ticket.unwrap()
}

fn send<G: Game + Clone>(
    room: &mut Room<G>,
    seat: Seat,
    ticket: Ticket,
    action: G::Action,
) -> Outbox<G> {
    room.receive(seat, Request::Move { ticket, action }).stored()
}

fn play<G: Game + Clone>(room: &mut Room<G>, seat: Seat, action: G::Action) -> Outbox<G> {
    let ticket = ticket_of(room, seat);
    send(room, seat, ticket, action)
}

fn first_owed<G: Game>(room: &Room<G>) -> OwedMove {
    room.owed().next().unwrap()
}

fn updates<G: Game>(outbox: Outbox<G>) -> Vec<(Guest, Update<G>)> {
    let unwrap = |(guest, message)| match message {
        Message::Update(update) => (guest, update),
        _ => panic!("only updates go to all"),
    };
    outbox.updates.into_iter().map(unwrap).collect()
}

#[test]
fn after_a_move_each_guest_has_its_view_events_actions_and_who_owes_a_move() {
    let updates = updates(play(&mut nim(), ANN, 2));
    let guests: Vec<Guest> = updates.iter().map(|(guest, _)| *guest).collect();
    assert_eq!(guests, [ANN.into(), BO.into(), Guest::Spectator]);
    for (guest, update) in updates {
        assert_eq!((update.position, update.view.sticks), (1, 19));
        assert_eq!((update.first_event, update.events), (0, vec![(ANN, 2)]));
        assert_eq!(update.progress, Progress::Waiting(BO.into()));
        assert_eq!(update.actions, if guest == BO.into() { vec![1, 2, 3] } else { vec![] });
        assert_eq!(update.ticket.is_some(), guest != Guest::Spectator);
    }
}

#[test]
fn each_guest_is_told_the_outcome() {
    let mut room = Room::new(Nim { sticks: 2 }, SEED).unwrap();
    for (_, update) in updates(play(&mut room, ANN, 2)) {
        assert!(
            matches!(update.progress, Progress::Over(outcome) if outcome.winners == ANN.into())
        );
    }
    assert_eq!(room.owed().count(), 0);
}

#[test]
fn a_client_that_reconnects_gets_the_events_that_it_lacks() {
    let mut room = nim();
    let _ = play(&mut room, ANN, 1);
    let _ = play(&mut room, BO, 3);
    let update = join(&mut room, Guest::Spectator, 1);
    assert_eq!((update.first_event, update.events), (1, vec![(BO, 3)]));
    let ahead = join(&mut room, ANN, usize::MAX);
    assert_eq!((ahead.first_event, ahead.events), (2, vec![]));
}

#[test]
fn only_its_owner_is_sent_a_secret_move() {
    let mut room = Room::new(Cups::HiderFirst, SEED).unwrap();
    for (guest, update) in updates(play(&mut room, HIDER, 1)) {
        let shown = if guest == HIDER.into() { Choice::Cup(1) } else { Choice::Hidden };
        assert_eq!((update.view[0], update.events), (shown, vec![(HIDER, shown)]));
    }
}

#[test]
fn a_refusal_goes_to_the_sender_alone_and_keeps_its_ticket() {
    let mut room = nim();
    let ticket = ticket_of(&mut room, ANN);
    let outbox = send(&mut room, ANN, ticket, 9);
    assert!(outbox.updates.is_empty());
    let Some(Message::Refused { reason, .. }) = outbox.reply else { panic!("not refused") };
    assert_eq!(reason, Refusal::Rules(NimError::Take(9)));
    assert_matches!(send(&mut room, ANN, ticket, 1).reply, Some(Message::Played(_)));
}

#[test]
fn a_guest_without_a_seat_cannot_move_even_with_a_true_ticket() {
    let mut room = nim();
    let ticket = ticket_of(&mut room, ANN);
    for guest in [Guest::Spectator, Seat::ALL[2].into()] {
        let reply = room.receive(guest, Request::Move { ticket, action: 1 }).stored().reply;
        assert_matches!(reply, Some(Message::Refused { reason: Refusal::NoSeat, .. }));
        assert_eq!(join(&mut room, guest, 0).ticket, None);
    }
}

#[test]
fn a_resent_move_is_acknowledged_again_and_played_once_also_after_a_crash() {
    let mut room = Room::new(Picks::Solo, SEED).unwrap();
    let ticket = ticket_of(&mut room, ANN);
    let _ = send(&mut room, ANN, ticket, 1);
    let _ = play(&mut room, ANN, 2);
    for mut room in [Room::resume(room.table().record()).unwrap(), room] {
        let outbox = send(&mut room, ANN, ticket, 1);
        assert!(outbox.updates.is_empty());
        assert_matches!(outbox.reply, Some(Message::Played(answered)) if answered == ticket);
        assert_matches!(send(&mut room, ANN, ticket, 2).reply, Some(Message::Overtaken(_)));
        assert_eq!(room.table().view(ANN), [1, 2]);
    }
}

#[test]
fn a_move_that_was_sent_out_of_turn_is_not_played_when_the_turn_comes() {
    let mut room = nim();
    let early = ticket_of(&mut room, BO);
    let _ = play(&mut room, ANN, 1);
    assert_matches!(send(&mut room, BO, early, 1).reply, Some(Message::Overtaken(_)));
}

#[test]
fn when_a_timeout_takes_the_first_of_two_moves_neither_is_played() {
    let mut room = Room::new(Picks::Solo, SEED).unwrap();
    let ticket = ticket_of(&mut room, ANN);
    let mut guessed = serde_json::to_value(ticket).unwrap();
    guessed["position"] = 1.into();
    let guessed: Ticket = serde_json::from_value(guessed).unwrap();

    let _ = room.time_out(first_owed(&room)).unwrap().stored();
    for (ticket, action) in [(ticket, 3), (ticket, 2), (guessed, 2)] {
        assert_matches!(send(&mut room, ANN, ticket, action).reply, Some(Message::Overtaken(_)));
    }
    assert_eq!(room.table().view(ANN), [0]);
}

#[test]
fn a_ticket_is_no_good_in_another_game() {
    let ticket = ticket_of(&mut nim(), ANN);
    let mut rematch = Room::new(Nim { sticks: 21 }, [8; 32]).unwrap();
    assert_matches!(send(&mut rematch, ANN, ticket, 1).reply, Some(Message::Overtaken(_)));
}

#[test]
fn a_timeout_plays_the_fallback_once() {
    let mut room = Room::new(Picks::Solo, SEED).unwrap();
    let owed = first_owed(&room);
    let handled = room.time_out(owed).unwrap();
    assert_eq!(handled.entry(), Some((0, Entry { seat: ANN, action: "0".into() })));
    assert_eq!(handled.stored().updates.len(), 2);

    let again = room.time_out(owed).unwrap();
    assert_eq!(again.entry(), None);
    assert!(again.stored().updates.is_empty());
}

#[test]
fn seats_that_move_at_the_same_time_do_not_overtake_each_other_or_restart_timers() {
    let mut room = Room::new(Cups::Simultaneous, SEED).unwrap();
    let owed: Vec<OwedMove> = room.owed().collect();
    assert_eq!(owed.iter().map(|owed| owed.seat).collect::<Vec<_>>(), [HIDER, SEEKER]);
    let _ = send(&mut room, SEEKER, owed[1].ticket, 2);
    for mut room in [Room::resume(room.table().record()).unwrap(), room] {
        assert!(room.owed().eq([owed[0]]));
        assert_matches!(send(&mut room, HIDER, owed[0].ticket, 1).reply, Some(Message::Played(_)));
    }
}

#[test]
fn a_move_that_is_not_stored_is_taken_back() {
    let mut room = nim();
    let before = join(&mut room, ANN, 0);
    let ticket = before.ticket.unwrap();
    drop(room.receive(ANN, Request::Move { ticket, action: 3 }));
    assert_eq!(join(&mut room, ANN, 0), before);

    let retried = room.receive(ANN, Request::Move { ticket, action: 1 });
    assert_eq!(retried.entry().map(|(index, _)| index), Some(0));
}

#[test]
fn a_game_is_abandoned_at_the_limit_on_actions() {
    let mut room = nim().with_action_limit(1);
    for (_, update) in updates(play(&mut room, ANN, 1)) {
        assert_eq!((update.progress, update.actions), (Progress::Abandoned, vec![]));
    }
    assert_eq!(room.owed().count(), 0);
    let reply = play(&mut room, BO, 1).reply;
    assert_matches!(reply, Some(Message::Refused { reason: Refusal::Abandoned, .. }));
}

#[test]
fn an_abandoned_room_is_still_abandoned_after_a_resume() {
    let mut room = nim().with_action_limit(1);
    let mut record = room.table().record();
    let _ = play(&mut room, ANN, 1);
    record.entries.extend(room.table().entries(0));

    let from_json = serde_json::from_value(serde_json::json!(record)).unwrap();
    let from_postcard = postcard::from_bytes_exact(&postcard::to_vec(&record).unwrap()).unwrap();
    for record in [record, from_json, from_postcard] {
        let resumed = Room::<Nim>::resume(record).unwrap();
        assert_eq!(resumed.progress(), Progress::Abandoned);
        assert_eq!(resumed.owed().count(), 0);
    }
}

#[test]
fn a_game_that_ends_with_the_last_allowed_action_has_its_outcome() {
    let mut room = Room::new(Nim { sticks: 2 }, SEED).unwrap().with_action_limit(1);
    let _ = play(&mut room, ANN, 2);
    assert_matches!(room.progress(), Progress::Over(_));
}

#[test]
fn a_room_takes_only_a_full_seed() {
    let mut padded = [0; 32];
    padded[..8].fill(0xff);
    assert_eq!(Room::new(Nim { sticks: 5 }, padded).err(), Some(GuessableSeed));
    let record = Table::new(Nim { sticks: 5 }, 42).record();
    assert_matches!(Room::resume(record), Err(ResumeError::Seed(_)));
}

#[test]
fn a_damaged_record_is_refused_with_the_entry_at_fault() {
    let mut record = nim().table().record();
    record.entries.push(Entry { seat: BO, action: "1".into() });
    let refusal = Room::resume(record).unwrap_err().to_string();
    assert_eq!(refusal, r#"entry 1, "1", is refused: it is the turn of Seat 1"#);
}
