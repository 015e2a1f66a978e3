//! Damage: each part meets the defences alone, and what is left counts as one hit.

use super::{Creature, Due};
use crate::damage::{Condition, DamageType, Degree, Guard, Met, Part, Save, Terms};
use crate::rules::Death;
use crate::tracker::dying::Blow;
use crate::tracker::{Effect, Fate, Pool, Purpose, Status, Step};

/// An amount as it reaches one creature.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hit {
    pub parts: Vec<Part>,
    pub save: Option<Degree>,
    pub options: HitOptions,
    /// Whether Pathfinder 1e's optional rule is in use.
    pub may_be_massive: bool,
}

/// What holds for all the targets of an amount. Healing and temporary points heed only the first two.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HitOptions {
    pub is_halved: bool,
    pub is_doubled: bool,
    /// Whether the resistance that an effect lends does not count this time.
    pub is_unresisted: bool,
    pub is_critical: bool,
    pub is_nonlethal: bool,
    pub meets: Vec<Condition>,
    pub save: Option<Save>,
}

/// What the defences have left of a hit.
#[derive(Clone, Debug, Default)]
pub(super) struct Harm {
    pub lethal: i32,
    pub nonlethal: i32,
    pub kinds: Vec<DamageType>,
}

impl Hit {
    pub fn of(points: i32) -> Hit {
        Hit { parts: vec![Part { points, kind: None }], ..Hit::default() }
    }

    pub(super) fn terms(&self) -> Terms {
        let HitOptions { is_halved, is_doubled, ref meets, save, .. } = self.options;
        let success_negates = save.is_some_and(|save| save.negates);
        Terms { save: self.save, success_negates, is_halved, is_doubled, meets: meets.clone() }
    }
}

impl Creature {
    pub(super) fn guard_against(&self, hit: &Hit) -> Guard {
        if hit.options.is_unresisted { self.profile.guard(self.rules()) } else { self.guard() }
    }

    pub(in crate::tracker) fn receive(&mut self, purpose: Purpose, hit: &Hit) -> Vec<Step> {
        match purpose {
            _ if self.is_lair() => vec![Step::NoHitPoints],
            Purpose::Damage => self.damage(hit),
            Purpose::Heal => self.heal(hit),
            Purpose::Temporary => self.grant_temporary(hit),
        }
    }

    pub fn damage(&mut self, hit: &Hit) -> Vec<Step> {
        if self.status() == Status::Dead {
            return vec![Step::AlreadyDead];
        }
        let (guard, terms) = (self.guard_against(hit), hit.terms());
        let parts: Vec<Met> = hit.parts.iter().map(|part| guard.meet(*part, &terms)).collect();
        let mut harm = Harm::default();
        for met in &parts {
            self.add_harm(&mut harm, met.points(), met.part.kind, hit);
        }
        let has_working = parts.iter().any(|met| !met.steps.is_empty());
        [Vec::from_iter(has_working.then_some(Step::Met(parts))), self.take(&harm, hit)].concat()
    }

    pub(super) fn is_nonlethal(&self, kind: Option<DamageType>, hit: &Hit) -> bool {
        hit.options.is_nonlethal && self.most_nonlethal() > 0 || self.takes_as_nonlethal(kind)
    }

    pub(super) fn add_harm(&self, harm: &mut Harm, points: i32, kind: Option<DamageType>, hit: &Hit) {
        *(if self.is_nonlethal(kind, hit) { &mut harm.nonlethal } else { &mut harm.lethal }) += points;
        harm.kinds.extend(kind.filter(|_| points > 0));
    }

    /// The point that the dying lose in a round.
    pub(in crate::tracker) fn bleed(&mut self) -> Vec<Step> {
        self.take(&Harm { lethal: 1, nonlethal: 0, kinds: vec![DamageType::Bleed] }, &Hit::default())
    }

    pub(super) fn take(&mut self, harm: &Harm, hit: &Hit) -> Vec<Step> {
        let (hp, had_form, mut steps) = (self.pools.hp, self.form().is_some(), Vec::new());
        if harm.lethal + harm.nonlethal == 0 {
            return vec![Step::Lost { from: hp, points: 0, to: hp }];
        }
        let taken = harm.lethal + self.take_nonlethal(harm.nonlethal, &mut steps);
        if taken > 0 {
            let rest = self.absorb(taken, &mut steps);
            let lost = self.lose(rest);
            steps.extend(lost.into_iter().skip(usize::from(rest == 0 && had_form)));
            let HitOptions { is_critical, is_nonlethal, .. } = hit.options;
            let is_bleeding = harm.kinds == [DamageType::Bleed];
            self.suffer(Blow { taken, excess: rest - hp, was_down: hp <= 0, is_critical, is_nonlethal, is_bleeding });
            if hit.may_be_massive || self.rules().wounds.death == Death::Third {
                self.note_massive_damage(taken);
            }
            steps.extend(self.test_concentration(taken));
            let is_beyond_undeath = is_critical || harm.kinds.contains(&DamageType::Radiant);
            steps.extend(self.test_undead_fortitude(taken, hp <= 0, is_beyond_undeath));
        }
        steps.extend(self.stop_regenerating(&harm.kinds));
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
        if let Some((left, _)) = self.form() {
            self.set_form_points(absorb(Pool::Form, left));
        }
        steps.extend(self.end_spent_forms());
        points
    }

    /// Any loss of hit points, which is the first step. They stop at 0 where the rules count no further.
    pub(super) fn lose(&mut self, points: i32) -> Vec<Step> {
        let from = self.pools.hp;
        self.pools.hp = if self.dead_at().is_some() { from - points } else { (from - points).max(0) };
        let mut steps = vec![Step::Lost { from, points, to: self.pools.hp }];
        if self.pools.hp <= 0 {
            self.fate = Fate::Open;
            steps.extend(self.end_all(Effect::needs_consciousness));
        }
        steps
    }

    fn test_concentration(&mut self, taken: i32) -> Option<Step> {
        let highest = self.rules().wounds.highest_concentration_dc.filter(|_| self.has(&Effect::CONCENTRATION))?;
        let due = Due::Concentration((taken / 2).clamp(10, highest));
        self.call_for(due.clone());
        Some(Step::Called(due))
    }
}
