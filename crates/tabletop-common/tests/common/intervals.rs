use tabletop_common::{prelude::*, up_to};

fn mean_of(values: impl IntoIterator<Item = i64>) -> Estimate {
    let mut sample = Sample::default();
    values.into_iter().for_each(|value| sample.add(value));
    sample.mean()
}

/// How often the interval of `count` draws holds `truth`.
fn coverage(count: usize, truth: f64, draw: fn(&mut SeededRng) -> i64) -> f64 {
    const TRIALS: u32 = 10_000;
    let rng = &mut SeededRng::new(count as u64);
    let mut covered = 0;
    for _ in 0..TRIALS {
        let mean = mean_of((0..count).map(|_| draw(rng)));
        covered += u32::from(mean.low <= truth && truth <= mean.high);
    }
    f64::from(covered) / f64::from(TRIALS)
}

#[test]
fn the_interval_of_a_mean_covers_95_percent_however_few_the_games() {
    let bell_curve = |rng: &mut SeededRng| (0..12).map(|_| i64::from(up_to(rng, 1000))).sum();
    for count in [2, 3, 5, 11, 12, 40] {
        let covered = coverage(count, 6000.0, bell_curve);
        assert!((0.94..0.96).contains(&covered), "{covered} at {count} games");
    }
}

#[test]
fn scores_that_happen_to_be_equal_give_no_false_certainty() {
    let coin = |rng: &mut SeededRng| up_to(rng, 1).into();
    for count in [2, 3, 5] {
        let covered = coverage(count, 0.5, coin);
        assert!(covered > 0.94, "{covered} at {count} games");
    }
}

#[test]
fn the_interval_uses_the_published_quantiles_of_students_t() {
    for (count, quantile) in [(2, 12.706_205), (10, 2.262_157), (12, 2.200_985), (1000, 1.962_341)]
    {
        let mean = mean_of([-1000, 1000].into_iter().cycle().take(count));
        let standard_error = 1000.0 / (count as f64 - 1.0).sqrt();
        assert!((mean.high / standard_error - quantile).abs() < 1e-5, "{mean:?}");
    }
}

#[test]
fn the_width_of_an_interval_does_not_depend_on_how_large_the_numbers_are() {
    let width = |centre: i64| {
        let mean = mean_of([centre - 1, centre + 1, centre + 1].repeat(30));
        mean.high - mean.low
    };
    for centre in [999_999_001, -999_999_001, 1 << 40] {
        assert!((width(centre) - width(0)).abs() < 1e-3, "{centre}");
    }
    assert!(width(1 << 60) > 0.0);
}

#[test]
fn there_is_no_interval_where_the_numbers_cannot_give_one() {
    assert!(mean_of([]).value.is_nan());
    for mean in [mean_of([7]), mean_of([i64::MIN; 4])] {
        assert!(mean.value.is_finite() && mean.low.is_nan() && mean.high.is_nan());
    }
}
