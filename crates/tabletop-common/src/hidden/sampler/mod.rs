//! Deals cards to positions that each allow only some kinds, so that every deal that fits is equally likely.
//!
//! Positions that allow the same kinds form a *group*, and kinds that the same groups allow form a *class*. A deal is
//! then a table of how many cards of each class go to each group, followed by shuffles. `counts` draws that table. Where
//! it has too many states, `rejection` draws the cards directly.

mod counts;
mod rejection;

use alloc::{boxed::Box, vec::Vec};
use core::mem::take;

use smallvec::SmallVec;

use self::counts::{Margins, TableCounts};
use crate::random::{Rng, shuffle};

/// A set of kinds of card, with a bit for each.
pub type KindSet = u128;
/// The kind of each of some cards.
pub type KindList = SmallVec<u8, 128>;
type ClassList = SmallVec<Demand, 8>;

/// How many cards rejection sampling may examine before a slow count, and where no count is possible.
const QUICK_REJECTION_BUDGET: usize = 1 << 14;
const MAX_REJECTION_BUDGET: usize = 1 << 25;

/// Some positions to fill.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// The kinds that each of them can hold.
    pub allowed: KindSet,
    /// How many there are.
    pub count: usize,
}

/// Why there is no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampleError {
    /// None fits the demands.
    Impossible,
    /// The deals are too many to count, and too few of all deals fit to find one by chance.
    TooComplex,
}

/// Prepared to draw any number of deals.
#[derive(Clone, Debug)]
pub struct DealSampler {
    /// Sorted by class.
    pool: KindList,
    /// Both are empty if every position allows every kind.
    demands: Vec<Demand>,
    groups: Vec<Demand>,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    /// Every position allows every card.
    Shuffle,
    Counted(Box<TableCounts>),
    Rejection(Box<Margins>),
}

impl DealSampler {
    /// Prepares to deal `pool` to `demands`, whose counts add up to its length. Each kind is below 128.
    ///
    /// # Errors
    /// If no deal fits. Some such demands are detected only by [`sample`](Self::sample).
    #[inline]
    pub fn new(
        pool: KindList,
        demands: impl Iterator<Item = Demand> + Clone,
    ) -> Result<Self, SampleError> {
        let mut sampler =
            Self { pool, demands: Vec::new(), groups: Vec::new(), method: Method::Shuffle };
        if demands.clone().any(|demand| demand.allowed != KindSet::MAX) {
            sampler.demands.extend(demands.filter(|demand| demand.count > 0));
            sampler.prepare_method()?;
        }
        Ok(sampler)
    }

    fn prepare_method(&mut self) -> Result<(), SampleError> {
        let present = self.pool.iter().fold(0, |kinds, &kind| kinds | 1 << kind);
        for demand in &mut self.demands {
            demand.allowed &= present;
            match self.groups.iter_mut().find(|group| group.allowed == demand.allowed) {
                Some(group) => group.count += demand.count,
                None => self.groups.push(*demand),
            }
        }
        if self.groups.iter().all(|group| group.allowed == present) {
            return Ok(());
        }
        self.groups.sort_by_key(|group| group.allowed.count_ones());
        let classes = self.sort_pool_by_class(present);
        let margins = Margins::new(&self.groups, &classes);
        self.method = if margins.is_quick_to_count() {
            Method::Counted(Box::new(TableCounts::new(margins)?))
        } else {
            Method::Rejection(Box::new(margins))
        };
        Ok(())
    }

    /// Returns the kinds and the number of cards of each class.
    fn sort_pool_by_class(&mut self, present: KindSet) -> ClassList {
        let mut classes = ClassList::from([Demand { allowed: present, count: 0 }]);
        for group in &self.groups {
            for index in 0..classes.len() {
                let kinds = classes[index].allowed;
                if kinds & group.allowed != 0 && kinds & !group.allowed != 0 {
                    classes[index].allowed = kinds & group.allowed;
                    classes.push(Demand { allowed: kinds & !group.allowed, count: 0 });
                }
            }
        }
        let unsorted = take(&mut self.pool);
        for class in &mut classes {
            let start = self.pool.len();
            self.pool.extend(unsorted.iter().filter(|&&kind| contains_kind(class.allowed, kind)));
            class.count = self.pool.len() - start;
        }
        classes
    }

    /// Returns the cards of each demand in turn.
    ///
    /// # Errors
    /// Only if both the groups and the classes are numerous. Four classes of 52 cards never are.
    pub fn sample(&self, rng: &mut (impl Rng + ?Sized)) -> Result<KindList, SampleError> {
        let mut by_group = match &self.method {
            Method::Shuffle => {
                let mut cards = self.pool.clone();
                shuffle(rng, &mut cards);
                return Ok(cards);
            }
            Method::Counted(counts) => self.sample_by_counts(counts, rng),
            Method::Rejection(margins) => self.sample_by_rejection(margins, rng)?,
        };
        let mut group_cards =
            shuffle_parts(&mut by_group, self.groups.iter().map(|group| group.count), rng);
        let mut by_demand = KindList::new();
        for demand in &self.demands {
            for (group, cards) in self.groups.iter().zip(&mut group_cards) {
                if group.allowed == demand.allowed {
                    by_demand.extend(cards.split_off(..demand.count).unwrap_or_default());
                }
            }
        }
        Ok(by_demand)
    }

    /// Returns the cards of each group in turn.
    fn sample_by_counts(&self, counts: &TableCounts, rng: &mut (impl Rng + ?Sized)) -> KindList {
        let mut pool = self.pool.clone();
        let mut class_cards = shuffle_parts(&mut pool, counts.list_class_sizes(), rng);
        let table = counts.sample(rng);
        let mut by_group = KindList::new();
        for group_index in 0..self.groups.len() {
            for (class_index, cards) in class_cards.iter_mut().enumerate() {
                let count = table.get_count(group_index, class_index);
                by_group.extend(cards.split_off(..count).unwrap_or_default());
            }
        }
        by_group
    }

    /// Returns the cards of each group in turn. Both methods are uniform, so their mixture is too.
    fn sample_by_rejection(
        &self,
        margins: &Margins,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<KindList, SampleError> {
        let is_countable = margins.is_countable();
        let budget = if is_countable { QUICK_REJECTION_BUDGET } else { MAX_REJECTION_BUDGET };
        match rejection::sample(&self.pool, &self.groups, budget, rng) {
            Err(SampleError::TooComplex) if is_countable => {
                Ok(self.sample_by_counts(&TableCounts::new(margins.clone())?, rng))
            }
            result => result,
        }
    }
}

/// Splits `cards` into parts of these `sizes`, and shuffles each.
#[inline]
fn shuffle_parts<'a>(
    mut cards: &'a mut [u8],
    sizes: impl Iterator<Item = usize>,
    rng: &mut (impl Rng + ?Sized),
) -> SmallVec<&'a [u8], 8> {
    let mut parts = SmallVec::new();
    for size in sizes {
        let part = cards.split_off_mut(..size).unwrap_or_default();
        shuffle(rng, part);
        parts.push(&*part);
    }
    parts
}

#[inline]
pub(crate) fn contains_kind(kinds: KindSet, kind: u8) -> bool {
    kinds >> kind & 1 == 1
}
