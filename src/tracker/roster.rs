//! Who is at the table.

use super::{Creature, LONGEST_NAME, Tracker};
use crate::monster::Known;
use crate::rules::Character;
use crate::text::{Phrase, trim};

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

    /// Adds them with ids and names of their own, and gives the ids. Too many are refused together.
    pub fn add(&mut self, newcomers: &[Creature]) -> Result<Vec<i32>, Phrase> {
        if self.creatures.len() + newcomers.len() > MOST_CREATURES {
            return Err(phrase!(
                "На столе не больше {0} существ.",
                "The table holds at most {0} creatures.",
                MOST_CREATURES
            ));
        }
        let mut ids = Vec::new();
        self.record(&mut |tracker| {
            let mut names = Phrase::default();
            for newcomer in newcomers {
                let name = tracker.free_name(&newcomer.name, newcomers.len() > 1);
                names.append(", ", &name);
                ids.push(tracker.enrol(Creature { name, ..newcomer.clone() }));
            }
            phrase!("На столе: {0}", "At the table: {0}", names)
        });
        Ok(ids)
    }

    /// Keeps a monster for next time, in place of one of that name.
    pub fn remember(&mut self, monster: &Known) {
        self.monsters.retain(|own| own.rules.id != monster.rules.id || own.id() != monster.id());
        self.monsters.insert(0, monster.clone());
    }

    fn enrol(&mut self, creature: Creature) -> i32 {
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

    /// `Goblin`, else `Goblin 2` and so on.
    fn free_name(&self, name: &str, is_numbered: bool) -> String {
        let is_free = |name: &str| self.creatures.iter().all(|creature| creature.name != name);
        if !is_numbered && is_free(name) {
            return name.to_owned();
        }
        let stem: String =
            trim(name.trim_end_matches(|c: char| c.is_ascii_digit())).chars().take(LONGEST_NAME - 4).collect();
        let mut names = (if is_numbered { 1_u32 } else { 2 }..).map(|number| format!("{stem} {number}"));
        names.find(|name| is_free(name)).unwrap_or_default()
    }

    /// One undoable action on some creatures. Each gives its line for the log, or none if it is not affected.
    pub fn act_on(&mut self, ids: &[i32], heading: &Phrase, action: &mut dyn FnMut(&mut Creature) -> Phrase) {
        self.record(&mut |tracker| {
            let (mut words, mut lines) = (heading.clone(), 0);
            for creature in tracker.creatures.iter_mut().filter(|creature| ids.contains(&creature.id)) {
                let line = action(creature);
                lines += usize::from(!line.is_empty());
                if !line.is_empty() && lines <= MOST_LINES {
                    words.append("\n", &phrase!("{0}: {1}", "{0}: {1}", creature.name, line));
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
            let mut words = phrase!("Со стола убрано: {0}", "Removed: {0}", first.name);
            if ids.len() > 1 {
                words.append(" ", &phrase!("и ещё {0}", "and {0} more", ids.len() - 1));
            }
            tracker.creatures.retain(|creature| !ids.contains(&creature.id));
            words
        });
    }

    /// A backup's creatures take the table's place, and its rolls join those that are here.
    pub fn restore(&mut self, backup: &Tracker) {
        self.record(&mut |tracker| {
            tracker.creatures.clear();
            backup.creatures.iter().for_each(|creature| _ = tracker.enrol(creature.clone()));
            for creature in &backup.unreadable {
                if !tracker.unreadable.contains(creature) {
                    tracker.unreadable.push(creature.clone());
                }
            }
            backup.rolls.iter().for_each(|roll| tracker.save_roll(roll));
            backup.monsters.iter().rev().for_each(|monster| tracker.remember(monster));
            phrase!(
                "Копия восстановлена. Существ: {0}, бросков: {1}",
                "Restored {0} {0:creature|creatures} and {1} saved {1:roll|rolls}",
                backup.creatures.len(),
                backup.rolls.len()
            )
        });
    }
}
