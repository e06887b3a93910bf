//! What a viewer knows, and the check that it is a possible position.

use tabletop_common::BySeat;

use crate::{List, Piece, PrettyGame, Seat, Source, Step, board::PARTS_OF_A_PROGRAM};

/// What one team has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Team {
    /// The index of the space that its marker is on, once it is placed.
    pub marker: Option<u8>,
    /// Its pieces.
    pub list: List,
}

/// A position. The game has no secrets, so every viewer sees the same.
///
/// Edit one to start a game from it:
///
/// ```
/// use pretty_program::{List, Piece, PrettyGame, Rules, Seat, Step, Table, View};
///
/// let game = PrettyGame::new(Rules::default(), 2)?;
/// let mut position = View::new(&game).with_markers_on(0);
/// position.teams[Seat::FIRST].list = List::new([Piece::Compiler])?;
/// position.step = Step::Drop;
///
/// let table = Table::from_position(game, 7, &position)?;
/// assert_eq!(table.actions(Seat::FIRST)[0].to_string(), "drop Compiler");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    /// What each team has. All other pieces lie in the pile.
    pub teams: BySeat<Team>,
    /// The team that is to move, or that has won.
    pub active: Seat,
    /// What it has to do.
    pub step: Step,
    /// The spins since the markers were placed.
    pub turns: u32,
}

impl View {
    /// A position to edit: no markers and no pieces, and the first seat to place.
    pub fn new(game: &PrettyGame) -> Self {
        Self { teams: BySeat::new(game.seats), active: Seat::FIRST, step: Step::Place, turns: 0 }
    }

    /// The same position after the set-up: every marker is on this space, and the active team spins.
    #[must_use]
    pub fn with_markers_on(mut self, space: u8) -> Self {
        for seat in Seat::all(self.teams.seats()) {
            self.teams[seat].marker = Some(space);
        }
        Self { step: Step::Spin, ..self }
    }

    /// How many of `piece` lie at `source`.
    #[inline]
    pub fn count(&self, piece: Piece, source: Source) -> usize {
        match source {
            Source::Pile => piece.supply(self.teams.seats()).saturating_sub(self.held(piece)),
            Source::Team(seat) if seat.is_among(self.teams.seats()) => {
                self.teams[seat].list.count(piece)
            }
            Source::Team(_) => 0,
        }
    }

    #[inline]
    fn held(&self, piece: Piece) -> usize {
        self.teams.values().iter().map(|team| team.list.count(piece)).sum()
    }
}

/// Why a [`View`] is no possible position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It has other seats than the game, which has this many.
    #[error("the position does not fit a game of {0} seats")]
    Seats(u8),
    /// Two teams hold this piece, of which there is one.
    #[error("there is only one {0}")]
    Twice(Piece),
    /// This team's marker is off the board, or is missing after the set-up.
    #[error("the marker of {0} is not on the board")]
    Marker(Seat),
    /// The lists or the markers rule this step out.
    #[error("at the step {0:?}, {need}", need = what_it_needs(*.0))]
    Step(Step),
}

fn what_it_needs(step: Step) -> &'static str {
    match step {
        Step::Place => "the active team must be the next to place a marker, and no list may win",
        Step::Spin => "no list may win",
        Step::Steal => "the active team must lack a part, and no list may win",
        Step::Drop => {
            "the active team must hold a piece and not the Exception, and no list may win"
        }
        Step::Over => "the active team must hold a whole program",
    }
}

impl PrettyGame {
    pub(crate) fn check_position(&self, view: &View) -> Result<(), PositionError> {
        if !view.teams.fits(self.seats, [view.active]) {
            return Err(PositionError::Seats(self.seats));
        }
        for piece in Piece::ALL {
            if view.held(piece) > piece.supply(self.seats) {
                return Err(PositionError::Twice(piece));
            }
        }
        for (seat, team) in view.teams.iter() {
            let is_possible = match team.marker {
                Some(space) => usize::from(space) < self.rules().board.len(),
                None => view.step == Step::Place,
            };
            if !is_possible {
                return Err(PositionError::Marker(seat));
            }
        }
        let winner = if view.step == Step::Over { Some(view.active) } else { None };
        if !self.can_take_step(view) || view.winner() != winner {
            return Err(PositionError::Step(view.step));
        }
        Ok(())
    }

    fn can_take_step(&self, view: &View) -> bool {
        let list = &view.teams[view.active].list;
        match view.step {
            Step::Place => {
                // From the active team on, those without a marker come before those with one.
                let is_placed = |seat: Seat| view.teams[seat].marker.is_some();
                !is_placed(view.active)
                    && view.active.clockwise(self.seats).map(is_placed).is_sorted()
            }
            Step::Spin | Step::Over => true,
            Step::Steal => list.parts() < PARTS_OF_A_PROGRAM,
            Step::Drop => !list.is_empty() && list.count(Piece::NullPointerException) == 0,
        }
    }
}
