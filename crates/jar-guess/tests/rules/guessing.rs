use jar_guess::{Hint::*, text::NameError, *};

use crate::jar;

/// The count, and the attempts that the guesser needed.
fn solve(mut filled: FilledJar) -> (u32, u32) {
    assert!((0..64).any(|_| filled.guess(filled.guesser().best_guess()) == Ok(Correct)));
    (filled.guesser().best_guess(), filled.attempts())
}

#[test]
fn the_maximum_is_1_to_a_billion() {
    let fits = [-1, 0, 1, 1_000_000_000, 1_000_000_001, (1_i64 << 32) + 5]
        .map(|max| Jar::new("a", max).is_ok());
    assert_eq!(fits, [false, false, true, true, false, false]);
    assert_eq!(Jar::new("a\tb", 5), Err(NameError::Control('\t').into()));
    assert!(serde_json::from_str::<Jar>(r#"{"item":"a","max":0}"#).is_err());
}

#[test]
fn the_fill_is_uniform_and_both_ends_occur() {
    let rng = &mut SeededRng::new(1);
    let mut seen = [0.0_f64; 10];
    (0..20_000).for_each(|_| seen[solve(jar(10).fill(rng)).0 as usize - 1] += 1.0);
    let chi_squared: f64 = seen.iter().map(|count| (count - 2000.0).powi(2) / 2000.0).sum();
    assert!(chi_squared < 28.0, "{seen:?}");
    assert_eq!(solve(jar(1).fill(rng)), (1, 1));
}

#[test]
fn a_host_can_set_any_count_that_fits() {
    assert_eq!(
        [0, 1, 10, 11].map(|count| jar(10).fill_with(count).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn each_guess_is_an_attempt_even_a_repeated_or_winning_one() {
    let mut filled = jar(100).fill_with(40).unwrap();
    assert_eq!([100, 1, 1].map(|guess| filled.guess(guess)), [Ok(TooHigh), Ok(TooLow), Ok(TooLow)]);
    assert!(filled.victory().is_none());
    assert_eq!(filled.guess(Guess(40)), Ok(Correct));
    assert_eq!(filled.guess(40), Err(ActionError::GameOver));
    assert_eq!(filled.victory().unwrap().to_string(), "You got it in 4 attempt(s).");
}

#[test]
fn refused_guesses_never_count() {
    let mut filled = jar(100).fill_with(40).unwrap();
    assert_eq!(
        [101, (1 << 32) + 40, i64::MAX].map(|guess| filled.guess(guess)),
        [Err(ActionError::AboveMaximum); 3]
    );
    assert_eq!(
        [0, -40, i64::MIN].map(|guess| filled.guess(guess)),
        [Err(ActionError::BelowOne); 3]
    );
    assert_eq!((filled.attempts(), filled.guesser().possible()), (0, 1..=100));
}

#[test]
fn the_guesser_meets_par_for_every_count_of_every_jar_up_to_1000() {
    assert_eq!([10, 100, 1000].map(|max| jar(max).par().total), [29, 580, 8987]);
    for jar in (1..=1000).map(jar) {
        let attempts: Vec<_> =
            (1..=jar.max()).map(|count| solve(jar.fill_with(count).unwrap()).1).collect();
        let total = attempts.iter().copied().map(u64::from).sum();
        assert_eq!(Par { worst_case: attempts.into_iter().max().unwrap(), total }, jar.par());
    }
}

#[test]
fn the_guesser_meets_par_at_the_largest_maximum() {
    let jar = jar(Jar::MAX_COUNT);
    let rng = &mut SeededRng::new(1);
    let ends =
        [1, 2, Jar::MAX_COUNT - 1, Jar::MAX_COUNT].map(|count| jar.fill_with(count).unwrap());
    let worst = ends
        .into_iter()
        .chain((0..1000).map(|_| jar.fill(rng)))
        .map(|filled| solve(filled).1)
        .max();
    assert_eq!((worst, jar.par().worst_case), (Some(30), 30));
}

#[test]
fn a_contradiction_names_the_two_hints_and_changes_nothing() {
    let fault = |hints: &[(u32, Hint)], guess: u32, hint| {
        let mut guesser = Guesser::new(&jar(100));
        hints.iter().for_each(|&(guess, hint)| guesser.hear(guess, hint).unwrap());
        let before = guesser;
        let error = guesser.hear(guess, hint).unwrap_err();
        assert_eq!(guesser, before);
        error.to_string()
    };
    let between = [(30, TooLow), (60, TooHigh), (10, TooLow)];
    assert_eq!(fault(&between, 59, TooLow), "59 cannot be too low, since 60 was too high");
    assert_eq!(fault(&between, 31, TooHigh), "31 cannot be too high, since 30 was too low");
    assert_eq!(fault(&between, 70, Correct), "70 cannot be correct, since 60 was too high");
    assert_eq!(
        fault(&[(5, Correct), (4, TooLow)], 5, TooLow),
        "5 cannot be too low, since 5 was correct"
    );
    assert_eq!(
        fault(&[(100, TooHigh)], 99, TooLow),
        "99 cannot be too low, since 100 was too high"
    );
    assert_eq!(
        fault(&[(4, TooLow), (6, TooHigh)], 5, TooLow),
        "5 cannot be too low, since 6 was too high"
    );
    assert_eq!(fault(&[], 1, TooHigh), "1 cannot be too high, since the count is 1 to 100");
    assert_eq!(fault(&[], 100, TooLow), "100 cannot be too low, since the count is 1 to 100");
}

#[test]
fn debug_output_says_no_more_than_the_hints() {
    let [one, other] = [17, 83].map(|count| format!("{:?}", jar(100).fill_with(count).unwrap()));
    assert_eq!(one, other);
    let game = JarGame::new(jar(1000), 1).unwrap();
    let [one, other] =
        [1, 2].map(|seed| format!("{:?}", game.start(&mut SeededRng::new(seed), &mut drop)));
    assert_eq!(one, other);
}
