use alloc::vec::Vec;

use super::{Hand, Strength};

/// Replaces the contents of `out` with the strength of each hand. Reuse `out` to spare allocation.
///
/// With the `simd` feature, it scores many hands at once on a CPU that has AVX-512.
///
/// ```
/// use playing_cards::poker::{Hand, strengths};
///
/// let hands: [Hand; 2] = ["As Ad".parse()?, "Ks Kd".parse()?];
/// let mut out = Vec::new();
/// strengths(&hands, &mut out);
/// assert_eq!(out, hands.map(Hand::strength));
/// # Ok::<(), playing_cards::ParseCardsError>(())
/// ```
pub fn strengths(hands: &[Hand], out: &mut Vec<Strength>) {
    out.resize(hands.len(), Strength::default());
    let done = cfg_select! {
        feature = "simd" => simd::score_blocks(hands, out),
        _ => 0,
    };
    for (hand, strength) in hands[done..].iter().zip(&mut out[done..]) {
        *strength = hand.strength();
    }
}

#[cfg(feature = "simd")]
mod simd {
    use multiversion::{multiversion, target::target_cfg_f};

    use crate::poker::{Hand, Strength, ranking::rank};

    const BLOCK: usize = 64;

    /// Scores whole blocks, on a CPU whose vectors beat the tables, as those of AVX2 do not.
    /// Gives the number of hands scored.
    #[multiversion(targets("x86_64+avx2+avx512bw+avx512bitalg"))]
    pub(super) fn score_blocks(hands: &[Hand], out: &mut [Strength]) -> usize {
        if !target_cfg_f!(target_feature = "avx512bitalg") {
            return 0;
        }
        let blocks = hands.as_chunks().0;
        for (hands, out) in blocks.iter().zip(out.as_chunks_mut().0) {
            score_block(hands, out);
        }
        blocks.len() * BLOCK
    }

    /// The widest type in a loop decides how many lanes its vectors have. So the 16-bit ranking has a
    /// loop of its own.
    #[inline(always)]
    fn score_block(hands: &[Hand; BLOCK], out: &mut [Strength; BLOCK]) {
        let [mut hearts, mut diamonds, mut spades, mut clubs] = [[0; BLOCK]; 4];
        for at in 0..BLOCK {
            [hearts[at], diamonds[at], spades[at], clubs[at]] = hands[at].suits();
        }
        // The two halves of each strength.
        let [mut high, mut low] = [[0; BLOCK]; 2];
        for at in 0..BLOCK {
            (high[at], low[at]) = rank(hearts[at], diamonds[at], spades[at], clubs[at]);
        }
        for at in 0..BLOCK {
            out[at] = Strength { value: (u32::from(high[at]) << u16::BITS) | u32::from(low[at]) };
        }
    }
}
