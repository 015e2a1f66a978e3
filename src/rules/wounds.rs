//! What a rule set says about wounds and rest.

use crate::text::Text;

#[derive(Debug)]
pub struct Wounds {
    /// Its thresholds and its rest, in a sentence or two.
    pub about: Text,
    pub way: WayName,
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
}

/// Names a way of dying and resting. Each is written out in `tracker/ways`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayName {
    /// We have no rule: at 0 it is simply down.
    Counter,
    Dead,
    /// Dead, unless the table lets it sink as in [`WayName::Sinks`].
    DeadOrSinks,
    /// Dying at 0, and dead at −10.
    Sinks,
    Third,
    Pathfinder1,
    Fourth,
    Fifth2014,
    Fifth2024,
    Pathfinder2,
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
            "Это простой счётчик: на нуле существо выбывает, а правил смерти и отдыха здесь нет.",
            "This is a plain counter: at 0 the creature is down, and there are no rules for death or rest."
        ),
        way: WayName::Counter,
        night: Night::Nothing,
        concentration: None,
        has_aid: false,
        hit_die_heals: None,
        short_rest_needs_a_point: false,
        has_song_and_durable: false,
    };

    pub(super) const fn new(about: Text, way: WayName, night: Night) -> Wounds {
        Wounds { about, way, night, ..Wounds::COUNTER }
    }
}
