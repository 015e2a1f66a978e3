//! Taking in a backup.

use std::collections::HashMap;

use super::difference::Keyed;
use super::{Change, Difference, Event, Library, MOST_KEPT, Refusal};
use crate::dice::Roller;
use crate::tracker::{Campaign, CampaignId};

/// Either way, the backup's rolls and monsters join ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restoring {
    /// Its campaigns take the place of ours, and its monsters that of their namesakes.
    Replace,
    /// Each of its campaigns joins ours of that name, or is added. Our monsters stay as they are.
    Add,
}

impl Library {
    pub(super) fn restore(
        &mut self,
        backup: &Library,
        restoring: Restoring,
        dice: &mut dyn Roller,
    ) -> Result<(Event, Vec<Change>), Refusal> {
        let monsters = joined(&self.monsters, &backup.monsters, restoring).ok_or(Refusal::TooManyMonsters)?;
        let rolls = joined(&self.rolls, &backup.rolls, restoring).ok_or(Refusal::TooManyRolls)?;
        let (campaigns, opened) = match restoring {
            // With nobody in it, it could only wipe the table.
            _ if !backup.has_creatures() => (self.campaigns.clone(), self.campaign_or_usual(None).id),
            Restoring::Replace => (backup.campaigns.clone(), backup.campaign_or_usual(None).id),
            Restoring::Add => self.campaigns_with(backup, dice)?,
        };
        self.last_opened = opened;
        let event = Event::Restored {
            creatures: backup.campaigns.iter().map(|campaign| campaign.creatures.len()).sum(),
            monsters: backup.monsters.len(),
            rolls: backup.rolls.len(),
        };
        let changes = vec![
            Change::Campaigns(Difference::of_replacing(&mut self.campaigns, campaigns)),
            Change::Monsters(Difference::of_replacing(&mut self.monsters, monsters)),
            Change::Rolls(Difference::of_replacing(&mut self.rolls, rolls)),
        ];
        Ok((event, changes))
    }

    pub fn has_creatures(&self) -> bool {
        self.campaigns.iter().any(|campaign| !campaign.is_empty())
    }

    /// Also gives the one that stands for the backup's open campaign.
    fn campaigns_with(&self, backup: &Library, dice: &mut dyn Roller) -> Result<(Vec<Campaign>, CampaignId), Refusal> {
        let namesake = |theirs: &Campaign| self.campaigns.iter().position(|own| own.name == theirs.name);
        self.require_room_for_campaigns(backup.campaigns.iter().filter(|theirs| namesake(theirs).is_none()).count())?;
        let (mut campaigns, mut opened) = (self.campaigns.clone(), self.last_opened);
        for theirs in &backup.campaigns {
            let at = namesake(theirs).unwrap_or_else(|| {
                let id = CampaignId::fresh(dice, |id| campaigns.iter().any(|campaign| campaign.id == id));
                campaigns.push(Campaign::new(id, &theirs.name));
                campaigns.len() - 1
            });
            let ours = &mut campaigns[at];
            ours.rules = ours.rules.or(theirs.rules);
            ours.apply(&theirs.as_arrivals(), dice).map_err(Refusal::Action)?;
            let lacking: Vec<_> =
                theirs.unreadable.iter().filter(|one| !ours.unreadable.contains(one)).cloned().collect();
            ours.unreadable.extend(lacking);
            if theirs.id == backup.campaign_or_usual(None).id {
                opened = ours.id;
            }
        }
        Ok((campaigns, opened))
    }
}

/// `None` if that would make them too many.
fn joined<T: Keyed>(ours: &[T], theirs: &[T], restoring: Restoring) -> Option<Vec<T>> {
    let mut all = ours.to_vec();
    let mut positions: HashMap<T::Key, usize> = ours.iter().map(Keyed::key).zip(0..).collect();
    for item in theirs {
        match *positions.entry(item.key()).or_insert(all.len()) {
            at if at == all.len() => all.push(item.clone()),
            at if restoring == Restoring::Replace => all[at] = item.clone(),
            _ => {}
        }
    }
    (all.len() <= MOST_KEPT.max(ours.len())).then_some(all)
}
