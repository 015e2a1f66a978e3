//! Damage.

use super::{Creature, Effect};
use crate::tracker::dying::Blow;
use crate::tracker::{Fate, Pool, Scale, Status, Step};

pub const MOST_AMOUNT: i32 = 999_999;

/// An amount as it reaches one creature.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub points: i32,
    pub has_saved: bool,
    pub options: HitOptions,
}

/// What holds for all the targets of an amount. Healing and temporary points heed only the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HitOptions {
    pub is_halved: bool,
    pub is_doubled: bool,
    /// Whether a creature's standing resistance does not count this time.
    pub is_unresisted: bool,
    pub is_critical: bool,
    pub is_nonlethal: bool,
    pub weakness: i32,
    pub resistance: i32,
}

impl Hit {
    pub fn of(points: i32) -> Hit {
        Hit { points, ..Hit::default() }
    }

    /// Its points after those of the scales that apply, with a step for each.
    pub(super) fn scaled(self, scales: &[(Scale, bool)]) -> (i32, Vec<Step>) {
        let (mut points, mut steps) = (self.points, Vec::new());
        for &(by, _) in scales.iter().filter(|(_, applies)| *applies) {
            let to = match by {
                Scale::Save | Scale::Half | Scale::Resisted => points / 2,
                Scale::Double => points * 2,
                Scale::Weakness(_) | Scale::Resistance(_) if points == 0 => continue,
                Scale::Weakness(more) => points + more,
                Scale::Resistance(less) => (points - less).max(0),
            };
            steps.push(Step::Scaled { by, from: points, to });
            points = to;
        }
        (points, steps)
    }
}

impl Creature {
    pub fn damage(&mut self, hit: Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let HitOptions { is_halved, is_doubled, is_unresisted, is_critical, is_nonlethal, weakness, resistance } =
            hit.options;
        let (points, mut steps) = hit.scaled(&[
            (Scale::Save, hit.has_saved),
            (Scale::Half, is_halved),
            (Scale::Resisted, self.has(&Effect::Resistance) && !is_unresisted),
            (Scale::Double, is_doubled),
            (Scale::Weakness(weakness), weakness > 0),
            (Scale::Resistance(resistance), resistance > 0),
        ]);
        let (hp, had_form) = (self.pools.hp, self.form().is_some());
        if points == 0 {
            steps.push(Step::Lost { from: hp, points, to: hp });
            return steps;
        }
        let lethal = if is_nonlethal { self.take_nonlethal(points, &mut steps) } else { points };
        if lethal > 0 {
            let rest = self.absorb(lethal, &mut steps);
            let lost = self.lose(rest);
            steps.extend((rest > 0 || !had_form).then_some(lost));
            self.suffer(Blow { taken: lethal, excess: rest - hp, was_down: hp <= 0, is_critical });
            steps.extend(self.test_concentration(lethal));
        }
        self.with_state(steps)
    }

    /// Gives the points that turn lethal.
    fn take_nonlethal(&mut self, points: i32, steps: &mut Vec<Step>) -> i32 {
        let from = self.pools.nonlethal;
        let taken = points.min(self.most_nonlethal() - from).max(0);
        self.pools.nonlethal += taken;
        steps.extend((taken > 0).then_some(Step::Nonlethal { from, to: from + taken }));
        points - taken
    }

    /// Temporary points go first, and then another form's. Gives the points that are left over.
    fn absorb(&mut self, mut points: i32, steps: &mut Vec<Step>) -> i32 {
        let mut absorb = |by, from: i32| {
            let absorbed = points.min(from);
            points -= absorbed;
            steps.extend((absorbed > 0).then_some(Step::Absorbed { by, from, to: from - absorbed }));
            from - absorbed
        };
        self.pools.temporary = absorb(Pool::Temporary, self.pools.temporary);
        if let Some((left, maximum)) = self.form() {
            self.put(Effect::Form { left: absorb(Pool::Form, left), maximum });
            self.effects.retain(|effect| !matches!(effect, Effect::Form { left: 0, .. }));
        }
        points
    }

    /// Any loss of hit points. They stop at 0 where the rules count no further.
    pub(super) fn lose(&mut self, points: i32) -> Step {
        let from = self.pools.hp;
        self.pools.hp = if self.dead_at().is_some() { from - points } else { (from - points).max(0) };
        if self.pools.hp <= 0 {
            self.fate = Fate::Open;
            self.effects.retain(|effect| !effect.needs_consciousness());
        }
        Step::Lost { from, points, to: self.pools.hp }
    }

    fn test_concentration(&mut self, taken: i32) -> Option<Step> {
        let highest = self.rules().wounds.highest_concentration_dc.filter(|_| self.has(&Effect::CONCENTRATION))?;
        let difficulty_class = (taken / 2).clamp(10, highest);
        self.put(Effect::Concentration { difficulty_class: Some(difficulty_class) });
        Some(Step::ConcentrationSaveDue { difficulty_class })
    }
}
