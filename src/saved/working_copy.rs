//! The tracker in memory, and how it stands to what storage holds.
//!
//! An action shows at once and is written a moment later. If another tab has written meanwhile, the action is done
//! again on top of what that tab wrote, so neither is lost.

use super::SaveError;
use crate::tracker::Tracker;

type Action = Box<dyn Fn(&mut Tracker) + Send + Sync>;

#[derive(Default)]
pub struct WorkingCopy {
    tracker: Tracker,
    /// What storage held when we last read or wrote it.
    stored: Option<String>,
    /// What has been done since then.
    unsaved: Vec<Action>,
    error: Option<SaveError>,
}

impl WorkingCopy {
    pub fn tracker(&self) -> &Tracker {
        &self.tracker
    }

    pub fn error(&self) -> Option<&SaveError> {
        self.error.as_ref()
    }

    pub fn stored(&self) -> &str {
        self.stored.as_deref().unwrap_or_default()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The action may run again, so it must bring its own dice. `seed` is random, and picks the ids that it gives out.
    pub fn change<T: 'static>(&mut self, seed: u64, action: Box<dyn Fn(&mut Tracker) -> T + Send + Sync>) -> T {
        const IDS: u64 = 100_000_000;
        let action = move |tracker: &mut Tracker| {
            tracker.next_id = (seed % IDS) as i32;
            action(tracker)
        };
        let outcome = action(&mut self.tracker);
        self.unsaved.push(Box::new(move |tracker| _ = action(tracker)));
        outcome
    }

    /// Takes in what storage holds now.
    pub fn load(&mut self, stored: Option<String>) -> Found {
        if stored == self.stored {
            return Found::Same;
        }
        self.stored = stored;
        match self.stored.as_deref().map(super::read) {
            Some(Ok(tracker)) => {
                (self.tracker, self.error) = (tracker, None);
                self.unsaved.iter().for_each(|action| action(&mut self.tracker));
            }
            Some(Err(error)) => self.error = Some(SaveError::Unreadable(error)),
            None => {
                self.write_anew();
                return Found::Cleared;
            }
        }
        Found::Changed
    }

    /// Call [`Self::load`] just before. `write` says whether storage took the text.
    ///
    /// Where there is no room, the older half of the journal goes, again and again, until the rest fits.
    pub fn save(&mut self, write: &dyn Fn(&str) -> bool) {
        if self.unsaved.is_empty() || matches!(self.error, Some(SaveError::Unreadable(_))) {
            return;
        }
        for entries in
            std::iter::successors(Some(self.tracker.journal.len()), |entries| (*entries > 0).then_some(entries / 2))
        {
            let text = super::write(&self.tracker, entries);
            if write(&text) {
                self.tracker.journal.truncate(entries);
                (self.stored, self.unsaved, self.error) = (Some(text), Vec::new(), None);
                return;
            }
        }
        self.error = Some(SaveError::Refused);
    }

    /// Lets saving go on, once `keep` has put the unreadable data somewhere safe.
    pub fn set_aside(&mut self, keep: &dyn Fn(&str) -> bool) {
        if keep(self.stored()) {
            self.write_anew();
        }
    }

    fn write_anew(&mut self) {
        self.error = None;
        self.unsaved.push(Box::new(|_| {}));
    }
}

/// What storage held, against what it held before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Same,
    Changed,
    /// The copy in memory stays, and is written again.
    Cleared,
}
