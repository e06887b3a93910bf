use alloc::collections::{BTreeMap, BTreeSet};

use tabletop_common::named_enum;

use crate::{Dice, DiceGame, Face, Group, Pattern, Points, Rules, RulesError, Scoring};

named_enum! {
    /// A well-known rule set.
    ///
    /// ```
    /// use dice_scoring::Preset;
    ///
    /// assert_eq!("Farkle".parse(), Ok(Preset::Farkle));
    /// assert_eq!(Preset::Farkle.rules().entry, 500);
    /// ```
    #[derive(Default)]
    pub enum Preset: "preset" {
        /// Seven dice to 25,000, with the challenge throw.
        #[default]
        Challenge = "challenge",
        /// Six dice to 10,000, with ones, fives and triples only.
        Basic = "basic",
        /// Six dice to 10,000, with an entry of 500 and a final round.
        Farkle = "farkle",
        /// Six dice to 10,000, with a minimum bank, a penalty for three busts and a final round.
        Zilch = "zilch",
        /// Five dice to 3,000, with an entry of 300 and a final round.
        Greed = "greed",
        /// One die to 100.
        Pig = "pig",
    }
}

impl Preset {
    /// Its rules, to read or to change.
    pub fn rules(self) -> Rules {
        let plain = Rules {
            dice: 6,
            target: 10_000,
            entry: 0,
            minimum_bank: 0,
            final_round: false,
            no_group_points: 0,
            bust_streak: 0,
            bust_streak_penalty: 500,
            challenge: false,
            challenge_penalty: 500,
            must_throw_hot_dice: false,
            piggyback: false,
            exact_target: false,
            bust_groups: BTreeSet::new(),
            winning_groups: BTreeSet::new(),
            groups: self.groups(),
        };
        match self {
            Self::Challenge => Rules { dice: 7, target: 25_000, challenge: true, ..plain },
            Self::Basic => plain,
            Self::Farkle => Rules { entry: 500, final_round: true, ..plain },
            Self::Zilch => Rules {
                minimum_bank: 300,
                final_round: true,
                no_group_points: 500,
                bust_streak: 3,
                ..plain
            },
            Self::Greed => Rules { dice: 5, target: 3000, entry: 300, final_round: true, ..plain },
            Self::Pig => Rules { dice: 1, target: 100, ..plain },
        }
    }

    /// Builds its scoring table. Keep the table: looking a throw up is far quicker than this.
    pub fn scoring(self) -> Scoring {
        Scoring::tabulate(&self.rules())
    }

    /// A game of it for `seats`.
    ///
    /// # Errors
    /// If `seats` is not 1 to 8.
    pub fn game(self, seats: u8) -> Result<DiceGame, RulesError> {
        DiceGame::new(self.rules(), seats)
    }

    fn groups(self) -> BTreeMap<Group, Points> {
        let mut groups = BTreeMap::new();
        for face in Face::ALL {
            for count in 1..=6 {
                if let Some(points) = self.points_for_alike(count, face) {
                    groups.insert(Group::Dice(Dice::of_a_kind(count, face)), points);
                }
            }
        }
        if matches!(self, Self::Farkle | Self::Zilch) {
            groups.insert(Group::Dice(Dice::ONE_TO_SIX), 1500);
            groups.insert(Group::Pattern(Pattern::ThreePairs), 1500);
            groups.insert(Group::Pattern(Pattern::FourAndPair), 1500);
        }
        if self == Self::Farkle {
            groups.insert(Group::Pattern(Pattern::TwoTriples), 2500);
        }
        groups
    }

    /// What `count` dice of one face are worth, if they are a group.
    fn points_for_alike(self, count: u8, face: Face) -> Option<Points> {
        let pips = Points::from(face.pips());
        if self == Self::Pig {
            return if count == 1 && face != Face::One { Some(pips) } else { None };
        }
        let triple = match face {
            Face::One if self == Self::Farkle => 300,
            Face::One => 1000,
            _ => pips * 100,
        };
        match count {
            1 if face == Face::One => Some(100),
            1 if face == Face::Five => Some(50),
            3 => Some(triple),
            4 if self == Self::Challenge => Some(10 * triple),
            4.. if self == Self::Farkle => Some(1000 * Points::from(count - 3)),
            4.. if self == Self::Zilch => Some(triple * 2_i64.pow((count - 3).into())),
            _ => None,
        }
    }
}
