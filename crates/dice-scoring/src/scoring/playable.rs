//! The checks of a rule set that need its scoring table.

use crate::{Dice, Points, Rules, RulesError, Scoring};

/// What can still come of a turn with some dice in hand.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// The most that it can add and bank before all dice come back.
    best_bank: Option<Points>,
    /// Whether all dice can come back.
    can_come_back: bool,
}

impl Scoring {
    pub(super) fn check_playable(&self, rules: &Rules) -> Result<(), RulesError> {
        let turn = self.prospect_of_a_turn(rules);
        let most = turn.best_bank.ok_or(RulesError::NoBank)?;
        let needed = rules.least_bank(false);
        if most < needed && !turn.can_come_back {
            return Err(RulesError::Unreachable { needed, most });
        }
        if rules.exact_target {
            let is_too_low = rules.smallest_group().is_some_and(|least| rules.target < least);
            if is_too_low || rules.target % self.unit_of_totals(rules) != 0 {
                return Err(RulesError::ExactTargetMissed(rules.target));
            }
        }
        Ok(())
    }

    fn prospect_of_a_turn(&self, rules: &Rules) -> Prospect {
        // By the dice in hand. A keep leaves fewer, so those are known first.
        let mut prospects = [Prospect::default(); Dice::MAX_LEN as usize + 1];
        prospects[0].can_come_back = true;
        for in_hand in 1..=self.dice {
            let mut prospect = Prospect::default();
            for &throw in Dice::all(in_hand).iter().filter(|&&throw| !self.wins(throw)) {
                let keeps = self.keeps(throw).unwrap_or_default();
                let bank = keeps.first().filter(|&&best| !rules.must_throw_on(in_hand, best));
                prospect.best_bank = prospect.best_bank.max(bank.map(|best| best.points));
                for keep in keeps {
                    let rest = prospects[usize::from(in_hand - keep.dice.len())];
                    let later_bank = rest.best_bank.map(|points| points + keep.points);
                    prospect.best_bank = prospect.best_bank.max(later_bank);
                    prospect.can_come_back |= rest.can_come_back;
                }
            }
            prospects[usize::from(in_hand)] = prospect;
        }
        prospects[usize::from(self.dice)]
    }
}
