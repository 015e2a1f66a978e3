//! An effect is a name, an end, and perhaps a consequence for hit points.

mod name;

pub use name::{EffectName, Usual};

use serde::{Deserialize, Serialize};

use super::{CreatureId, LONGEST_NAME, MOST_POINTS};
use crate::damage::{Defence, Defences, MOST_AMOUNT, Scope};
use crate::dice::Formula;
use crate::sparse::is_default;

pub const MOST_EFFECTS: usize = 30;
pub const MOST_ROUNDS: i32 = 999;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    pub name: EffectName,
    #[serde(default, skip_serializing_if = "is_default")]
    pub end: End,
    #[serde(default, rename = "does", skip_serializing_if = "is_default")]
    pub consequence: Option<Consequence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum End {
    #[default]
    Never,
    /// Once that edge of someone's turn has come `left` more times. With nobody in the fight to go by, a new round
    /// counts instead. What is counted in turns also ends with the fight.
    Turns {
        of: Option<CreatureId>,
        edge: Edge,
        left: i32,
    },
    /// Each is tried at the end of its bearer's turn.
    Save,
    FlatCheck,
    Fight,
    ShortRest,
    LongRest,
    Concentration(CreatureId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edge {
    Start,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Consequence {
    Resistance(Defences),
    /// A rise or a drain.
    Maximum(i32),
    /// Another form, whose hit points are lost first.
    Form {
        left: i32,
        maximum: i32,
    },
    /// One whose hit points are the temporary ones, and which ends with them.
    TemporaryForm,
    /// These two are formulas, for each of its bearer's turns.
    Damage(String),
    Healing(String),
    /// As its bearer's profile has it.
    Regeneration,
}

impl Effect {
    pub const CONCENTRATION: Effect = Effect::usual(Usual::Concentration, End::LongRest, None);
    pub const PERIAPT: Effect = Effect::usual(Usual::Periapt, End::Never, None);
    pub const DURABLE: Effect = Effect::usual(Usual::Durable, End::Never, None);
    pub const REGENERATION: Effect = Effect::usual(Usual::Regeneration, End::Never, Some(Consequence::Regeneration));

    pub const fn usual(name: Usual, end: End, consequence: Option<Consequence>) -> Effect {
        Effect { name: EffectName::Usual(name), end, consequence }
    }

    pub const fn aid(slot: i32) -> Effect {
        Effect::usual(Usual::Aid, End::LongRest, Some(Consequence::Maximum(5 * (slot - 1))))
    }

    pub const fn form(points: i32) -> Effect {
        Effect::usual(Usual::Form, End::LongRest, Some(Consequence::Form { left: points, maximum: points }))
    }

    pub fn rage() -> Effect {
        Effect::resisting(Usual::Rage, Scope::Physical)
    }

    /// Half of every hit.
    pub fn resistance() -> Effect {
        Effect::resisting(Usual::Resistance, Scope::All)
    }

    fn resisting(name: Usual, scope: Scope) -> Effect {
        Effect::usual(name, End::Fight, Some(Consequence::Resistance(Defences(vec![Defence::against(scope)]))))
    }

    /// By whatever name the player gives it.
    pub fn of_maximum(name: &str, points: i32) -> Effect {
        let name = if name.is_empty() { EffectName::Usual(Usual::Maximum) } else { EffectName::Own(name.to_owned()) };
        Effect { name, end: End::Never, consequence: Some(Consequence::Maximum(points)) }
    }

    pub fn is(&self, name: Usual) -> bool {
        self.name == EffectName::Usual(name)
    }

    pub fn change_of_maximum(&self) -> i32 {
        if let Some(Consequence::Maximum(points)) = self.consequence { points } else { 0 }
    }

    /// Whether it ends at 0 hit points.
    pub(super) fn needs_consciousness(&self) -> bool {
        [Usual::Concentration, Usual::Form, Usual::Rage, Usual::Resistance].into_iter().any(|name| self.is(name))
    }

    /// Changes of the maximum add up, but for Aid.
    pub(super) fn adds_up(&self) -> bool {
        self.change_of_maximum() != 0 && !self.is(Usual::Aid)
    }

    /// One takes the place of another of its name, unless each has its own damage or its own change of the maximum.
    pub(super) fn is_same_as(&self, other: &Effect) -> bool {
        let has_own_figure = self.adds_up() || matches!(self.consequence, Some(Consequence::Damage(_)));
        self.name == other.name && (!has_own_figure || self.consequence == other.consequence)
    }

    /// The edge of its bearer's turn at which it deals or heals. Persistent damage comes just before its flat check.
    pub(super) fn ticks_at(&self) -> Option<Edge> {
        let ticks = matches!(
            self.consequence,
            Some(Consequence::Damage(_) | Consequence::Healing(_) | Consequence::Regeneration)
        );
        ticks.then_some(if self.end == End::FlatCheck { Edge::End } else { Edge::Start })
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_named = match &self.name {
            EffectName::Usual(_) => true,
            EffectName::Own(name) => (1..=LONGEST_NAME).contains(&name.chars().count()),
        };
        let has_end = !matches!(self.end, End::Turns { left, .. } if !(1..=MOST_ROUNDS).contains(&left));
        let can_work = match &self.consequence {
            Some(Consequence::Maximum(points)) => points.abs() <= MOST_AMOUNT,
            Some(Consequence::Form { left, maximum }) => (1..=*maximum).contains(left) && *maximum <= MOST_POINTS,
            Some(Consequence::Damage(formula) | Consequence::Healing(formula)) => Formula::read(formula).is_ok(),
            _ => true,
        };
        is_named && has_end && can_work
    }
}

impl End {
    /// For when creatures get other ids, as in a link. Concentration by someone who is left behind is ended by hand.
    pub fn renamed(self, new_id: impl Fn(CreatureId) -> Option<CreatureId>) -> End {
        match self {
            End::Turns { of, edge, left } => End::Turns { of: of.and_then(new_id), edge, left },
            End::Concentration(of) => new_id(of).map_or(End::Never, End::Concentration),
            other => other,
        }
    }

    /// Whether it is over once `time` has passed, which is a fight or one of the rests.
    pub(super) fn comes_by(self, time: End) -> bool {
        match self {
            End::Turns { .. } | End::Fight => true,
            End::Save | End::FlatCheck | End::ShortRest => time != End::Fight,
            End::LongRest => time == End::LongRest,
            End::Never | End::Concentration(_) => false,
        }
    }
}
