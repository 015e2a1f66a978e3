//! Who joins a campaign, and who leaves it.

use std::collections::HashSet;

use super::*;
use crate::dice::Roller;
use crate::text::{same_id, trim};

/// In one campaign.
pub const MOST_CREATURES: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    /// It is given an id and a group here, and a number if its name is taken.
    pub creature: Creature,
    pub to: Destination,
    /// The one whom it is a newer copy of. That one's id, note and place stay.
    pub replaces: Option<CreatureId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// Characters to the party, and monsters to the last group in the fight.
    Usual,
    Party,
    /// The group of this name. If there is none it is made, and waits while another is fighting.
    Named(String),
    /// Likewise, but a new one always waits.
    Waiting(String),
}

impl Arrival {
    pub fn new(creature: Creature, to: Destination) -> Arrival {
        Arrival { creature, to, replaces: None }
    }
}

impl Campaign {
    /// The character whom a newcomer may be a newer copy of.
    pub fn namesake(&self, newcomer: &Creature) -> Option<&Creature> {
        self.character_named(&newcomer.name).filter(|_| newcomer.is_character())
    }

    pub fn character_named(&self, name: &str) -> Option<&Creature> {
        self.characters().find(|one| same_id(&one.name, name))
    }

    pub fn characters(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().filter(|one| one.is_character())
    }

    /// Where it stands, for another campaign to put it likewise.
    pub fn whereabouts(&self, creature: &Creature) -> Destination {
        match self.group_of(creature) {
            None => Destination::Party,
            Some(Group { name, is_waiting: true, .. }) => Destination::Waiting(name.clone()),
            Some(Group { name, .. }) => Destination::Named(name.clone()),
        }
    }

    /// The action that brings all of this campaign into another.
    pub fn as_arrivals(&self) -> Action {
        let arrivals = self.creatures.iter().map(|one| Arrival::new(one.clone(), self.whereabouts(one))).collect();
        Action::Add { arrivals, turn: self.turn_among(&self.creatures.iter().collect::<Vec<_>>()) }
    }

    pub(super) fn add(
        &mut self,
        arrivals: &[Arrival],
        turn: Option<Turn>,
        dice: &mut dyn Roller,
    ) -> Result<Vec<Event>, Refusal> {
        // A second copy of one creature is added, or it would wipe out the first.
        let mut replaced = HashSet::new();
        let old =
            |arrival: &Arrival| arrival.replaces.filter(|id| self.creature(*id).is_some() && replaced.insert(*id));
        let olds: Vec<Option<CreatureId>> = arrivals.iter().map(old).collect();
        if self.creatures.len() + arrivals.len() - replaced.len() > MOST_CREATURES {
            return Err(Refusal::TooManyCreatures);
        }
        // Their ids are rolled before any group's, so they are the same whichever groups are here.
        let mut ids: Vec<CreatureId> = Vec::new();
        for old in &olds {
            let is_taken = |id| self.creature(id).is_some() || ids.contains(&id);
            ids.push(old.unwrap_or_else(|| CreatureId::fresh(dice, is_taken)));
        }
        let new_groups_wait = self.has_enemies_standing();
        let mut names: HashSet<String> = self.creatures.iter().map(|one| one.name.clone()).collect();
        let (mut joined, mut updated) = (Vec::new(), Vec::new());
        let here: HashSet<CreatureId> = self.creatures.iter().map(|one| one.id).collect();
        let new_id = |old| {
            let arriving = arrivals.iter().position(|arrival| arrival.creature.id == old);
            arriving.map(|at| ids[at]).or(here.get(&old).copied())
        };
        for (Arrival { creature, to, .. }, &id) in arrivals.iter().zip(&ids) {
            let mut creature = creature.clone();
            creature.rename_anchors(new_id);
            if let Some(old) = self.creature_mut(id) {
                *old =
                    Creature { id, note: old.note.clone(), place: old.place, unknown: old.unknown.clone(), ..creature };
                updated.push(Who::of(old));
                continue;
            }
            let is_one_of_several = arrivals.iter().filter(|other| other.creature.name == creature.name).count() > 1;
            let name = take_name(&mut names, &creature.name, is_one_of_several && !creature.is_character());
            let place =
                Place { group: self.group_for(to, creature.is_character(), new_groups_wait, dice), ..creature.place };
            let mut newcomer = Creature { id, name: name.clone(), place, ..creature };
            if self.fight.is_some() {
                newcomer.place = self.place_in_fight(&newcomer);
            }
            self.creatures.push(newcomer);
            joined.push(Who { id, name });
        }
        self.fight = self.fight.or_else(|| turn?.in_fight_of(&ids));
        let events = [
            (!joined.is_empty()).then_some(Event::Joined(joined)),
            (!updated.is_empty()).then_some(Event::Updated(updated)),
        ];
        Ok(events.into_iter().flatten().collect())
    }

    pub(super) fn duplicate(&mut self, id: CreatureId, dice: &mut dyn Roller) -> Result<Vec<Event>, Refusal> {
        let original = self.creature(id).ok_or(Refusal::Gone)?;
        self.add(&[Arrival::new(original.twin(), self.whereabouts(original))], None, dice)
    }

    pub(super) fn remove(&mut self, ids: &[CreatureId]) -> Result<Vec<Event>, Refusal> {
        let first = ids.iter().find_map(|id| self.creature(*id)).map(Who::of).ok_or(Refusal::Gone)?;
        let before = self.creatures.len();
        self.creatures.retain(|creature| !ids.contains(&creature.id));
        Ok(vec![Event::Removed { first, count: before - self.creatures.len() }])
    }
}

/// `Goblin`, else `Goblin 2` and so on. A name that ends in a number counts on from it.
fn take_name(taken: &mut HashSet<String>, name: &str, is_numbered: bool) -> String {
    let (stem, number) = split_number(name);
    let stem: String = stem.chars().take(LONGEST_NAME - 6).collect();
    let numbered = (number.unwrap_or(if is_numbered { 1 } else { 2 })..).map(|number| format!("{stem} {number}"));
    let plain = (!is_numbered).then(|| name.to_owned());
    plain.into_iter().chain(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default()
}

/// `Goblin 3` as `Goblin` and 3.
pub fn split_number(name: &str) -> (&str, Option<u32>) {
    let numbered = name.rsplit_once(' ').and_then(|(stem, number)| Some((trim(stem), number.parse::<u16>().ok()?)));
    numbered.map_or((name, None), |(stem, number)| (stem, Some(number.into())))
}
