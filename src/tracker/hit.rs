//! Damage, healing and temporary hit points.

use super::ways::Blow;
use super::{Creature, MOST_POINTS, Status, Tracker};
use crate::dice::{Formula, Roller};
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
    pub is_nonlethal: bool,
    /// Last of all, a weakness adds to any damage, and then a flat resistance takes from it.
    pub weakness: i32,
    pub resistance: i32,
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
        let left = self.take(taken, hit);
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
        if new.nonlethal > old.nonlethal {
            let added = new.nonlethal - old.nonlethal;
            let words = phrase!(
                "несмертельный урон {0} + {1} = {2}",
                "nonlethal {0} + {1} = {2}",
                old.nonlethal,
                added,
                new.nonlethal
            );
            line.append("; ", &words);
        }
        if left < old.hp || new.shape == old.shape && new.nonlethal == old.nonlethal {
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
        let mut points = hit.scaled(self.condition.is_resistant && !hit.is_unresisted, on_step);
        for (sign, by) in [("+", hit.weakness), ("−", -hit.resistance)] {
            if by != 0 && points > 0 {
                let after = (points + by).max(0);
                on_step(points, &[sign, &by.abs().to_string()].join(" "), after);
                points = after;
            }
        }
        points
    }

    /// Temporary points go first, and then another form's. Gives the hit points that are left, below 0 if need be.
    pub(super) fn take(&mut self, points: i32, hit: Hit) -> i32 {
        let (old, edition) = (self.condition, self.edition());
        let room = if hit.is_nonlethal { (edition.most_nonlethal)(self) - old.nonlethal } else { 0 };
        let taken = points - points.min(room.max(0));
        self.condition.nonlethal += points - taken;
        let mut rest = taken;
        for pool in [&mut self.condition.temp, &mut self.condition.shape] {
            let absorbed = rest.min(*pool);
            (*pool, rest) = (*pool - absorbed, rest - absorbed);
        }
        let left = old.hp - rest;
        if taken > 0 {
            self.sink_to(left);
            (edition.struck)(self, taken);
            if left <= 0 {
                (self.way().fall)(
                    self,
                    Blow { taken, excess: -left, was_down: old.hp <= 0, is_critical: hit.is_critical },
                );
            } else if let Some(most) = edition.concentration.filter(|_| old.is_concentrating) {
                self.condition.dc = (taken / 2).clamp(10, most);
            }
        }
        left
    }

    /// Any loss of hit points. They stop at 0 where the rules count no further.
    pub(super) fn sink_to(&mut self, left: i32) {
        self.condition.hp = if self.dead_at().is_some() { left } else { left.max(0) };
        if left <= 0 {
            let condition = &mut self.condition;
            (condition.is_stable, condition.is_concentrating, condition.dc, condition.shape) = (false, false, 0, 0);
        }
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
        if self.condition.nonlethal > 0 {
            self.condition.nonlethal = (self.condition.nonlethal - points).max(0);
            line.append("; ", &phrase!("несмертельный урон → {0}", "nonlethal → {0}", self.condition.nonlethal));
        }
        self.with_state(line)
    }

    /// Healing of any kind.
    pub(super) fn regain(&mut self, points: i32) -> Phrase {
        if points > 0 && self.status() == Status::Dying {
            self.stop_dying();
        }
        let counts_from_zero = self.way().heals_from_zero && points > 0;
        let old = if counts_from_zero { self.condition.hp.max(0) } else { self.condition.hp };
        let mut line = phrase!("{0} + {1} = {2}", "{0} + {1} = {2}", old, points, old + points);
        self.condition.hp = (old + points).min(self.maximum());
        if self.condition.hp < old + points {
            line.append(" → ", &self.condition.hp);
        }
        self.condition.is_stable &= self.condition.hp <= 0;
        line
    }

    /// Unless they add up, the higher stays.
    pub fn grant_temp(&mut self, hit: Hit) -> Phrase {
        if self.status() == Status::Dead {
            return already_dead();
        }
        let ((points, mut line), old) = (hit.points(), self.condition.temp);
        let edition = self.edition();
        self.condition.temp =
            if edition.temporary_points_add_up { (old + points).min(MOST_POINTS) } else { old.max(points) };
        let template = match old {
            0 => template!("временных {0}", "{0} temporary"),
            _ if edition.temporary_points_add_up => template!("временных {1} + {2} = {0}", "temporary {1} + {2} = {0}"),
            _ => template!("временных {0}: {1} и {2} не складываются", "{0} temporary, the higher of {1} and {2}"),
        };
        line.append("; ", &template.fill(&[&self.condition.temp, &old, &points]));
        line
    }

    pub fn drop_temp(&mut self) -> Phrase {
        let points = std::mem::take(&mut self.condition.temp);
        phrase!("снято временных: {0}", "{0} temporary given up", points)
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
            return phrase!("при 0 хитов облик не сменить", "cannot change form at 0 hit points");
        }
        (self.condition.shape, self.condition.shape_maximum) = (points, points);
        match points {
            0 => phrase!("снова в своём облике", "back in its own form"),
            _ => phrase!("другой облик, {0} {0:хит|хита|хитов}", "another form, with {0} hit {0:point|points}", points),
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
