//! Odds, from the text of the ranges to the result. With `--features peers`, `pokers` gets the same spots.
//!
//! Some of these take the peer many seconds, so each side runs in turn for about a second.

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

use playing_cards::{
    SeededRng,
    poker::{Holdem, Method, Omaha, Omaha8, Range, Razz, Spot, Variant},
};

const STANDARD_ERROR: f64 = 0.0005;
/// So many runs give the variance to within about a tenth.
const SAMPLES: usize = 200;
const SAMPLED: Method = Method::Sampled { standard_error: STANDARD_ERROR };
const TIGHT: &str = "QQ+,AK";
const MIDDLE: &str = "22+,A2s+,KTs+,AJo+";
const WIDE: &str = "22+,A2s+,K2s+,Q6s+,J7s+,T7s+,97s+,86s+,76s,65s,A2o+,K9o+,Q9o+,J9o+,T9o";

struct Case {
    name: &'static str,
    players: &'static [&'static str],
    board: &'static str,
    method: Method,
}

const fn case(
    name: &'static str,
    players: &'static [&'static str],
    board: &'static str,
    method: Method,
) -> Case {
    Case { name, players, board, method }
}

const HOLDEM: [Case; 14] = [
    case("two suited hands", &["AhKh", "8s7s"], "", Method::Exact),
    case("a pair and a suited hand", &["AhKh", "QsQd"], "", Method::Exact),
    case("two offsuit hands", &["AhKd", "9s8c"], "", Method::Exact),
    case("six hands", &["AhKh", "QsQd", "9c8c", "7d6s", "JhTc", "2s2h"], "", Method::Exact),
    case("two hands on a flop", &["AhKh", "QsQd"], "Jh7h2c", Method::Exact),
    case("two narrow ranges", &["AK", "QQ"], "", Method::Exact),
    case("two ranges", &[TIGHT, MIDDLE], "", Method::Exact),
    case("a hand and a random one", &["AhKh", "random"], "", Method::Exact),
    case("two wide ranges on a flop", &[WIDE, WIDE], "Jh7h2c", Method::Exact),
    case("two random hands on a flop", &["random", "random"], "Jh7d2c", Method::Exact),
    case("three ranges, sampled", &[TIGHT, MIDDLE, WIDE], "", SAMPLED),
    case("three ranges on a flop, sampled", &[TIGHT, MIDDLE, WIDE], "Jh7h2c", SAMPLED),
    case("six ranges, sampled", &[TIGHT, MIDDLE, MIDDLE, WIDE, WIDE, "random"], "", SAMPLED),
    case("six random hands, sampled", &["random"; 6], "", SAMPLED),
];

/// A time, and the first player's equity.
struct Timing {
    time: Duration,
    equity: f64,
}

/// For exact work, the best time. For a sample, the time that `STANDARD_ERROR` takes, going by how the results really
/// spread, and not by the error that a library states.
fn time(method: Method, mut work: impl FnMut() -> f64) -> Timing {
    let least_runs = if method == Method::Exact { 1 } else { SAMPLES };
    let began = Instant::now();
    let mut best = Duration::MAX;
    let mut equities = Vec::new();
    while equities.len() < least_runs || began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        equities.push(black_box(work()));
        best = best.min(start.elapsed());
    }
    let runs = equities.len() as f64;
    let equity = equities.iter().sum::<f64>() / runs;
    if method == Method::Exact {
        return Timing { time: best, equity };
    }
    let variance = equities.iter().map(|one| (one - equity).powi(2)).sum::<f64>() / (runs - 1.0);
    Timing { time: began.elapsed().mul_f64(variance / STANDARD_ERROR.powi(2) / runs), equity }
}

fn ours(variant: impl Variant, case: &Case) -> Timing {
    let rng = &mut SeededRng::new(1);
    time(case.method, || {
        let players = case.players.iter().map(|text| text.parse::<Range>().unwrap());
        let spot = Spot { board: case.board.parse().unwrap(), ..Spot::new(variant, players) };
        spot.calculation(case.method).unwrap().run(rng).equity[0]
    })
}

#[cfg(feature = "peers")]
fn pokers(case: &Case) -> Timing {
    use std::sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    };

    time(case.method, || {
        let ranges =
            pokers::HandRange::from_strings(case.players.iter().map(|&text| text.into()).collect());
        let board = pokers::get_card_mask(case.board);
        let cancel = Arc::new(AtomicBool::new(false));
        // Left to itself, it stops after its first batch, and would be timed mostly for its set-up.
        let batches = AtomicU32::new(0);
        let count_batch = |_| cancel.store(batches.fetch_add(1, Relaxed) >= 20, Relaxed);
        let results = match case.method {
            Method::Exact => pokers::exact_equity(&ranges, board, 0, 1, cancel.clone(), drop),
            _ => pokers::approx_equity(&ranges, board, 0, 1, 0.0, cancel.clone(), count_batch),
        };
        results.unwrap().equities[0]
    })
}

fn main() {
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let is_wanted = |case: &&Case| case.name.contains(&filter);
    let show = |case: &Case, Timing { time, equity }: &Timing| {
        print!("{:<34} {time:>9.2?} {equity:.6}", case.name)
    };
    for case in HOLDEM.iter().filter(is_wanted) {
        let ours = ours(Holdem, case);
        show(case, &ours);
        #[cfg(feature = "peers")]
        {
            let Timing { time, equity } = pokers(case);
            print!("   pokers {time:>9.2?} {equity:.6}   {:.1}x", time.div_duration_f64(ours.time));
        }
        println!();
    }

    type Run = fn(&Case) -> Timing;
    let others: [(Case, Run); 4] = [
        (case("omaha, two hands", &["AhAsKhQd", "9c8c7s6s"], "", Method::Exact), |case| {
            ours(Omaha, case)
        }),
        (case("omaha-8, two hands", &["AhAs2h3d", "9c8c7s6s"], "", Method::Exact), |case| {
            ours(Omaha8, case)
        }),
        (case("omaha, a random hand, sampled", &["AhAsKhQd", "random"], "", SAMPLED), |case| {
            ours(Omaha, case)
        }),
        (case("razz on third street, sampled", &["As2d7c", "3h4h8s"], "", SAMPLED), |case| {
            ours(Razz, case)
        }),
    ];
    for (case, run) in others.iter().filter(|(case, _)| is_wanted(&case)) {
        show(case, &run(case));
        println!();
    }
}
