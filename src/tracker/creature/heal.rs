//! Healing, and temporary hit points.

use super::{Creature, Hit, MOST_POINTS};
use crate::damage::{Guard, Part, Terms};
use crate::rules::Death;
use crate::tracker::{Fate, Status, Step};

impl Hit {
    /// No type, save or defence matters to it.
    fn as_boon(&self) -> (i32, Vec<Step>) {
        let terms =
            Terms { is_halved: self.options.is_halved, is_doubled: self.options.is_doubled, ..Terms::default() };
        let met = Guard::default().meet(Part::of(self.parts.iter().map(|part| part.points).sum(), None), &terms);
        (met.points(), Vec::from_iter((!met.steps.is_empty()).then(|| Step::Met(vec![met]))))
    }
}

impl Creature {
    pub fn heal(&mut self, hit: &Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let (points, mut steps) = hit.as_boon();
        steps.push(match self.form() {
            None => self.regain(points),
            Some((from, maximum)) => {
                let to = (from + points).min(maximum);
                self.set_form_points(to);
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

    pub fn grant_temporary(&mut self, hit: &Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let (granted, mut steps) = hit.as_boon();
        steps.push(self.add_temporary(granted));
        steps
    }

    /// Unless they add up, the higher stays.
    pub(super) fn add_temporary(&mut self, granted: i32) -> Step {
        let (had, add_up) = (self.pools.temporary, self.rules().wounds.temporary_points_add_up);
        self.pools.temporary = if add_up { (had + granted).min(MOST_POINTS) } else { had.max(granted) };
        Step::Temporary { had, granted, now: self.pools.temporary }
    }
}
