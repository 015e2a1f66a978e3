//! Who is at the table.

use super::{Change, Creature, Destination, LONGEST_NAME, Tracker};
use crate::monster::Known;
use crate::rules::Character;
use crate::text::{Isolated, Phrase, trim};

pub const MOST_CREATURES: usize = 500;
/// Storage is small, and a line for each of hundreds of creatures would fill it.
const MOST_LINES: usize = 20;

impl Tracker {
    pub fn creature(&self, id: i32) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }

    /// The saved characters, each with its id.
    pub fn characters(&self) -> Vec<(i32, Character)> {
        self.creatures.iter().filter_map(|creature| Some((creature.id, creature.character()?))).collect()
    }

    pub(super) fn creature_mut(&mut self, id: i32) -> Option<&mut Creature> {
        self.creatures.iter_mut().find(|creature| creature.id == id)
    }

    pub fn add(&mut self, newcomers: &[Creature]) -> Result<Vec<i32>, Phrase> {
        self.add_to(&Destination::Usual, newcomers)
    }

    /// Adds them with ids and names of their own, and gives the ids. Too many are refused together.
    pub fn add_to(&mut self, destination: &Destination, newcomers: &[Creature]) -> Result<Vec<i32>, Phrase> {
        self.check_room(newcomers.len())?;
        let mut ids = Vec::new();
        self.record(&mut |tracker| {
            let mut names = Phrase::default();
            for newcomer in newcomers {
                let has_namesakes = newcomers.iter().filter(|other| other.name == newcomer.name).count() > 1;
                let name = tracker.free_name(&newcomer.name, has_namesakes);
                let group = tracker.group_for(destination, newcomer.is_character());
                tracker.fold(group, false);
                names.append(", ", &Isolated(&name));
                ids.push(tracker.enrol(Creature { name, group, ..newcomer.clone() }));
            }
            phrase!("На столе: {0}", "At the table: {0}", names)
        });
        Ok(ids)
    }

    /// Adds an unhurt copy to the same group.
    pub fn duplicate(&mut self, id: i32) -> Result<Vec<i32>, Phrase> {
        let Some(original) = self.creature(id) else { return Ok(Vec::new()) };
        let group = self.table().group(original.group);
        let destination = group.map_or(Destination::Party, |group| Destination::Named(group.name.clone()));
        self.add_to(&destination, &[original.twin()])
    }

    pub(super) fn check_room(&self, more: usize) -> Result<(), Phrase> {
        match self.creatures.len() + more {
            ..=MOST_CREATURES => Ok(()),
            _ => Err(phrase!(
                "Во всех кампаниях вместе может быть не больше {0} существ.",
                "All campaigns together hold at most {0} creatures.",
                MOST_CREATURES
            )),
        }
    }

    /// Keeps a monster for next time, in place of one of that name.
    pub fn remember(&mut self, monster: &Known) {
        self.monsters.retain(|own| !are_namesakes(own, monster));
        self.monsters.insert(0, monster.clone());
    }

    pub(super) fn enrol(&mut self, creature: Creature) -> i32 {
        let id = self.take_id();
        self.creatures.push(Creature { id, ..creature });
        id
    }

    pub(super) fn take_id(&mut self) -> i32 {
        loop {
            self.next_id += 1;
            if self.creature(self.next_id).is_none() {
                return self.next_id;
            }
        }
    }

    /// `Goblin`, else `Goblin 2` and so on. A name that ends in a number counts on from it.
    pub(super) fn free_name(&self, name: &str, is_numbered: bool) -> String {
        let present = self.present();
        let is_free = |name: &str| present.iter().all(|creature| creature.name != name);
        if !is_numbered && is_free(name) {
            return name.to_owned();
        }
        let (stem, number) = split_number(name);
        let stem: String = stem.chars().take(LONGEST_NAME - 6).collect();
        let first = number.unwrap_or(if is_numbered { 1 } else { 2 });
        (first..).map(|number| format!("{stem} {number}")).find(|name| is_free(name)).unwrap_or_default()
    }

    /// One undoable action on some creatures. Each gives its line for the log, or none if it is not affected.
    pub fn act_on(&mut self, ids: &[i32], heading: &Phrase, action: &mut dyn FnMut(&mut Creature) -> Phrase) {
        self.record(&mut |tracker| {
            let (mut words, mut lines) = (heading.clone(), 0);
            for creature in tracker.creatures.iter_mut().filter(|creature| ids.contains(&creature.id)) {
                let line = action(creature);
                lines += usize::from(!line.is_empty());
                if !line.is_empty() && lines <= MOST_LINES {
                    words.append("\n", &phrase!("{0}: {1}", "{0}: {1}", Isolated(&creature.name), line));
                }
            }
            if lines > MOST_LINES {
                words.append("\n", &phrase!("и ещё {0}", "and {0} more", lines - MOST_LINES));
            }
            if lines > 0 { words } else { Phrase::default() }
        });
    }

    /// One undoable action. Each is the id of a saved character, and what it becomes.
    pub fn rebuild(&mut self, characters: &[(i32, Character)]) {
        let ids: Vec<i32> = characters.iter().map(|(id, _)| *id).collect();
        self.act_on(&ids, &Phrase::default(), &mut |creature| {
            let own = characters.iter().find(|(id, _)| *id == creature.id);
            own.map(|(_, character)| creature.rebuild(character)).unwrap_or_default()
        });
    }

    pub fn remove(&mut self, ids: &[i32]) {
        self.record(&mut |tracker| {
            let Some(first) = ids.iter().find_map(|id| tracker.creature(*id)) else { return Phrase::default() };
            let mut words = phrase!("Со стола убрано: {0}", "Removed: {0}", Isolated(&first.name));
            if ids.len() > 1 {
                words.append(" ", &phrase!("и ещё {0}", "and {0} more", ids.len() - 1));
            }
            tracker.creatures.retain(|creature| !ids.contains(&creature.id));
            words
        });
    }

    /// Changes what is written about a creature. Keystrokes in a row make one action.
    pub fn describe(&mut self, id: i32, change: &dyn Fn(&mut Creature)) {
        let words = phrase!("Запись изменена", "Details changed");
        let goes_on = self.journal.first().is_some_and(|last| {
            last.words == words && matches!(&last.changes[..], [Change::Replaced(_, old)] if old.id == id)
        });
        let mut action = |tracker: &mut Tracker| {
            tracker.creature_mut(id).into_iter().for_each(change);
            words.clone()
        };
        if goes_on { drop(action(self)) } else { self.record(&mut action) }
    }
}

pub(super) fn are_namesakes(one: &Known, other: &Known) -> bool {
    one.rules.id == other.rules.id && one.id() == other.id()
}

/// `Goblin 3` as `Goblin` and 3.
pub fn split_number(name: &str) -> (&str, Option<u32>) {
    let numbered = name.rsplit_once(' ').and_then(|(stem, number)| Some((trim(stem), number.parse::<u16>().ok()?)));
    numbered.map_or((name, None), |(stem, number)| (stem, Some(number.into())))
}
