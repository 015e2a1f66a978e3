//! What a rule set says about wounds and rest.

use crate::text::Text;

#[derive(Debug)]
pub struct Wounds {
    /// Its thresholds and its rest, in a sentence or two.
    pub about: Text,
    pub at_zero: AtZero,
    pub night: Night,
    /// The highest DC of a concentration save, where there are such saves.
    pub concentration: Option<i32>,
    /// Whether the spell Aid raises the maximum.
    pub has_aid: bool,
    /// The least that a hit die heals, where they are spent on a short rest.
    pub hit_die_heals: Option<i32>,
    pub short_rest_needs_a_point: bool,
    /// Whether Song of Rest and the feat Durable add to what hit dice heal.
    pub has_song_and_durable: bool,
    /// Whether the fourth level of exhaustion halves the maximum.
    pub exhaustion_halves: bool,
}

/// What becomes of a character who runs out of hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtZero {
    /// We have no rule: it is simply down.
    Down,
    Dead,
    /// Dead, unless the table lets it sink as in [`AtZero::Sinks`].
    DeadOrSinks,
    /// Dying, and dead at −10.
    Sinks,
    /// Disabled at 0 and dying below; dead at −10, or at minus its Constitution score.
    Disabled {
        to_score: bool,
    },
    /// Three successes against three failures.
    DeathSaves,
    /// Dying; dead at minus its bloodied value, or after three failed saves.
    ThreeFailures,
    /// A dying value that kills at 4.
    DyingValue,
}

/// What a night's rest heals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Night {
    Nothing,
    /// A roll of a die with these sides.
    Die(i32),
    PerLevel,
    /// The Constitution modifier for each level, and at least 1.
    ModifierPerLevel,
    AllAndHalfTheDice,
    /// Hit dice or surges too, and a reduced maximum.
    Everything,
}

impl Wounds {
    pub const COUNTER: Wounds = Wounds {
        about: text!(
            "Это простой счётчик: на нуле существо выбывает, а правил для смерти и отдыха здесь нет.",
            "This is a plain counter: at 0 the creature is down, and there are no rules for death or rest."
        ),
        at_zero: AtZero::Down,
        night: Night::Nothing,
        concentration: None,
        has_aid: false,
        hit_die_heals: None,
        short_rest_needs_a_point: false,
        has_song_and_durable: false,
        exhaustion_halves: false,
    };

    pub(super) const fn new(about: Text, at_zero: AtZero, night: Night) -> Wounds {
        Wounds { about, at_zero, night, ..Wounds::COUNTER }
    }
}
