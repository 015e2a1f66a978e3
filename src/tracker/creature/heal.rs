//! Healing, and temporary hit points.

use super::{Creature, Effect, Hit, MOST_POINTS};
use crate::rules::Death;
use crate::tracker::{Fate, Scale, Status, Step};

impl Hit {
    fn as_boon(self) -> (i32, Vec<Step>) {
        self.scaled(&[(Scale::Half, self.options.is_halved), (Scale::Double, self.options.is_doubled)])
    }
}

impl Creature {
    pub fn heal(&mut self, hit: Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let (points, mut steps) = hit.as_boon();
        steps.push(match self.form() {
            None => self.regain(points),
            Some((from, maximum)) => {
                let to = (from + points).min(maximum);
                self.put(Effect::Form { left: to, maximum });
                Step::FormRegained { from, points, to }
            }
        });
        if let from @ 1.. = self.pools.nonlethal {
            self.pools.nonlethal = (from - points).max(0);
            steps.push(Step::Nonlethal { from, to: self.pools.nonlethal });
        }
        self.with_state(steps)
    }

    /// Healing of any kind.
    pub(in crate::tracker) fn regain(&mut self, points: i32) -> Step {
        if points > 0 && self.status() == Status::Dying {
            self.stop_dying();
        }
        let counts_from_zero = self.death() == Death::Fourth && points > 0;
        let from = if counts_from_zero { self.pools.hp.max(0) } else { self.pools.hp };
        self.pools.hp = (from + points).min(self.maximum());
        if self.pools.hp > 0 {
            self.fate = Fate::Open;
        }
        Step::Regained { from, points, to: self.pools.hp }
    }

    /// Unless they add up, the higher stays.
    pub fn grant_temporary(&mut self, hit: Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let ((granted, mut steps), had) = (hit.as_boon(), self.pools.temporary);
        let add_up = self.rules().wounds.temporary_points_add_up;
        self.pools.temporary = if add_up { (had + granted).min(MOST_POINTS) } else { had.max(granted) };
        steps.push(Step::Temporary { had, granted, now: self.pools.temporary });
        steps
    }
}
