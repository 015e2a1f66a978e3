//! Damage, healing and temporary hit points.

use super::{Creature, Status, Tracker};
use crate::dice::{Formula, Roller};
use crate::rules::AtZero;
use crate::text::{Phrase, Text};

pub const MOST_AMOUNT: i32 = 999_999;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub amount: i32,
    /// A successful save halves it first, then ½ and resistance each halve it, then vulnerability doubles it.
    pub is_saved: bool,
    pub is_halved: bool,
    /// Whether a creature's standing resistance does not count this time.
    pub is_unresisted: bool,
    pub is_doubled: bool,
    pub is_critical: bool,
}

/// Told of each step: the points before, the sign, and the points after.
type OnStep<'a> = &'a mut dyn FnMut(i32, &str, i32);

impl Hit {
    fn scaled(self, is_resisted: bool, on_step: OnStep) -> i32 {
        let mut points = self.amount;
        for (applies, doubles) in
            [(self.is_saved, false), (self.is_halved, false), (is_resisted, false), (self.is_doubled, true)]
        {
            if applies {
                let after = if doubles { points * 2 } else { points / 2 };
                on_step(points, if doubles { "× 2" } else { "/ 2" }, after);
                points = after;
            }
        }
        points
    }

    /// The points of anything but damage, and the steps that gave them.
    fn points(self) -> (i32, Phrase) {
        with_steps(&|on_step| self.scaled(false, on_step))
    }
}

fn with_steps(scale: &dyn Fn(OnStep) -> i32) -> (i32, Phrase) {
    let mut steps = Phrase::default();
    let points = scale(&mut |before, sign, after| {
        steps.append(", ", &phrase!("{0} {1} → {2}", "{0} {1} → {2}", before, sign, after))
    });
    (points, steps)
}

/// What an amount is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Damage,
    Heal,
    Temp,
}

impl Effect {
    pub fn name(self) -> Text {
        match self {
            Effect::Damage => text!("Урон", "Damage"),
            Effect::Heal => text!("Лечение", "Heal"),
            Effect::Temp => text!("Временные", "Temporary"),
        }
    }
}

impl Tracker {
    /// The amount is rolled once for all the `targets`. Those who `saved` take half of the damage to a group.
    pub fn apply(
        &mut self,
        effect: Effect,
        amount: &Formula,
        hit: Hit,
        [targets, saved]: [&[i32]; 2],
        roller: &mut dyn Roller,
    ) -> Result<(), Phrase> {
        let rolled = amount.roll(roller).map_err(|error| error.message(amount.text()))?.total.clamp(0, MOST_AMOUNT);
        let mut heading = Phrase::of(&effect.name());
        if amount.has_dice() {
            heading.append(" ", &phrase!("{0} =", "{0} =", amount.text()));
        }
        heading.append(" ", &rolled);
        self.act_on(targets, &heading, &mut |creature| {
            let hit = Hit { amount: rolled, ..hit };
            match effect {
                Effect::Damage => {
                    creature.damage(Hit { is_saved: targets.len() > 1 && saved.contains(&creature.id), ..hit })
                }
                Effect::Heal => creature.heal(hit),
                Effect::Temp => creature.grant_temp(hit),
            }
        });
        Ok(())
    }
}

fn already_dead() -> Phrase {
    phrase!("мёртвым это не поможет и не повредит", "the dead are past that")
}

impl Creature {
    pub fn damage(&mut self, hit: Hit) -> Phrase {
        if self.status() == Status::Dead {
            return already_dead();
        }
        let ((taken, mut line), old) = (with_steps(&|on_step| self.points_of(hit, on_step)), self.condition);
        let left = self.take(taken, hit.is_critical);
        let new = self.condition;
        for (pool, before, after) in
            [(text!("временные", "temporary"), old.temp, new.temp), (text!("облик", "form"), old.shape, new.shape)]
        {
            if after < before {
                line.append(
                    "; ",
                    &phrase!("{0} {1} − {2} = {3}", "{0} {1} − {2} = {3}", pool, before, before - after, after),
                );
            }
        }
        if left < old.hp || new.shape == old.shape {
            line.append("; ", &phrase!("{0} − {1} = {2}", "{0} − {1} = {2}", old.hp, old.hp - left, left));
        }
        if new.hp != left {
            line.append(" → ", &new.hp);
        }
        if taken > 0 && new.dc > 0 {
            line.append("; ", &phrase!("концентрация, Сл {0}", "concentration DC {0}", new.dc));
        }
        if taken == 0 { line } else { self.with_state(line) }
    }

    pub(super) fn points_of(&self, hit: Hit, on_step: OnStep) -> i32 {
        hit.scaled(self.condition.is_resistant && !hit.is_unresisted, on_step)
    }

    /// Temporary points go first, and then another form's. Gives the hit points that are left, below 0 if need be.
    pub(super) fn take(&mut self, taken: i32, is_critical: bool) -> i32 {
        let (old, mut rest) = (self.condition, taken);
        for pool in [&mut self.condition.temp, &mut self.condition.shape] {
            let absorbed = rest.min(*pool);
            (*pool, rest) = (*pool - absorbed, rest - absorbed);
        }
        let left = old.hp - rest;
        self.condition.hp = if self.dead_at().is_some() { left } else { left.max(0) };
        match self.stats.rules.wounds.concentration {
            _ if taken == 0 => {}
            _ if left <= 0 => self.fall(old.hp <= 0, -left, taken, is_critical),
            Some(most) if old.is_concentrating => self.condition.dc = (taken / 2).clamp(10, most),
            _ => {}
        }
        left
    }

    /// `excess` is the damage left over at 0.
    fn fall(&mut self, was_down: bool, excess: i32, taken: i32, is_critical: bool) {
        let (maximum, at_zero, steps) = (self.maximum(), self.wounds().at_zero, 1 + i32::from(is_critical));
        let condition = &mut self.condition;
        match at_zero {
            AtZero::DeathSaves => {
                condition.is_slain = excess >= maximum;
                condition.failures += if was_down { steps } else { 0 };
            }
            AtZero::DyingValue => {
                condition.is_slain = taken >= 2 * maximum;
                condition.failures += steps + if condition.failures == 0 { condition.wounded } else { 0 };
            }
            _ => {}
        }
        (condition.is_stable, condition.is_concentrating, condition.dc, condition.shape) = (false, false, 0, 0);
    }

    pub fn heal(&mut self, hit: Hit) -> Phrase {
        if self.status() == Status::Dead {
            return already_dead();
        }
        let (points, mut line) = hit.points();
        let healed = match self.condition.shape {
            0 => self.regain(points),
            old => {
                self.condition.shape = (old + points).min(self.condition.shape_maximum);
                phrase!("облик {0} + {1} → {2}", "form {0} + {1} → {2}", old, points, self.condition.shape)
            }
        };
        line.append("; ", &healed);
        self.with_state(line)
    }

    /// Healing of any kind.
    pub(super) fn regain(&mut self, points: i32) -> Phrase {
        if points > 0 && self.status() == Status::Dying {
            self.stop_dying();
        }
        let counts_from_zero = self.wounds().at_zero == AtZero::ThreeFailures && points > 0;
        let old = if counts_from_zero { self.condition.hp.max(0) } else { self.condition.hp };
        let mut line = phrase!("{0} + {1} = {2}", "{0} + {1} = {2}", old, points, old + points);
        self.condition.hp = (old + points).min(self.maximum());
        if self.condition.hp < old + points {
            line.append(" → ", &self.condition.hp);
        }
        self.condition.is_stable &= self.condition.hp <= 0;
        line
    }

    /// They never stack: the higher stays.
    pub fn grant_temp(&mut self, hit: Hit) -> Phrase {
        if self.status() == Status::Dead {
            return already_dead();
        }
        let ((points, mut line), old) = (hit.points(), self.condition.temp);
        self.condition.temp = old.max(points);
        let template = match old {
            0 => template!("временных хитов {0}", "{0} temporary"),
            _ => {
                template!(
                    "временные хиты {1} и {2} не складываются, остаётся {0}",
                    "{0} temporary, the higher of {1} and {2}"
                )
            }
        };
        line.append("; ", &template.fill(&[&self.condition.temp, &old, &points]));
        line
    }

    pub fn drop_temp(&mut self) -> Phrase {
        phrase!("временные хиты сняты ({0})", "{0} temporary given up", std::mem::take(&mut self.condition.temp))
    }

    pub fn resist(&mut self, is_on: bool) -> Phrase {
        self.condition.is_resistant = is_on;
        if is_on {
            phrase!("сопротивление урону", "resists damage")
        } else {
            phrase!("сопротивления больше нет", "no longer resists")
        }
    }

    /// Takes a form with so many hit points, or with 0 its own again.
    pub fn take_shape(&mut self, points: i32) -> Phrase {
        if self.condition.hp <= 0 || self.status() == Status::Dead {
            return phrase!("на нуле хитов облик не сменить", "cannot change form at 0 hit points");
        }
        (self.condition.shape, self.condition.shape_maximum) = (points, points);
        match points {
            0 => phrase!("снова в своём облике", "back in its own form"),
            _ => phrase!("другой облик, хитов {0}", "another form, with {0} hit {0:point|points}", points),
        }
    }

    /// Also answers the save that a hit has called for.
    pub fn concentrate(&mut self, is_on: bool) -> Phrase {
        if !self.can_concentrate() || is_on && self.status() != Status::Up {
            return Phrase::default();
        }
        (self.condition.is_concentrating, self.condition.dc) = (is_on, 0);
        if is_on {
            phrase!("концентрация", "concentrating")
        } else {
            phrase!("концентрация прервана", "concentration ends")
        }
    }
}
