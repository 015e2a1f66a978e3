use super::{Campaign, CreatureId};

/// Creatures, in the order in which they were selected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection(pub Vec<CreatureId>);

impl Selection {
    pub fn has(&self, id: CreatureId) -> bool {
        self.0.contains(&id)
    }

    /// The one that was selected last, whose figures are on show.
    pub fn chosen(&self) -> Option<CreatureId> {
        self.0.last().copied()
    }

    pub fn toggle(&mut self, id: CreatureId) {
        if self.has(id) { self.0.retain(|other| *other != id) } else { self.0.push(id) }
    }

    /// All of them, or if it has them all already, none of them.
    pub fn toggle_all(&mut self, ids: &[CreatureId]) {
        let has_all = ids.iter().all(|id| self.has(*id));
        self.0.retain(|id| !ids.contains(id));
        self.0.extend(ids.iter().rev().filter(|_| !has_all));
    }

    /// Of those who have just arrived, the first who is in the fight. One who waits is no target.
    pub fn welcoming(arrived: &[CreatureId], campaign: &Campaign) -> Option<Selection> {
        let is_in_fight = |id: &&CreatureId| campaign.creature(**id).is_some_and(|one| campaign.is_in_fight(one));
        arrived.iter().find(is_in_fight).map(|id| Selection(vec![*id]))
    }

    /// Without those who have left the campaign. Someone who is there alone needs no selecting.
    pub fn within(&self, campaign: &Campaign) -> Selection {
        match &campaign.creatures[..] {
            [alone] => Selection(vec![alone.id]),
            _ => Selection(self.0.iter().copied().filter(|id| campaign.creature(*id).is_some()).collect()),
        }
    }
}
