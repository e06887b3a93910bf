//! Plain scalar value iteration, which shares nothing with the solvers but the scoring table.
//!
//! Points within a turn are counted in steps of one unit.

use std::collections::BTreeMap;

use dice_scoring::{Dice, DiceGame, Face, Points, Rules, Standing};

const TOLERANCE: f64 = 1e-8;
/// The value of a bank that is not allowed, which is below every chance.
const FORBIDDEN: f64 = -1.0;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Keep {
    steps: usize,
    dice_next: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Throw {
    Bust,
    LostChallenge,
    Wins,
    Scores {
        /// Best first.
        keeps: Vec<Keep>,
        may_bank: bool,
        /// The indexes of the faces that can be challenged.
        triples: Vec<usize>,
    },
}

/// What can be thrown, each with its chance.
type Throws = Vec<(Throw, f64)>;

/// What the ends of a turn other than a bank are worth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ends {
    pub(crate) bust: f64,
    pub(crate) lost_challenge: f64,
    pub(crate) win: f64,
}

pub(crate) struct Oracle {
    rules: Rules,
    unit: Points,
    /// By the number of dice.
    throws: Vec<Throws>,
    /// By face.
    challenges: Vec<Throws>,
    /// The max score of one throw.
    max_throw_steps: usize,
}

/// Goes through every throw of `count` dice, beside the triple that is `held` in a challenge.
fn all_throws(game: &DiceGame, unit: Points, count: u8, held: Option<Face>) -> Throws {
    let mut chances = BTreeMap::new();
    let throws = 6_usize.pow(count.into());
    for number in 0..throws {
        let mut faces: Vec<Face> =
            (0..count).map(|die| Face::ALL[number / 6_usize.pow(die.into()) % 6]).collect();
        if let Some(face) = held {
            faces.extend([face; 3]);
        }
        let throw = classify(game, unit, Dice::new(&faces).unwrap(), held);
        *chances.entry(throw).or_insert(0.0) += 1.0 / throws as f64;
    }
    chances.into_iter().collect()
}

fn classify(game: &DiceGame, unit: Points, dice: Dice, held: Option<Face>) -> Throw {
    let rules = game.rules();
    let all_keeps = game.scoring().keeps(dice).unwrap();
    if held.is_some_and(|face| dice.count(face) == 3) {
        return Throw::LostChallenge;
    }
    if game.scoring().wins(dice) {
        return Throw::Wins;
    }
    let Some(best) = all_keeps.first() else { return Throw::Bust };
    let allowed = if held.is_some() { &all_keeps[..1] } else { all_keeps };
    let keeps = allowed.iter().map(|keep| {
        let left = dice.len() - keep.dice.len();
        let dice_next = if left == 0 { rules.dice } else { left };
        Keep { steps: (keep.points / unit) as usize, dice_next: dice_next.into() }
    });
    let may_challenge = rules.challenge && held.is_none();
    let triples = (0..6).filter(|&face| may_challenge && dice.count(Face::ALL[face]) == 3);
    let may_bank = !rules.must_throw_hot_dice || best.dice != dice;
    Throw::Scores { keeps: keeps.collect(), may_bank, triples: triples.collect() }
}

/// One turn that is being solved.
struct Turn {
    /// The value of a bank, by its steps.
    banks: Vec<f64>,
    ends: Ends,
    /// The value of throwing on, by the steps so far and the number of dice.
    throw_on: Vec<[f64; 8]>,
}

impl Turn {
    fn mean(&self, throws: &Throws, so_far: usize, challenges: &[f64]) -> f64 {
        let mut mean = 0.0;
        for (throw, probability) in throws {
            mean += probability * self.value(throw, so_far, challenges);
        }
        mean
    }

    #[inline(always)]
    fn value(&self, throw: &Throw, so_far: usize, challenges: &[f64]) -> f64 {
        match throw {
            Throw::Bust => self.ends.bust,
            Throw::LostChallenge => self.ends.lost_challenge,
            Throw::Wins => self.ends.win,
            Throw::Scores { keeps, may_bank, triples } => {
                let banked = so_far + keeps[0].steps;
                let is_at_limit = banked >= self.throw_on.len();
                let mut best = if *may_bank || is_at_limit { self.banks[banked] } else { f64::MIN };
                for keep in keeps {
                    if let Some(row) = self.throw_on.get(so_far + keep.steps) {
                        best = best.max(row[keep.dice_next]);
                    }
                }
                if !challenges.is_empty() {
                    best = triples.iter().map(|&face| challenges[face]).fold(best, f64::max);
                }
                best
            }
        }
    }
}

impl Oracle {
    /// Every score must be a multiple of `unit`.
    pub(crate) fn new(game: &DiceGame, unit: Points) -> Self {
        let rules = game.rules().clone();
        let throws: Vec<Throws> =
            (0..=rules.dice).map(|count| all_throws(game, unit, count, None)).collect();
        let mut challenges = Vec::new();
        if rules.challenge {
            challenges
                .extend(Face::ALL.map(|face| all_throws(game, unit, rules.dice - 3, Some(face))));
        }
        let get_steps = |(throw, _): &(Throw, f64)| match throw {
            Throw::Scores { keeps, .. } => keeps[0].steps,
            _ => 0,
        };
        let max_throw_steps =
            throws.iter().chain(&challenges).flatten().map(get_steps).max().unwrap();
        Self { rules, unit, throws, challenges, max_throw_steps }
    }

    /// The value of a turn that must bank once it has `longest` steps.
    pub(crate) fn turn(&self, longest: usize, bank: impl Fn(usize) -> f64, ends: Ends) -> f64 {
        let banks = (0..longest + self.max_throw_steps + 1).map(bank).collect();
        let mut turn = Turn { banks, ends, throw_on: vec![[f64::MIN; 8]; longest] };
        for so_far in (0..longest).rev() {
            for dice in 1..self.throws.len() {
                turn.throw_on[so_far][dice] = turn.mean(&self.throws[dice], so_far, &[]);
            }
        }
        let challenges: Vec<f64> =
            self.challenges.iter().map(|throws| turn.mean(throws, 0, &[])).collect();
        turn.mean(&self.throws[usize::from(self.rules.dice)], 0, &challenges)
    }

    /// Whether a bank that leads to `total` books 0.
    pub(crate) fn overshoots(&self, total: Points) -> bool {
        let fitting = self.rules.groups.iter().filter(|(group, _)| group.size() <= self.rules.dice);
        let smallest = *fitting.map(|(_, points)| points).min().unwrap();
        self.rules.exact_target
            && total != self.rules.target
            && self.rules.target - total < smallest
    }

    /// The chance of winning for the seat that is to throw, with its own standing and the other.
    /// A turn may run `overshoot` steps past the target. Totals go down to `penalty_count` penalties below 0.
    pub(crate) fn duel(
        &self,
        overshoot: usize,
        penalty_count: Points,
    ) -> Vec<([Standing; 2], f64)> {
        let rules = &self.rules;
        let challenge_penalty = if rules.challenge { rules.challenge_penalty } else { 0 };
        let streak_penalty = if rules.bust_streak > 0 { rules.bust_streak_penalty } else { 0 };
        let penalty = challenge_penalty.max(streak_penalty);
        let min_total = -penalty_count * penalty;
        // The floor lies this many penalties lower still, where it makes no difference. Two dice bust most often.
        let margin = match rules.dice {
            _ if streak_penalty == 0 => 8,
            ..=2 => 24,
            _ => 12,
        };
        let mut duel = Duel::new(self, overshoot, min_total - margin * penalty);
        let count = duel.sides.len();
        let mut change = 1.0_f64;
        while change > TOLERANCE {
            change = 0.0;
            for own in (0..count).rev() {
                for other in (0..count).rev() {
                    let value = duel.solve_turn(own, other);
                    change = change.max((value - duel.wins[own][other]).abs());
                    duel.wins[own][other] = value;
                }
            }
        }
        let mut values = Vec::new();
        for own in 0..count {
            for other in 0..count {
                values.push(([duel.sides[own], duel.sides[other]], duel.wins[own][other]));
            }
        }
        values
            .retain(|(standings, _)| standings.iter().all(|standing| standing.total >= min_total));
        values
    }
}

struct Duel<'a> {
    oracle: &'a Oracle,
    overshoot: usize,
    floor: Points,
    /// Those that have not banked come first.
    sides: Vec<Standing>,
    sides_before_entry: usize,
    /// The chance that a last turn wins, by the steps that it needs.
    last_turns: Vec<f64>,
    /// By the index of the side to throw, and of the other.
    wins: Vec<Vec<f64>>,
}

impl<'a> Duel<'a> {
    fn new(oracle: &'a Oracle, overshoot: usize, floor: Points) -> Self {
        let rules = &oracle.rules;
        let totals = (floor..rules.target).step_by(oracle.unit as usize);
        let totals = totals.filter(|&total| !oracle.overshoots(total));
        let standings = |total, entered| {
            (0..rules.bust_streak.max(1)).map(move |busts| Standing { total, entered, busts })
        };
        let before_entry = totals.clone().filter(|&total| total <= 0 && rules.entry > 0);
        let mut sides: Vec<Standing> =
            before_entry.flat_map(|total| standings(total, false)).collect();
        let sides_before_entry = sides.len();
        sides.extend(totals.flat_map(|total| standings(total, true)));

        let mut last_turns = Vec::new();
        if rules.final_round {
            for needed in 0..overshoot {
                let bank = |steps| if steps >= needed { 1.0 } else { FORBIDDEN };
                last_turns.push(oracle.turn(
                    needed + overshoot,
                    bank,
                    Ends { win: 1.0, ..Ends::default() },
                ));
            }
        }
        let wins = vec![vec![0.5; sides.len()]; sides.len()];
        Self { oracle, overshoot, floor, sides, sides_before_entry, last_turns, wins }
    }

    fn steps(&self, points: Points) -> usize {
        (points as usize).div_ceil(self.oracle.unit as usize)
    }

    /// The chance of winning for a seat that ends its turn with this standing.
    fn after_turn(&self, Standing { total, entered, busts }: Standing, other: usize) -> f64 {
        let first = if entered { self.sides_before_entry } else { 0 };
        let above_floor = (total.max(self.floor) - self.floor) / self.oracle.unit;
        let per_total = usize::from(self.oracle.rules.bust_streak.max(1));
        1.0 - self.wins[other][first + above_floor as usize * per_total + usize::from(busts)]
    }

    fn after_bank(&self, own: Standing, points: Points, other: usize) -> f64 {
        let rules = &self.oracle.rules;
        let rival = self.sides[other];
        let banked = |total| self.after_turn(Standing { total, entered: true, busts: 0 }, other);
        let total = own.total + points;
        if points < rules.least_bank(own.entered) {
            FORBIDDEN
        } else if self.oracle.overshoots(total) {
            banked(own.total)
        } else if total < rules.target {
            banked(total)
        } else {
            let needed = (total - rival.total + 1).max(rules.least_bank(rival.entered));
            1.0 - self.last_turns.get(self.steps(needed)).or(self.last_turns.last()).unwrap_or(&0.0)
        }
    }

    fn solve_turn(&self, own: usize, other: usize) -> f64 {
        let rules = &self.oracle.rules;
        let own = self.sides[own];
        let paying = |penalty| Standing { total: own.total - penalty, busts: 0, ..own };
        let after_bust = match rules.bust_streak {
            0 => own,
            streak if own.busts + 1 == streak => paying(rules.bust_streak_penalty),
            _ => Standing { busts: own.busts + 1, ..own },
        };
        let ends = Ends {
            bust: self.after_turn(after_bust, other),
            lost_challenge: self.after_turn(paying(rules.challenge_penalty), other),
            win: 1.0,
        };
        let to_go = (rules.target - own.total).max(rules.least_bank(own.entered));
        let bank = |steps| self.after_bank(own, steps as Points * self.oracle.unit, other);
        self.oracle.turn(self.steps(to_go) + self.overshoot, bank, ends)
    }
}
