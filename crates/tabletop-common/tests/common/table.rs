use tabletop_common::prelude::*;

use crate::hunt::{Action, Event, Hunt, Position, Refusal};

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn after_rolls(rolls: usize) -> Table<Hunt> {
    let mut table = Table::new(Hunt::Sound, 1);
    (0..rolls).for_each(|turn| table.apply(Seat::ALL[turn % 2], Action::Roll).unwrap());
    table
}

fn story(table: &Table<Hunt>) -> Vec<Event> {
    table.events(Viewer::Referee, 0).collect()
}

#[test]
fn a_table_can_be_shared_between_threads() {
    let table = after_rolls(1);
    let status = std::thread::scope(|scope| scope.spawn(|| table.status()).join().unwrap());
    assert_eq!(std::thread::spawn(move || table.status()).join().unwrap(), status);
}

#[test]
fn a_refusal_leaves_no_trace() {
    let mut table = after_rolls(2);
    assert_eq!(table.apply(BO, Action::Roll), Err(Refusal(BO, None)));
    assert_eq!((table.entry_count(), table.action_count(BO), table.event_count()), (2, 1, 4));
}

#[test]
fn a_client_catches_up_from_its_snapshot() {
    let mut table = after_rolls(1);
    let Snapshot { view, next_event } = table.snapshot(ANN);
    assert!(view.dice[0].is_some() && view.dice[1].is_none());
    table.apply(BO, Action::Roll).unwrap();
    assert_eq!(table.events(ANN, next_event).collect::<Vec<_>>(), [Event::Rolled(BO, None)]);
    assert_eq!(table.events(ANN, usize::MAX).len(), 0);
}

#[test]
fn debug_output_holds_no_secret() {
    assert_eq!(format!("{:?}", after_rolls(1)), r#"Table { game: "hunt", entries: 1, .. }"#);
    assert_eq!(format!("{:?} {:?}", Seed::from(9), SeededRng::new(9)), "Seed(..) SeededRng(..)");
}

#[test]
fn rewinding_restores_the_state_and_the_dice_to_come() {
    let mut table = after_rolls(9);
    table.rewind(4);
    assert_eq!(story(&table), story(&after_rolls(4)));
    assert_eq!(table.action_count(ANN), 2);
    table.apply(ANN, Action::Roll).unwrap();
    table.rewind(usize::MAX);
    assert_eq!(story(&table), story(&after_rolls(5)));
}

#[test]
fn a_game_from_a_position_is_saved_with_what_was_dealt() {
    let view = Position { dice: [Some(4), None], turns: 7, found: false, leak: None };
    let mut table = Table::from_position(Hunt::Sound, 5, &view).unwrap();
    let opening = table.view(Viewer::Referee);
    table.apply(BO, Action::Roll).unwrap();
    assert_eq!(table.record().opening.as_ref(), Some(&opening));
    assert_eq!(story(&Table::replay(table.record()).unwrap()), story(&table));
    table.rewind(0);
    assert_eq!(table.view(Viewer::Referee), opening);
}

#[test]
fn appended_entries_make_the_same_record() {
    let mut record = after_rolls(2).record();
    record.entries.extend(after_rolls(5).entries(2));
    assert_eq!(record.entries, after_rolls(5).record().entries);
}

#[test]
fn a_replay_names_what_is_wrong() {
    let fault = |damage: fn(&mut Record<Hunt>)| {
        let mut record = after_rolls(3).record();
        damage(&mut record);
        Table::replay(record).unwrap_err().to_string()
    };
    assert_eq!(
        fault(|r| r.format = 4),
        "the save has the newer format 4; this release reads formats 1 to 3"
    );
    assert_eq!(fault(|r| r.game = "dice".into()), r#"the save is of the game "dice", not "hunt""#);
    assert!(fault(|r| r.revision = 2).contains("the older revision 2"));
    assert!(
        fault(|r| r.entries[1].action = "x".into())
            .starts_with("cannot parse the action of entry 2")
    );
    assert_eq!(
        fault(|r| r.entries[2].seat = BO),
        r#"entry 3, "roll", is refused: Seat 2 cannot move now"#
    );
    assert_eq!(
        fault(|r| r.opening =
            Some(Position { dice: [Some(9); 2], turns: 0, found: false, leak: None })),
        "the opening position is impossible: a die shows 1 to 6"
    );
}

#[test]
fn a_preview_answers_as_the_host_would() {
    let table = after_rolls(1);
    let [ann, bo] =
        [ANN, BO].map(|seat| Preview::new(table.game(), &table.view(seat), seat).unwrap());
    assert_eq!((ann.actions(), bo.actions()), (vec![], table.actions(BO)));
    assert_eq!(
        (ann.check(&Action::Roll), bo.check(&Action::Roll)),
        (Err(Refusal(ANN, None)), Ok(()))
    );
}

#[test]
fn mixed_players_finish_a_game() {
    let patient = from_fn(|_| Some(Action::Roll));
    let mut players: [Box<dyn Player<Hunt>>; 2] = [Box::new(patient), Box::new(Random)];
    assert_eq!(after_rolls(0).play(&mut players, 1000).unwrap().winners, BO.into());
}

#[test]
fn bots_go_on_the_same_after_a_resume() {
    for seed in 0..20 {
        let mut whole = Table::new(Hunt::Sound, seed);
        let mut paused = Table::new(Hunt::Sound, seed);
        whole.play(&mut [Random; 2], 1000).unwrap();
        let _ = paused.play(&mut [Random; 2], 2);
        let mut resumed = Table::replay(paused.record()).unwrap();
        resumed.play(&mut [Random; 2], 1000).unwrap();
        assert_eq!(story(&resumed), story(&whole));
    }
}

#[test]
fn each_seat_and_moment_has_its_own_player_rng() {
    let mut words = std::collections::HashSet::new();
    for (rolls, seat) in (0..20).flat_map(|rolls| Seat::ALL.map(|seat| (rolls, seat))) {
        let mut spy =
            from_fn(|mut turn| words.insert(turn.rng().next_u64()).then_some(Action::Roll));
        assert!(after_rolls(rolls).ask(seat, &mut spy).is_some());
    }
}

#[test]
fn a_player_does_not_get_the_rng_of_the_game() {
    let word_of_the_game = SeededRng::new(1).next_u64();
    let mut spy = from_fn(|mut turn| {
        assert_ne!(turn.rng().next_u64(), word_of_the_game);
        Some(Action::Roll)
    });
    assert!(after_rolls(0).ask(ANN, &mut spy).is_some());
}

#[test]
fn a_driver_says_why_it_stopped() {
    let play = |answer| after_rolls(0).play(&mut [(); 2].map(|()| from_fn(move |_| answer)), 5);
    assert_eq!(play(None), Err(PlayError::NoMove(ANN)));
    assert_eq!(play(Some(Action::Roll)), Err(PlayError::StepLimit(5)));
    assert_eq!(
        after_rolls(0).play(&mut [Random], 5),
        Err(PlayError::PlayerCount { seats: 2, players: 1 })
    );
}

#[test]
fn a_player_gets_redacted_events_only_if_it_asks() {
    struct Listener(bool, Vec<Event>);

    impl Player<Hunt> for Listener {
        fn choose(&mut self, turn: Turn<'_, Hunt>) -> Option<Action> {
            self.1.extend(turn.events(1));
            turn.fallback()
        }

        fn reads_events(&self) -> bool {
            self.0
        }
    }

    for (asks, heard) in [(true, vec![Event::Rolled(BO, None)]), (false, vec![])] {
        let mut listener = Box::new(Listener(asks, Vec::new()));
        assert_eq!(after_rolls(0).ask(ANN, &mut listener), Some(Action::Guess(1)));
        assert_eq!(listener.1, heard);
    }
}
