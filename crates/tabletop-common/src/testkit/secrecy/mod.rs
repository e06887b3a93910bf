//! The checks of a game against its declaration of secrets. The docs of `testkit` describe them.

mod choices;
mod coverage;
mod description;
mod determinization;
mod disclosures;
mod flipped_rng;
mod positions;
mod report;
mod resampling;
mod steps;

use core::fmt;

pub use self::report::{Visibility, VisibilityReport, report_visibility};
pub(super) use self::{
    coverage::check_coverage,
    description::Description,
    disclosures::check_disclosures,
    positions::check_position,
    steps::{check_move, check_start},
};
use crate::{
    games::Game,
    seats::{Seat, Viewer},
};

/// Returns each seat, and a spectator.
fn list_viewers(game: &impl Game) -> impl Iterator<Item = Viewer> {
    Seat::all(game.seats()).map(Viewer::Seat).chain([Viewer::Spectator])
}

fn format_viewer(viewer: Viewer) -> impl fmt::Display {
    fmt::from_fn(move |f| match viewer {
        Viewer::Seat(seat) => write!(f, "{seat}"),
        Viewer::Spectator => f.write_str("a spectator"),
        Viewer::Referee => f.write_str("the referee"),
    })
}
