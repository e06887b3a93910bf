//! Decks and text. With `--features peers`, other libraries run on the same inputs.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use playing_cards::{
    Card, CardSet, Deck, Pack, SeededRng, Suit,
    poker::{Hand, Range},
    tricks::{Dealer, HiddenHand},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use tabletop_benches::{over, random_cards};

/// Too many for the branch predictor to learn.
const TEXTS: usize = 200_000;

fn dealing(c: &mut Criterion) {
    let mut ours = SeededRng::new(1);
    let mut theirs = ChaCha8Rng::seed_from_u64(1);
    let mut group = c.benchmark_group("deal 9");
    group.bench_function("ours", |b| {
        b.iter(|| {
            black_box(Deck::new().draw_shuffled(&mut ours, 9).unwrap());
        });
    });
    group.bench_function("rand", |b| {
        b.iter(|| {
            let mut deck = Card::ALL;
            black_box(deck.partial_shuffle(&mut theirs, 9).0);
        });
    });
    group.finish();

    for packs in [1, 10] {
        let mut group = c.benchmark_group(format!("deck of {}", 52 * packs));
        let mut deck = Pack::Standard.shoe(packs).unwrap();
        group.bench_function("open", |b| b.iter(|| Pack::Standard.shoe(black_box(packs))));
        group.bench_function("shuffle", |b| b.iter(|| black_box(&mut deck).shuffle(&mut ours)));
        group.bench_function("deal to four", |b| {
            b.iter(|| deck.clone().deal(4, 13 * packs).unwrap().map(black_box).for_each(drop));
        });
        group.bench_function("through JSON", |b| {
            b.iter(|| serde_json::from_slice::<Deck>(&serde_json::to_vec(&deck).unwrap()).unwrap());
        });
    }
}

fn parsing(c: &mut Criterion) {
    let cards = random_cards::<1>(TEXTS);
    let texts: Vec<_> = cards.iter().map(|[card]| card.short().to_string()).collect();
    over(c, "parse Th", "ours", &texts, |text| parsed::<Card>(text));
    #[cfg(feature = "peers")]
    over(c, "parse Th", "aya_poker", &texts, |text| parsed::<aya_poker::base::Card>(text));

    let names: Vec<_> = cards.iter().map(|[card]| card.to_string()).collect();
    over(c, "parse", "Ten of Hearts", &names, |text| parsed::<Card>(text));
    let hands: Vec<_> = random_cards::<7>(TEXTS)
        .iter()
        .map(|cards| Hand::new(cards).unwrap().to_string())
        .collect();
    over(c, "parse", "seven cards", &hands, |text| parsed::<Hand>(text));
    over(c, "parse", "a range", &["22+, A2s+, KTs+, QJs:0.5, AJo+"], |text| parsed::<Range>(text));
}

fn parsed<T: std::str::FromStr>(text: &str) -> u64 {
    text.parse::<T>().map(black_box).is_ok().into()
}

/// Three hidden hands of 13, as a bot at a trick game imagines them.
fn hidden_hands(c: &mut Criterion) {
    use Suit::{Clubs, Diamonds, Hearts, Spades};

    let unseen: CardSet = random_cards::<39>(1)[0].into_iter().collect();
    let open = HiddenHand::new(13);
    let cases = [
        ("no voids", [open; 3]),
        ("one void each", [open.void_in(Clubs), open.void_in(Hearts), open.void_in(Spades)]),
        ("two voids", [open.void_in(Clubs).void_in(Diamonds), open.void_in(Hearts), open]),
    ];
    let rng = &mut SeededRng::new(1);
    for (name, hands) in cases {
        let mut group = c.benchmark_group(format!("hidden hands, {name}"));
        let prepare = || Dealer::new(unseen, black_box(&hands)).expect("a deal fits");
        let dealer = prepare();
        group.bench_function("prepare", |b| b.iter(prepare));
        group.bench_function("deal", |b| b.iter(|| dealer.deal(rng)));
    }
}

criterion_group!(
    name = benches;
    config = tabletop_benches::config();
    targets = dealing, hidden_hands, parsing
);
criterion_main!(benches);
