//! Bots that ask other bots, that keep notes, and that run in a client.

use tabletop_common::{players::Memory, prelude::*};

use crate::{
    cups::{Choice, Cups, HIDER, SEEKER},
    nim_with_presets::Nim,
};

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

/// Notes every take, and takes one stick.
#[derive(Default)]
struct Scribe {
    memory: Memory<Vec<u8>>,
    notes: Vec<u8>,
    events_read: usize,
}

impl Player<Nim> for Scribe {
    fn choose(&mut self, turn: Turn<'_, Nim>) -> Option<u8> {
        let notes = self.memory.update(&turn, |notes, (_, taken)| {
            notes.push(taken);
            self.events_read += 1;
        });
        self.notes.clone_from(notes);
        Some(1)
    }

    fn reads_events(&self) -> bool {
        true
    }
}

/// Hands every turn on, and does not read events.
struct Deaf<P>(P);

impl<P: Player<Nim>> Player<Nim> for Deaf<P> {
    fn choose(&mut self, mut turn: Turn<'_, Nim>) -> Option<u8> {
        turn.ask(&mut self.0)
    }
}

fn table_after(seed: u64, takes: &[u8]) -> Table<Nim> {
    let mut table = Table::new(Nim { sticks: 21 }, seed);
    for (&seat, &take) in [ANN, BO].iter().cycle().zip(takes) {
        table.apply(seat, take).unwrap();
    }
    table
}

#[test]
fn a_bot_can_ask_several_others_and_choose_among_their_answers() {
    let mut greediest = from_fn::<Nim>(|mut turn| {
        let searched = turn.ask(&mut Search::default());
        let modest = turn.ask(&mut Scribe::default());
        searched.max(modest)
    });
    assert_eq!(Table::new(Nim { sticks: 3 }, 1).ask(ANN, &mut greediest), Some(3));
}

#[test]
fn a_bot_that_only_hands_on_its_turn_plays_as_the_other_does() {
    let game = Nim { sticks: 21 };
    let direct = Simulation::new(&game, 1, |_| Random).run(0..50);
    let handed_on = Simulation::new(&game, 1, |_| Deaf(Random)).run(0..50);
    assert_eq!(handed_on.unwrap(), direct.unwrap());
}

#[test]
fn a_bot_that_needs_events_gives_no_move_to_one_that_has_none() {
    assert_eq!(table_after(1, &[2, 3]).ask(ANN, &mut Deaf(Scribe::default())), None);
}

#[test]
fn a_memory_reads_each_event_once() {
    let mut scribes = [Scribe::default(), Scribe::default()];
    Table::new(Nim { sticks: 21 }, 1).play(&mut scribes, 100).unwrap();
    assert_eq!((scribes[0].events_read, scribes[0].notes.len()), (20, 20));
}

#[test]
fn a_memory_starts_again_after_an_undo_even_when_play_has_gone_further() {
    let mut scribe = Scribe::default();
    let mut table = table_after(1, &[2, 3]);
    assert!(table.ask(ANN, &mut scribe).is_some());
    table.undo();
    for (seat, take) in [(BO, 1), (ANN, 1), (BO, 2)] {
        table.apply(seat, take).unwrap();
    }
    assert!(table.ask(ANN, &mut scribe).is_some());
    assert_eq!(scribe.notes, [2, 1, 1, 2]);
}

#[test]
fn a_memory_starts_again_in_another_game() {
    let mut scribe = Scribe::default();
    assert!(table_after(1, &[2, 3]).ask(ANN, &mut scribe).is_some());
    assert!(table_after(2, &[1, 1, 3, 3]).ask(ANN, &mut scribe).is_some());
    assert_eq!(scribe.notes, [1, 1, 3, 3]);
}

#[test]
fn a_memory_keeps_no_secret_of_one_seat_for_another() {
    let mut table = Table::new(Cups::HiderFirst, 1);
    table.apply(HIDER, 2).unwrap();
    let mut memory = Memory::<Option<Choice>>::default();
    let mut recall = from_fn::<Cups>(|turn| {
        match memory.update(&turn, |last, (_, choice)| *last = Some(choice)) {
            Some(Choice::Cup(cup)) => Some(*cup),
            _ => None,
        }
    });
    assert_eq!(table.ask(HIDER, &mut recall), Some(2));
    assert_eq!(table.ask(SEEKER, &mut recall), None);
}

#[test]
fn a_client_runs_a_bot_from_the_rules_a_view_and_its_events() {
    let game = Nim { sticks: 21 };
    let mut scribe = Scribe::default();
    for takes in [&[2, 3][..], &[2, 3, 1, 2]] {
        let host = table_after(1, takes);
        let events: Vec<_> = host.events(ANN, 0).collect();
        let client = Preview::new(&game, &host.view(ANN), ANN).unwrap();
        assert_eq!(client.ask(&mut scribe, &events, 9), Some(1));
        assert_eq!(scribe.notes, takes);
    }
    assert_eq!(scribe.events_read, 4);
}
