//! The editions' ways of dying and resting. Each is a table of functions in a file of its own.

mod fifth;
mod fourth;
mod old_school;
mod pathfinder2;
mod third;

use super::rest::Night;
use super::{Condition, Control, Creature, Status};
use crate::rules::{RuleSet, WayName};
use crate::text::{Phrase, Text};

pub struct Way {
    // For characters alone.
    /// The hit points at which it dies; `None` where they stop at 0.
    pub(super) dead_at: fn(&Creature) -> Option<i32>,
    /// Whether its counts have killed it.
    pub(super) is_spent: fn(&Creature) -> bool,
    /// Of one who lives, at 0 or below.
    pub(super) at_zero: fn(&Creature) -> Status,
    /// Its maximum before the adjustments.
    pub(super) maximum: fn(&Creature) -> i32,
    /// After a hit that leaves it at 0 or below.
    pub(super) fall: fn(&mut Creature, Blow),
    /// When it stops dying.
    pub(super) recover: fn(&mut Condition),
    /// Before a night's healing.
    pub(super) sleep: fn(&mut Creature),
    pub(super) night: Night,
    /// After a night's healing.
    pub(super) wake: fn(&mut Creature),
    pub(super) heals_from_zero: bool,
    pub(super) short_rest_needs_a_point: bool,
    /// The least that a hit die heals, where they are spent on a short rest.
    pub hit_die_heals: Option<i32>,
    /// Whether Song of Rest and the feat Durable add to what hit dice heal.
    pub has_song_and_durable: bool,

    // For monsters too.
    /// Of one who has hit points.
    pub(super) above_zero: fn(&Creature) -> Status,
    /// After any hit, given its lethal damage.
    pub(super) struck: fn(&mut Creature, i32),
    /// Nonlethal damage past it is lethal.
    pub(super) most_nonlethal: fn(&Creature) -> i32,
    /// Adds its counts to its status, in brief for a row or in words.
    pub(super) counts: fn(&Creature, &mut Phrase, bool),
    /// The word for half the maximum or less, where that matters.
    pub(super) bloodied: Option<Text>,
    pub(super) temporary_points_add_up: bool,
    /// Whether the end of a raised maximum takes its points from the current ones too.
    pub(super) takes_back_raises: bool,
    pub(super) resistance_halves: bool,
    /// The highest DC of a concentration save, where there are such saves.
    pub(super) concentration: Option<i32>,
    pub(super) controls: &'static [Control],
    /// Whether the spell Aid raises the maximum.
    pub has_aid: bool,
    /// Whether another form has hit points of its own.
    pub has_forms: bool,
    /// What hit points are called, as after "five".
    pub points: Text,
}

pub(super) struct Blow {
    pub taken: i32,
    /// What is left over at 0.
    pub excess: i32,
    pub was_down: bool,
    pub is_critical: bool,
}

/// No rules at all: at 0 it is down.
const COUNTER: Way = Way {
    dead_at: |_| None,
    is_spent: |_| false,
    at_zero: |_| Status::Down,
    maximum: |one| one.stats.maximum,
    fall: |_, _| {},
    recover: |_| {},
    sleep: |_| {},
    night: Night::Nothing,
    wake: |_| {},
    heals_from_zero: false,
    short_rest_needs_a_point: false,
    hit_die_heals: None,
    has_song_and_durable: false,
    above_zero: |_| Status::Up,
    struck: |_, _| {},
    most_nonlethal: |_| 0,
    counts: |_, _, _| {},
    bloodied: None,
    temporary_points_add_up: false,
    takes_back_raises: false,
    resistance_halves: false,
    concentration: None,
    controls: &[],
    has_aid: false,
    has_forms: false,
    points: text!("хитов", "hit points"),
};

/// At 0 it is dying, until it is stable.
const MORTAL: Way = Way { at_zero: dying_or_stable, ..COUNTER };
const PATHFINDER_POINTS: Text = text!("ПЗ", "hit points");

fn dying_or_stable(one: &Creature) -> Status {
    if one.condition.is_stable { Status::Stable } else { Status::Dying }
}

/// Adds `name count`, unless the count is 0.
fn count(words: &mut Phrase, name: Text, count: i32) {
    if count > 0 {
        words.append(", ", &name);
        words.append(" ", &count);
    }
}

/// Whether it is a character who can take a short rest.
fn can_pause(one: &Creature) -> bool {
    one.is_character() && !matches!(one.status(), Status::Dying | Status::Dead)
}

impl Way {
    pub(super) fn of(rules: &RuleSet) -> &'static Way {
        match rules.wounds.way {
            WayName::Counter => &COUNTER,
            WayName::Dead => &old_school::DEAD,
            WayName::DeadOrSinks => &old_school::DEAD_OR_SINKS,
            WayName::Sinks => &old_school::SINKS,
            WayName::Third => &third::DND,
            WayName::Pathfinder1 => &third::PATHFINDER,
            WayName::Fourth => &fourth::WAY,
            WayName::Fifth2014 => &fifth::OF_2014,
            WayName::Fifth2024 => &fifth::OF_2024,
            WayName::Pathfinder2 => &pathfinder2::WAY,
        }
    }
}

impl Creature {
    /// How it dies and rests: a monster is a plain counter.
    pub fn way(&self) -> &'static Way {
        if self.is_character() { self.edition() } else { &COUNTER }
    }

    /// Its rule set's way, for what holds for monsters too.
    pub fn edition(&self) -> &'static Way {
        Way::of(self.stats.rules)
    }
}
