use alloc::vec::Vec;

use tabletop_common::{
    __private::{DealSampler, Demand, KindList, KindSet},
    Rng,
};

use super::{DealError, HiddenHand};
use crate::{Card, CardSet, Rank, RepeatedCard, Suit};

/// Deals the unseen cards so that they fit what is known about each hand.
///
/// Every deal that fits is as likely as any other, and tight constraints cost no retries.
/// Cards that no hand gets are left over, as a stock or a kitty is. Build it once to deal many times.
///
/// ```
/// use playing_cards::{CardSet, SeededRng, Suit};
/// use playing_cards::tricks::{Dealer, HiddenHand};
///
/// let unseen: CardSet = "Ah Kh 2c 3c Qs 4d".parse()?;
/// let hands = [
///     HiddenHand::new(2).void_in(Suit::Hearts).holding("Qs".parse()?),
///     HiddenHand::new(2).void_in(Suit::Hearts),
///     HiddenHand::new(2),
/// ];
/// let dealt = Dealer::new(unseen, &hands)?.deal(&mut SeededRng::new(1));
/// assert!(dealt[0].contains("Qs".parse()?));
/// assert_eq!(dealt[2].to_string(), "Ah Kh");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    hands: Vec<HiddenHand>,
    /// Its kinds are indices into `Card::ALL`.
    sampler: DealSampler,
}

impl Dealer {
    /// The most hands in a deal.
    pub const MAX_HANDS: usize = 8;

    /// Prepares to deal `unseen` to `hands`. A card that a hand is known to hold goes to that hand,
    /// whether or not it is in `unseen`.
    ///
    /// # Errors
    /// If no deal fits.
    pub fn new(unseen: CardSet, hands: &[HiddenHand]) -> Result<Self, DealError> {
        if hands.len() > Self::MAX_HANDS {
            return Err(DealError::TooManyHands(hands.len()));
        }
        let mut known = CardSet::EMPTY;
        let mut wanted: usize = 0;
        for (place, hand) in hands.iter().enumerate() {
            if let Some(card) = (known & hand.known).iter().next() {
                return Err(RepeatedCard(card).into());
            }
            known |= hand.known;
            wanted = wanted.saturating_add(hand.check(place)?);
        }
        let pool = unseen - known;
        let Some(left_over) = pool.len().checked_sub(wanted) else {
            return Err(DealError::NotEnoughCards { wanted, unseen: pool.len() });
        };

        let stock = HiddenHand::new(left_over);
        let sampler =
            DealSampler::new(list_kinds(pool), hands.iter().chain([&stock]).map(to_demand));
        Ok(Self { hands: hands.into(), sampler: sampler.or(Err(DealError::Voids))? })
    }

    /// One deal: the cards of each hand, in the order in which the hands were given.
    #[must_use]
    pub fn deal(&self, rng: &mut (impl Rng + ?Sized)) -> Vec<CardSet> {
        // With four suits the deals are always counted, so sampling cannot fail.
        let kinds = self.sampler.sample(rng).unwrap_or_default();
        let mut remaining = &kinds[..];
        let fill_hand = |hand: &HiddenHand| {
            let kinds = remaining.split_off(..hand.size - hand.known.len()).unwrap_or_default();
            hand.known | kinds.iter().map(|&kind| Card::ALL[usize::from(kind)]).collect()
        };
        self.hands.iter().map(fill_hand).collect()
    }
}

fn list_kinds(cards: CardSet) -> KindList {
    let mut kinds = [0; Card::ALL.len()];
    let mut count = 0;
    for (kind, card) in (0..).zip(Card::ALL) {
        kinds[count] = kind;
        count += usize::from(cards.contains(card));
    }
    KindList::from(&kinds[..count])
}

fn to_demand(hand: &HiddenHand) -> Demand {
    const FIRST_SUIT: KindSet = (1 << Rank::ALL.len()) - 1;
    let voids = (0..Suit::ALL.len()).filter(|&suit| hand.is_void[suit]);
    let excluded = voids.fold(0, |kinds, suit| kinds | FIRST_SUIT << (suit * Rank::ALL.len()));
    Demand { allowed: !excluded, count: hand.size - hand.known.len() }
}
