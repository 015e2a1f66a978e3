//! Which way of dying and resting a rule set has.

use crate::text::Text;

#[derive(Debug)]
pub struct Wounds {
    /// Its thresholds and its rest, in a sentence or two.
    pub about: Text,
    pub way: WayName,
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

impl Wounds {
    pub(super) const COUNTER: Wounds = Wounds {
        about: text!(
            "Это простой счётчик: на нуле существо выбывает, а правил смерти и отдыха здесь нет.",
            "This is a plain counter: at 0 the creature is down, and there are no rules for death or rest."
        ),
        way: WayName::Counter,
    };

    pub(super) const fn new(about: Text, way: WayName) -> Wounds {
        Wounds { about, way }
    }
}
