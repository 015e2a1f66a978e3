//! The last few characters that were edited and not saved.
//!
//! An edit rewrites its own entry here, and whatever is opened next starts another. So nothing needs rescuing when a
//! link, an example or Back takes the calculator over.

use super::HpForm;

const MOST_RECENT: usize = 10;

/// Links, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent(Vec<String>);

impl Recent {
    /// As it is stored: a link a line.
    pub fn read(text: &str) -> Recent {
        Recent(text.lines().take(MOST_RECENT).map(str::to_owned).collect())
    }

    pub fn write(&self) -> String {
        self.0.join("\n")
    }

    pub fn forms(&self) -> Vec<HpForm> {
        self.0.iter().map(|link| HpForm::from_link(link)).collect()
    }

    pub fn edited(&mut self, before: &HpForm, after: &HpForm) {
        self.forget(before);
        self.keep(after);
    }

    /// For a form that is about to be replaced whole. Even one that only came in a link keeps its rolls.
    pub fn displaced(&mut self, form: &HpForm) {
        if form.character.has_rolls() && form.saved.is_none() {
            self.keep(form);
        }
    }

    pub fn forget(&mut self, form: &HpForm) {
        let link = entry(form);
        self.0.retain(|other| *other != link);
    }

    fn keep(&mut self, form: &HpForm) {
        self.forget(form);
        self.0.insert(0, entry(form));
        self.0.truncate(MOST_RECENT);
    }
}

fn entry(form: &HpForm) -> String {
    HpForm { saved: None, ..form.clone() }.link()
}
