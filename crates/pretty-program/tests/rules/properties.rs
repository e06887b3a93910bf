use std::collections::LinkedList;

use pretty_program::{seats::BySeat, *};
use proptest::{
    collection::vec, prelude::any, prop_assert_eq, prop_assume, proptest, sample::select,
};
use tabletop_common::testkit;

use crate::game;

#[test]
fn every_seat_count_keeps_the_guarantees() {
    for seats in 2..=4 {
        assert_eq!(testkit::check(&game(seats)), Ok(()));
    }
}

#[test]
fn the_bot_wins_at_least_30_percent_against_three_random_players() {
    let wins = (0..2000).filter(|&seed| {
        let mut players: [Box<dyn Player<_>>; 4] =
            [Box::new(Smart), Box::new(Random), Box::new(Random), Box::new(Random)];
        Table::new(game(4), seed).play(&mut players, 100_000).unwrap().winners == Seat::FIRST.into()
    });
    let wins = wins.count();
    assert!(wins >= 600, "{wins}");
}

/// Does `change` to a linked list, and to the pile.
fn replay(change: Change, list: &mut LinkedList<Piece>, pile: &mut [usize; 6]) {
    let (index, leaves, joins) = match change {
        Change::Add { index, piece } => (index, None, Some(piece)),
        Change::Remove { index, piece } => (index, Some(piece), None),
        Change::Set { index, piece, replaced } => (index, Some(replaced), Some(piece)),
        _ => panic!("{change:?} is not followed here"),
    };
    let mut rest = list.split_off(index.into());
    assert_eq!(rest.pop_front(), leaves);
    list.extend(joins);
    list.append(&mut rest);
    leaves.into_iter().for_each(|piece| pile[piece as usize] += 1);
    joins.into_iter().for_each(|piece| pile[piece as usize] -= 1);
}

proptest! {
    #![proptest_config(testkit::config(100))]

    #[test]
    fn events_replayed_on_linked_lists_give_the_same_lists_and_account_for_every_piece(
        extra in vec(select(&Space::ALL[..]), 0..=56),
        seats in 2..=4_u8,
        seed in any::<u64>(),
    ) {
        let board = Board::new(extra.into_iter().chain(Space::ALL));
        prop_assume!(board.is_ok());
        let rules = Rules { board: board?, ..Rules::default() };
        let mut table = Table::new(PrettyGame::new(rules.clone(), seats)?, seed);
        let mut lists = BySeat::new(seats);
        let mut markers = BySeat::<u8>::new(seats);
        let teams = usize::from(seats);
        let mut pile = [2 * teams, teams, teams, teams, 1, 1];
        while let (Status::Waiting(seat), ..5000) = (table.status(), table.entry_count()) {
            let from = table.event_count();
            table.apply(seat, table.ask(seat, &mut Random).unwrap())?;
            for event in table.events(seat, from) {
                match event {
                    Event::Changed { seat, change } => replay(change, &mut lists[seat], &mut pile),
                    Event::Placed { seat, at } => markers[seat] = at,
                    Event::Moved { seat, spin, to, space } => {
                        markers[seat] = (markers[seat] + spin) % rules.board.len() as u8;
                        prop_assert_eq!((to, space), (markers[seat], rules.board[usize::from(to)]));
                    }
                    _ => {}
                }
            }
            let view = table.view(seat);
            prop_assert_eq!(&BySeat::from_fn(seats, |seat| LinkedList::from_iter(view.teams[seat].list.iter().copied())), &lists);
            prop_assert_eq!(Piece::ALL.map(|piece| view.count(piece, Source::Pile)), pile);
        }
    }
}
