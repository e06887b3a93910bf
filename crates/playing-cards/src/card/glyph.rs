//! Unicode's playing cards. They lie in a row of 16 for each suit, in the order of their ranks, with
//! a knight between the jack and the queen.

use crate::{Card, ParseCardError, Rank, Suit};

/// Where the row of each suit starts.
const ROWS: [u32; 4] = [0x1f0b0, 0x1f0c0, 0x1f0a0, 0x1f0d0];
const ROW_LEN: u32 = 16;
const KNIGHT_COLUMN: u32 = 12;

pub(super) fn of(card: Card) -> char {
    let number = u32::from(card.rank().number());
    let column = if number < KNIGHT_COLUMN { number } else { number + 1 };
    char::from_u32(ROWS[card.suit() as usize] + column).expect("Unicode has every card")
}

/// `None` if `glyph` is neither a card nor a knight.
pub(super) fn read(glyph: char) -> Option<Result<Card, ParseCardError>> {
    let column = u32::from(glyph) % ROW_LEN;
    let row = u32::from(glyph) - column;
    let suit = Suit::ALL[ROWS.iter().position(|&start| start == row)?];
    if column == KNIGHT_COLUMN {
        return Some(Err(ParseCardError::Knight(glyph)));
    }
    let number = if column < KNIGHT_COLUMN { column } else { column - 1 };
    Some(Ok(Card::new(Rank::from_number(number as u8)?, suit)))
}
