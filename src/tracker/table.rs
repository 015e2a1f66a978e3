//! Tables and their groups. Every creature is in one group, and a table's party is the group with the table's own id.

use super::{Creature, Fight, Tracker};
use crate::text::{Isolated, Phrase, same_id};

pub const MOST_TABLES: usize = 30;

/// One campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Below 0, as is a group's, so it is never a creature's.
    pub id: i32,
    pub name: String,
    /// Of monsters. None is empty.
    pub groups: Vec<Group>,
    /// While there is a turn order.
    pub fight: Option<Fight>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub id: i32,
    pub name: String,
    /// Prepared, and not in the fight.
    pub is_waiting: bool,
    pub is_folded: bool,
}

/// Where creatures go.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// Characters to the party, and monsters to the last group in the fight.
    Usual,
    Party,
    /// The group of this name, which is made if there is none.
    Named(String),
}

impl Default for Table {
    fn default() -> Table {
        Table { id: -1, name: String::new(), groups: Vec::new(), fight: None }
    }
}

impl Table {
    pub fn title(&self) -> Phrase {
        if self.name.is_empty() {
            phrase!("Первая кампания", "The first campaign")
        } else {
            Phrase::of(&self.name)
        }
    }

    pub fn group(&self, id: i32) -> Option<&Group> {
        self.groups.iter().find(|group| group.id == id)
    }

    pub fn seats(&self, creature: &Creature) -> bool {
        creature.group == self.id || self.group(creature.group).is_some()
    }

    pub fn fields(&self, creature: &Creature) -> bool {
        creature.group == self.id || self.group(creature.group).is_some_and(|group| !group.is_waiting)
    }
}

impl Group {
    pub fn title(&self) -> Phrase {
        if self.name.is_empty() { phrase!("Противники", "Enemies") } else { Phrase::of(&self.name) }
    }
}

impl Tracker {
    /// The one on show.
    pub fn table(&self) -> &Table {
        &self.tables[self.table_at()]
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        let at = self.table_at();
        &mut self.tables[at]
    }

    fn table_at(&self) -> usize {
        self.tables.iter().position(|table| table.id == self.current).unwrap_or(0)
    }

    /// Those at the table on show.
    pub fn present(&self) -> Vec<&Creature> {
        let table = self.table();
        self.creatures.iter().filter(|creature| table.seats(creature)).collect()
    }

    pub fn members(&self, group: i32) -> Vec<i32> {
        self.creatures.iter().filter(|creature| creature.group == group).map(|creature| creature.id).collect()
    }

    pub fn fallen(&self, group: i32) -> Vec<i32> {
        self.creatures.iter().filter(|one| one.group == group && one.has_fallen()).map(|one| one.id).collect()
    }

    pub fn show_table(&mut self, id: i32) {
        self.current = id;
        self.settle();
    }

    pub fn add_table(&mut self, name: &str) -> Result<(), Phrase> {
        self.check_room_for_tables(1)?;
        self.record(&mut |tracker| {
            tracker.current = tracker.open_table(name);
            phrase!("Новая кампания: {0}", "A new campaign: {0}", Isolated(name))
        });
        Ok(())
    }

    pub(super) fn check_room_for_tables(&self, more: usize) -> Result<(), Phrase> {
        match self.tables.len() + more {
            ..=MOST_TABLES => Ok(()),
            _ => Err(phrase!("Кампаний может быть не больше {0}.", "There can be at most {0} campaigns.", MOST_TABLES)),
        }
    }

    pub(super) fn open_table(&mut self, name: &str) -> i32 {
        let id = self.free_place_id();
        self.tables.push(Table { id, name: name.to_owned(), ..Table::default() });
        id
    }

    /// For a table or a group.
    fn free_place_id(&self) -> i32 {
        let mut id = -self.next_id - 1;
        while self.tables.iter().any(|table| table.id == id || table.group(id).is_some()) {
            id -= 1;
        }
        id
    }

    pub fn rename_table(&mut self, name: &str) {
        self.record(&mut |tracker| {
            name.clone_into(&mut tracker.table_mut().name);
            phrase!("Кампания переименована: {0}", "The campaign is now {0}", Isolated(name))
        });
    }

    /// With all who are at it.
    pub fn remove_table(&mut self) {
        self.record(&mut |tracker| {
            let table = tracker.tables.remove(tracker.table_at());
            tracker.creatures.retain(|creature| !table.seats(creature));
            phrase!("Кампания удалена: {0}", "The campaign is removed: {0}", table.title())
        });
    }

    /// It is no action, and is not undone.
    pub fn fold(&mut self, id: i32, is_folded: bool) {
        self.table_mut().groups.iter_mut().filter(|group| group.id == id).for_each(|group| group.is_folded = is_folded);
    }

    pub fn set_waiting(&mut self, id: i32, is_waiting: bool) {
        self.record(&mut |tracker| {
            let Some(group) = tracker.table_mut().groups.iter_mut().find(|group| group.id == id) else {
                return Phrase::default();
            };
            (group.is_waiting, group.is_folded) = (is_waiting, is_waiting);
            let template = match is_waiting {
                true => template!("{0}: вне боя", "{0}: out of the fight"),
                false => template!("{0}: в бою", "{0}: in the fight"),
            };
            template.fill(&[&group.title()])
        });
    }

    pub fn regroup(&mut self, ids: &[i32], destination: &Destination) {
        self.record(&mut |tracker| {
            // They leave first, or their new group would wait for their own fight to end.
            let party = tracker.table().id;
            tracker.creatures.iter_mut().filter(|one| ids.contains(&one.id)).for_each(|one| one.group = party);
            for at in 0..tracker.creatures.len() {
                if ids.contains(&tracker.creatures[at].id) {
                    tracker.creatures[at].group = tracker.group_for(destination, tracker.creatures[at].is_character());
                }
            }
            phrase!("Переведено в другую группу: {0}", "Moved to another group: {0}", ids.len())
        });
    }

    pub(super) fn group_for(&mut self, destination: &Destination, is_character: bool) -> i32 {
        let table = self.table();
        let name = match destination {
            Destination::Party => return table.id,
            Destination::Usual if is_character => return table.id,
            Destination::Usual => match table.groups.iter().rfind(|group| !group.is_waiting) {
                Some(group) => return group.id,
                None => "",
            },
            Destination::Named(name) => name,
        };
        if let Some(group) = table.groups.iter().find(|group| same_id(&group.name, name)) {
            return group.id;
        }
        // While another group is fighting, a new one is being prepared.
        let is_waiting =
            self.creatures.iter().any(|one| one.group != table.id && table.fields(one) && !one.has_fallen());
        let id = self.free_place_id();
        self.table_mut().groups.push(Group { id, name: name.to_owned(), is_waiting, is_folded: false });
        id
    }

    /// Seats whoever is in no group, as in format 1, and drops empty groups.
    pub fn settle(&mut self) {
        if self.tables.is_empty() {
            self.tables.push(Table::default());
        }
        self.current = self.table().id;
        for at in 0..self.creatures.len() {
            if !self.tables.iter().any(|table| table.seats(&self.creatures[at])) {
                self.creatures[at].group = self.group_for(&Destination::Usual, self.creatures[at].is_character());
            }
        }
        for table in &mut self.tables {
            table.groups.retain(|group| self.creatures.iter().any(|creature| creature.group == group.id));
        }
    }
}
