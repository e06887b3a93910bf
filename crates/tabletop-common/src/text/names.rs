use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Write};

use crate::{
    seats::{BySeat, Seat, SeatCountError},
    text::{Name, NameError},
};

/// A different name for each seat.
///
/// States, events and errors carry a [`Seat`]. This shows any of them with names instead:
///
/// ```
/// use tabletop_common::{Names, Seat};
///
/// let names = Names::new(["Ann", "Bo"])?;
/// let message = format_args!("it is the turn of {}", Seat::FIRST);
/// assert_eq!(names.show(message).to_string(), "it is the turn of Ann");
/// # Ok::<(), tabletop_common::text::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Vec<Name>);

impl Names {
    /// Names the seats, clockwise from the first.
    ///
    /// # Errors
    /// If one is no [`Name`], two are alike, or there are not 1 to [`Seat::MAX_COUNT`] of them.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, NameError> {
        let mut all = Self(Vec::new());
        for name in names {
            SeatCountError::check(all.0.len() + 1, 1..=Seat::MAX_COUNT)?;
            let name: Name = name.as_ref().parse()?;
            if all.seat_of(name.as_str()).is_some() {
                return Err(NameError::Twice(name));
            }
            all.0.push(name);
        }
        SeatCountError::check(all.0.len(), 1..=Seat::MAX_COUNT)?;
        Ok(all)
    }

    /// The number of seats that have a name.
    pub fn seats(&self) -> u8 {
        self.0.len() as u8
    }

    /// The name of `seat`, or `Seat 3` and so on if it has none.
    pub fn of(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or(seat.label(), Name::as_str)
    }

    /// The seat with this name, in any letter case.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        fn folded(text: &str) -> impl Iterator<Item = char> {
            text.trim().chars().flat_map(char::to_lowercase)
        }
        Seat::all(self.seats()).find(|&seat| folded(self.of(seat)).eq(folded(name)))
    }

    /// Formats one value for each seat, as in `Ann: 12 | Bo: 9`.
    pub fn format_scores(&self, scores: &BySeat<impl Display>) -> String {
        let items: Vec<String> =
            scores.iter().map(|(seat, score)| format!("{}: {score}", self.of(seat))).collect();
        items.join(" | ")
    }

    /// Displays `value` with a name wherever it displays a [`Seat`].
    ///
    /// Text stays as it is, even where it reads `Seat 2`. So does a seat that was turned into a
    /// `String` first.
    pub fn show<'a>(&'a self, value: impl Display + 'a) -> impl Display + 'a {
        fmt::from_fn(move |f| write!(Renamer { names: self, out: f }, "{value}"))
    }
}

/// A seat writes its label as one piece, which is swapped here. So games need only `Display`.
struct Renamer<'a, W> {
    names: &'a Names,
    out: W,
}

impl<W: Write> Write for Renamer<'_, W> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        match Seat::with_label_at(piece) {
            Some(seat) => self.out.write_str(self.names.of(seat)),
            None => self.out.write_str(piece),
        }
    }
}

crate::serde_as_list! {
    Names: [Name; Seat::ALL.len()],
    to_items: |names| names.0.iter(),
    try_from_items: |names| Self::new(names.iter().map(Name::as_str)),
}
