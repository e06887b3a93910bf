//! Scores for real dice.

mod error;
mod sheet;
#[cfg(feature = "serde")]
mod stored;

use tabletop_common::BySeat;

use self::sheet::Sheet;
pub use self::{error::ScorekeeperError, sheet::BookedTurn};
use crate::{
    ActionError, Dice, DiceGame, Face, HandedOn, Keep, Points, Seat, Status, Throw, TooManyDice,
    play::TurnEnd,
};

/// Keeps score for dice that are thrown on a real table, by the same rules as the seeded game.
///
/// A refused call changes nothing. To undo a typo, keep a clone from before it: clones are cheap.
/// With the `serde` feature it can be stored at any point, and loading checks every turn.
///
/// ```
/// let mut player = dice_scoring::Scorekeeper::default(); // a new game of `challenge`
/// player.start_turn()?;
/// player.throw_dice("2,2,2".parse()?)?;
/// player.challenge_throw(dice_scoring::Face::Two, "2,1".parse()?)?;
/// assert_eq!(player.turn_score(), 2100);
/// assert_eq!(player.stop_turn()?, 2100);
/// assert_eq!(player.total_score(), 2100);
/// assert!(!player.has_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorekeeper {
    game: DiceGame,
    sheet: Sheet,
    stage: Stage,
    last_throw: Option<Dice>,
}

/// Where the latest turn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
enum Stage {
    /// It is on the sheet, or there has been none.
    Booked,
    /// It has had no throw.
    Started,
    /// It has taken this over, and has had no throw.
    TookOver(HandedOn),
    Holding(Held),
    /// It has bust, lost its challenge or won the game, and is not booked yet.
    Decided(TurnEnd),
}

/// A throw that scores, and what is set aside from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Held {
    /// It may show fewer dice than were `in_hand`, as callers need name only those that they save.
    throw: Throw,
    in_hand: u8,
    keep: Keep,
}

/// A new game of `challenge` for one player.
impl Default for Scorekeeper {
    fn default() -> Self {
        Self::new(DiceGame::default())
    }
}

impl Scorekeeper {
    /// A new game, with a player for each seat of `game`.
    pub fn new(game: DiceGame) -> Self {
        let sheet = Sheet::new(&game);
        Self { game, sheet, stage: Stage::Booked, last_throw: None }
    }

    /// The rules and the number of players.
    pub fn game(&self) -> &DiceGame {
        &self.game
    }

    /// Clears the scores for a new game by the same rules.
    pub fn start_game(&mut self) {
        *self = Self::new(self.game.clone());
    }

    /// Starts the turn of the next player.
    ///
    /// # Errors
    /// If the last turn is not booked, or the game is over.
    pub fn start_turn(&mut self) -> Result<(), ScorekeeperError> {
        if self.stage() != Stage::Booked {
            return Err(ScorekeeperError::TurnOpen);
        }
        if self.game.is_over(self.sheet.view()) {
            return Err(ActionError::GameOver.into());
        }
        self.stage = Stage::Started;
        self.last_throw = None;
        Ok(())
    }

    /// Takes over what the last bank [handed on](Self::handed_on), before the turn's first throw.
    ///
    /// # Errors
    /// If nothing is handed on, or the turn is not at its start.
    pub fn take_over(&mut self) -> Result<HandedOn, ScorekeeperError> {
        self.check_open()?;
        if self.stage() != Stage::Started {
            return Err(ActionError::AlreadyThrown.into());
        }
        let handed_on = self.game.check_take_over(self.sheet.view())?;
        self.stage = Stage::TookOver(handed_on);
        Ok(handed_on)
    }

    /// Takes the whole throw, or only the dice to save, and sets the best keep among them aside.
    /// Gives that keep, or `None` for a bust. A throw that wins at once is a keep worth 0.
    ///
    /// # Errors
    /// If there are no dice or more than are in hand, or the turn is not open.
    pub fn throw_dice(&mut self, dice: Dice) -> Result<Option<Keep>, ScorekeeperError> {
        let next = match self.stage() {
            Stage::Started => Throw::first(dice),
            Stage::TookOver(handed_on) => handed_on.thrown(dice),
            _ => {
                let held = self.held()?;
                held.throw.followed_by(held.keep, dice)
            }
        };
        let in_hand = self.dice_in_hand();
        self.take_in(dice, in_hand)?;
        Ok(self.hold(next, in_hand))
    }

    /// Ends the turn as a bust, for a player who has no dice to save.
    ///
    /// # Errors
    /// If the turn is not open.
    pub fn bust(&mut self) -> Result<(), ScorekeeperError> {
        self.check_open()?;
        self.stage = Stage::Decided(TurnEnd::Bust);
        Ok(())
    }

    /// Sets exactly `dice` aside from the last throw, in place of its best keep.
    ///
    /// # Errors
    /// If they are no keep of that throw, or the turn is not open.
    pub fn keep_dice(&mut self, dice: Dice) -> Result<Keep, ScorekeeperError> {
        let held = self.held()?;
        let keep = self.game.check_keep(held.throw, dice)?;
        self.stage = Stage::Holding(Held { keep, ..held });
        Ok(keep)
    }

    /// Holds the triple of `face`, and takes up to all the other dice as thrown again. Gives the
    /// keep of a won challenge, or `None` for a lost one.
    ///
    /// # Errors
    /// If that challenge is not open, or there are no dice or too many.
    pub fn challenge_throw(
        &mut self,
        face: Face,
        dice: Dice,
    ) -> Result<Option<Keep>, ScorekeeperError> {
        let others = self.game.check_challenge(self.held()?.throw, face)?;
        self.take_in(dice, others)?;
        let Some(won) = Throw::challenge(face, dice) else {
            self.stage = Stage::Decided(TurnEnd::LostChallenge);
            return Ok(None);
        };
        Ok(self.hold(won, self.game.rules().dice))
    }

    /// Books the [`turn_score`](Self::turn_score), or 0 if that misses an exact target. Gives what
    /// it books.
    ///
    /// # Errors
    /// Before a throw, when the turn is already booked, below the entry or the minimum bank, or with
    /// hot dice that must be thrown.
    pub fn stop_turn(&mut self) -> Result<Points, ScorekeeperError> {
        if let Stage::Decided(end) = self.stage() {
            return self.book(end);
        }
        let Held { throw, in_hand, keep } = self.held()?;
        self.game.check_hot_dice(throw, in_hand)?;
        let unused_dice = in_hand - keep.dice.len();
        self.book(TurnEnd::Bank { points: throw.points_with(keep), unused_dice })
    }

    /// Books the open turn at `points` in all, for players who count for themselves. Gives what it books.
    ///
    /// 0 is a bust, and minus the challenge penalty a lost challenge. The entry, the minimum bank,
    /// a bust streak and an exact target apply as usual. No dice are handed on.
    ///
    /// ```
    /// let mut players = dice_scoring::Scorekeeper::new(dice_scoring::Preset::Farkle.game(2)?);
    /// players.start_turn()?;
    /// assert!(players.book_points(450).is_err()); // below the entry
    /// assert_eq!(players.book_points(650)?, 650);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn is not open, or cannot end with those points.
    pub fn book_points(&mut self, points: Points) -> Result<Points, ScorekeeperError> {
        self.check_open()?;
        self.book(sheet::end_with(&self.game, self.sheet.view(), points)?)
    }

    /// Changes the turn of `seat` in `round`, which counts from 1, to `points` as
    /// [`book_points`](Self::book_points) reads them. Then it books all later turns again.
    ///
    /// Later turns keep their points, also one that took these over. If the game now ends before some
    /// of them, they and the open turn do not count, until another correction brings them back.
    ///
    /// ```
    /// use dice_scoring::{Preset, Scorekeeper, Seat};
    ///
    /// let mut players = Scorekeeper::new(Preset::Basic.game(2)?);
    /// for points in [300, 0, 1000] {
    ///     players.start_turn()?;
    ///     players.book_points(points)?;
    /// }
    /// players.correct(1, Seat::FIRST, 350)?;
    /// let totals: Vec<_> = players.rounds().map(|round| round[0].total).collect();
    /// assert_eq!(totals, [350, 1350]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such turn, it cannot end so, or a later bank would then be below the entry.
    pub fn correct(
        &mut self,
        round: usize,
        seat: Seat,
        points: Points,
    ) -> Result<(), ScorekeeperError> {
        self.sheet = self.sheet.corrected(&self.game, round, seat, points)?;
        Ok(())
    }

    /// The score sheet: the booked turns of each round, in seat order. The last round may be short.
    pub fn rounds(&self) -> impl ExactSizeIterator<Item = &[BookedTurn]> + DoubleEndedIterator {
        self.sheet.turns().chunks(self.game.seats.into())
    }

    /// The player whose turn was started last.
    pub fn player(&self) -> Seat {
        match self.sheet.turns().last() {
            Some(turn) if self.stage() == Stage::Booked => turn.seat,
            _ => self.sheet.view().active,
        }
    }

    /// What that player can [`take_over`](Self::take_over) now.
    pub fn handed_on(&self) -> Option<HandedOn> {
        if self.stage() == Stage::Started { self.sheet.view().handed_on } else { None }
    }

    /// The dice that were last passed in that turn.
    pub fn last_throw(&self) -> Option<Dice> {
        if self.stage() == self.stage { self.last_throw } else { None }
    }

    /// How many dice that player would throw next: 0 once the turn is decided or booked.
    pub fn dice_in_hand(&self) -> u8 {
        match self.stage() {
            Stage::Started => self.game.rules().dice,
            Stage::Holding(held) => self.game.dice_after(held.in_hand, held.keep),
            Stage::TookOver(handed_on) => handed_on.dice,
            Stage::Booked | Stage::Decided(_) => 0,
        }
    }

    /// What that turn is worth as it stands, or was booked at.
    pub fn turn_score(&self) -> Points {
        match self.stage() {
            Stage::Booked => self.sheet.turns().last().map_or(0, |turn| turn.points),
            Stage::Started => 0,
            Stage::TookOver(handed_on) => handed_on.points,
            Stage::Holding(held) => held.throw.points_with(held.keep),
            Stage::Decided(end) => self.game.booking(self.sheet.view(), end).points,
        }
    }

    /// What that player has booked.
    pub fn total_score(&self) -> Points {
        self.totals()[self.player()]
    }

    /// Whether the game is over, and that player is its winner.
    pub fn has_won(&self) -> bool {
        self.winner() == Some(self.player())
    }

    /// The faces for which that player can challenge now.
    pub fn open_challenges(&self) -> impl Iterator<Item = Face> {
        self.held().into_iter().flat_map(|held| self.game.challenges(held.throw))
    }

    /// Whether the target has been reached, so that any turn still to come is a last one.
    pub fn is_target_reached(&self) -> bool {
        self.sheet.view().finisher.is_some()
    }

    /// What each player has booked.
    pub fn totals(&self) -> BySeat<Points> {
        self.sheet.view().totals()
    }

    /// The winner, once the game is over.
    pub fn winner(&self) -> Option<Seat> {
        if self.stage() == Stage::Decided(TurnEnd::WinningThrow) {
            return Some(self.player());
        }
        match self.game.status_of(self.sheet.view()) {
            Status::Over(outcome) => outcome.winners.iter().next(),
            Status::Waiting(_) => None,
        }
    }

    /// A turn that was open when a correction ended the game is kept, and does not count.
    fn stage(&self) -> Stage {
        if self.game.is_over(self.sheet.view()) { Stage::Booked } else { self.stage }
    }

    fn book(&mut self, end: TurnEnd) -> Result<Points, ScorekeeperError> {
        self.sheet.book(&self.game, end)?;
        self.stage = Stage::Booked;
        Ok(self.turn_score())
    }

    fn check_open(&self) -> Result<(), ScorekeeperError> {
        match self.stage() {
            Stage::Started | Stage::TookOver(_) | Stage::Holding(_) => Ok(()),
            Stage::Booked => Err(ScorekeeperError::NoTurn),
            Stage::Decided(TurnEnd::WinningThrow) => Err(ScorekeeperError::TurnWon),
            Stage::Decided(_) => Err(ScorekeeperError::TurnLost),
        }
    }

    fn held(&self) -> Result<Held, ScorekeeperError> {
        self.check_open()?;
        match self.stage() {
            Stage::Holding(held) => Ok(held),
            _ => Err(ActionError::NotThrown.into()),
        }
    }

    /// Checks that `dice` can be a throw of at most `max`, and remembers them.
    fn take_in(&mut self, dice: Dice, max: u8) -> Result<(), ScorekeeperError> {
        if dice.is_empty() {
            return Err(ActionError::NoDice.into());
        }
        if dice.len() > max {
            return Err(TooManyDice { found: dice.len().into(), max }.into());
        }
        self.last_throw = Some(dice);
        Ok(())
    }

    /// Sets the best keep of `throw` aside and gives it, or notes how the throw ends the turn.
    fn hold(&mut self, throw: Throw, in_hand: u8) -> Option<Keep> {
        if let Some(end) = self.game.forced_end(throw) {
            self.stage = Stage::Decided(end);
            let has_won = end == TurnEnd::WinningThrow;
            return if has_won { Some(Keep { dice: throw.dice, points: 0 }) } else { None };
        }
        let keep = *self.game.keeps(throw).first()?;
        self.stage = Stage::Holding(Held { throw, in_hand, keep });
        Some(keep)
    }
}
