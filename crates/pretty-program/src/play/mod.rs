//! The steps of a turn. Each action checks everything before it changes anything.

mod listing;
mod pieces;
mod spaces;
mod spinner;
mod turn;

pub(crate) use spinner::spin_for_first;
