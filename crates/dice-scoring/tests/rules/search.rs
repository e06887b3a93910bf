use dice_scoring::*;

use crate::{dice, solvers::position};

#[test]
fn search_banks_a_win_and_throws_on_where_a_bank_would_lose() {
    let game = Preset::Farkle.game(2).unwrap();
    let advice = |view| {
        Table::from_position(game.clone(), 1, &view)
            .unwrap()
            .ask(Seat::FIRST, &mut game.search_bot())
    };
    let last_turn =
        |total| View { finisher: Some(Seat::ALL[1]), ..position([total, 10_000], "12", 2000) };
    assert_eq!(
        [7000, 9000].map(|total| advice(last_turn(total))),
        [Action::Keep(dice("1")), Action::Bank].map(Some)
    );
    // Far from the end, one die is not worth the risk.
    assert_eq!(advice(position([500, 500], "12", 2000)), Some(Action::Bank));
}
