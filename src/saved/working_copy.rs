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

    /// The action may run again, so it must bring its own dice.
    pub fn change<T: 'static>(&mut self, action: Box<dyn Fn(&mut Tracker) -> T + Send + Sync>) -> T {
        let outcome = action(&mut self.tracker);
        self.unsaved.push(Box::new(move |tracker| _ = action(tracker)));
        outcome
    }

    /// Takes in what storage holds now, and says whether that was news.
    pub fn load(&mut self, stored: Option<String>) -> bool {
        if stored == self.stored {
            return false;
        }
        match stored.as_deref().map_or(Ok(Tracker::default()), super::read) {
            Ok(tracker) => {
                (self.tracker, self.error) = (tracker, None);
                self.unsaved.iter().for_each(|action| action(&mut self.tracker));
            }
            Err(error) => self.error = Some(SaveError::Unreadable(error)),
        }
        self.stored = stored;
        true
    }

    /// Call [`Self::load`] just before. `write` says whether storage took the text.
    pub fn save(&mut self, write: &dyn Fn(&str) -> bool) {
        if self.unsaved.is_empty() || matches!(self.error, Some(SaveError::Unreadable(_))) {
            return;
        }
        let text = super::write(&self.tracker);
        if write(&text) {
            (self.stored, self.unsaved, self.error) = (Some(text), Vec::new(), None);
        } else {
            self.error = Some(SaveError::Refused);
        }
    }

    /// Lets saving go on, once `keep` has put the unreadable data somewhere safe.
    pub fn set_aside(&mut self, keep: &dyn Fn(&str) -> bool) {
        if keep(self.stored()) {
            self.error = None;
            self.unsaved.push(Box::new(|_| {}));
        }
    }
}
