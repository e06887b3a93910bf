use tabletop_common::prelude::*;

#[test]
fn seats_go_round_the_table() {
    let order: Vec<_> = Seat::ALL[2].clockwise(4).map(Seat::index).collect();
    assert_eq!(order, [2, 3, 0, 1]);
    assert_eq!((Seat::ALL[7].next(8), Seat::ALL[7].next(255)), (Seat::FIRST, Seat::FIRST));
    assert_eq!((Seat::all(200).len(), Seat::new(7), Seat::new(8)), (8, Some(Seat::ALL[7]), None));
}

#[test]
fn a_ninth_seat_does_not_deserialize() {
    assert!(serde_json::from_str::<Seat>("8").is_err());
    assert!(serde_json::from_str::<SeatSet>("[0,8]").is_err());
    assert!(serde_json::from_str::<BySeat<u8>>("[1,2,3,4,5,6,7,8,9]").is_err());
}

#[test]
fn a_seat_that_the_game_lacks_stays_out_of_sight() {
    let mut coins = BySeat::from([1, 2]);
    coins[Seat::ALL[5]] = 9;
    assert_eq!(coins, BySeat::from([1, 2]));
    assert_ne!(coins, BySeat::from([1, 3]));
    assert_eq!(serde_json::to_string(&coins).unwrap(), "[1,2]");
}

#[test]
fn an_outcome_names_its_winners() {
    let words = |winners: &[usize]| {
        let winners = winners.iter().map(|&index| Seat::ALL[index]).collect();
        Outcome { winners, scores: BySeat::new(8), turns: 1 }.to_string()
    };
    assert_eq!(words(&[]), "Nobody wins");
    assert_eq!(words(&[1]), "Seat 2 wins");
    assert_eq!(words(&[7, 0, 2]), "Seat 1, Seat 3 and Seat 8 share the win");
}
