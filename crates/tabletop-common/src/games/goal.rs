use core::fmt;

use crate::{
    games::Outcome,
    seats::{BySeat, Seat, SeatSet},
};

/// What a good result is, and who plays together. Simulation and search follow it.
///
/// ```
/// use tabletop_common::games::Goal;
///
/// // Seats that face each other are partners, and each has the score of the pair.
/// let goal = Goal::LOW_SCORE.with_teams([0, 1, 0, 1]);
/// let outcome = goal.outcome([98, 152, 98, 152].into(), 520);
/// assert_eq!(goal.describe(&outcome).to_string(), "Seat 1 and Seat 3 win");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    aim: Aim,
    /// For each seat, the first seat of its team.
    captains: [Seat; Seat::ALL.len()],
    is_by_expected_score: bool,
}

/// What makes a result better, besides winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// A higher score.
    HighScore,
    /// A lower score.
    LowScore,
    /// Winning in fewer turns, where nobody plays against you.
    FewestTurns,
}

impl Goal {
    /// Each seat for itself, and a higher score is better.
    pub const HIGH_SCORE: Self = Self::new(Aim::HighScore);
    /// Each seat for itself, and a lower score is better.
    pub const LOW_SCORE: Self = Self::new(Aim::LowScore);
    /// For a game that one seat or one team plays alone, to win as soon as it can.
    pub const FEWEST_TURNS: Self = Self::new(Aim::FewestTurns);

    const fn new(aim: Aim) -> Self {
        Self { aim, captains: Seat::ALL, is_by_expected_score: false }
    }

    /// For a game that is played for chips or points. Search then plays for its expected score alone, and a win counts
    /// for nothing more.
    #[must_use]
    pub const fn by_expected_score(self) -> Self {
        Self { is_by_expected_score: true, ..self }
    }

    /// Whether the goal is [`by_expected_score`](Self::by_expected_score).
    pub fn is_by_expected_score(&self) -> bool {
        self.is_by_expected_score
    }

    /// Whether `seat` is the first of its team.
    #[inline]
    pub(crate) fn is_captain(&self, seat: Seat) -> bool {
        self.captains[seat.index()] == seat
    }

    /// Seats with the same label are partners for the whole game. The labels go clockwise from the
    /// first seat, and if there are too few, each further seat plays for itself.
    #[must_use]
    pub fn with_teams(self, labels: impl IntoIterator<Item = u8>) -> Self {
        let mut seen = [None; Seat::ALL.len()];
        let mut captains = Seat::ALL;
        for (seat, label) in Seat::ALL.into_iter().zip(labels) {
            seen[seat.index()] = Some(label);
            let captain = Seat::ALL.into_iter().find(|other| seen[other.index()] == Some(label));
            captains[seat.index()] = captain.unwrap_or(seat);
        }
        Self { captains, ..self }
    }

    /// All seats are one team, which wins or loses against the game.
    #[must_use]
    pub fn cooperative(self) -> Self {
        Self { captains: [Seat::FIRST; Seat::ALL.len()], ..self }
    }

    /// What makes a result better.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// Whether two seats are in one team. A seat is its own partner.
    #[inline]
    pub fn are_partners(&self, one: Seat, other: Seat) -> bool {
        self.captains[one.index()] == self.captains[other.index()]
    }

    /// How many teams have a seat among `seats`.
    #[inline]
    pub fn team_count(&self, seats: SeatSet) -> usize {
        seats.iter().map(|seat| self.captains[seat.index()]).collect::<SeatSet>().len()
    }

    /// The outcome in which the best score wins, with its partners. Teams that tie share the win.
    ///
    /// A game that decides its winners in another way, as a co-operative one does, builds its own.
    pub fn outcome(&self, scores: BySeat<i64>, turns: u32) -> Outcome {
        let values = scores.values().iter();
        let best = if self.aim == Aim::LowScore { values.min() } else { values.max() };
        let mut winners = SeatSet::EMPTY;
        for (leader, _) in scores.iter().filter(|&(_, score)| Some(score) == best) {
            for seat in Seat::all(scores.seats()).filter(|&seat| self.are_partners(leader, seat)) {
                winners.insert(seat);
            }
        }
        Outcome { winners, scores, turns }
    }

    /// Who won, in words: partners `win`, and rivals `share the win`.
    pub fn describe(&self, outcome: &Outcome) -> impl fmt::Display + use<> {
        let winners = outcome.winners;
        let verb = match (self.team_count(winners), winners.len()) {
            (_, 0 | 1) => "wins",
            (1, _) => "win",
            _ => "share the win",
        };
        fmt::from_fn(move |f| write!(f, "{winners} {verb}"))
    }
}
