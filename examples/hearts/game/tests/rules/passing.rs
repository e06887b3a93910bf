use std::assert_matches;

use hearts_game::*;
use playing_cards::CardSet;
use tabletop_common::prelude::*;

use crate::scenario::*;

fn new_table() -> Table<Hearts> {
    Table::new(Hearts::new(Rules { target: 1000, partners: false }, 4).unwrap(), 1)
}

#[test]
fn each_seat_is_dealt_thirteen_cards() {
    let table = new_table();
    let hands = [ANN, BO, CY, DI].map(|seat| hand(&table, seat));
    assert_eq!(hands.map(CardSet::len), [13; 4]);
    assert_eq!(hands[0] | hands[1] | hands[2] | hands[3], CardSet::FULL);
}

#[test]
fn passes_go_left_right_across_and_then_nowhere() {
    let mut table = new_table();
    for receiver in [Some(BO), Some(DI), Some(CY), None, Some(BO)] {
        if let Some(receiver) = receiver {
            let [from_ann, ..] = [ANN, BO, CY, DI].map(|seat| pass(&mut table, seat));
            assert!(from_ann.is_subset(hand(&table, receiver)));
        }
        assert_matches!(table.view(ANN).step, Step::Playing(_));
        finish_deal(&mut table);
    }
}

#[test]
fn seats_pass_in_any_order_and_see_what_they_receive_only_once_all_have_chosen() {
    let mut table = new_table();
    assert_eq!(table.awaited().len(), 4);
    pass(&mut table, CY);
    let for_bo = pass(&mut table, ANN);
    pass(&mut table, BO);
    assert_eq!(table.awaited(), DI.into());
    assert_eq!((table.view(BO).passes[ANN], hand(&table, BO).len()), (Pass::Hidden, 10));
    pass(&mut table, DI);
    assert_eq!(table.view(BO).passes[ANN], Pass::Cards(for_bo));
    assert_eq!(table.view(CY).passes[ANN], Pass::Hidden);
}

#[test]
fn a_pass_is_three_cards_of_your_own_and_is_made_once() {
    let mut table = new_table();
    let own: CardSet = hand(&table, ANN).iter().take(2).collect();
    let other = hand(&table, BO).iter().next().unwrap();
    assert_eq!(table.apply(ANN, Action::Pass(own)), Err(ActionError::PassSize(2)));
    assert_eq!(
        table.apply(ANN, Action::Pass(own | other.into())),
        Err(ActionError::NotHeld(other))
    );
    assert_eq!(table.apply(BO, Action::Play(other)), Err(ActionError::StillPassing));
    let passed = pass(&mut table, ANN);
    assert_eq!(table.apply(ANN, Action::Pass(passed)), Err(ActionError::AlreadyPassed));
    assert_eq!(refusal(&mut dealt(MIXED), "pass 2c 3c 4c"), ActionError::NotPassing);
}

#[test]
fn a_pass_can_be_taken_back_until_the_cards_are_picked_up() {
    let mut table = new_table();
    for seat in [ANN, BO, CY] {
        pass(&mut table, seat);
        assert!(table.is_undo_safe());
    }
    pass(&mut table, DI);
    assert_eq!(table.informed_since(3).len(), 4);
}
