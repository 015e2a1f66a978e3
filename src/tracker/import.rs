//! Bringing in characters from their sheets.

use super::{Creature, Destination, Tracker};
use crate::text::{Isolated, Phrase};

impl Tracker {
    /// The character at this table whom a sheet may be a newer copy of.
    pub fn namesake(&self, newcomer: &Creature) -> Option<i32> {
        let is_same = |one: &&Creature| one.name == newcomer.name && one.is_character() && newcomer.is_character();
        self.present().into_iter().find(is_same).map(|one| one.id)
    }

    /// One undoable action. Each comes with whether it updates its namesake, if it has one. Gives the ids.
    pub fn import(&mut self, newcomers: &[(Creature, bool)]) -> Result<Vec<i32>, Phrase> {
        let olds: Vec<_> = newcomers.iter().map(|(new, updates)| self.namesake(new).filter(|_| *updates)).collect();
        self.check_room(olds.iter().filter(|old| old.is_none()).count())?;
        let mut ids = Vec::new();
        self.record(&mut |tracker| {
            let mut names = Phrase::default();
            for ((new, _), old) in newcomers.iter().zip(&olds) {
                names.append(", ", &Isolated(&new.name));
                if let Some(old) = old.and_then(|id| tracker.creature_mut(id)) {
                    old.become_as(new);
                    ids.push(old.id);
                } else {
                    let (name, group) = (
                        tracker.free_name(&new.name, false),
                        tracker.group_for(&Destination::Usual, new.is_character()),
                    );
                    ids.push(tracker.enrol(Creature { name, group, ..new.clone() }));
                }
            }
            phrase!("Из файлов: {0}", "From their files: {0}", names)
        });
        Ok(ids)
    }
}

impl Creature {
    /// Takes a sheet's build and wounds. Its place, its note and its changes of the maximum stay.
    fn become_as(&mut self, sheet: &Creature) {
        self.stats = sheet.stats.clone();
        self.condition = super::Condition { temp: sheet.condition.temp, ..self.condition.lasting() };
        let hp =
            if sheet.condition.hp > 0 { (sheet.condition.hp + self.maximum() - sheet.maximum()).max(1) } else { 0 };
        self.condition.hp = hp.min(self.maximum());
    }
}
