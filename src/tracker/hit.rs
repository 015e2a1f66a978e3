//! Damage, healing and temporary hit points.

use super::{Creature, Status, Tracker};
use crate::dice::{Formula, Roller};
use crate::rules::AtZero;
use crate::text::{Phrase, Text};

pub const MOST_AMOUNT: i32 = 999_999;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub amount: i32,
    /// A successful save halves it first, then resistance halves, then vulnerability doubles.
    pub is_saved: bool,
    pub is_halved: bool,
    pub is_doubled: bool,
    pub is_critical: bool,
}

impl Hit {
    /// The points, and the steps that gave them if there are any.
    fn points(self) -> (i32, Phrase) {
        let (mut points, mut steps) = (self.amount, Phrase::default());
        for (applies, sign, [times, over]) in
            [(self.is_saved, "/ 2", [1, 2]), (self.is_halved, "/ 2", [1, 2]), (self.is_doubled, "× 2", [2, 1])]
        {
            if applies {
                steps.append(", ", &phrase!("{0} {1} → {2}", "{0} {1} → {2}", points, sign, points * times / over));
                points = points * times / over;
            }
        }
        (points, steps)
    }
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
        let (taken, mut line) = hit.points();
        let (old, absorbed) = (self.condition, taken.min(self.condition.temp));
        if absorbed > 0 {
            line.append(
                "; ",
                &phrase!(
                    "временные {0} − {1} = {2}",
                    "temporary {0} − {1} = {2}",
                    old.temp,
                    absorbed,
                    old.temp - absorbed
                ),
            );
        }
        let left = old.hp - (taken - absorbed);
        line.append("; ", &phrase!("{0} − {1} = {2}", "{0} − {1} = {2}", old.hp, taken - absorbed, left));
        let hp = if self.dead_at().is_some() { left } else { left.max(0) };
        if hp != left {
            line.append(" → ", &hp);
        }
        (self.condition.hp, self.condition.temp, self.condition.dc) = (hp, old.temp - absorbed, 0);
        if taken == 0 {
            return line;
        }
        if hp <= 0 {
            self.fall(old.hp <= 0, -left, taken, hit.is_critical);
        } else if let Some(most) = self.stats.rules.wounds.concentration.filter(|_| old.is_concentrating) {
            self.condition.dc = (taken / 2).max(10).min(most);
            line.append("; ", &phrase!("концентрация, Сл {0}", "concentration DC {0}", self.condition.dc));
        }
        self.with_state(line)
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
        (condition.is_stable, condition.is_concentrating) = (false, false);
    }

    pub fn heal(&mut self, hit: Hit) -> Phrase {
        if self.status() == Status::Dead {
            return already_dead();
        }
        let (points, mut line) = hit.points();
        line.append("; ", &self.regain(points));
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
        self.condition.dc = 0;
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

    pub fn concentrate(&mut self, is_on: bool) -> Phrase {
        if !self.can_concentrate() {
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
