use bohnanza_core::*;

use crate::scenario::*;

#[test]
fn each_bean_has_its_cards_and_its_beanometer() {
    assert_eq!(Bean::ALL.map(Bean::cards), [24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4]);
    let paid = Bean::ALL
        .map(|bean| (0..=13).map(|cards| bean.coins(cards).to_string()).collect::<String>());
    let expected = [
        "00001112223344",
        "00001112233444",
        "00001122334444",
        "00011122344444",
        "00011223444444",
        "00011234444444",
        "00112234444444",
        "00112344444444",
        "00123444444444",
        "00233333333333",
        "00234444444444",
    ];
    assert_eq!(paid, expected);
    assert_eq!(
        (Bean::Garden.coins(255), Bean::Garden.beanometer().next_step(1)),
        (3, Some((2, 2)))
    );
    assert_eq!(Bean::Red.beanometer().next_step(5), None);
}

#[test]
fn each_preset_has_its_deck_and_settings_at_every_seat_count() {
    let summary: Vec<_> = all_games()
        .map(|game| {
            let rules = game.rules();
            (
                game.seats(),
                game.deck().len(),
                rules.fields,
                rules.third_field_price,
                rules.draw,
                rules.run_outs,
            )
        })
        .collect();
    let standard = [
        (3, 104, 2, 3, 3, 3),
        (4, 104, 2, 3, 3, 3),
        (5, 104, 2, 3, 3, 3),
        (6, 144, 2, 3, 3, 3),
        (7, 144, 2, 3, 3, 3),
    ];
    let amigo = [(3, 104, 3, 0, 3, 3), (4, 104, 2, 0, 3, 3), (5, 104, 2, 0, 3, 3)];
    let rio_grande = [
        (3, 150, 3, 0, 3, 2),
        (4, 130, 2, 3, 3, 3),
        (5, 130, 2, 3, 3, 3),
        (6, 144, 2, 2, 4, 3),
        (7, 144, 2, 2, 4, 3),
    ];
    assert_eq!(summary, [&standard[..], &amigo, &rio_grande, &[(2, 144, 2, 3, 2, 1)]].concat());
    let tie_breaks = [Preset::Standard, Preset::Amigo, Preset::RioGrande]
        .map(|preset| preset.rules(4).unwrap().tie_break);
    assert_eq!(tie_breaks, [TieBreak::LatestSeat, TieBreak::LatestSeat, TieBreak::MostHandCards]);
}

#[test]
fn hands_are_dealt_seat_by_seat_and_the_first_seat_starts() {
    let dealt = |preset: Preset| {
        let table = Table::new(preset.game(7).unwrap(), 1);
        assert_eq!(table.status(), Status::Waiting(ANN));
        let seat_of = |event| {
            if let Event::Drew { seat, .. } = event { Some(seat.index().to_string()) } else { None }
        };
        table.events(Viewer::Spectator, 0).filter_map(seat_of).collect::<String>()
    };
    assert_eq!(dealt(Preset::Standard), "00000111112222233333444445555566666");
    assert_eq!(dealt(Preset::RioGrande), "000111122222333333444444555555666666");
}

#[test]
fn a_beanometer_rises_and_k_coins_need_k_cards() {
    assert_eq!(Beanometer::try_from([3, 0, 3, 5]), Err(BeanometerError::Falls(3)));
    assert_eq!(Beanometer::try_from([0, 1, 4, 5]), Err(BeanometerError::TooFewCards(2)));
    assert!(Beanometer::try_from([1, 2, 3, 4]).is_ok());
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    let refusal = |edit: &dyn Fn(&mut Rules)| {
        let mut rules = Preset::Standard.rules(4).unwrap();
        edit(&mut rules);
        BohnanzaGame::new(rules, 4).err()
    };
    let with_wax =
        |count| move |rules: &mut Rules| rules.beans.get_mut(&Bean::Wax).unwrap().count = count;
    assert_eq!(refusal(&|rules| rules.fields = 0), Some(RulesError::Fields(0)));
    assert_eq!(refusal(&|rules| rules.fields = 4), Some(RulesError::Fields(4)));
    assert_eq!(refusal(&|rules| rules.fields = 1), Some(RulesError::ThirdField(1)));
    assert_eq!(refusal(&|rules| rules.run_outs = 0), Some(RulesError::NoRunOut));
    assert_eq!(refusal(&|rules| rules.starting_hands.clear()), Some(RulesError::StartingHands(0)));
    assert_eq!(
        (refusal(&with_wax(151)), refusal(&with_wax(152))),
        (None, Some(RulesError::DeckSize(256)))
    );
    assert_eq!(refusal(&|rules| rules.starting_hands = vec![25, 26]), None);
    assert_eq!(
        refusal(&|rules| rules.starting_hands = vec![26]),
        Some(RulesError::NoDrawPile { dealt: 104, deck: 104 })
    );
    let built =
        [1, 2, 8, 9].map(|seats| BohnanzaGame::new(Preset::Amigo.rules(3).unwrap(), seats).is_ok());
    assert_eq!(built, [false, true, true, false]);
}

#[test]
fn loading_checks_the_rules() {
    let json = serde_json::to_string(&Preset::Standard.game(4).unwrap()).unwrap();
    let error = |from, to| {
        serde_json::from_str::<BohnanzaGame>(&json.replace(from, to)).unwrap_err().to_string()
    };
    assert!(error(r#""fields":2"#, r#""fields":9"#).starts_with("a seat has 1 to 3 fields"));
    assert!(error("[2,3,4,5]", "[2,3,3,5]").starts_with("a beanometer must rise"));
    assert!(error("Wax", "coffee").starts_with("duplicate key Coffee"));
}
