use alloc::{format, string::String};

use tabletop_common::{
    SeatCountError, named_enum,
    text::{Name, NameError},
};

/// What a jar holds and the most that fit: the rules, which players see.
///
/// ```
/// let jar = jar_guess::Jar::new("marbles", 100)?;
/// assert_eq!(jar.prompt(), "How many marbles are in the jar? Pick a number between 1 and 100.");
/// assert_eq!(jar.par().worst_case, 7);
/// # Ok::<(), jar_guess::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Jar {
    item: Name,
    max: u32,
}

named_enum! {
    /// A ready-made jar, for [`Setup`](crate::Setup).
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// Up to 100 marbles.
        #[default]
        Standard = "standard",
    }
}

/// Why a jar cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The item has no usable name.
    #[error(transparent)]
    Item(#[from] NameError),
    /// The maximum is out of range.
    #[error("the maximum must be 1 to {}", Jar::MAX_COUNT)]
    Maximum(i64),
    /// A count that the host set does not fit the jar.
    #[error("the count must be 1 to {max}")]
    Count {
        /// The jar's maximum.
        max: u32,
    },
    /// There are not 1 to 8 seats.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
}

/// The attempts that perfect guessing needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    /// For the hardest count.
    pub worst_case: u32,
    /// For all counts together. Divided by the maximum, it is the mean.
    pub total: u64,
}

impl Jar {
    /// The greatest maximum.
    pub const MAX_COUNT: u32 = 1_000_000_000;
    /// The first question to the administrator.
    pub const ITEM_QUESTION: &str = "What type of item should fill the jar?";

    /// A jar for up to `max` of `item`.
    ///
    /// # Errors
    /// If `item` is no [`Name`], or `max` is not 1 to [`Jar::MAX_COUNT`].
    pub fn new(item: &str, max: impl Into<i64>) -> Result<Self, RulesError> {
        let item = item.parse()?;
        let max = max.into();
        if max < 1 || max > Self::MAX_COUNT.into() {
            return Err(RulesError::Maximum(max));
        }
        Ok(Self { item, max: max as u32 })
    }

    /// The second question to the administrator.
    pub fn max_question(item: &Name) -> String {
        format!("What is the maximum amount of {item}?")
    }

    /// The question to the player.
    pub fn prompt(&self) -> String {
        format!("How many {} are in the jar? Pick a number between 1 and {}.", self.item, self.max)
    }

    /// What it holds.
    pub fn item(&self) -> &Name {
        &self.item
    }

    /// The most that fit.
    #[inline]
    pub fn max(&self) -> u32 {
        self.max
    }

    /// What perfect guessing needs.
    pub fn par(&self) -> Par {
        let worst_case = self.max.ilog2() + 1;
        // The sum of the depths in a complete binary tree with a node for each count.
        let total = (u64::from(self.max) + 1) * u64::from(worst_case) + 1 - (1 << worst_case);
        Par { worst_case, total }
    }
}

/// A jar as it is stored, which goes through [`Jar::new`].
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Jar", deny_unknown_fields)]
pub(crate) struct Unchecked {
    item: Name,
    max: u32,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Jar {
    type Error = RulesError;

    fn try_from(jar: Unchecked) -> Result<Self, RulesError> {
        Self::new(jar.item.as_str(), jar.max)
    }
}
