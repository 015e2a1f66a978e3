//! What can be done to a creature besides a plain hit, as data for the views to draw.

use super::{Creature, Hit, Status};
use crate::text::{Phrase, Text};

pub struct Control {
    pub id: &'static str,
    pub label: Text,
    pub hint: Option<Text>,
    pub spot: Spot,
    pub shape: Shape,
    pub(super) applies: fn(&Creature) -> bool,
    /// Given a roll's face, a counter's new value, or a switch's 0 or 1.
    pub(super) act: fn(&mut Creature, i32) -> Phrase,
}

/// Where a control is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Pad,
    /// On the pad too, and its hint is shown when the creature's turn starts.
    Turn,
    Details,
    Rest,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Tap,
    /// Of a die with these sides, typed or rolled.
    Roll(i32),
    /// Its highest value, and its value now.
    Counter(i32, fn(&Creature) -> i32),
    Switch(fn(&Creature) -> bool),
    /// These two go with the next hit, and change nothing by themselves.
    HitSwitch(fn(&mut Hit) -> &mut bool),
    HitNumber(fn(&mut Hit) -> &mut i32),
}

impl Control {
    /// It applies to anyone, and does nothing.
    pub(super) const fn new(id: &'static str, label: Text, spot: Spot, shape: Shape) -> Control {
        Control { id, label, hint: None, spot, shape, applies: |_| true, act: |_, _| Phrase::default() }
    }

    /// What the dying roll at the start of each turn.
    pub(super) const fn against_death(label: Text, sides: i32, act: fn(&mut Creature, i32) -> Phrase) -> Control {
        Control {
            hint: Some(text!("при смерти: пора бросать", "a roll against death is due")),
            applies: Creature::is_dying,
            act,
            ..Control::new("save-face", label, Spot::Turn, Shape::Roll(sides))
        }
    }

    pub(super) const fn critical(applies: fn(&Creature) -> bool) -> Control {
        let shape = Shape::HitSwitch(|hit| &mut hit.is_critical);
        Control { applies, ..Control::new("critical", text!("Крит. удар", "A critical hit"), Spot::Pad, shape) }
    }
}

static IN_ANY_EDITION: [Control; 4] = [
    Control {
        applies: Creature::is_dying,
        act: |one, _| one.stabilise(),
        ..Control::new("stabilise", text!("Стабилизировать", "Stabilise"), Spot::Pad, Shape::Tap)
    },
    Control {
        applies: |one| one.status() == Status::Dead,
        act: |one, _| one.revive(),
        ..Control::new("revive", text!("Вернуть к жизни", "Bring back to life"), Spot::Pad, Shape::Tap)
    },
    Control {
        hint: Some(text!("как в ярости: каждый удар вдвое слабее", "as in a rage: every hit is halved")),
        // It outlasts a change of rules, and can then still be switched off.
        applies: |one| one.edition().resistance_halves || one.condition.is_resistant,
        act: |one, is_on| one.resist(is_on == 1),
        ..Control::new(
            "resistant",
            text!("Сопротивление урону", "Resists damage"),
            Spot::Details,
            Shape::Switch(|one| one.condition.is_resistant),
        )
    },
    Control {
        hint: Some(text!("с правилами смерти и отдыха", "with the rules for death and rest")),
        applies: |one| one.stats.character.is_none(),
        act: |one, is_on| one.mark_as_character(is_on == 1),
        ..Control::new(
            "is-character",
            text!("Это персонаж", "It is a character"),
            Spot::Details,
            Shape::Switch(Creature::is_character),
        )
    },
];

impl Creature {
    /// Those that apply to it now.
    pub fn controls(&self) -> Vec<&'static Control> {
        self.edition().controls.iter().chain(&IN_ANY_EDITION).filter(|control| (control.applies)(self)).collect()
    }

    pub fn has_control(&self, id: &str) -> bool {
        self.controls().iter().any(|control| control.id == id)
    }

    /// Does nothing unless it has that control now.
    pub fn operate(&mut self, id: &str, number: i32) -> Phrase {
        let Some(control) = self.controls().into_iter().find(|control| control.id == id) else {
            return Phrase::default();
        };
        match control.shape {
            Shape::Counter(most, _) => (control.act)(self, number.clamp(0, most)),
            _ => (control.act)(self, number),
        }
    }

    /// What the start of its turn calls for.
    pub fn due(&self) -> Option<&'static Control> {
        self.controls().into_iter().find(|control| control.spot == Spot::Turn)
    }

    /// The hit without whatever it has no control for: what is out of sight must not count.
    pub fn sift(&self, mut hit: Hit) -> Hit {
        let mut kept = Hit { is_critical: false, is_nonlethal: false, weakness: 0, resistance: 0, ..hit };
        for control in self.controls() {
            match control.shape {
                Shape::HitSwitch(part) => *part(&mut kept) = *part(&mut hit),
                Shape::HitNumber(part) => *part(&mut kept) = *part(&mut hit),
                _ => {}
            }
        }
        kept
    }
}
