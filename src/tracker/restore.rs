//! Taking in a backup.

use super::roster::are_namesakes;
use super::{Creature, Destination, Group, Table, Tracker};
use crate::text::Phrase;

impl Tracker {
    /// Its tables take the place of ours, or join them; one with the name of ours joins that. Its rolls and monsters
    /// always join ours.
    pub fn restore(&mut self, backup: &Tracker, is_added: bool) -> Result<(), Phrase> {
        if is_added {
            self.check_room(backup.creatures.len())?;
            let is_new = |table: &&Table| self.tables.iter().all(|own| own.name != table.name);
            self.check_room_for_tables(backup.tables.iter().filter(is_new).count())?;
        }
        self.record(&mut |tracker| {
            if !is_added {
                tracker.creatures.clear();
                tracker.tables.clear();
            }
            let (own, mut shown) = (tracker.tables.len(), tracker.current);
            for table in &backup.tables {
                let namesake = tracker.tables[..own].iter().find(|own| own.name == table.name).map(|own| own.id);
                tracker.current = namesake.unwrap_or_else(|| tracker.open_table(&table.name));
                tracker.seat_copy_of(table, backup);
                shown = if table.id == backup.current { tracker.current } else { shown };
            }
            tracker.current = shown;
            for creature in &backup.unreadable {
                if !tracker.unreadable.contains(creature) {
                    tracker.unreadable.push(creature.clone());
                }
            }
            backup.rolls.iter().for_each(|roll| tracker.save_roll(roll));
            // Undo could not bring back a monster of ours, so none is replaced.
            for monster in &backup.monsters {
                if !tracker.monsters.iter().any(|own| are_namesakes(own, monster)) {
                    tracker.monsters.push(monster.clone());
                }
            }
            phrase!(
                "Копия восстановлена. Существ: {0}, бросков: {1}",
                "Restored {0} {0:creature|creatures} and {1} saved {1:roll|rolls}",
                backup.creatures.len(),
                backup.rolls.len()
            )
        });
        Ok(())
    }

    /// At the table on show, with new ids. An empty table takes the fight too.
    fn seat_copy_of(&mut self, table: &Table, backup: &Tracker) {
        let (was_empty, ours) = (self.present().is_empty(), self.table().clone());
        let mut groups = vec![(table.id, self.current)];
        for group in &table.groups {
            let id = self.group_for(&Destination::Named(group.name.clone()), false);
            for own in self.table_mut().groups.iter_mut().filter(|own| own.id == id && ours.group(id).is_none()) {
                *own = Group { id, ..group.clone() };
            }
            groups.push((group.id, id));
        }
        for creature in &backup.creatures {
            let Some((_, group)) = groups.iter().find(|(old, _)| *old == creature.group) else { continue };
            let name = if was_empty { creature.name.clone() } else { self.free_name(&creature.name, false) };
            let id = self.enrol(Creature { name, group: *group, ..creature.clone() });
            if let Some(fight) = table.fight.filter(|fight| was_empty && fight.turn == creature.id) {
                self.table_mut().fight = Some(super::Fight { turn: id, ..fight });
            }
        }
    }
}
