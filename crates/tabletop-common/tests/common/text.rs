use std::assert_matches;

use tabletop_common::{named_enum, prelude::*};

#[test]
fn a_name_has_1_to_64_characters_after_trimming() {
    assert_eq!(" Åsa 李 \n".parse::<Name>().unwrap().as_str(), "Åsa 李");
    assert!("é".repeat(64).parse::<Name>().is_ok());
    assert_eq!("é".repeat(65).parse::<Name>(), Err(NameError::TooLong));
    assert_eq!(" \t".parse::<Name>(), Err(NameError::Empty));
}

#[test]
fn a_name_cannot_control_a_terminal() {
    for control in ['\x1b', '\n', '\u{9b}', '\u{2028}', '\u{202e}', '\u{2066}'] {
        assert_eq!(format!("a{control}b").parse::<Name>(), Err(NameError::Control(control)));
    }
}

#[test]
fn names_are_distinct_and_fit_a_table() {
    assert_matches!(Names::new(["Åsa", "åsa "]), Err(NameError::Twice(_)));
    assert_matches!(Names::new((0..).map(|n: u64| n.to_string())), Err(NameError::Seats(_)));
    assert_matches!(Names::new([""; 0]), Err(NameError::Seats(_)));
    assert!(serde_json::from_str::<Names>(r#"["a","A"]"#).is_err());
}

#[test]
fn names_replace_seats_once() {
    let names = Names::new(["Seat 2", "Bo"]).unwrap();
    let shown = names.show(Seat::all(3).collect::<SeatSet>()).to_string();
    assert_eq!(shown, "Seat 2, Bo and Seat 3");
}

#[test]
fn an_unknown_name_is_quoted_short_with_the_choices() {
    named_enum! {
        enum Side: "side" {
            Heads = "heads",
            Tails = "tails",
        }
    }
    assert_eq!(" TAILS ".parse(), Ok(Side::Tails));
    assert_eq!(
        ["Tai", "ta", "tailspin"].map(|text| Side::from_start(text).ok()),
        [Some(Side::Tails), None, None]
    );
    let error = "x".repeat(1000).parse::<Side>().unwrap_err().to_string();
    assert_eq!(
        error,
        format!("unknown side \"{}…\"; expected one of: heads, tails", "x".repeat(40))
    );
}

#[test]
fn text_that_reads_like_a_seat_is_not_renamed() {
    let names = Names::new(["Ann", "Bo"]).unwrap();
    let second = Seat::ALL[1];
    let typed = String::from("Seat 2");
    let excerpt = Excerpt::new(&typed);
    let shown = names.show(format_args!("{second}: {typed}, {excerpt}, {}", "Seat 2")).to_string();
    assert_eq!(shown, r#"Bo: Seat 2, "Seat 2", Seat 2"#);
    assert_eq!(names.show("Seat 2").to_string(), "Seat 2");
}
