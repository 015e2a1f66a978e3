//! What is done to a whole group between fights.

use super::action::changed;
use super::*;
use crate::dice::Roller;
use crate::text::same_id;

impl Campaign {
    pub fn group_named(&self, name: &str) -> Option<&Group> {
        self.groups.iter().find(|group| same_id(&group.name, name))
    }

    /// That name with the first number that no group has.
    pub fn free_group_name(&self, like: &str) -> String {
        let (stem, number) = split_number(like);
        let stem: String = stem.chars().take(LONGEST_NAME - 6).collect();
        let mut names = (number.unwrap_or(2)..).map(|number| format!("{stem} {number}"));
        names.find(|name| self.group_named(name).is_none()).unwrap_or_default()
    }

    pub(super) fn rename_group(&mut self, id: GroupId, name: &str) -> Result<Vec<Event>, Refusal> {
        if self.group_named(name).is_some_and(|other| other.id != id) {
            return Err(Refusal::NameTaken(name.to_owned()));
        }
        let group = self.groups.iter_mut().find(|group| group.id == id).ok_or(Refusal::Gone)?;
        Ok(changed(&mut group.name, name.to_owned(), Event::GroupRenamed(name.to_owned())))
    }

    pub(super) fn copy_group(&mut self, id: GroupId, name: &str, dice: &mut dyn Roller) -> Result<Vec<Event>, Refusal> {
        self.group(id).ok_or(Refusal::Gone)?;
        let members = self.creatures.iter().filter(|one| one.place.group == Some(id));
        let copy = |one: &Creature| {
            let twin = Creature { name: split_number(&one.name).0.to_owned(), ..one.twin() };
            Arrival::new(twin, Destination::Waiting(name.to_owned()))
        };
        self.add(&members.map(copy).collect::<Vec<_>>(), None, dice)
    }

    /// Its members are as they came, but for what the game master wrote about them.
    pub(super) fn reset_group(&mut self, id: GroupId) -> Result<Vec<Event>, Refusal> {
        let name = self.group(id).ok_or(Refusal::Gone)?.name.clone();
        let mut events = Vec::new();
        for one in self.creatures.iter_mut().filter(|one| one.place.group == Some(id)) {
            let Creature { pools, dying, fate, effects, dues, .. } = one.twin();
            let fresh = Creature { pools, dying, fate, effects, dues, ..one.clone() };
            events.extend(changed(one, fresh, Event::GroupReset(name.clone())));
        }
        events.truncate(1);
        Ok(events)
    }
}
