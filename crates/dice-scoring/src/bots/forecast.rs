//! Where search stops a playout: at the end of the turn, while the end of the game is far off.

use tabletop_common::{BySeat, games::Forecast};

use crate::{DiceGame, View};

/// A mean turn is about this many times the mean score of its first throw.
const TURN_PER_THROW: f64 = 1.6;
/// Within this many mean turns of the target, the totals alone say too little, and playouts are short.
const ENDGAME_TURNS: f64 = 2.0;
/// What one round adds to the spread, in mean turns. It grows with the root of the rounds to come.
const SPREAD_PER_ROUND: f64 = 1.5;
/// About how often a turn busts.
const BUST_CHANCE: f64 = 0.2;

impl DiceGame {
    #[inline]
    pub(crate) fn forecast_of(&self, start: &View, now: &View) -> Option<Forecast> {
        if now.turns == start.turns
            || now.throw.is_some()
            || now.handed_on.is_some()
            || self.seats == 1
        {
            return None;
        }
        let rules = self.rules();
        let mean_turn = TURN_PER_THROW * self.outlook(rules.dice).mean_turn(0);
        // All playouts of one search must end in the same way, or their rewards would not compare.
        let highest = start.standings.values().iter().map(|standing| standing.total).max()?;
        let rounds_left = rules.target.saturating_sub(highest) as f64 / mean_turn;
        if rounds_left < ENDGAME_TURNS || now.finisher.is_some() {
            return None;
        }

        let mut scores = BySeat::<f64>::new(self.seats);
        for (seat, place) in now.active.clockwise(self.seats).zip(0..) {
            let standing = now.standings[seat];
            let later_start = mean_turn * f64::from(place) / f64::from(self.seats);
            let busts_to_go = rules.bust_streak.saturating_sub(standing.busts);
            let risk =
                libm::pow(BUST_CHANCE, busts_to_go.into()) * rules.penalties().bust_streak as f64;
            scores[seat] = standing.total as f64 - later_start - risk;
        }
        Some(Forecast { scores, spread: SPREAD_PER_ROUND * mean_turn * libm::sqrt(rounds_left) })
    }
}
