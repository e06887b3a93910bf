use dice_scoring::{Action, Dice, Face, ParseDiceError};

use crate::dice;

#[test]
fn every_spelling_is_the_same_dice() {
    let expected = Dice::new(&[Face::One, Face::Five, Face::One]);
    for text in ["1,1,5", "1, 1, 5,", "1 1 5", "1;1;5", "115", "[1, 1, 5]", "⚀⚀⚄", "\t511\r\n"]
    {
        assert_eq!(Ok(dice(text)), expected, "{text}");
    }
}

#[test]
fn bad_dice_are_named_and_nothing_is_skipped() {
    let error = |text: &str| text.parse::<Dice>().unwrap_err().to_string();
    assert_eq!(error("1,7"), "a die shows 1 to 6, not 7");
    assert_eq!(error("10"), "a die shows 1 to 6, not 0");
    assert_eq!(error("1,x"), "'x' is not a die; expected a digit from 1 to 6");
    assert_eq!(error("-1"), "'-' is not a die; expected a digit from 1 to 6");
    assert_eq!(error("[1,2"), "'[' is not a die; expected a digit from 1 to 6");
    assert_eq!(error("1\x1b"), "'\\u{1b}' is not a die; expected a digit from 1 to 6");
    assert_eq!(error("11111113"), "the eighth die, a 3, is one too many");
}

#[test]
fn serde_refuses_what_the_constructors_refuse() {
    assert_eq!(serde_json::to_string(&dice("511")).unwrap(), "[1,1,5]");
    for json in ["[0]", "[7]", "[1,1,1,1,1,1,1,1]"] {
        assert!(serde_json::from_str::<Dice>(json).is_err(), "{json}");
    }
    assert!(Dice::new(&[Face::One; 8]).is_err());
    assert!(Dice::throw(&mut dice_scoring::SeededRng::new(1), 8).is_err());
}

#[test]
fn actions_read_as_people_type_them() {
    for (texts, action) in [
        (["throw", " Roll ", "t"], Action::Throw),
        (["keep 1,5", "K15", "5 1"], Action::Keep(dice("15"))),
        (["bank", "STOP", "b"], Action::Bank),
        (["challenge 2", "c2", "Challenge ⚁"], Action::Challenge(Face::Two)),
    ] {
        assert_eq!(texts.map(str::parse), [Ok(action), Ok(action), Ok(action)]);
    }
    for text in ["", "bank 300", "throw 3", "keeps 1"] {
        assert!(
            text.parse::<Action>().unwrap_err().to_string().contains("unknown action"),
            "{text}"
        );
    }
    assert_eq!("challenge 22".parse::<Action>(), Err(ParseDiceError::NotOneDie(2).into()));
}
