use jar_guess::{seats::BySeat, *};

use crate::jar;

const ANN: Seat = Seat::ALL[0];
const BO: Seat = Seat::ALL[1];

fn position(max: u32, edit: impl FnOnce(&mut View)) -> Result<Table<JarGame>, PositionError> {
    let game = JarGame::new(jar(max), 2).unwrap();
    let mut view = View::new(&game);
    edit(&mut view);
    Table::from_position(game, 1, &view)
}

#[test]
fn every_size_keeps_the_guarantees_at_every_seat_count() {
    for (max, seats) in [1, 2, 100, Jar::MAX_COUNT]
        .into_iter()
        .flat_map(|max| (1..=8).map(move |seats| (max, seats)))
    {
        assert_eq!(
            tabletop_common::testkit::check(&JarGame::new(jar(max), seats).unwrap()),
            Ok(())
        );
    }
    assert!(JarGame::new(jar(1), 0).is_err() && JarGame::new(jar(1), 9).is_err());
}

#[test]
fn seats_take_turns_and_the_first_to_be_right_wins_on_its_own_attempts() {
    let mut table = position(100, |view| view.count = Some(7)).unwrap();
    assert_eq!(table.apply(BO, Guess(7)), Err(ActionError::OutOfTurn(ANN)));
    assert_eq!(table.apply(ANN, Guess(0)), Err(ActionError::BelowOne));
    for (seat, guess) in [(ANN, 50), (BO, 3), (ANN, 60), (BO, 7)] {
        assert_eq!(table.view(seat).count, None);
        table.apply(seat, Guess(guess)).unwrap();
    }
    let heard: Vec<_> = table.events(ANN, 1).map(|event| event.to_string()).collect();
    assert_eq!(
        heard,
        ["Your guess is too low", "Your guess is too high", "You got it in 2 attempt(s)."]
    );
    assert_eq!(
        table.status(),
        Status::Over(Outcome { winners: BO.into(), scores: [0, 1].into(), turns: 4 })
    );
    assert_eq!(table.apply(ANN, Guess(7)), Err(ActionError::GameOver));
}

#[test]
fn the_listed_guesses_are_those_still_possible_thinned_to_100() {
    let listed = |max, low| position(max, |view| view.low = low).unwrap().actions(ANN);
    assert_eq!(listed(105, 6), (6..=105).map(Guess).collect::<Vec<_>>());
    assert_eq!(listed(991, 1), (1..=991).step_by(10).map(Guess).collect::<Vec<_>>());
    for max in [101, Jar::MAX_COUNT] {
        let spread = listed(max, 1);
        assert!(
            spread.is_sorted_by(|a, b| a < b)
                && spread.len() == 100
                && spread[99] == Guess(max.into())
        );
    }
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let refusal = |edit: fn(&mut View)| position(10, edit).err();
    assert_eq!(refusal(|view| view.attempts = BySeat::new(3)), Some(PositionError::Seats(2)));
    assert_eq!(refusal(|view| view.active = Seat::ALL[2]), Some(PositionError::Seats(2)));
    let ranges: [fn(&mut View); 4] =
        [|v| v.low = 0, |v| v.low = 11, |v| v.high = 11, |v| v.is_found = true];
    assert_eq!(ranges.map(refusal), [Some(PositionError::Range); 4]);
    assert_eq!(refusal(|view| view.count = Some(11)), Some(PositionError::Count));
}

#[test]
fn the_bot_wins_half_the_counts_or_more_against_any_rival() {
    /// The counts out of `max` that the bot wins if it starts, and the rival answers as well as it can.
    fn wins(max: u32, known: &[u32]) -> u32 {
        let Guess(guess) = position(max, |_| ()).unwrap().ask(ANN, &mut Smart).unwrap();
        let against_rival = |left: u32| {
            (0..left as usize).map(|below| known[below] + known[left as usize - 1 - below]).min()
        };
        1 + [guess as u32 - 1, max - guess as u32]
            .into_iter()
            .filter_map(against_rival)
            .sum::<u32>()
    }
    assert_eq!(position(7, |_| ()).unwrap().ask(ANN, &mut Smart), Some(Guess(3)));
    let mut known = vec![0];
    for max in 1..=200 {
        known.push(wins(max, &known));
        assert_eq!(known[max as usize], max.div_ceil(2));
    }
}
