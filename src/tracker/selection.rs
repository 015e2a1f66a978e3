use super::Creature;

/// Ids of creatures, in the order in which they were selected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection(pub Vec<i32>);

impl Selection {
    pub fn has(&self, id: i32) -> bool {
        self.0.contains(&id)
    }

    /// The one that was selected last, whose figures are on show.
    pub fn chosen(&self) -> Option<i32> {
        self.0.last().copied()
    }

    pub fn toggle(&mut self, id: i32) {
        if self.has(id) { self.0.retain(|other| *other != id) } else { self.0.push(id) }
    }

    /// For what only characters do: with none of them selected, all are meant.
    pub fn or_the_party(&self, creatures: &[&Creature]) -> Vec<i32> {
        let party: Vec<i32> = creatures.iter().filter(|one| one.is_character()).map(|one| one.id).collect();
        if party.iter().any(|id| self.has(*id)) { self.0.clone() } else { party }
    }

    /// All of them, or if it has them all already, none of them.
    pub fn toggle_all(&mut self, ids: &[i32]) {
        let has_all = ids.iter().all(|id| self.has(*id));
        self.0.retain(|id| !ids.contains(id));
        self.0.extend(ids.iter().rev().filter(|_| !has_all));
    }

    /// Without those who have left the table. Someone who is there alone needs no selecting.
    pub fn among(&self, creatures: &[&Creature]) -> Selection {
        match creatures {
            [alone] => Selection(vec![alone.id]),
            _ => Selection(self.0.iter().copied().filter(|id| creatures.iter().any(|one| one.id == *id)).collect()),
        }
    }
}
