//! What stays on a creature until something ends it.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::Creature;
use crate::tracker::{Status, Step};

/// Of the named changes of the maximum and Aid together. Of any other effect a creature has one at most.
pub const MOST_EFFECTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// A rise or a drain, by whatever name the player gives it.
    Maximum {
        name: String,
        points: i32,
    },
    Aid {
        points: i32,
    },
    /// Half of every hit, as in a rage.
    Resistance,
    /// Another form, whose hit points are lost first.
    Form {
        left: i32,
        maximum: i32,
    },
    /// `difficulty_class` is that of a save which a hit has called for, until it is answered.
    Concentration {
        #[serde(rename = "dc")]
        difficulty_class: Option<i32>,
    },
    /// These two help its hit dice: the Periapt of Wound Closure, and the feat.
    Periapt,
    Durable,
}

impl Effect {
    pub const CONCENTRATION: Effect = Effect::Concentration { difficulty_class: None };

    pub const fn aid(slot: i32) -> Effect {
        Effect::Aid { points: 5 * (slot - 1) }
    }

    pub const fn form(points: i32) -> Effect {
        Effect::Form { left: points, maximum: points }
    }

    pub fn change_of_maximum(&self) -> i32 {
        if let Effect::Maximum { points, .. } | Effect::Aid { points } = self { *points } else { 0 }
    }

    /// Whether it ends at 0 hit points.
    pub(in crate::tracker) fn needs_consciousness(&self) -> bool {
        matches!(self, Effect::Form { .. } | Effect::Concentration { .. })
    }

    pub(super) fn ends_with_long_rest(&self, ends_drains: bool) -> bool {
        self.needs_consciousness() || matches!(self, Effect::Aid { .. }) || ends_drains && self.change_of_maximum() < 0
    }

    /// Any Aid is the same effect as any other, but a named change is only itself.
    fn is_same_as(&self, other: &Effect) -> bool {
        if let Effect::Maximum { .. } = self { self == other } else { discriminant(self) == discriminant(other) }
    }
}

impl Creature {
    pub fn has(&self, effect: &Effect) -> bool {
        self.effects.iter().any(|own| own.is_same_as(effect))
    }

    /// Whether its rules know of it.
    pub fn is_open_to(&self, effect: &Effect) -> bool {
        let wounds = &self.rules().wounds;
        match effect {
            _ if self.is_lair() => false,
            Effect::Maximum { .. } => true,
            Effect::Aid { .. } => wounds.has_aid,
            Effect::Resistance => wounds.resistance_halves,
            Effect::Form { .. } => wounds.has_forms,
            Effect::Concentration { .. } => wounds.highest_concentration_dc.is_some() && self.status() == Status::Up,
            Effect::Periapt => wounds.hit_dice.is_some(),
            Effect::Durable => wounds.has_song_and_durable(),
        }
    }

    /// The hit points of its other form, and that form's maximum.
    pub fn form(&self) -> Option<(i32, i32)> {
        self.effects
            .iter()
            .find_map(|effect| if let Effect::Form { left, maximum } = effect { Some((*left, *maximum)) } else { None })
    }

    /// Of the concentration save that is due.
    pub fn concentration_dc(&self) -> Option<i32> {
        self.effects.iter().find_map(|effect| {
            if let Effect::Concentration { difficulty_class } = effect { *difficulty_class } else { None }
        })
    }

    /// In place of the same effect. Named changes of the maximum add up instead.
    pub(super) fn put(&mut self, effect: Effect) {
        let adds_up = matches!(effect, Effect::Maximum { .. });
        match self.effects.iter_mut().find(|own| !adds_up && own.is_same_as(&effect)) {
            Some(own) => *own = effect,
            None => self.effects.push(effect),
        }
    }

    /// A rise of the maximum lifts the hit points too.
    pub(super) fn begin(&mut self, effect: &Effect) -> Vec<Step> {
        if !self.is_open_to(effect) {
            return Vec::new();
        }
        if effect.needs_consciousness() && self.status() != Status::Up {
            return vec![Step::TooHurtToChangeForm];
        }
        let (old_maximum, before) = (self.maximum(), self.effects.clone());
        self.put(effect.clone());
        if self.has_too_many_effects() {
            self.effects = before;
            return vec![Step::TooManyEffects];
        }
        let mut steps = vec![Step::Began(effect.clone())];
        if self.maximum() > old_maximum && self.status() != Status::Dead {
            steps.push(self.regain(self.maximum() - old_maximum));
        }
        self.maximum_changed(old_maximum, steps)
    }

    pub(super) fn has_too_many_effects(&self) -> bool {
        let of_maximum = |effect: &&Effect| matches!(effect, Effect::Maximum { .. } | Effect::Aid { .. });
        self.effects.iter().filter(of_maximum).count() > MOST_EFFECTS
    }

    pub(super) fn end(&mut self, effect: &Effect) -> Vec<Step> {
        let Some(at) = self.effects.iter().position(|own| own.is_same_as(effect)) else { return Vec::new() };
        let (old_maximum, was_dead) = (self.maximum(), self.status() == Status::Dead);
        let effect = self.effects.remove(at);
        let points = effect.change_of_maximum();
        let mut steps = vec![Step::Ended(effect)];
        if self.rules().wounds.takes_back_raises && points > 0 && !was_dead {
            steps.push(self.lose(points));
        }
        self.maximum_changed(old_maximum, steps)
    }
}
