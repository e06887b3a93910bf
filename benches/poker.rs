//! The strength of one hand, in each game. With `--features peers`, other libraries run on the same inputs.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use playing_cards::{
    Card, CardSet, Pack, Rank,
    poker::{
        self, Badugi, DeuceToSeven, Hand, Holdem, Omaha, Omaha8, Razz, ShortDeck, Strength,
        Variant, WildHand,
    },
};
use tabletop_benches::{over, random_cards, random_cards_of};

/// Too many for the branch predictor to learn, and few enough not to time the memory instead.
const HANDS: usize = 200_000;

#[inline(always)]
fn hand(cards: &[Card; 7]) -> Hand {
    Hand::new(cards).expect("the cards differ")
}

/// Times `score` over all of `inputs`. Like a batch, it stores every result.
fn scores<T, S>(c: &mut Criterion, name: &str, inputs: &[T], score: impl Fn(&T) -> S + Copy) {
    let mut out = Vec::new();
    in_bulk(c, name, || {
        out.clear();
        out.extend(black_box(inputs).iter().map(score));
        black_box(&mut out);
    });
}

fn in_bulk(c: &mut Criterion, name: &str, mut work: impl FnMut()) {
    let mut group = c.benchmark_group("poker");
    group.throughput(Throughput::Elements(HANDS as u64));
    group.bench_function(name, |b| b.iter(&mut work));
}

#[cfg(feature = "peers")]
fn convert<T: Copy, const N: usize>(hands: &[[Card; N]], parse: impl Fn(&str) -> T) -> Vec<[T; N]> {
    let theirs = Card::ALL.map(|card| parse(&card.short().to_string()));
    hands.iter().map(|hand| hand.map(|card| theirs[card.index()])).collect()
}

fn scoring(c: &mut Criterion) {
    let cards = random_cards(HANDS);
    let sets: Vec<_> = cards.iter().map(|&cards| CardSet::from_iter(cards)).collect();
    let hands: Vec<_> = cards.iter().map(hand).collect();
    scores(c, "from cards/ours", &cards, |cards| hand(cards).strength());
    scores(c, "from a set/ours", &sets, |&set| Hand::try_from(set).unwrap().strength());
    scores(c, "prebuilt/ours", &hands, |hand| hand.strength());

    let mut out = Vec::<Strength>::new();
    in_bulk(c, "prebuilt/ours in a batch", || {
        poker::strengths(black_box(&hands), black_box(&mut out));
    });
    let mut built = Vec::new();
    in_bulk(c, "from cards/ours in a batch", || {
        built.clear();
        built.extend(black_box(&cards).iter().map(hand));
        poker::strengths(&built, black_box(&mut out));
    });
    #[cfg(feature = "peers")]
    peers(c, &cards);
}

#[cfg(feature = "peers")]
fn peers(c: &mut Criterion, ours: &[[Card; 7]]) {
    use aya_poker::{base as aya, poker_rank};
    use rs_poker::core::{self as rs, Rankable};

    let cards = convert(ours, |text| rs::Card::try_from(text).unwrap());
    let set = |cards: &[rs::Card; 7]| {
        let mut set = rs::CardBitSet::new();
        cards.iter().for_each(|&card| set.insert(card));
        set
    };
    let sum = |cards: &[rs::Card; 7]| cards.iter().fold(rs::SevenCardAccum::new(), |a, &c| a + c);
    scores(c, "from cards/rs_poker", &cards, |cards| cards[..].rank());
    scores(c, "from cards/rs_poker accumulator", &cards, |cards| sum(cards).rank());
    scores(c, "from a set/rs_poker", &cards.iter().map(set).collect::<Vec<_>>(), |set| set.rank());
    scores(c, "prebuilt/rs_poker", &cards.iter().map(sum).collect::<Vec<_>>(), |sum| sum.rank());

    let cards = convert(ours, |text| text.parse::<aya::Card>().unwrap());
    let build = |cards: &[aya::Card; 7]| aya::Hand::from_iter(cards);
    scores(c, "from cards/aya_poker", &cards, |cards| poker_rank(&build(cards)));
    scores(c, "prebuilt/aya_poker", &cards.iter().map(build).collect::<Vec<_>>(), poker_rank);
}

/// Each hand split from its board, which has the last `board_size` of the cards.
fn apart<const N: usize>(cards: &[[Card; N]], board_size: usize) -> Vec<(Hand, Hand)> {
    let split = |cards: &[Card; N]| {
        let (hand, board) = cards.split_at(N - board_size);
        (Hand::new(hand).unwrap(), Hand::new(board).unwrap())
    };
    cards.iter().map(split).collect()
}

fn variants(c: &mut Criterion) {
    let sevens = random_cards::<7>(HANDS);
    let short = random_cards_of::<7>(Pack::Short, HANDS);
    let nines = random_cards::<9>(HANDS);
    let fours = random_cards::<4>(HANDS);
    let whole: Vec<Hand> = sevens.iter().map(hand).collect();
    let badugis: Vec<Hand> = fours.iter().map(|cards| Hand::new(cards).unwrap()).collect();
    let omahas = apart(&nines, 5);
    scores(c, "holdem/ours", &apart(&sevens, 5), |&(hand, board)| {
        Holdem.strength(hand, board).unwrap()
    });
    scores(c, "omaha/ours", &omahas, |&(hand, board)| Omaha.strength(hand, board).unwrap());
    scores(c, "omaha-8/ours", &omahas, |&(hand, board)| {
        let board = Omaha8.on(board).unwrap();
        (board.strength(hand).unwrap(), board.low(hand).unwrap())
    });
    scores(c, "short-deck/ours", &apart(&short, 5), |&(hand, board)| {
        ShortDeck.strength(hand, board).unwrap()
    });
    scores(c, "razz/ours", &whole, |&hand| Razz.strength(hand, Hand::EMPTY).unwrap());
    scores(c, "deuce-to-seven/ours", &whole, |&hand| {
        DeuceToSeven.strength(hand, Hand::EMPTY).unwrap()
    });
    scores(c, "badugi/ours", &badugis, |&hand| Badugi.strength(hand, Hand::EMPTY).unwrap());

    let one_board = Omaha.on(omahas[0].1).unwrap();
    scores(c, "omaha/ours on one board", &omahas, |&(hand, _)| one_board.strength(hand).ok());
    over(c, "poker", "deuces wild/ours", &sevens[..10_000], |cards| {
        WildHand::new(cards, &[Rank::Two]).unwrap().strength().category() as u64
    });

    #[cfg(feature = "peers")]
    {
        use aya_poker::{self as aya, base};

        fn apart<const N: usize>(
            cards: &[[Card; N]],
            board_size: usize,
        ) -> Vec<(base::Hand, base::Hand)> {
            let theirs = convert(cards, |text| text.parse::<base::Card>().unwrap());
            let halves = theirs.iter().map(|cards| cards.split_at(N - board_size));
            halves.map(|(hand, board)| (hand.iter().collect(), board.iter().collect())).collect()
        }
        fn whole<const N: usize>(cards: &[[Card; N]]) -> Vec<base::Hand> {
            apart(cards, 0).into_iter().map(|(hand, _)| hand).collect()
        }

        let omahas = apart(&nines, 5);
        scores(c, "omaha/aya_poker", &omahas, |(hand, board)| aya::omaha_rank(hand, board));
        scores(c, "short-deck/aya_poker", &apart(&short, 5), |(hand, board)| {
            let mut all = *board;
            all.extend(hand.iter());
            aya::short_deck_rank(&all)
        });
        scores(c, "short-deck/aya_poker, already joined", &whole(&short), aya::short_deck_rank);
        scores(c, "razz/aya_poker", &whole(&sevens), aya::ace_five_rank);
        scores(c, "deuce-to-seven/aya_poker", &whole(&sevens), aya::deuce_seven_rank);
        scores(c, "badugi/aya_poker", &whole(&fours), aya::badugi_rank);
    }
}

criterion_group!(
    name = benches;
    config = tabletop_benches::config();
    targets = scoring, variants
);
criterion_main!(benches);
