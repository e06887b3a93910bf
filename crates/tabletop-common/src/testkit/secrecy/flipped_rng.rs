use core::convert::Infallible;

use rand::TryRng;

use crate::random::{Rng, SeededRng, up_to};

/// A copy of an RNG that counts its draws, and can flip one bit in one of them.
///
/// Two independent deals almost never give a seat the same hand. One flipped bit mostly moves only
/// a few cards, and often none of that seat's.
pub(super) struct FlippedRng {
    rng: SeededRng,
    draws: u32,
    flip: Option<Flip>,
}

struct Flip {
    draw: u32,
    bit: u32,
}

impl FlippedRng {
    /// Gives the same words as `rng`.
    pub(super) fn unchanged(rng: &SeededRng) -> Self {
        Self { rng: rng.clone(), draws: 0, flip: None }
    }

    /// Gives the words of `rng`, with one random bit flipped in one of the first `draws`. That must not be 0.
    pub(super) fn new(rng: &SeededRng, draws: u32, chooser: &mut SeededRng) -> Self {
        let flip = Flip { draw: up_to(chooser, draws - 1), bit: chooser.next_u32() };
        Self { flip: Some(flip), ..Self::unchanged(rng) }
    }

    pub(super) fn draws(&self) -> u32 {
        self.draws
    }

    fn pass_on<const BYTES: usize>(&mut self, mut bytes: [u8; BYTES]) -> [u8; BYTES] {
        self.count_and_flip(&mut bytes);
        bytes
    }

    fn count_and_flip(&mut self, bytes: &mut [u8]) {
        if let Some(Flip { draw, bit }) = self.flip
            && draw == self.draws
            && !bytes.is_empty()
        {
            bytes[(bit / u8::BITS) as usize % bytes.len()] ^= 1 << (bit % u8::BITS);
        }
        self.draws += 1;
    }
}

impl TryRng for FlippedRng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let word = self.rng.next_u32();
        Ok(u32::from_le_bytes(self.pass_on(word.to_le_bytes())))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let word = self.rng.next_u64();
        Ok(u64::from_le_bytes(self.pass_on(word.to_le_bytes())))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.rng.fill_bytes(bytes);
        self.count_and_flip(bytes);
        Ok(())
    }
}
