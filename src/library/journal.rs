//! Undo. In a tab it takes back whichever is later: the open campaign's last entry, or the library's own.

use serde::{Deserialize, Serialize};

use super::{Difference, Library, Outcome, Refusal};
use crate::dice::{History, NamedRoll, Roller};
use crate::form::HpForm;
use crate::monster::Known;
use crate::rules::Character;
use crate::text::{Lang, Phrase, Quoted, Say};
use crate::tracker::{self, Campaign, CampaignId, CreatureId, EntryId, MOST_ENTRIES, Stamp, log_entry};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub stamp: Stamp,
    pub event: Event,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    CampaignRemoved(String),
    Restored {
        creatures: usize,
        monsters: usize,
        rolls: usize,
    },
    StartedOver,
    MonsterKept(String),
    MonsterReplaced(String),
    MonsterDeleted(String),
    RollKept(String),
    RollDeleted(String),
    Edited(PageEdit),
    /// All that the saved formats before the third kept of an action.
    Sentence(Phrase),
}

/// A change to what a page holds by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEdit {
    /// `words` say what was replaced.
    Calculator {
        words: Phrase,
        before: Box<HpForm>,
        after: Box<HpForm>,
    },
    HistoryCleared(History),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Campaigns(Difference<Campaign>),
    Monsters(Difference<Known>),
    Rolls(Difference<NamedRoll>),
}

/// The entry that Undo would take back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Latest<'a> {
    InCampaign(&'a tracker::Entry),
    InLibrary(&'a Entry),
}

/// What an undo leaves for the tab to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undone {
    /// Those whom it brought back.
    pub returned: Vec<CreatureId>,
    /// A character that is no longer saved, and whom it had been saved as.
    pub unsaved: Option<(CreatureId, Character)>,
    pub edit: Option<PageEdit>,
}

impl Latest<'_> {
    pub fn stamp(self) -> Stamp {
        match self {
            Latest::InCampaign(entry) => entry.stamp,
            Latest::InLibrary(entry) => entry.stamp,
        }
    }
}

impl Library {
    pub fn latest(&self, campaign: CampaignId) -> Option<Latest<'_>> {
        let own = self.campaign(campaign).and_then(|campaign| campaign.journal.first()).map(Latest::InCampaign);
        own.into_iter().chain(self.journal.first().map(Latest::InLibrary)).max_by_key(|latest| latest.stamp().order)
    }

    pub(super) fn next_stamp(&self, dice: &mut dyn Roller) -> Stamp {
        let stamps: Vec<Stamp> =
            self.campaigns.iter().filter_map(|one| self.latest(one.id)).map(Latest::stamp).collect();
        Stamp {
            id: EntryId::fresh(dice, |_| false),
            order: stamps.iter().map(|stamp| stamp.order).max().unwrap_or(0).saturating_add(1),
        }
    }

    pub(super) fn log(&mut self, stamp: Stamp, event: Event, changes: Vec<Change>) {
        self.journal.insert(0, Entry { stamp, event, changes });
        self.journal.truncate(MOST_ENTRIES);
    }

    /// The length of the longest journal.
    pub fn most_entries(&self) -> usize {
        self.campaigns.iter().map(|campaign| campaign.journal.len()).fold(self.journal.len(), usize::max)
    }

    pub fn keep_latest_entries(&mut self, count: usize) {
        self.journal.truncate(count);
        for campaign in &mut self.campaigns {
            campaign.journal.truncate(count);
        }
    }

    pub(super) fn undo(&mut self, campaign: CampaignId, entry: EntryId) -> Result<Outcome, Refusal> {
        match self.latest(campaign).filter(|latest| latest.stamp().id == entry).ok_or(Refusal::LaterActions)? {
            Latest::InCampaign(_) => self.undo_in(campaign),
            Latest::InLibrary(entry) => {
                self.require_undoable(entry)?;
                Ok(self.undo_own(campaign))
            }
        }
    }

    fn undo_in(&mut self, id: CampaignId) -> Result<Outcome, Refusal> {
        let at = self.position(id)?;
        let tracker::Undone { returned, unsaved, was_founding } = self.campaigns[at].undo().unwrap_or_default();
        // A restore may have filled it, and have dropped out of the library's journal since.
        if was_founding && self.campaigns.len() > 1 && self.campaigns[at].is_empty() {
            self.campaigns.remove(at);
        }
        let undone = Some(Undone { returned, unsaved, edit: None });
        Ok(Outcome { opens: Some(self.campaign_or_usual(Some(id)).id), undone, ..Outcome::default() })
    }

    /// Campaigns are put back whole, so nothing that has been done in them since may be swept away.
    fn require_undoable(&self, entry: &Entry) -> Result<(), Refusal> {
        for change in &entry.changes {
            let Change::Campaigns(Difference { added, removed }) = change else { continue };
            let has_gone_on =
                |one: &&Campaign| one.journal.first().is_some_and(|last| last.stamp.order > entry.stamp.order);
            if let Some(campaign) = added.iter().filter_map(|id| self.campaign(*id)).find(has_gone_on) {
                return Err(Refusal::LaterActionsIn(campaign.name.clone()));
            }
            self.require_room_for_campaigns(removed.len().saturating_sub(added.len()))?;
        }
        Ok(())
    }

    fn undo_own(&mut self, open: CampaignId) -> Outcome {
        let Entry { event, changes, .. } = self.journal.remove(0);
        let mut opens = open;
        for change in changes {
            match change {
                Change::Campaigns(difference) => {
                    if let ([], [(_, returning)]) = (&difference.added[..], &difference.removed[..]) {
                        opens = returning.id;
                    }
                    difference.undo(&mut self.campaigns);
                }
                Change::Monsters(difference) => difference.undo(&mut self.monsters),
                Change::Rolls(difference) => difference.undo(&mut self.rolls),
            }
        }
        if self.campaigns.is_empty() {
            self.campaigns = Library::default().campaigns;
        }
        let edit = if let Event::Edited(edit) = event { Some(edit) } else { None };
        let undone = Some(Undone { edit, ..Undone::default() });
        Outcome { opens: Some(self.campaign_or_usual(Some(opens)).id), undone, ..Outcome::default() }
    }
}

impl Say for Latest<'_> {
    fn say(&self, lang: Lang) -> String {
        match self {
            Latest::InCampaign(entry) => log_entry(&entry.events).say(lang),
            Latest::InLibrary(entry) => entry.event.say(lang),
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Event::CampaignRemoved(name) => {
                phrase!("Кампания удалена: {0}", "The campaign is removed: {0}", Campaign::title_for(name))
            }
            Event::Restored { creatures, monsters, rolls } => phrase!(
                "Копия восстановлена. Существ: {0}, своих монстров: {1}, бросков: {2}",
                "Restored {0} {0:creature|creatures}, {1} own {1:monster|monsters} and {2} saved {2:roll|rolls}",
                creatures,
                monsters,
                rolls
            ),
            Event::StartedOver => phrase!("Бой начат заново.", "The fight starts over."),
            Event::MonsterKept(name) => {
                phrase!("{0} теперь среди ваших монстров.", "{0} is now one of your monsters.", Quoted(name))
            }
            Event::MonsterReplaced(name) => {
                phrase!("Ваш монстр {0} заменён.", "Your monster {0} is replaced.", Quoted(name))
            }
            Event::MonsterDeleted(name) => {
                phrase!("Ваш монстр {0} удалён.", "Your monster {0} is deleted.", Quoted(name))
            }
            Event::RollKept(title) => phrase!("Бросок {0} сохранён.", "{0} is saved.", Quoted(title)),
            Event::RollDeleted(title) => phrase!("Бросок {0} удалён.", "{0} is deleted.", Quoted(title)),
            Event::Edited(PageEdit::HistoryCleared(_)) => {
                phrase!("История бросков очищена.", "The history of rolls is cleared.")
            }
            Event::Edited(PageEdit::Calculator { words, .. }) | Event::Sentence(words) => words.clone(),
        }
        .say(lang)
    }
}
