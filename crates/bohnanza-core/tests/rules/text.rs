use std::assert_matches;

use bohnanza_core::*;

use crate::scenario::*;

fn read(seat: Seat, words: &str) -> String {
    let mut game = Scenario::trading(["blue soy blue black-eyed", "chili red red", ""]);
    let view = game.play(ANN, "ask red from 2").0.view(seat);
    Action::read(words, &view, seat)
        .map_or_else(|error| error.to_string(), |action| action.to_string())
}

#[test]
fn short_words_are_completed_from_the_view() {
    for (seat, words, full) in [
        (ANN, "offer 2 blues for a red to 3", "offer Blue@1 Blue@3 for 1 Red to 3"),
        (
            ANN,
            "Trade SOY to Smart 2 for red, red and chili",
            "offer Soy@up1 for 1 Chili, 2 Red to 2",
        ),
        (
            ANN,
            "give soy@up1 soy black eyed to 2",
            "offer Soy@up1 Soy@2 Black-eyed@4 for nothing to 2",
        ),
        (ANN, "ask red for blu from 2", "offer Blue@1 for 1 Red to 2"),
        (BO, "ask for green", "offer nothing for 1 Green to 1"),
        (ANN, "ask 2 for two chilies", "offer nothing for 2 Chili to 2"),
        (ANN, "give soy 3", "offer Soy@up1 for nothing to 3"),
        (ANN, "end trading", "end"),
        (BO, "yes", "accept 1 with Red@2"),
        (BO, "accept with red@3", "accept 1 with Red@3"),
        (BO, "no", "decline 1"),
        (ANN, "withdraw", "withdraw 1"),
        (ANN, "p 2", "plant Blue in 2"),
    ] {
        assert_eq!(read(seat, words), full);
    }
}

#[test]
fn a_word_that_carries_meaning_is_understood() {
    for (seat, words, full) in [
        (ANN, "plant in the third field", "plant Blue in 3"),
        (ANN, "plant a blue bean in my 2nd field", "plant Blue in 2"),
        (ANN, "plant the card in field two", "plant Blue in 2"),
        (ANN, "plant black eyed beans second field", "plant Black-eyed in 2"),
        (ANN, "harvest the third field", "harvest 3"),
        (ANN, "harvest field 2", "harvest 2"),
        (ANN, "buy a third field", "buy"),
        (ANN, "stop trading", "end"),
        (ANN, "stop planting", "stop"),
        (ANN, "give my 2 blue beans to seat 3", "offer Blue@1 Blue@3 for nothing to 3"),
        (ANN, "ask player 3 for a red for soy", "offer Soy@up1 for 1 Red to 3"),
        (ANN, "trade with 3 soy for nothing", "offer Soy@up1 for nothing to 3"),
        (BO, "accept 1 with nothing", "accept 1 with nothing"),
        (BO, "accept with 0 red", "accept 1 with nothing"),
        (BO, "accept the offer with a chili", "accept 1 with Chili@1"),
        (BO, "decline offer 7", "decline 7"),
    ] {
        assert_eq!(read(seat, words), full, "{words}");
    }
}

#[test]
fn a_word_that_is_not_understood_is_refused() {
    let game = Scenario::trading(["blue soy blue", "chili red red", ""]);
    for words in [
        "plant nothing",
        "plant the second",
        "plant the third bean",
        "plant two",
        "plant a second card",
        "trade soy from 2 for green",
        "trade from 2 soy for green",
        "ask my green for soy from 2",
        "offer green for my soy to 2",
        "plant 2 beans",
        "plant beans",
        "plant in",
        "plant in the field",
        "plant blue and",
        "harvest 2 beans",
        "harvest nothing 1",
        "buy nothing",
        "buy a bean",
        "end planting",
        "pass trading",
        "give the third blue to 2",
        "give blue eyed to 2",
        "give nothing blue to 2",
        "give blue nothing to 2",
        "give blue and to 2",
        "give blue from 2",
        "give blue to not 2",
        "give blue to 2 and 3",
        "give blue to 2 to 3",
        "offer blue for to 2",
        "offer blue for 2",
        "offer blue for red for soy to 2",
        "trade blue with 2 soy",
        "accept 1 with",
        "accept 1 with nothing red",
    ] {
        let action = Action::read(words, &game.0.view(ANN), ANN);
        assert!(action.is_err(), "{words} is read as {action:?}");
    }
}

#[test]
fn the_second_card_can_be_called_that_once_the_first_is_planted() {
    let mut game = Scenario::new(|view| view.farms[ANN].hand = pile("red soy"));
    game.play(ANN, "plant; plant a second card");
    assert_eq!(game.farm(ANN).fields, [crop(1, Bean::Red), crop(1, Bean::Soy)].into());
}

#[test]
fn accepting_with_nothing_pays_nothing() {
    let refusal = ActionError::WrongBeans { asked: beans("red"), given: Beans::EMPTY };
    let mut game = Scenario::trading(["blue", "red", ""]);
    game.play(ANN, "ask red from 2").refuses(BO, "accept 1 with nothing", refusal);
}

#[test]
fn what_cannot_be_completed_or_read_is_named() {
    for (words, cause) in [
        ("give blue", "say whom to trade with"),
        ("give blue to 9", "say the number of a seat"),
        ("give 3 blue to 2", "you do not have enough Blue"),
        ("give purple to 2", "unknown bean \"purple\""),
        ("give bl to 2", "unknown bean \"bl\""),
        ("ask 256 red from 2", "at most 255 cards"),
        ("give soy@on1 to 2", "unexpected word \"on1\""),
        ("ask red@1 from 2", "unexpected word"),
        ("accept", "say the number of an open offer"),
        ("harvest", "say which of your fields"),
        ("harvest 0", "unexpected word \"0\""),
        ("end now", "unexpected word \"now\""),
        ("beans", "unknown action \"beans\""),
        (" , ", "say what to do"),
        ("dance", "unknown action \"dance\""),
    ] {
        assert!(read(ANN, words).contains(cause), "{words}: {}", read(ANN, words));
    }
}

#[test]
fn without_a_view_everything_must_be_spelled_out() {
    for words in ["plant", "plant red", "give red to 2", "give red@1", "decline"] {
        assert_matches!(words.parse::<Action>(), Err(ParseActionError::Missing(_)), "{words}");
    }
    assert_eq!(
        format!("give {} to 2", "red@1 ".repeat(256)).parse::<Action>(),
        Err(ParseActionError::TooManyCards)
    );
}

#[test]
fn a_bean_names_its_largest_field() {
    let mut game = Scenario::new(|view| {
        view.farms[BO].fields = [crop(1, Bean::Red), crop(4, Bean::Red)].into()
    });
    assert_eq!(game.play(BO, "harvest red").farm(BO).treasury.len(), 3);
}

#[test]
fn offers_and_trades_say_which_cards_lie_face_up() {
    let mut game = Scenario::trading(["soy", "red red", ""]);
    game.play(ANN, "offer 2 soy for red to 2")
        .play(BO, "yes; ask green")
        .play(ANN, "yes")
        .play(BO, "give red")
        .play(ANN, "yes");
    let told = [
        "Seat 1 offers 1 Soy, face-up Soy for 1 Red to Seat 2 (offer 1)",
        "Seat 2 accepts 1 Soy, face-up Soy from Seat 1, and gives 1 Red",
        "Seat 2 asks Seat 1 for 1 Green (offer 2)",
        "Seat 1 accepts, and gives face-up Green to Seat 2",
        "Seat 2 offers 1 Red to Seat 1 as a gift (offer 3)",
        "Seat 1 accepts 1 Red from Seat 2",
    ];
    assert_eq!(game.0.events(CY, 0).map(|event| event.to_string()).collect::<Vec<_>>(), told);
}

#[test]
fn a_trade_can_name_every_card_of_the_largest_deck() {
    assert!(format!("give {} to 2", "red@1 ".repeat(255)).parse::<Action>().is_ok());
}

#[test]
fn a_refusal_or_a_harvest_reads_as_a_sentence() {
    assert_eq!(
        ActionError::WrongStep(Step::FirstPlanting).to_string(),
        "not now: the front card must be planted first"
    );
    let harvest =
        |coins| Event::Harvested { seat: ANN, field: 0, crop: crop(3, Bean::Red).unwrap(), coins };
    assert_eq!(
        [1, 2].map(|coins| harvest(coins).to_string()),
        ["Seat 1 harvests 3 Red for 1 coin", "Seat 1 harvests 3 Red for 2 coins"]
    );
}

#[test]
fn a_bean_is_planted_with_its_kind_before_an_empty_field() {
    let mut game =
        Scenario::new(|view| view.farms[ANN].fields = [None, crop(1, Bean::Blue)].into());
    assert_eq!(game.play(ANN, "plant").farm(ANN).fields, [None, crop(2, Bean::Blue)].into());
}
