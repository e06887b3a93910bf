use core::{fmt, ops::Deref};

use smallvec::SmallVec;

use crate::{Bean, action::ordinal};

/// Where a card that can be traded lies. Code counts from 0, and text from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Place {
    /// In the hand, so far from the front.
    Hand(u8),
    /// The face-up card in this place. It keeps its number when another is traded.
    FaceUp(u8),
}

/// One of a seat's own cards: `Blue@3` is the third in its hand, and `Soy@up1` the first face up.
///
/// Naming the bean too means that a message which arrives after a trade cannot give another card away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Pick {
    /// Where it lies.
    pub place: Place,
    /// What it is.
    pub bean: Bean,
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Hand(index) => write!(f, "{}@{}", self.bean, ordinal(index)),
            Place::FaceUp(index) => write!(f, "{}@up{}", self.bean, ordinal(index)),
        }
    }
}

/// The cards that an action gives away. It reads as a slice, and holds up to seven without allocating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Picks(SmallVec<Pick, INLINE_PICKS>);

const INLINE_PICKS: usize = 7;

impl Picks {
    #[inline]
    pub(crate) fn push(&mut self, pick: Pick) {
        self.0.push(pick);
    }
}

impl Deref for Picks {
    type Target = [Pick];

    #[inline]
    fn deref(&self) -> &[Pick] {
        &self.0
    }
}

impl From<Pick> for Picks {
    #[inline]
    fn from(pick: Pick) -> Self {
        Self([pick].into())
    }
}

impl FromIterator<Pick> for Picks {
    fn from_iter<I: IntoIterator<Item = Pick>>(picks: I) -> Self {
        Self(picks.into_iter().collect())
    }
}

/// `Blue@3 Soy@up1`, or `nothing`.
impl fmt::Display for Picks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.split_first() else { return f.write_str("nothing") };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|pick| write!(f, " {pick}"))
    }
}

tabletop_common::serde_as_list! {
    Picks: [Pick; crate::Rules::MAX_CARDS],
    to_items: |picks| picks.iter(),
    from_items: |picks| picks.into_iter().collect::<Self>(),
}
