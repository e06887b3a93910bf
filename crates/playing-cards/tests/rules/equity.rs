use std::{num::NonZero, ops::ControlFlow};

use playing_cards::{
    CardSet, SeededRng,
    poker::{
        Accuracy, Badugi, Calculation, DeuceToSeven, Equity, Hand, High, Holdem, Method,
        MissingPart, Omaha, Omaha8, Range, Razz, ShortDeck, Spot, Stopped, Variant,
    },
};

use crate::hand;

/// The players are parted by ` | `.
fn spot<V: Variant>(variant: V, players: &str, board: &str, dead: &str) -> Spot<V> {
    let players = players.split(" | ").map(|text| text.parse::<Range>().unwrap());
    Spot { board: hand(board), dead: dead.parse().unwrap(), ..Spot::new(variant, players) }
}

fn rng() -> SeededRng {
    SeededRng::new(1)
}

fn go_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The showdowns, and then each player's wins, ties and pots: one weighted showdown after another.
struct Count<'a, V> {
    spot: &'a Spot<V>,
    hand_size: usize,
    sums: Vec<f64>,
}

impl<V: Variant> Count<'_, V> {
    fn deal(&mut self, hands: &mut Vec<Hand>, left: CardSet, weight: f64) {
        let Some(range) = self.spot.players.get(hands.len()) else {
            return self.play(hands, left, weight);
        };
        let is_unknown = *range == Range::random() && self.hand_size > 2;
        let known: Vec<(Hand, f64)> =
            if is_unknown { vec![(Hand::EMPTY, 1.0)] } else { range.hands().collect() };
        for (known, its_weight) in
            known.into_iter().filter(|(hand, _)| hand.cards().is_subset(left))
        {
            let left = left - known.cards();
            for rest in left.combinations(self.hand_size.saturating_sub(known.len())) {
                hands.push((known.cards() | rest).try_into().unwrap());
                self.deal(hands, left - rest, weight * its_weight);
                hands.pop();
            }
        }
    }

    fn play(&mut self, hands: &[Hand], left: CardSet, weight: f64) {
        for rest in left.combinations(V::BOARD_SIZES.end() - self.spot.board.len()) {
            let board = (self.spot.board.cards() | rest).try_into().unwrap();
            self.sums[0] += weight;
            for (place, share) in
                self.spot.variant.showdown(hands, board).unwrap().shares.into_iter().enumerate()
            {
                self.sums[1 + 3 * place] += weight * f64::from(share == 1.0);
                self.sums[2 + 3 * place] += weight * f64::from(0.0 < share && share < 1.0);
                self.sums[3 + 3 * place] += weight * share;
            }
        }
    }
}

fn flattened(odds: &Equity) -> Vec<f64> {
    let players = (0..odds.equity.len()).flat_map(|place| {
        [odds.wins[place], odds.ties[place], odds.equity[place] * odds.showdowns]
    });
    [odds.showdowns].into_iter().chain(players).collect()
}

fn assert_close(found: &[f64], expected: &[f64]) {
    let is_close = found
        .iter()
        .zip(expected)
        .all(|(found, true_sum)| (found - true_sum).abs() <= 1e-9 * expected[0]);
    assert!(is_close && found.len() == expected.len(), "{found:?}\n{expected:?}");
}

fn in_parts<V: Variant>(calculation: &Calculation<V>, parts: usize) -> Equity {
    let rng = &mut rng();
    let mut results: Vec<_> = calculation
        .split(NonZero::new(parts).unwrap())
        .map(|part| part.run(rng, go_on).unwrap())
        .collect();
    results.reverse();
    calculation.combine(results).unwrap()
}

fn assert_sample_agrees(sample: &Equity, equity: &[f64], goal: f64) {
    let Accuracy::Sampled { standard_error } = sample.accuracy else { panic!("it is exact") };
    assert!(standard_error <= 1.05 * goal, "{standard_error}");
    for (sampled, exact) in sample.equity.iter().zip(equity) {
        assert!((sampled - exact).abs() < 4.0 * standard_error, "{sample:?}\n{equity:?}");
    }
}

/// Checks the exact odds, whole and in parts, and the sampled ones. The exact ones must be found in this `way`.
fn check<V: Variant>(way: &str, spot: Spot<V>) {
    let largest =
        spot.players.iter().map(|range| range.hands().next().unwrap().0.len()).max().unwrap();
    let hand_size = spot.hand_size.unwrap_or(largest.max(V::USUAL_HAND_SIZE));
    let mut count = Count { spot: &spot, hand_size, sums: vec![0.0; 1 + 3 * spot.players.len()] };
    count.deal(&mut Vec::new(), V::DECK - spot.board.cards() - spot.dead, 1.0);

    let calculation = spot.calculation(Method::Exact).unwrap();
    assert!(format!("{calculation:?}").contains(way), "{calculation:?} for {spot:?}");
    let exact = calculation.run(&mut rng());
    assert!(exact.is_exact());
    assert_close(&flattened(&exact), &count.sums);
    assert_close(&flattened(&in_parts(&calculation, 3)), &count.sums);

    let sampling = spot.calculation(Method::Sampled { standard_error: 0.001 }).unwrap();
    assert_sample_agrees(&sampling.run(&mut rng()), &exact.equity, 0.001);
    assert_sample_agrees(&in_parts(&sampling, 3), &exact.equity, 0.001);
}

/// Leaves fewer boards, for the plain count.
const LOW_CARDS: &str = "2h2d2s2c 3h3d3s3c 4h4d4s4c 5h5d5s5c 6h6d6s6c";

#[test]
fn odds_by_classes_of_boards_are_those_of_every_board() {
    check("classes", spot(Holdem, "AhKh | QsQd", "", "2h2d2s2c 3h3d 4s 7c8c9c"));
    check("classes", spot(Holdem, "AhKh | Qh9h | 7s7d | Ac8d", "", LOW_CARDS));
    check("classes", spot(Holdem, "AKs:0.3, QhQd | T9s, AhQs:0.7", "Js", LOW_CARDS));
    check("classes", spot(Holdem, "AKs | QQ:0.5, JhTh | 98s", "7h 8h", LOW_CARDS));
    check("classes", spot(Holdem, "AK | QQ, JTs | 98s", "7h 8h 2h", ""));
    check("classes", spot(ShortDeck, "AhKh | 9s9d | 7c6c", "", ""));
    check("classes", spot(Omaha, "AhKhQsJd | 9h8h7s7c", "", LOW_CARDS));
    check(
        "classes",
        spot(
            Omaha8,
            "Ah2h3sKd, Ad2d4sKs:0.5 | As2s7h7c | 6c5c4d3d",
            "8h",
            "QhQdQsQc JhJdJsJc ThTdTsTc",
        ),
    );
}

#[test]
fn odds_by_a_sweep_are_those_of_every_pair_of_hands() {
    let wide = "22+, A2s+, K9s+:0.4, AJo+ | 55+:0.8, A9+, T9s-54s, KhQd";
    check("sweep", spot(Holdem, wide, "Jh 7h 2c 9d", "3s"));
    check("sweep", spot(Holdem, "random | random", "As Ks Qs Js Ts", ""));
    check("sweep", spot(ShortDeck, "random | 99+, AK:0.5", "Ah Ad 9h 9d", ""));
    // In these, three suits are alike, and two pairs of suits.
    check("sweep", spot(Holdem, "99+, AT+ | 77+:0.5, KT+, 98s", "Jh 8h 7h", LOW_CARDS));
    check("sweep", spot(Holdem, "99+, AT+ | 77+:0.5, KT+, 98s", "Jh Jd 8s 8c", ""));
}

#[test]
fn odds_of_hands_with_cards_to_come_are_those_of_every_way_to_deal_them() {
    check("direct", spot(Holdem, "AA, KK:0.2 | AK | QQ", "2c 7h 9d Jc Ks", ""));
    check(
        "direct",
        spot(
            Omaha8,
            "Ah2h3sKd | random",
            "7h 8h Qc 7c",
            LOW_CARDS.replace("2h", "").replace("3s", "").as_str(),
        ),
    );
    check(
        "direct",
        spot(
            Razz,
            "As2d7cKh9s | 3h4h8s8d5cJd | 2c3c4c6dQs",
            "",
            "KdKsKc QhQdQc JhJsJc ThTdTsTc 9h9d9c",
        ),
    );
    check("direct", spot(DeuceToSeven, "2s3d4c7h | 2d3h8s, 2h4d9s:0.5", "", "Ah"));
    check("direct", spot(Badugi, "As2d3c | 4h5s", "", ""));
    check("direct", Spot { hand_size: Some(5), ..spot(High, "AsAdKc | 9h8h7h6h", "", "") });
}

#[test]
fn the_known_spots_have_their_known_equity() {
    for (players, equity) in [
        ("AhKh | QsQd", 0.462_144_572),
        ("AhKh | random", 0.670_446_323),
        ("QQ+,AK | 22+,A2s+,KTs+,AJo+", 0.657_340_811),
    ] {
        let odds = spot(Holdem, players, "", "").equity(&mut rng()).unwrap();
        assert!(odds.is_exact() && (odds.equity[0] - equity).abs() < 1e-9, "{players}: {odds:?}");
    }
}

#[test]
fn odds_that_would_take_long_are_sampled_and_say_so() {
    let ten = spot(Holdem, &["random"; 10].join(" | "), "", "");
    let odds = ten.equity(&mut rng()).unwrap();
    assert_sample_agrees(&odds, &[0.1; 10], 0.0005);
    assert_eq!(odds, ten.equity(&mut rng()).unwrap());
    assert_ne!(odds, ten.equity(&mut SeededRng::new(2)).unwrap());
}

#[test]
fn a_sample_has_no_bias_even_where_almost_every_deal_collides() {
    // Few of the ways to pick these hands are a deal.
    let players =
        "AA, KK:0.2, 7c2d:0.01 | AA, AKs | AK, KK | AA, KK, AQs | AK, QQ:0.02 | AA, KK, JJ:0.01";
    let crowded = spot(Holdem, players, "Qh 9h 4s 3c", "");
    let exact = crowded.calculation(Method::Exact).unwrap().run(&mut rng());
    let sampling = crowded.calculation(Method::Sampled { standard_error: 0.002 }).unwrap();
    assert!(format!("{sampling:?}").contains("weighted sample"));
    let sample = sampling.run(&mut rng());
    assert_sample_agrees(&sample, &exact.equity, 0.002);
}

#[test]
fn a_sample_finds_the_light_hands_that_matter_when_the_heavy_ones_block_each_other() {
    for players in [
        "AsKs, 7c2d:0.000001 | AsAh, QdQc:0.0000001",
        "AsAh, QdQc:0.000001 | AsKs, 7c2d:0.000001",
        "AsKs, 7c2d:0.000000001 | AsAh, AsAd",
        "any:0.00000001, AsKs | any:0.00000001, AsAh",
    ] {
        let blocked = spot(Holdem, players, "Jh 7h 3c", "");
        let exact = blocked.calculation(Method::Exact).unwrap().run(&mut rng());
        let sampling = blocked.calculation(Method::Sampled { standard_error: 0.005 }).unwrap();
        for seed in 0..5 {
            assert_sample_agrees(&sampling.run(&mut SeededRng::new(seed)), &exact.equity, 0.005);
        }
    }
}

#[test]
fn the_stated_error_covers_the_truth_about_19_times_in_20() {
    let ranges = spot(Holdem, "QQ+, AK | 22+, A2s+, KTs+, AJo+", "Jh 7h 2c", "");
    let truth = ranges.equity(&mut rng()).unwrap().equity[0];
    let sampling = ranges.calculation(Method::Sampled { standard_error: 0.0025 }).unwrap();
    let is_covered = |&seed: &u64| {
        let sample = sampling.run(&mut SeededRng::new(seed));
        let Accuracy::Sampled { standard_error } = sample.accuracy else { panic!("it is exact") };
        (sample.equity[0] - truth).abs() < 2.0 * standard_error
    };
    assert!((180..=198).contains(&(0..200).filter(is_covered).count()));
}

#[test]
fn long_work_reports_its_progress_and_can_be_stopped() {
    let ranges = spot(Holdem, "random | 22+", "Jh 7h", "");
    for method in [Method::Exact, Method::Sampled { standard_error: 0.0005 }] {
        let calculation = ranges.calculation(method).unwrap();
        let mut reports = Vec::new();
        let report = |done| {
            reports.push(done);
            go_on(done)
        };
        assert_eq!(
            calculation.run_with_progress(&mut rng(), report),
            Ok(calculation.run(&mut rng()))
        );
        assert!(reports.len() > 5 && reports.is_sorted(), "{reports:?}");
        assert!(
            reports[0] < 0.2 && (0.8..1.0).contains(&reports[reports.len() - 1]),
            "{reports:?}"
        );

        match calculation.run_with_progress(&mut rng(), |_| ControlFlow::Break(())) {
            Ok(Equity { accuracy: Accuracy::Sampled { standard_error }, .. }) => {
                assert!(standard_error > 0.001)
            }
            stopped => assert_eq!((stopped, calculation.is_exact()), (Err(Stopped), true)),
        }
    }
}

#[test]
fn only_all_the_parts_of_one_split_combine() {
    let hands = spot(Holdem, "AhKh | QsQd", "2c 3c 4c", "");
    let [one, other] = [(); 2].map(|()| hands.calculation(Method::Exact).unwrap());
    fn part(
        calculation: &Calculation<Holdem>,
        index: usize,
        count: usize,
    ) -> playing_cards::poker::PartResult<'_, Holdem> {
        calculation
            .split(NonZero::new(count).unwrap())
            .nth(index)
            .unwrap()
            .run(&mut rng(), go_on)
            .unwrap()
    }
    assert!(one.combine([part(&one, 0, 2), part(&one, 1, 2)]).is_ok());
    assert_eq!(one.combine([]), Err(MissingPart));
    assert_eq!(one.combine([part(&one, 0, 2)]), Err(MissingPart));
    assert_eq!(one.combine([part(&one, 0, 2), part(&one, 0, 2)]), Err(MissingPart));
    assert_eq!(one.combine([part(&one, 0, 2), part(&one, 1, 3)]), Err(MissingPart));
    assert_eq!(one.combine([part(&one, 0, 2), part(&other, 1, 2)]), Err(MissingPart));
}

#[test]
fn a_spot_that_cannot_be_dealt_is_refused_with_its_cause() {
    fn refusal<V: Variant>(spot: Spot<V>) -> String {
        spot.equity(&mut rng()).unwrap_err().to_string()
    }
    let with = |method| {
        spot(Holdem, "any | any | any", "", "").calculation(method).unwrap_err().to_string()
    };
    for (message, cause) in [
        (refusal(spot(Holdem, "AA", "", "")), "2 to 10 players, not 1"),
        (refusal(spot(Holdem, &["any"; 11].join(" | "), "", "")), "not 11"),
        (refusal(spot(Holdem, "AA | AA | AA", "", "")), "no deal is possible"),
        (refusal(spot(Holdem, &["A2+"; 5].join(" | "), "", "")), "or almost none"),
        (refusal(spot(Holdem, "KK | AA", "Ah Ad", "As")), "every hand of player 2"),
        (refusal(spot(Holdem, "AhKh | QQ", "", "Kh")), "duplicate card Kh"),
        (refusal(spot(Holdem, "AA | KK", "2c", "2c")), "duplicate card 2c"),
        (refusal(spot(Holdem, "AA | Kh", "", "")), "holds 2 cards, not 1"),
        (refusal(spot(Holdem, "AA | KK", "2c3c4c5c6c7c", "")), "at most 5 cards, not 6"),
        (refusal(spot(Omaha, "AA | KK", "", "")), "holds 4 to 6 cards, not 2"),
        (refusal(spot(ShortDeck, "AA | 55", "", "")), "every hand of player 2"),
        (refusal(spot(ShortDeck, "AA | 5h5d", "", "")), "without the Five"),
        (refusal(spot(Razz, "As | 2s", "3s", "")), "the board has no cards"),
        (refusal(spot(Razz, &["any"; 8].join(" | "), "", "")), "56 cards from a deck of 52"),
        (
            refusal(Spot { hand_size: Some(3), ..spot(Badugi, "As | 2s", "", "") }),
            "end with 3 cards",
        ),
        (with(Method::Exact), "more than about an hour"),
        (with(Method::Sampled { standard_error: f64::NAN }), "not NaN"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}
