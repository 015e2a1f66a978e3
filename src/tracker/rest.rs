//! Hit dice, surges and a night's rest.

use super::{Creature, Status};
use crate::dice::{Roller, die_name};
use crate::rules::{Night, surge_value};
use crate::text::{Phrase, Signed};

impl Creature {
    /// `face` is what the die showed, if the player rolled it.
    pub fn can_spend(&self, sides: i32, face: Option<i32>) -> bool {
        let is_left = self.stats.pools.iter().any(|pool| pool.sides == sides && pool.spent < pool.count);
        is_left && self.status() != Status::Dead && face.is_none_or(|face| face <= sides)
    }

    /// Spends one hit die, or a surge if `sides` is 0. With no `face`, the die is rolled.
    pub fn spend(&mut self, sides: i32, face: Option<i32>, roller: &mut dyn Roller) -> Phrase {
        match self.can_spend(sides, face) {
            true if sides == 0 => self.use_up(0, 0),
            true => self.use_up(sides, face.unwrap_or_else(|| roller.roll(sides))),
            false => Phrase::default(),
        }
    }

    pub(super) fn use_up(&mut self, sides: i32, face: i32) -> Phrase {
        let Some(pool) = self.stats.pools.iter_mut().find(|pool| pool.sides == sides) else {
            return Phrase::default();
        };
        pool.spent += 1;
        let (points, mut line) = match self.wounds().hit_die_heals {
            Some(least) => {
                let points = (face + self.stats.modifier).max(least);
                let modifier = Signed(self.stats.modifier);
                (
                    points,
                    phrase!(
                        "на {0} выпало {1}, Телосложение {2}",
                        "the {0} rolled {1}, Constitution {2}",
                        die_name(sides),
                        face,
                        modifier
                    ),
                )
            }
            None => (surge_value(self.maximum()), phrase!("исцеление", "a surge")),
        };
        line.append("; ", &self.regain(points));
        line
    }

    fn restored(&self, count: i32) -> Phrase {
        match self.wounds().hit_die_heals {
            Some(_) => phrase!(
                "{0:восстановлена|восстановлены|восстановлено} {0} {0:кость|кости|костей} хитов",
                "{0} hit {0:die|dice} back",
                count
            ),
            None => phrase!("исцелений восстановлено: {0}", "{0} {0:surge|surges} back", count),
        }
    }

    pub fn can_rest(&self) -> bool {
        self.wounds().night != Night::Nothing && !matches!(self.status(), Status::Dying | Status::Dead)
    }

    pub fn rest(&mut self, roller: &mut dyn Roller) -> Phrase {
        if !self.can_rest() {
            return Phrase::default();
        }
        let (night, old_maximum, level) = (self.wounds().night, self.maximum(), self.stats.level);
        let condition = &mut self.condition;
        (condition.temp, condition.failures, condition.is_concentrating) = (0, 0, false);
        condition.exhaustion = (condition.exhaustion - 1).max(0);
        self.adjustments.retain(|adjustment| night != Night::Everything || adjustment.points > 0);
        let mut line = self.regain(match night {
            Night::Die(sides) => roller.roll(sides),
            Night::PerLevel => level,
            Night::ModifierPerLevel => level * self.stats.modifier.max(1),
            _ => self.maximum() - self.condition.hp.max(0),
        });
        if self.condition.hp == self.maximum() {
            self.condition.wounded = 0;
        }
        // The largest dice come back first.
        let most = if night == Night::Everything { i32::MAX } else { (level / 2).max(1) };
        let mut returned = 0;
        for pool in &mut self.stats.pools {
            let back = pool.spent.min(most - returned);
            (pool.spent, returned) = (pool.spent - back, returned + back);
        }
        if returned > 0 {
            line.append("; ", &self.restored(returned));
        }
        self.settle(old_maximum, line)
    }
}
