use jar_guess::*;
use proptest::{prop_assert_eq, proptest};

#[test]
fn the_words_are_exact() {
    let jar = Jar::new(" jelly beans ", 100).unwrap();
    assert_eq!(Jar::ITEM_QUESTION, "What type of item should fill the jar?");
    assert_eq!(Jar::max_question(jar.item()), "What is the maximum amount of jelly beans?");
    assert_eq!(
        jar.prompt(),
        "How many jelly beans are in the jar? Pick a number between 1 and 100."
    );
    assert_eq!(
        ActionError::AboveMaximum.to_string(),
        "Your guess must be less than maximum fill amount"
    );
    assert_eq!(ActionError::BelowOne.to_string(), "Your guess must be at least 1");
    assert_eq!(ParseActionError.to_string(), "Your guess must be a whole number");
}

#[test]
fn numbers_read_as_people_type_them() {
    for (text, number) in
        [(" 42 ", 42), ("+42", 42), ("007", 7), ("1,000", 1000), ("-123,456,789\r\n", -123_456_789)]
    {
        assert_eq!(text.parse(), Ok(Guess(number)));
    }
    for text in [
        "", "+", "1,5", "0,500", ",100", "1,000,", "1000,000", "1.0", "1e3", "4 2", "+-1", "ten",
        "٤",
    ] {
        assert_eq!(text.parse::<Guess>(), Err(ParseActionError), "{text}");
    }
}

#[test]
fn a_number_too_long_for_its_type_is_out_of_range() {
    assert_eq!("9".repeat(99).parse(), Ok(Guess(i64::MAX)));
    assert_eq!(format!("-{}", "9".repeat(99)).parse(), Ok(Guess(i64::MIN)));
}

proptest! {
    #![proptest_config(tabletop_common::testkit::config(500))]

    #[test]
    fn text_without_commas_reads_as_rust_reads_it(text in "[-+]?[0-9]{0,18}|[^,]{0,4}") {
        prop_assert_eq!(text.parse().ok(), text.trim().parse().ok().map(Guess));
    }
}
