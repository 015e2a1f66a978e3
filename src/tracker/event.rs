//! What has happened, as data.

use serde::{Deserialize, Serialize};

use super::{Counter, Creature, CreatureId, Detail, Due, Effect, Purpose, Remedy, RemedyName, Ruling, State};
use crate::damage::{Defences, Met, Part, Stance};
use crate::rules::{Character, RuleSet};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// `formula` is there if it had dice.
    Amount {
        purpose: Purpose,
        formula: Option<String>,
        parts: Vec<Part>,
    },
    /// `by` is the first of so many who attacked together.
    Attack {
        by: Who,
        count: usize,
        target: Who,
    },
    To(Who, Vec<Step>),
    /// So many more were affected than the journal lists.
    AndMore(usize),
    Joined(Vec<Who>),
    /// Those who were replaced by newer copies of themselves.
    Updated(Vec<Who>),
    Removed {
        first: Who,
        count: usize,
    },
    Regrouped {
        count: usize,
    },
    Waiting {
        group: String,
        is_waiting: bool,
    },
    GroupRenamed(String),
    GroupReset(String),
    Round(i32),
    /// The two sides' initiative.
    Sides {
        party: i32,
        enemies: i32,
    },
    Reordered,
    Turn {
        round: i32,
        who: Who,
    },
    Shifted {
        who: Who,
        place: usize,
    },
    FightEnded {
        rounds: i32,
    },
    /// The sides of the Song of Rest's die.
    SongChosen(Option<i32>),
    ShortRestEnded,
    LongRest,
    Founded(String),
    Renamed(String),
    EditionChosen(&'static RuleSet),
    MassiveDamage(bool),
    /// All that the saved formats before the third kept of an action.
    Sentence(Phrase),
}

impl Event {
    /// Turns come and go too often for the log.
    pub(super) fn is_logged(&self) -> bool {
        !matches!(self, Event::Turn { .. })
    }
}

/// A creature, by the name that it had then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Who {
    pub id: CreatureId,
    pub name: String,
}

impl Who {
    pub(super) fn of(creature: &Creature) -> Who {
        Who { id: creature.id, name: creature.name.clone() }
    }
}

/// A part of what happened to one creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Step {
    /// If anything changed any part on its way.
    Met(Vec<Met>),
    Absorbed {
        by: Pool,
        from: i32,
        to: i32,
    },
    Nonlethal {
        from: i32,
        to: i32,
    },
    /// `to` is not the difference where hit points stop at 0.
    Lost {
        from: i32,
        points: i32,
        to: i32,
    },
    /// `to` is not the sum where the maximum stops it.
    Regained {
        from: i32,
        points: i32,
        to: i32,
    },
    FormRegained {
        from: i32,
        points: i32,
        to: i32,
    },
    Temporary {
        had: i32,
        granted: i32,
        now: i32,
    },
    TemporaryDropped(i32),
    Maximum {
        from: i32,
        to: i32,
    },
    /// A power was used on it. `total` is that of the roll to hit.
    Struck {
        name: Phrase,
        total: Option<i32>,
        ruling: Ruling,
        parts: Vec<Part>,
    },
    Left {
        name: Phrase,
        left: i32,
    },
    Recharge {
        name: Phrase,
        face: i32,
        is_back: bool,
    },
    Called(Due),
    /// A d20 that the app has rolled for what was due.
    Check {
        face: i32,
        bonus: i32,
        #[serde(rename = "dc")]
        difficulty_class: i32,
    },
    Answered(Due, bool),
    /// How it is afterwards.
    State(State),

    Began(Effect),
    Ended(Effect),
    Counted(Counter, i32),
    Described(Detail),
    MarkedAsCharacter(bool),
    Hidden(bool),
    Defences(Stance, Defences),
    PowersChanged,
    DiesAt(i32),
    Levelled(Box<Character>),
    Saved(Box<Character>),

    DeathSave {
        face: i32,
    },
    RecoveryCheck {
        face: i32,
        #[serde(rename = "dc")]
        difficulty_class: i32,
    },
    OneInTen {
        face: i32,
    },
    ConstitutionCheck {
        face: i32,
        bonus: i32,
    },
    FortitudeSave,
    Revived {
        maximum: i32,
    },

    HitDie {
        sides: i32,
        face: i32,
        modifier: i32,
    },
    Durable {
        least: i32,
    },
    Periapt,
    Song {
        face: i32,
    },
    Surge,
    DiceBack(i32),
    SurgesBack(i32),
    Remedy {
        name: RemedyName,
        formula: String,
        points: i32,
    },
    RemedyKept(Remedy),
    RemedyDropped(RemedyName),
    Refilled(RemedyName),
    BreathCaught,
    WoundsTreated,
    TenMinutes {
        is_still_wounded: bool,
    },

    /// These say why nothing happened.
    AlreadyDead,
    NoHitPoints,
    TooManyRemedies,
    TooManyEffects,
    TooHurt,
}

/// Points that are lost before hit points are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Pool {
    Temporary,
    Form,
}
