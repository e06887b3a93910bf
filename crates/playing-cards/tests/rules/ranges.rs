use playing_cards::poker::{Range, RangeError};

use crate::hand;

fn range(text: &str) -> Range {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn each_form_names_its_number_of_hands() {
    for (text, hands) in [
        ("AhKh", 1),
        ("AKs", 4),
        ("AKo", 12),
        ("AK", 16),
        ("QQ", 6),
        ("QQ+", 18),
        ("22-66", 30),
        ("A2s+", 48),
        ("KTo+", 36),
        ("AKs+", 4),
        ("A5s-A2s", 16),
        ("T9s-65s", 20),
        ("random", 1326),
        ("AK, AKs, AhKh", 16),
        ("AhKh QsQd", 2),
        ("AsKsQdJd, AsKsQdTd", 2),
    ] {
        assert_eq!(range(text).hands().len(), hands, "{text}");
    }
    assert_eq!(range("Ah Kh:0.5, [Qs Qd]\r\nJJ"), range("AhKh:0.5 QsQd JJ"));
    assert_eq!(range("KTo+"), range("KTo KJo KQo"));
    assert_eq!(range("75s+"), range("75s 76s"));
    assert_eq!(range("J9-86"), range("J9 T8 97 86"));
}

#[test]
fn every_spelling_is_the_same_range() {
    for spellings in [
        &["random", "ANY", "??", "22+ A2+ K2+ Q2+ J2+ T2+ 92+ 82+ 72+ 62+ 52+ 42+ 32"][..],
        &["QQ+,ATs:0.5", " qq + ;\r\n a10S : 50 %\n", "AA-QQ TAs:.5,", "[QQ – AA, ATs:50%]"],
        &[
            "AhKh",
            "Kh Ah",
            "ah, kh",
            "A♥K♥",
            "Ace of Hearts, King of Hearts",
            "['Ah', 'Kh']",
            "H-A H-K",
        ],
    ] {
        for text in spellings {
            assert_eq!(range(text), range(spellings[0]), "{text}");
        }
    }
}

#[test]
fn a_hand_that_is_named_twice_has_its_last_weight() {
    let weighted = range("AA:0.25, AK, AhAd, AhKh:0, AsKs:50%");
    let weights =
        ["AsAc", "AhAd", "AhKh", "AsKs", "AhKs", "2c2d"].map(|text| weighted.weight(hand(text)));
    assert_eq!(weights, [0.25, 1.0, 0.0, 0.5, 1.0, 0.0]);
    assert_eq!(weighted.hands().len(), 21);
}

#[test]
fn connectors_with_a_plus_are_refused_with_both_readings() {
    let message = "76s+".parse::<Range>().unwrap_err().to_string();
    assert_eq!(
        message,
        "76s+ is 76s alone in some tools, and 76s-AKs in others: write the one that you mean"
    );
    assert_eq!(range("76s-AKs").hands().len(), 8 * 4);
}

#[test]
fn connectors_with_a_plus_are_accepted_if_both_readings_yield_the_same_range() {
    assert_eq!(range("AJs+, KQs+"), range("AJs+, KQs"));
    assert_eq!(range("KQs+, AJs+:0.5"), range("KQs, AJs+:0.5"));
    for (text, ambiguous_item) in
        [("AJs+:0.5, KQs+", "KQs+"), ("AK, KQs+, JTs+", "JTs+"), ("9d8d+", "9d8d+")]
    {
        let message = text.parse::<Range>().unwrap_err().to_string();
        assert!(message.starts_with(ambiguous_item), "{text}: {message}");
    }
}

#[test]
fn the_notations_of_other_tools_are_parsed() {
    for (text, expected) in [
        ("AA,[40]AQs,AJs[/40],KK", "AA, AQs:0.4, AJs:0.4, KK"),
        ("[40.0]AQs[/40] [ 12.5 ]75, 22[ / 12.5 ]", "AQs:0.4, 75:0.125, 22:0.125"),
        ("AA, [40]AQs\n", "AA, AQs:0.4"),
        ("QQ:75", "QQ:0.75"),
        ("QQ:1, JJ:1.5, TT:100", "QQ, JJ:0.015, TT"),
        ("QQ@75, JJ @ 1", "QQ:0.75, JJ:0.01"),
        ("AA QQ 75%, JJ 50 %", "AA, QQ:0.75, JJ:0.5"),
        ("AA, 0.75(QQ, AKs), 50%(JJ), TT", "AA, QQ:0.75, AKs:0.75, JJ:0.5, TT"),
        ("Ah Kh 50%", "AhKh:0.5"),
        ("AA:1,99,88:0.5,77:100,66", "AA, 99, 88:0.5, 77, 66"),
        ("AA:50,99:25", "AA:0.5, 99:0.25"),
        ("AA:0, 75", "75s, 75o"),
        ("AA:0\n75", "75s, 75o"),
        ("[22, 33], ['44']", "22-44"),
        ("QhQs+", "QhQs KhKs AhAs"),
        ("AhAs-QsQh", "QhQs KhKs AhAs"),
        ("9d8d-6d5d", "9d8d 8d7d 7d6d 6d5d"),
        ("AhJs+", "AhJs AhQs AhKs"),
        ("Axs", "A2s+"),
        ("kXo", "K2o+"),
        ("4x", "43, 42"),
        ("\u{feff}AA\r\nKK\rQQ\n\nJJ", "JJ+"),
    ] {
        assert_eq!(range(text), range(expected), "{text}");
    }
}

#[test]
fn a_weight_is_never_read_as_a_hand_and_the_error_shows_the_form_to_write() {
    for (text, expected_form) in [
        ("AA, [50]KK, QhQd", "[50]KK[/50]"),
        ("[50]KK, [75]QQ", "[50]KK[/50]"),
        ("[50]KK[/75]", "[50]KK[/50]"),
        ("KK[/50]", "[50]KK[/50]"),
        ("[AA, KK)", "[50]KK[/50]"),
        ("0.5(AA, KK", "0.5(AA, KK)"),
        ("AA:0,75", "AA:0.75"),
        ("AA:0,75,KK:0,85", "AA:0.75"),
        ("AA@33,33", "AA:0.75"),
        ("AA:62,5%", "AA:0.75"),
        ("[33,33]AA", "AA:0.75"),
        ("AKs (50)", "KK:50%"),
        ("AKs(75)", "KK:50%"),
        ("AKs [75]", "KK:50%"),
        ("AKs [75], QQ", "KK:50%"),
        ("KK,50", "KK:50%"),
        ("KK 25", "KK:50%"),
        ("KK 100", "KK:50%"),
        ("KK 0.5", "KK:50%"),
        ("AA, :0.5", "KK:50%"),
        ("(AA, KK):0.5", "0.5(AA, KK)"),
        ("AA:0.5:0.5", "KK:50%"),
        ("75(AA)", "0.5(AA, KK)"),
        ("[50]AA:0.5[/50]", "one weight for each item"),
        ("A0s", "AA:0.5"),
        ("Ah0h", "AA:0.5"),
        ("AhKh/5", "AA:0.5"),
        ("AA=0.5", "AA:0.5"),
    ] {
        let message = text.parse::<Range>().map(|range| range.to_string()).unwrap_err().to_string();
        assert!(message.contains(expected_form), "{text}: {message}");
    }
}

#[test]
fn an_error_names_the_part_at_fault() {
    for (text, cause) in [
        ("", "has no hand"),
        ("AA:0", "has no hand"),
        ("AA, KKs", r#"cannot read "KKs"; write hands like"#),
        ("AhAh", "duplicate card Ah"),
        ("AhKx", r#"invalid hand "AhKx": unknown suit "x""#),
        ("AKs-QJo", r#"invalid span "AKs-QJo""#),
        ("AA-A2", "invalid span"),
        ("AKs-Q9s", "invalid span"),
        ("9d8d-6h5h", "invalid span"),
        ("AA:half", r#"invalid weight "half""#),
        ("AA:150", r#"invalid weight "150""#),
        ("AA:-1", r#"invalid weight "-1""#),
        ("AA:NaN", r#"invalid weight "NaN""#),
        ("AA:", r#"invalid weight """#),
        ("AA, AsKsQsJs", "the same size"),
        ("AA, Ks", "the same size"),
        ("2x", "cannot read"),
    ] {
        let message = text.parse::<Range>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert_eq!("any ".repeat(1000).parse::<Range>(), Err(RangeError::TooLong));
}

#[test]
fn a_range_reads_back_from_its_text() {
    for text in [
        "random",
        "any:0.1",
        "22+, AK:0.3, AhKh",
        "AsKsQdJd:0.5 2c3c4c5c",
        "As:1 Kd:0.5",
        "As",
        "any AhKh:0",
        "AA:0.000000001, 75, 52s:0.5, 22",
        ":1",
    ] {
        assert_eq!(range(&range(text).to_string()), range(text), "{text}");
    }
}
