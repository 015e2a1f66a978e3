//! A creature is made of parts with one job each. Whatever changes one answers with the [`Step`]s of that change.

mod charge;
mod check;
mod deed;
mod due;
mod heal;
mod hit;
mod lasting;
mod nature;
mod pools;
mod regeneration;
mod remedy;
mod rest;
mod risk;

pub use charge::Charge;
pub use due::{Answer, Due, FLAT_CHECK};
pub use hit::{Hit, HitOptions};
pub use nature::{Build, Figures, Nature};
pub use pools::{Health, Pools, Reserve, SURGE};
pub use remedy::{MOST_REMEDIES, MOST_USES, Refill, Remedy, RemedyName, Uses};
pub use rest::RestBar;
pub use risk::Risk;

use serde::{Deserialize, Serialize};

use super::{CreatureId, Dying, Effect, Fate, GroupId, Status, Step, Unknown};
use crate::monster::Profile;
use crate::rules::{Character, RuleSet};
use crate::sparse::is_default;

pub const LONGEST_NAME: usize = 60;
pub const LONGEST_NOTE: usize = 120;
/// Above any maximum that a monster and its effects can reach.
pub const MOST_POINTS: i32 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub id: CreatureId,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    pub nature: Nature,
    #[serde(default, skip_serializing_if = "is_default")]
    pub profile: Profile,
    pub pools: Pools,
    pub dying: Dying,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Fate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dues: Vec<Due>,
    /// Those that its player has added.
    #[serde(default, skip_serializing_if = "is_default")]
    pub remedies: Vec<Remedy>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

/// Where it stands in its campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// `None` for the party.
    #[serde(skip_serializing_if = "is_default")]
    pub group: Option<GroupId>,
    #[serde(skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
    /// Its place among those with the same initiative.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: i32,
    /// From the players' view.
    #[serde(rename = "hidden", skip_serializing_if = "is_default")]
    pub is_hidden: bool,
}

impl Creature {
    /// Unhurt. It gets its id when it joins a campaign.
    pub fn new(name: &str, nature: Nature, profile: Profile) -> Creature {
        Creature {
            id: CreatureId::default(),
            name: name.to_owned(),
            note: String::new(),
            profile,
            pools: Pools { hp: nature.maximum(), ..Pools::default() },
            dying: Dying::under(nature.rules()),
            fate: Fate::Open,
            place: Place::default(),
            effects: Vec::new(),
            dues: Vec::new(),
            remedies: Vec::new(),
            unknown: Unknown::new(),
            nature,
        }
    }

    /// One for each figure of hit points.
    pub fn monsters(name: &str, rules: &'static RuleSet, profile: &Profile, points: &[i32]) -> Vec<Creature> {
        points.iter().map(|points| Creature::new(name, Nature::monster(rules, *points), profile.clone())).collect()
    }

    pub fn of_character(character: &Character) -> Creature {
        Creature::new(&character.name, Nature::of_character(character), Profile::default())
    }

    /// The same number, which dies and rests as a character does.
    pub fn into_character(mut self) -> Creature {
        if let Nature::Figures(figures) = &mut self.nature {
            figures.is_character = true;
        }
        self
    }

    /// Another like it, unhurt.
    pub fn twin(&self) -> Creature {
        Creature::new(&self.name, self.nature.clone(), self.profile.clone())
    }

    /// Whether they are monsters of one kind, whatever their wounds.
    pub fn is_like(&self, other: &Creature) -> bool {
        let [own, others] = [self, other].map(|one| (super::split_number(&one.name).0, one.rules(), &one.profile));
        own == others && !self.is_character() && !other.is_character()
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.nature.rules()
    }

    /// Whether it dies and rests as a character does, though it may be just a number.
    pub fn is_character(&self) -> bool {
        matches!(self.nature, Nature::Character(_) | Nature::Figures(Figures { is_character: true, .. }))
    }

    pub fn is_lair(&self) -> bool {
        matches!(self.nature, Nature::Lair(_))
    }

    pub fn build(&self) -> Option<&Build> {
        if let Nature::Character(build) = &self.nature { Some(build) } else { None }
    }

    pub fn character(&self) -> Option<Character> {
        Some(Character { name: self.name.clone(), ..self.build()?.character.clone() })
    }

    /// Its conditions lower it first, and then its effects are added.
    pub fn maximum(&self) -> i32 {
        (self.maximum_under_conditions() + self.effects.iter().map(Effect::change_of_maximum).sum::<i32>()).max(0)
    }

    /// Gives the effects that go by someone the new id of that one.
    pub fn rename_anchors(&mut self, new_id: impl Fn(CreatureId) -> Option<CreatureId>) {
        let in_dues = self
            .dues
            .iter_mut()
            .filter_map(|due| if let Due::Tick(own) | Due::Ending(own) = due { Some(own) } else { None });
        for effect in self.effects.iter_mut().chain(in_dues) {
            effect.end = effect.end.renamed(&new_id);
        }
    }

    /// Becomes a changed character, and keeps its wounds, its spent dice and, unless it is given one, its name.
    pub(super) fn rebuild(&mut self, character: &Character) -> Vec<Step> {
        let (nature, old_maximum) = (Nature::of_character(character), self.maximum());
        let step = match nature.level() - self.nature.level() {
            1 => Step::Levelled(Box::new(character.clone())),
            _ => Step::Saved(Box::new(character.clone())),
        };
        if !character.name.is_empty() {
            self.name.clone_from(&character.name);
        }
        self.take_nature(nature);
        self.maximum_changed(old_maximum, vec![step])
    }

    /// It lacks as many hit points as before, and the dead stay dead.
    pub fn take_nature(&mut self, nature: Nature) {
        let (old_maximum, was_dead, was_character) =
            (self.maximum(), self.status() == Status::Dead, self.is_character());
        let rules_differ = nature.rules() != self.rules();
        self.nature = nature;
        self.limit_spent();
        if rules_differ || was_character != self.is_character() {
            self.start_other_rules();
        }
        if self.pools.hp > 0 {
            self.pools.hp = (self.pools.hp + self.maximum() - old_maximum).max(1).min(self.maximum());
        }
        if was_dead && self.status() != Status::Dead {
            self.fate = Fate::Slain;
        }
    }

    /// The counts of one way of dying mean something else in another, so only the points come along.
    fn start_other_rules(&mut self) {
        (self.dying, self.fate, self.pools.nonlethal) = (Dying::under(self.rules()), Fate::Open, 0);
        self.end_all(Effect::needs_consciousness);
        self.set_hit_points(self.pools.hp.max(0));
    }

    /// Brings the hit points under a maximum that may have changed, and ends the steps with the outcome.
    pub(super) fn maximum_changed(&mut self, from: i32, mut steps: Vec<Step>) -> Vec<Step> {
        let to = self.maximum();
        self.pools.hp = self.pools.hp.min(to);
        steps.extend((from != to).then_some(Step::Maximum { from, to }));
        self.with_state(steps)
    }
}
