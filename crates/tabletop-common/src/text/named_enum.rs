use super::Excerpt;

/// Declares a small enum whose variants have names that people type.
///
/// The enum gets `ALL`, `name`, `from_start`, `Display`, `FromStr` and serde. Parsing ignores letter case,
/// spaces and punctuation, and fails with an [`UnknownName`] that lists the choices. With `"side", or read_symbol`, it
/// first tries that function, which takes the text and gives an `Option`.
///
/// ```
/// tabletop_common::named_enum! {
///     /// A side of a coin.
///     pub enum Side: "side" {
///         /// The front.
///         Heads = "heads up",
///         /// The back.
///         Tails = "tails up",
///     }
/// }
/// assert_eq!("Heads-Up".parse(), Ok(Side::Heads));
/// ```
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $enum:ident: $kind:literal $(, or $read:path)? {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal),+ $(,)?
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        $vis enum $enum {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $enum {
            #[doc = concat!("Every ", $kind, ", in order.")]
            $vis const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// Its name, as `Display` writes it.
            $vis const fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// As `parse`, but three or more letters that only one name starts with will do.
            ///
            /// # Errors
            /// If that is no name, and the start of none or of several.
            $vis fn from_start(text: &str) -> ::core::result::Result<Self, $crate::text::UnknownName> {
                $crate::__private::find_start($kind, &[$($name),+], text).map(|at| Self::ALL[at])
            }
        }

        impl ::core::fmt::Display for $enum {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::core::str::FromStr for $enum {
            type Err = $crate::text::UnknownName;

            fn from_str(text: &str) -> ::core::result::Result<Self, $crate::text::UnknownName> {
                $(if let Some(value) = $read(text) {
                    return Ok(value);
                })?
                $crate::__private::find_name($kind, &[$($name),+], text).map(|at| Self::ALL[at])
            }
        }

        $crate::serde_as_text!($enum);
    };
}

/// Text that is none of the names it could be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {found}; expected one of: {}", expected.join(", "))]
pub struct UnknownName {
    /// What was wanted, such as `preset`.
    pub kind: &'static str,
    /// What was given.
    pub found: Excerpt,
    /// The names that exist.
    pub expected: &'static [&'static str],
}

/// The position of `text` among `expected`, going by letters and digits alone.
///
/// # Errors
/// If it is not among them.
pub fn find_name(
    kind: &'static str,
    expected: &'static [&'static str],
    text: &str,
) -> Result<usize, UnknownName> {
    // Saves and messages hold the exact name, which is much quicker to compare.
    if let Some(place) = expected.iter().position(|&name| name == text) {
        return Ok(place);
    }
    match expected.iter().position(|name| letters(name).eq(letters(text))) {
        Some(place) => Ok(place),
        None => Err(UnknownName { kind, found: Excerpt::new(text), expected }),
    }
}

/// As [`find_name`], but also takes the start of exactly one name.
///
/// # Errors
/// If it is not among them.
pub fn find_start(
    kind: &'static str,
    expected: &'static [&'static str],
    text: &str,
) -> Result<usize, UnknownName> {
    const SHORTEST_START: usize = 3;
    let unknown = match find_name(kind, expected, text) {
        Ok(place) => return Ok(place),
        Err(unknown) => unknown,
    };
    let length = letters(text).count();
    let starts_so = |&place: &usize| letters(expected[place]).take(length).eq(letters(text));
    let mut matches = (0..expected.len()).filter(starts_so);
    match (matches.next(), matches.next()) {
        (Some(place), None) if length >= SHORTEST_START => Ok(place),
        _ => Err(unknown),
    }
}

/// The text in lower case, without spaces and punctuation.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|character| !character.is_whitespace() && !character.is_ascii_punctuation())
        .map(|character| character.to_ascii_lowercase())
}
