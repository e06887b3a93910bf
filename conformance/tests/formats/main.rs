//! Every stored type in every promised format.

mod format;
mod games;
mod released;
mod statistics;
mod values;
