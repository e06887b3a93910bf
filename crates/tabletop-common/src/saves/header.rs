use alloc::string::String;
use core::ops::RangeInclusive;

use crate::{games::Game, text::Excerpt};

/// The first three fields of a [`Record`](super::Record), which say what can read the rest.
///
/// Deserialize a save as a `Header` and [`check`](Self::check) it first. Then a newer or foreign
/// save is named as such, and not reported as damaged.
///
/// ```
#[doc = use_nim!()]
/// use tabletop_common::Header;
///
/// let header: Header = serde_json::from_str(r#"{"format":2,"game":"dice","revision":1,"seed":"?"}"#)?;
/// let refusal = header.check::<Nim>().unwrap_err();
/// assert_eq!(refusal.to_string(), r#"the save is of the game "dice", not "nim""#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The version of the record's layout.
    pub format: u16,
    /// The [`Game::NAME`].
    pub game: String,
    /// The [`Game::REVISION`].
    pub revision: u16,
}

impl Header {
    /// The layout that this release writes. It reads every earlier one too.
    pub const FORMAT: u16 = 3;
    pub(super) const KNOWN_FORMATS: RangeInclusive<u16> = 1..=Self::FORMAT;

    /// Checks that this release of `G` can replay the record.
    ///
    /// # Errors
    /// If the record has another format, game or revision.
    pub fn check<G: Game>(&self) -> Result<(), HeaderError> {
        self.check_for(G::NAME, G::REVISION)
    }

    /// As [`check`](Self::check), for something stored that begins as a record does and is no [`Game`].
    ///
    /// # Errors
    /// If it has another format, name or revision.
    pub fn check_for(&self, name: &'static str, revision: u16) -> Result<(), HeaderError> {
        if !Self::KNOWN_FORMATS.contains(&self.format) {
            Err(HeaderError::Format { found: self.format })
        } else if self.game != name {
            Err(HeaderError::Game { found: Excerpt::new(&self.game), expected: name })
        } else if self.revision != revision {
            Err(HeaderError::Revision { found: self.revision, expected: revision })
        } else {
            Ok(())
        }
    }
}

/// Why a save is not for this program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeaderError {
    /// Its layout is unknown.
    #[error("the save has {} format {found}; this release reads formats 1 to {}", age(*found, Header::FORMAT), Header::FORMAT)]
    Format {
        /// The save's format.
        found: u16,
    },
    /// It is a save of another game.
    #[error("the save is of the game {found}, not {expected:?}")]
    Game {
        /// The save's game.
        found: Excerpt,
        /// The game that was to be loaded.
        expected: &'static str,
    },
    /// It was played under rules that replay differently.
    #[error("the save has {} revision {found} of the rules; this release plays revision {expected}", age(*found, *expected))]
    Revision {
        /// The save's revision.
        found: u16,
        /// This release's revision.
        expected: u16,
    },
}

fn age(found: u16, expected: u16) -> &'static str {
    if found > expected { "the newer" } else { "the older" }
}
