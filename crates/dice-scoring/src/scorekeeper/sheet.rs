//! The booked turns, and the position that they lead to.

use alloc::{sync::Arc, vec::Vec};

use crate::{
    ActionError, DiceGame, Ending, Points, Rules, ScorekeeperError, Seat, View,
    play::{Booking, TurnEnd},
};

/// One entry of a [`Scorekeeper`](crate::Scorekeeper)'s score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookedTurn {
    /// Whose turn it was.
    pub seat: Seat,
    /// How it ended.
    pub ending: Ending,
    /// What it changed the total by.
    pub points: Points,
    /// The total after it.
    pub total: Points,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    view: View,
    /// Clones share it until one of them books a turn.
    log: Arc<Log>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Log {
    /// How each turn ended. After a correction, the last of them can lie past the end of the game.
    ends: Vec<TurnEnd>,
    /// Those that count.
    turns: Vec<BookedTurn>,
}

impl Sheet {
    pub(super) fn new(game: &DiceGame) -> Self {
        Self { view: View::new(game), log: Arc::default() }
    }

    pub(super) fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn turns(&self) -> &[BookedTurn] {
        &self.log.turns
    }

    pub(super) fn ends(&self) -> &[TurnEnd] {
        &self.log.ends
    }

    /// The round of the next turn, from 1.
    pub(super) fn round(&self, game: &DiceGame) -> usize {
        self.log.turns.len() / usize::from(game.seats) + 1
    }

    /// Adds a turn. After the end of the game it is kept, and does not count.
    pub(super) fn book(&mut self, game: &DiceGame, end: TurnEnd) -> Result<(), ActionError> {
        if game.is_over(&self.view) {
            Arc::make_mut(&mut self.log).ends.push(end);
            return Ok(());
        }
        if let TurnEnd::Bank { points, .. } = end {
            game.check_minimum(&self.view, points)?;
        }
        let seat = self.view.active;
        let Booking { ending, points } = game.booking(&self.view, end);
        game.end_turn(&mut self.view, end, &mut drop);
        let log = Arc::make_mut(&mut self.log);
        log.ends.push(end);
        log.turns.push(BookedTurn { seat, ending, points, total: self.view.standings[seat].total });
        Ok(())
    }

    pub(super) fn corrected(
        &self,
        game: &DiceGame,
        round: usize,
        seat: Seat,
        points: Points,
    ) -> Result<Self, ScorekeeperError> {
        let place = self.place_of(game, round, seat);
        let place = place.ok_or(ScorekeeperError::NoSuchTurn { round, seat })?;
        let mut sheet = Self::new(game);
        for &end in &self.ends()[..place] {
            sheet.book(game, end)?;
        }

        let correction = match (self.ends()[place], end_with(game, &sheet.view, points)?) {
            // Only the count was wrong, so the same dice are left.
            (TurnEnd::Bank { unused_dice, .. }, TurnEnd::Bank { points, .. }) => {
                TurnEnd::Bank { points, unused_dice }
            }
            (_, correction) => correction,
        };
        sheet.book(game, correction)?;

        for &end in &self.ends()[place + 1..] {
            if let Err(reason) = sheet.book(game, end) {
                let round = sheet.round(game);
                return Err(ScorekeeperError::LaterTurn { round, seat: sheet.view.active, reason });
            }
        }
        Ok(sheet)
    }

    fn place_of(&self, game: &DiceGame, round: usize, seat: Seat) -> Option<usize> {
        let round_start = round.checked_sub(1)?.checked_mul(game.seats.into())?;
        let place = round_start.checked_add(seat.index())?;
        if self.turns().get(place)?.seat == seat { Some(place) } else { None }
    }
}

/// The end of a turn for which the active seat has counted `points`.
pub(super) fn end_with(
    game: &DiceGame,
    view: &View,
    points: Points,
) -> Result<TurnEnd, ScorekeeperError> {
    let unit = game.scoring().unit();
    let is_booked_for = |end| game.booking(view, end).points == points;
    if points == 0 || is_booked_for(TurnEnd::Bust) {
        Ok(TurnEnd::Bust)
    } else if game.rules().challenge && is_booked_for(TurnEnd::LostChallenge) {
        Ok(TurnEnd::LostChallenge)
    } else if !(1..=Rules::MAX_POINTS).contains(&points) {
        Err(ScorekeeperError::PointsOutOfRange(points))
    } else if points % unit != 0 {
        Err(ScorekeeperError::PointsOffGrid { points, unit })
    } else {
        Ok(TurnEnd::Bank { points, unused_dice: 0 })
    }
}
