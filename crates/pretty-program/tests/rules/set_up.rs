use pretty_program::{seats::BySeat, *};

use crate::game;

#[test]
fn the_default_board_is_the_eight_spaces_twice() {
    let half = "GUI Elements, Crash Without Saving!, Instance Variables, Steal Code!, Getters/Setters, \
                Null Pointer Exception, JUnit Test, Compiler";
    assert_eq!(Board::default().to_string(), format!("{half}, {half}"));
    assert_eq!(format!("{}\r\n{half},", half.to_lowercase()).parse(), Ok(Board::default()));
}

#[test]
fn a_board_has_8_to_64_spaces_of_every_kind_and_no_four_crashes_in_a_row() {
    let cycled = |size| Board::new(Space::ALL.into_iter().cycle().take(size)).err();
    assert_eq!(
        [7, 8, 64, 65, usize::MAX].map(cycled).map(|error| error.is_some()),
        [true, false, false, true, true]
    );
    assert_eq!(Board::new(Space::ALL[1..].repeat(2)), Err(BoardError::Lacks(Space::GuiElements)));
    let crashes = |count| vec![Space::Crash; count];
    let round_the_end =
        |before| Board::new([&crashes(2), &Space::ALL[..], &crashes(before)].concat()).err();
    assert_eq!([1, 2].map(round_the_end), [None, Some(BoardError::CrashWall(10))]);
    assert!(serde_json::from_str::<Board>(r#"["Compiler"]"#).is_err());
}

#[test]
fn two_to_four_named_teams_play() {
    assert_eq!(
        [1, 2, 4, 5].map(|seats| PrettyGame::new(Rules::default(), seats).is_ok()),
        [false, true, true, false]
    );
    let rules = Rules { teams: Names::new(["Rust", "Java"]).unwrap(), ..Rules::default() };
    assert_eq!(PrettyGame::new(rules, 3), Err(RulesError::Unnamed { seats: 3, named: 2 }));
}

#[test]
fn the_highest_spin_goes_first_and_those_tied_for_it_spin_again() {
    for seed in 0..200 {
        let table = Table::new(game(4), seed);
        let mut events = table.events(Viewer::Spectator, 0);
        let mut tied: Vec<_> = Seat::all(4).collect();
        while tied.len() > 1 {
            let spins: Vec<_> = tied
                .iter()
                .map(|&next| match events.next() {
                    Some(Event::SpunForFirst { seat, spin: spin @ 1..=4 }) if seat == next => {
                        (seat, spin)
                    }
                    other => panic!("{other:?}"),
                })
                .collect();
            let highest = spins.iter().map(|&(_, spin)| spin).max();
            tied = spins
                .into_iter()
                .filter(|&(_, spin)| Some(spin) == highest)
                .map(|(seat, _)| seat)
                .collect();
        }
        assert_eq!(
            (events.next(), table.status()),
            (Some(Event::GoesFirst { seat: tied[0] }), Status::Waiting(tied[0]))
        );
    }
}

#[test]
fn markers_are_placed_clockwise_on_any_space_to_no_effect() {
    let mut table = Table::new(game(3), 2);
    let first = table.view(Viewer::Spectator).active;
    assert_eq!(table.apply(first, Action::Place(16)), Err(ActionError::NoSuchSpace(16)));
    assert_eq!(table.apply(first.next(3), Action::Place(0)), Err(ActionError::OutOfTurn(first)));
    first.clockwise(3).for_each(|seat| table.apply(seat, Action::Place(15)).unwrap());
    let teams = BySeat::from_fn(3, |_| Team { marker: Some(15), list: List::default() });
    assert_eq!(table.view(first), View { teams, active: first, step: Step::Spin, turns: 0 });
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let refusal = |step, markers: [Option<u8>; 2], pieces: &[Piece]| {
        let teams = markers
            .map(|marker| Team { marker, list: List::new(pieces.iter().copied()).unwrap() })
            .into();
        Table::from_position(game(2), 0, &View { teams, step, ..View::new(&game(2)) }).err()
    };
    let placed = [Some(0), Some(15)];
    assert_eq!(
        refusal(Step::Spin, placed, &[Piece::Compiler]),
        Some(PositionError::Twice(Piece::Compiler))
    );
    assert_eq!(
        refusal(Step::Spin, [Some(16), Some(0)], &[]),
        Some(PositionError::Marker(Seat::FIRST))
    );
    assert_eq!(refusal(Step::Spin, [None, Some(0)], &[]), Some(PositionError::Marker(Seat::FIRST)));
    for step in [Step::Place, Step::Drop, Step::Over] {
        assert_eq!(refusal(step, placed, &[]), Some(PositionError::Step(step)));
    }
    assert_eq!(
        Table::from_position(game(3), 0, &View::new(&game(2))).err(),
        Some(PositionError::Seats(3))
    );
    assert_eq!(List::new([Piece::JUnitTest; 3]), Err(TooManyPieces(Piece::JUnitTest)));
}

#[test]
fn a_board_survives_text_up_to_the_largest() {
    let largest = Board::new(Space::ALL.repeat(8)).unwrap();
    assert_eq!(format!("{largest}, Compiler").parse::<Board>(), Err(BoardError::Size));
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn lists_differ_by_their_order_and_the_exception_is_no_part() {
    let pieces = [Piece::Compiler, Piece::NullPointerException];
    let [list, reversed] =
        [pieces, [pieces[1], pieces[0]]].map(|pieces| List::new(pieces).unwrap());
    assert!(list != reversed && list.parts() == 1);
}

#[test]
fn a_refusal_says_what_to_do() {
    let missing = ActionError::NotThere { piece: Piece::Compiler, from: Source::Pile };
    assert_eq!(missing.to_string(), "the pile has no Compiler");
    assert_eq!(ActionError::WrongStep(Step::Steal).to_string(), "not now: choose a piece to steal");
}

#[test]
fn a_seat_that_the_game_lacks_holds_nothing() {
    let mut view = View::new(&game(2));
    let absent = Seat::ALL[2];
    view.teams[absent].list = List::new([Piece::Compiler]).unwrap();
    assert_eq!(view.count(Piece::Compiler, Source::Team(absent)), 0);
}

#[test]
fn a_team_that_needs_nothing_cannot_be_about_to_steal() {
    let full = List::new(Piece::ALL.into_iter().chain([Piece::JUnitTest])).unwrap();
    let teams = [full, List::default()].map(|list| Team { marker: Some(3), list }).into();
    let view = View { teams, step: Step::Steal, ..View::new(&game(2)) };
    assert_eq!(
        Table::from_position(game(2), 0, &view).err(),
        Some(PositionError::Step(Step::Steal))
    );
}
