use playing_cards::{ParseCardError as Error, text::Excerpt, *};

use crate::{card, deck};

#[test]
fn a_card_has_four_forms() {
    let forms = |c: Card| format!("{c}|{}|{}|{}", c.short(), c.pretty(), c.glyph());
    assert_eq!(forms(Card::new(Rank::Five, Suit::Hearts)), "Five of Hearts|5h|5♥|🂵");
    assert_eq!(forms(Card::new(Rank::Ten, Suit::Diamonds)), "Ten of Diamonds|Td|10♦|🃊");
    assert_eq!(forms(Card::new(Rank::Ace, Suit::Spades)), "Ace of Spades|As|A♠|🂡");
    assert_eq!(forms(Card::new(Rank::Queen, Suit::Clubs)), "Queen of Clubs|Qc|Q♣|🃝");
}

#[test]
fn text_honours_a_width() {
    let two = card("2c");
    let line = format!("{two:>13}|{:3}|{:>3}|{:6}|", two.short(), two.pretty(), deck("AhKh"));
    assert_eq!(line, " Two of Clubs|2c | 2♣|Ah Kh |");
}

#[test]
fn every_spelling_is_the_same_card() {
    let symbols = ["Th", "10h", "TH", "th", "10♥", "10♡", "10♥\u{fe0f}", "T♥", "🂺", " Th\r\n"];
    for text in symbols.into_iter().chain(["Ten of Hearts", "ten of hearts", "10  OF HEARTS"]) {
        assert_eq!(text.parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)), "{text}");
    }
}

#[test]
fn every_card_and_joker_reads_back_from_every_form() {
    for card in Card::ALL {
        let short = card.short().to_string();
        let pretty = card.pretty().to_string();
        for text in [card.to_string(), short, pretty, card.glyph().into()] {
            assert_eq!(text.to_uppercase().parse(), Ok(card));
            assert_eq!(text.to_lowercase().parse(), Ok(CardOrJoker::Card(card)));
        }
    }
    let jokers: Deck<CardOrJoker> =
        "Red Joker, rj 🂿 black joker BJ🃏\u{fe0f}Joker".parse().unwrap();
    assert_eq!(jokers.to_string(), "RJ RJ RJ BJ BJ BJ BJ");
    assert!("RJ".parse::<Card>().is_err() && "🃏".parse::<Deck>().is_err());
}

#[test]
fn every_spelling_is_the_same_list() {
    for text in [
        "AsKs",
        "As Ks",
        "As, Ks",
        "[As Ks]",
        "A♠\u{fe0f}K♠",
        "🂡🂮",
        "Ace of Spades, King of Spades",
    ] {
        assert_eq!(deck(text).cards(), [card("As"), card("Ks")], "{text}");
    }
    assert_eq!(deck("Ac10h Three of Clubs Th 3c"), deck("Ac Th 3c Th 3c"));
}

#[test]
fn the_suit_can_come_first_and_a_zero_is_a_ten() {
    for text in ["SA", "sa", "S-A", "♠A", "♠\u{fe0f}A"] {
        assert_eq!(text.parse(), Ok(card("As")), "{text}");
    }
    assert_eq!(deck("0C C10C0 C-T D2H3 AcS4"), deck("Tc Tc Tc Tc 2d 3h Ac 4s"));
}

#[test]
fn lists_are_read_as_other_programs_write_them() {
    for text in [
        "['As', 'Kd', '2d']",
        r#"["As","Kd","2d"]"#,
        "[As Kd] [2d]",
        "(As; Kd; 2d)",
        "A..K2.",
        "A.-.k2.-",
    ] {
        assert_eq!(text.parse(), Ok(deck("As Kd 2d")), "{text}");
    }
    assert_eq!(deck("J75.J1086.T875.95"), deck("Js7s5s JhTh8h6h Td8d7d5d 9c5c"));
    for text in ["[As Kd", "As] [Kd"] {
        assert_eq!(text.parse::<Deck>(), Err(ParseCardsError::Brackets));
    }
    assert_eq!("J7x.A.K.Q".parse::<Deck>(), Err(Error::Rank(Excerpt::new("x")).into()));
    assert!("J75.JT86.T875".parse::<Deck>().is_err() && "AA...".parse::<CardSet>().is_err());
}

#[test]
fn a_rank_and_a_suit_parse_alone() {
    assert!(["T", "t", "10", " 10 ", "Ten"].iter().all(|text| text.parse() == Ok(Rank::Ten)));
    assert!(
        ["h", "H", "♥", "♡", "♥\u{fe0f}", "hearts"]
            .iter()
            .all(|text| text.parse() == Ok(Suit::Hearts))
    );
    assert!("1".parse::<Rank>().is_err() && "hh".parse::<Suit>().is_err());
}

#[test]
fn an_error_names_the_part_at_fault() {
    let part = Excerpt::new;
    for (text, error) in [
        ("Ahx", Error::LeftOver(part("x"))),
        ("As Ks", Error::LeftOver(part("Ks"))),
        ("AsKs", Error::LeftOver(part("Ks"))),
        ("1h", Error::Rank(part("1"))),
        ("11h", Error::Rank(part("11"))),
        ("é", Error::Rank(part("é"))),
        ("🂠", Error::Rank(part("🂠"))),
        ("Tenn of Hearts", Error::Rank(part("Tenn"))),
        ("Aé", Error::Suit(part("é"))),
        ("Ace of Spadez", Error::Suit(part("Spadez"))),
        ("10", Error::NoSuit(Rank::Ten)),
        ("Ace", Error::NoSuit(Rank::Ace)),
        ("Three of", Error::NoSuit(Rank::Three)),
        ("", Error::Empty),
        ("Joker", Error::Joker),
        ("🂬", Error::Knight('🂬')),
    ] {
        assert_eq!(text.parse::<Card>(), Err(error), "{text}");
    }
    let message = format!("Ah\x1b{}", "x".repeat(9999)).parse::<Card>().unwrap_err().to_string();
    assert!(message.len() < 100 && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_card_stands_twice_only_in_a_deck() {
    let twice = ParseCardsError::from(RepeatedCard(card("Qd")));
    assert_eq!("Qd 2c Q♦".parse::<CardSet>(), Err(twice.clone()));
    #[cfg(feature = "poker")]
    assert_eq!("Qd Qd".parse::<poker::Hand>(), Err(twice));
    assert_eq!(deck("Qd Qd").len(), 2);
}

#[test]
fn a_joker_displays_with_its_colour() {
    let names =
        ["RJ", "BJ"].map(|text| text.parse::<playing_cards::CardOrJoker>().unwrap().to_string());
    assert_eq!(names, ["Red Joker", "Black Joker"]);
}
