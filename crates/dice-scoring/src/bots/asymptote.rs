//! The value of throwing on in a turn with so many points that more would change no choice.
//!
//! There the value is a straight line in the points. The dice can come back as a full hand, so the
//! line of a full hand depends on itself. It is found by policy iteration (Howard, *Dynamic Programming
//! and Markov Processes*, 1960): make the best choices for the present guess, solve for the line of
//! those choices, and repeat until it stops rising.

use super::{
    SolveError,
    hand::{Choices, Hand},
    values::{ByDice, larger},
};
use crate::Points;

/// Slopes that differ by less, and bases that differ by a smaller share, differ only by rounding.
const ROUNDING: f64 = 1e-13;
/// Policy iteration takes a few rounds. This only stops rounding from making it endless.
const MAX_ROUNDS: u32 = 100;

/// `slope * points + base`.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    slope: f64,
    base: f64,
}

impl Line {
    /// The points themselves.
    pub(super) const POINTS: Self = Self { slope: 1.0, base: 0.0 };

    pub(super) fn flat(value: f64) -> Self {
        Self { slope: 0.0, base: value }
    }

    #[inline]
    pub(super) fn at(self, points: Points) -> f64 {
        self.slope * points as f64 + self.base
    }

    /// The points from which this line is above a `flatter` one, or `None` if it is no steeper.
    pub(super) fn overtakes(self, flatter: Self) -> Option<f64> {
        let steeper_by = self.slope - flatter.slope;
        if steeper_by > ROUNDING { Some((flatter.base - self.base) / steeper_by) } else { None }
    }

    /// Whether it ends up above `other`.
    fn beats(self, other: Self) -> bool {
        if (self.slope - other.slope).abs() > ROUNDING {
            return self.slope > other.slope;
        }
        self.base > other.base + ROUNDING * other.base.abs()
    }
}

/// What the ends of such a turn are worth.
#[derive(Clone, Copy)]
pub(super) struct FarStakes {
    pub(super) bank: Line,
    pub(super) bust: f64,
    pub(super) instant_win: f64,
}

/// A stretch of play that lasts until the turn ends or the hand is full again.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// The part of the mean value that comes from the turn ending in it.
    ended: Line,
    /// The chance of that.
    ends: f64,
    /// The points that it carries into a full hand, times the chance of doing so.
    carried: f64,
}

impl Stretch {
    /// The same stretch after a keep or a bank of `points`.
    fn after(self, points: Points) -> Self {
        Self {
            ended: Line { base: self.ended.at(points), ..self.ended },
            carried: self.carried + (1.0 - self.ends) * points as f64,
            ..self
        }
    }

    fn line(self, full_hand: Line) -> Line {
        let goes_on = 1.0 - self.ends;
        Line {
            slope: self.ended.slope + goes_on * full_hand.slope,
            base: self.ended.base + goes_on * full_hand.base + self.carried * full_hand.slope,
        }
    }

    /// The line of a full hand that plays this stretch again and again.
    fn repeated(self) -> Line {
        let slope = self.ended.slope / self.ends;
        Line { slope, base: (self.ended.base + self.carried * slope) / self.ends }
    }
}

/// The best play, given a guess at the line of a full hand. Once solved, the guess is right.
pub(super) struct Asymptote<'a> {
    hands: &'a [Hand],
    stakes: FarStakes,
    full_hand: Line,
    stretches: ByDice<Stretch>,
}

impl<'a> Asymptote<'a> {
    /// For a bank that is worth its points. Refuses rules under which they can grow for ever.
    pub(super) fn of_points(hands: &'a [Hand], instant_win: f64) -> Result<Self, SolveError> {
        let asymptote =
            Self::solve(hands, FarStakes { bank: Line::POINTS, bust: 0.0, instant_win });
        if asymptote.full_stretch().ends > 0.0 {
            Ok(asymptote)
        } else {
            Err(SolveError::NeverBusts)
        }
    }

    pub(super) fn solve(hands: &'a [Hand], stakes: FarStakes) -> Self {
        let worst = stakes.bank.base.min(stakes.bust).min(stakes.instant_win);
        let mut play =
            Self { hands, stakes, full_hand: Line::flat(worst), stretches: ByDice::default() };
        for _ in 0..MAX_ROUNDS {
            // A keep leaves fewer dice or a full hand, so the smaller hands are known first.
            for (index, hand) in hands.iter().enumerate() {
                play.stretches[index] = play.stretch_of(hand);
            }
            let stretch = play.full_stretch();
            if stretch.ends == 0.0 || !stretch.repeated().beats(play.full_hand) {
                break;
            }
            play.full_hand = stretch.repeated();
        }
        play
    }

    pub(super) fn lines(&self) -> ByDice<Line> {
        self.stretches.map(|stretch| stretch.line(self.full_hand))
    }

    /// The turn points from which its choices are the best ones, and a bank beats each risky throw.
    pub(super) fn holds_from(&self) -> f64 {
        let mut points = 0.0;
        let mut wait_for = |best: Line, other| {
            points = larger(points, best.overtakes(other).unwrap_or(0.0));
        };
        for (hand, line) in self.hands.iter().zip(self.lines()) {
            wait_for(self.stakes.bank, line);
            for class in &hand.classes {
                let best = self.best_choice(&class.choices).line(self.full_hand);
                for choice in self.choices(&class.choices) {
                    wait_for(best, choice.line(self.full_hand));
                }
            }
        }
        points
    }

    fn full_stretch(&self) -> Stretch {
        self.stretches[self.hands.len() - 1]
    }

    fn stretch_of(&self, hand: &Hand) -> Stretch {
        let FarStakes { bust, instant_win, .. } = self.stakes;
        let forced = Line::flat(hand.forced.bust * bust + hand.forced.instant_win * instant_win);
        let mut mean = Stretch { ended: forced, ends: hand.forced.chance(), carried: 0.0 };
        for class in &hand.classes {
            let best = self.best_choice(&class.choices);
            mean.ended.slope += class.chance * best.ended.slope;
            mean.ended.base += class.chance * best.ended.base;
            mean.ends += class.chance * best.ends;
            mean.carried += class.chance * best.carried;
        }
        mean
    }

    /// Of equals it is the first, so a turn that can end does.
    fn best_choice(&self, choices: &Choices) -> Stretch {
        let line = |stretch: Stretch| stretch.line(self.full_hand);
        let better = |best, next| if line(next).beats(line(best)) { next } else { best };
        self.choices(choices).reduce(better).unwrap_or_default()
    }

    /// The bank, and then each keep.
    fn choices(&self, choices: &Choices) -> impl Iterator<Item = Stretch> {
        let banked = Stretch { ended: self.stakes.bank, ends: 1.0, carried: 0.0 };
        let keeps = choices.keeps.iter().map(|keep| {
            let next = usize::from(keep.dice) - 1;
            let is_full_hand = next == self.hands.len() - 1;
            let rest = if is_full_hand { Stretch::default() } else { self.stretches[next] };
            rest.after(keep.points)
        });
        choices.bank.map(|points| banked.after(points)).into_iter().chain(keeps)
    }
}
