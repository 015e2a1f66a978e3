//! The library in memory, and how it stands to what storage holds.
//!
//! A command shows at once and is written a moment later. If another tab has written meanwhile, the command is done
//! again on top of what that tab wrote, so neither is lost.

use super::{ReadError, VERSION};
use crate::library::{Command, Library, Outcome, Refusal};

#[derive(Default)]
pub struct WorkingCopy {
    library: Library,
    /// What storage held when we last read or wrote it.
    stored: Option<String>,
    /// What has been done since then, each with the seed of its dice.
    unsaved: Vec<(Command, u64)>,
    /// Whether storage lacks the library even apart from those.
    is_unwritten: bool,
    unreadable: Option<ReadError>,
}

/// What storage held, against what it held before.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Same,
    /// With why any of our commands no longer fit.
    Changed(Vec<Refusal>),
    /// The copy in memory stays, and is written again.
    Cleared,
}

/// A text to be written, and what it holds.
pub struct Draft {
    pub text: String,
    commands: usize,
    /// Where the journals had to be cut, the entries that each keeps.
    pub entries: Option<usize>,
}

impl WorkingCopy {
    /// Unless storage has one of its own, this library is written there.
    pub fn starting_with(library: Library) -> WorkingCopy {
        WorkingCopy { library, is_unwritten: true, ..WorkingCopy::default() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// While there is such an error, nothing is written.
    pub fn unreadable(&self) -> Option<&ReadError> {
        self.unreadable.as_ref()
    }

    pub fn stored(&self) -> Option<&str> {
        self.stored.as_deref()
    }

    /// Whether something that the player did would be lost with the page.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// `seed` is random.
    pub fn apply(&mut self, command: Command, seed: u64) -> Result<Outcome, Refusal> {
        let outcome = self.library.apply(&command, &mut fastrand::Rng::with_seed(seed))?;
        self.unsaved.push((command, seed));
        Ok(outcome)
    }

    /// Takes in what storage holds now.
    pub fn load(&mut self, stored: Option<String>) -> Found {
        if stored == self.stored {
            return Found::Same;
        }
        self.stored = stored;
        let Some(text) = &self.stored else {
            (self.is_unwritten, self.unreadable) = (true, None);
            return Found::Cleared;
        };
        match super::read(text) {
            Ok(library) => {
                (self.library, self.unreadable, self.is_unwritten) = (library, None, !is_current(text));
                let again = std::mem::take(&mut self.unsaved).into_iter();
                Found::Changed(again.filter_map(|(command, seed)| self.apply(command, seed).err()).collect())
            }
            Err(error) => {
                self.unreadable = Some(error);
                Found::Changed(Vec::new())
            }
        }
    }

    /// What to write in place of what was just loaded, if anything. `entries` limits each journal.
    pub fn draft(&self, entries: Option<usize>) -> Option<Draft> {
        if self.unreadable.is_some() || !self.has_unsaved() && !self.is_unwritten {
            return None;
        }
        let text = entries.map_or_else(
            || super::write(&self.library),
            |count| {
                let mut shorter = self.library.clone();
                shorter.keep_latest_entries(count);
                super::write(&shorter)
            },
        );
        Some(Draft { text, commands: self.unsaved.len(), entries })
    }

    /// The next limit to try for the journals, once a draft has not fitted.
    pub fn fewer_entries(&self, tried: Option<usize>) -> Option<usize> {
        Some(tried.unwrap_or(self.library.most_entries())).filter(|count| *count > 0).map(|count| count / 2)
    }

    /// Commands that have come since the draft are still unsaved.
    pub fn written(&mut self, draft: Draft) {
        self.unsaved.drain(..draft.commands);
        (self.stored, self.is_unwritten) = (Some(draft.text), false);
        if let Some(count) = draft.entries {
            self.library.keep_latest_entries(count);
        }
    }

    /// Lets saving go on, once the unreadable data has been put somewhere safe.
    pub fn give_up_stored(&mut self) {
        (self.unreadable, self.is_unwritten) = (None, true);
    }
}

/// What this release writes starts so. Anything else is written anew.
fn is_current(text: &str) -> bool {
    text.starts_with(&format!(r#"{{"app":"hitdice","version":{VERSION},"#))
}
