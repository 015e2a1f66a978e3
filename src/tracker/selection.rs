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

    /// Without those who have left the table. Someone who is there alone needs no selecting.
    pub fn among(&self, creatures: &[Creature]) -> Selection {
        match creatures {
            [alone] => Selection(vec![alone.id]),
            _ => Selection(self.0.iter().copied().filter(|id| creatures.iter().any(|one| one.id == *id)).collect()),
        }
    }
}
