use std::{collections::HashMap, convert::Infallible, hash::Hash};

use rand::TryRng;
use tabletop_common::{Rng, Seed, SeededRng, partial_shuffle, pick, roll_dice, shuffle, up_to};

/// Fails unless a chi-squared test, at five standard deviations, finds the outcomes equally likely.
fn assert_uniform<T: Eq + Hash>(outcomes: usize, mut draw: impl FnMut(&mut SeededRng) -> T) {
    const EACH: usize = 200;
    let mut rng = SeededRng::new(1);
    let mut counts = HashMap::new();
    (0..outcomes * EACH).for_each(|_| *counts.entry(draw(&mut rng)).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), outcomes);
    let chi_squared: f64 =
        counts.values().map(|n: &f64| (n - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = outcomes as f64 - 1.0;
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
}

fn shuffled(rng: &mut impl Rng, items: u32) -> Vec<u32> {
    let mut items = Vec::from_iter(0..items);
    shuffle(rng, &mut items);
    items
}

/// Gives these words and no more.
struct Words(std::vec::IntoIter<u64>);

impl TryRng for Words {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|word| word as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next().expect("too many words were drawn"))
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("draws use whole words")
    }
}

#[test]
fn a_bounded_draw_is_uniform() {
    assert_uniform(7, |rng| up_to(rng, 6));
    // A plain remainder or product would favour a third of these two to one.
    assert_uniform(3, |rng| up_to(rng, (3 << 30) - 1) % 3);
    assert_uniform(4, |rng| up_to(rng, u32::MAX) >> 30);
    assert_uniform(5, |rng| pick(rng, &[1, 2, 3, 4, 5]).copied());
}

#[test]
fn a_word_that_would_bias_a_draw_is_rejected() {
    // 2^32 leaves 1 when divided by 3, so exactly one word is spare: the one whose leftover is 0.
    assert_eq!(up_to(&mut Words(vec![0, u64::MAX].into_iter()), 2), 2);
    assert_eq!(up_to(&mut Words(vec![0xaaaa_aaab].into_iter()), 2), 2);
}

#[test]
fn dice_are_uniform_and_independent() {
    assert_uniform(216, roll_dice::<3>);
    assert_uniform(1296, |rng| roll_dice::<9>(rng)[5..].to_vec());
}

#[test]
fn every_order_of_a_shuffle_is_equally_likely() {
    assert_uniform(120, |rng| shuffled(rng, 5));
    for item in [0, 18, 19, 51, 52, 69] {
        assert_uniform(70, |rng| shuffled(rng, 70).iter().position(|&at| at == item));
    }
}

#[test]
fn a_shuffle_keeps_every_item() {
    for items in (0..130).chain([70_000]) {
        let mut order = shuffled(&mut SeededRng::new(2), items);
        order.sort_unstable();
        assert!(order.into_iter().eq(0..items));
    }
}

fn partly_shuffled(rng: &mut impl Rng, items: u32, count: usize) -> Vec<u32> {
    let mut items = Vec::from_iter(0..items);
    partial_shuffle(rng, &mut items, count);
    items
}

#[test]
fn every_front_of_a_partial_shuffle_is_equally_likely() {
    assert_uniform(7 * 6 * 5, |rng| partly_shuffled(rng, 7, 3)[..3].to_vec());
    assert_uniform(120, |rng| partly_shuffled(rng, 5, usize::MAX));
    // The last place that the first word fills, and the first of the second word.
    assert_uniform(33 * 32, |rng| partly_shuffled(rng, 33, 10)[8..10].to_vec());
}

#[test]
fn a_partial_shuffle_keeps_every_item() {
    for items in (0..70).chain([70_000]) {
        for count in [0, 1, 9, 10, usize::MAX] {
            let mut order = partly_shuffled(&mut SeededRng::new(2), items, count);
            order.sort_unstable();
            assert!(order.into_iter().eq(0..items));
        }
    }
}

#[test]
fn nine_of_52_cards_cost_one_fair_word() {
    let order = partly_shuffled(&mut Words(vec![0, u64::MAX].into_iter()), 52, 9);
    assert_eq!(order[..9], [51, 0, 1, 2, 3, 4, 5, 6, 7]);
}

/// Seeded deals depend on these values, so they must never change.
#[test]
fn partial_shuffles_are_frozen() {
    let rng = &mut SeededRng::new(42);
    assert_eq!(partly_shuffled(rng, 52, 12)[..12], [18, 6, 30, 29, 32, 1, 23, 25, 9, 21, 8, 50]);
    assert_eq!(partly_shuffled(rng, 1000, 7)[..7], [493, 472, 991, 794, 488, 371, 58]);
}

#[test]
fn seven_dice_cost_one_word_and_52_cards_four() {
    assert_eq!(roll_dice(&mut Words(vec![u64::MAX].into_iter())), [6; 7]);
    assert!(shuffled(&mut Words(vec![u64::MAX; 4].into_iter()), 52).into_iter().eq(0..52));
}

#[test]
fn the_words_are_those_of_chacha8() {
    let mut bytes = [0; 8];
    SeededRng::new([0; 32]).fill_bytes(&mut bytes);
    assert_eq!(bytes, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
}

/// Saved games depend on these values, so they must never change.
#[test]
fn seeded_values_are_frozen() {
    let rng = &mut SeededRng::new(42);
    assert_eq!(rng.next_u64(), 6424161053832095879);
    assert_eq!([9, 999_999_999, u32::MAX].map(|max| up_to(rng, max)), [0, 285698571, 1694273782]);
    assert_eq!(pick(rng, &Vec::from_iter(0..100)), Some(&58));
    assert_eq!(roll_dice(rng), [3, 2, 2, 3, 5, 5, 3, 4, 4]);
    let deck = [
        12, 33, 43, 19, 16, 20, 5, 34, 37, 13, 42, 46, 8, 49, 40, 45, 4, 36, 39, 22, 1, 51, 25, 23,
        10, 48, 0, 38, 18, 28, 35, 2, 30, 41, 44, 27, 15, 17, 32, 9, 31, 3, 21, 6, 14, 7, 47, 50,
        29, 26, 11, 24,
    ];
    assert_eq!(shuffled(rng, 52), deck);
    assert_eq!(shuffled(rng, 1000)[..6], [176, 674, 45, 153, 485, 723]);
    let child = "3f8784ff70ecddbfeb9c36bb3ce84a6b53f3103f8e10be7948a9958b5e69e9bd";
    assert_eq!(Seed::from(42).child(7).to_string(), child);
}

#[test]
fn a_saved_rng_goes_on_the_same() {
    let mut rng = SeededRng::new(3);
    for _ in 0..200 {
        let mut copy: SeededRng =
            serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
        assert_eq!(copy.next_u64(), rng.clone().next_u64());
        rng.next_u32();
    }
}

#[test]
fn a_seed_is_64_hexadecimal_digits() {
    let seed = Seed::from(1).child(0);
    assert_eq!(seed.to_string().to_uppercase().parse(), Ok(seed));
    for text in ["", "7", &"0".repeat(63), &"0".repeat(65), &"é".repeat(64), &"+1".repeat(32)] {
        assert!(text.parse::<Seed>().is_err(), "{text}");
    }
    assert_eq!((Seed::from(u64::MAX).as_u64(), seed.as_u64()), (Some(u64::MAX), None));
}

#[test]
fn child_seeds_share_no_words_with_the_game() {
    let mut game_words = [0; 32];
    SeededRng::new(5).fill_bytes(&mut game_words);
    assert_ne!(Seed::from(5).child(0), game_words.into());
    assert_ne!(Seed::from(5).child(u64::MAX), Seed::from(5).child(u64::MAX >> 1));
}

#[test]
fn a_shuffle_of_any_length_is_the_plain_batched_one() {
    for items in (0..400).chain([1000, 3200, 30_000]) {
        let rng = &mut SeededRng::new(3);
        let mut expected = Vec::from_iter(0..items);
        let mut place = 1;
        while place < u128::from(items) {
            let end = (place + 1..)
                .find(|&end| (place + 1..=end + 1).product::<u128>() > 1 << 58)
                .unwrap();
            let outcomes: u128 = (place + 1..=end).product();
            let is_fair = |word: &u128| word * outcomes % (1 << 64) >= (1 << 64) % outcomes;
            let mut word = std::iter::repeat_with(|| rng.next_u64().into()).find(is_fair).unwrap();
            for place in place..end.min(items.into()) {
                word = word % (1 << 64) * (place + 1);
                expected.swap(place as usize, (word >> 64) as usize);
            }
            place = end;
        }
        assert!(shuffled(&mut SeededRng::new(3), items) == expected, "{items}");
    }
}
