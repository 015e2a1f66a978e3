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
        if form.character.has_rolls() && form.origin.as_ref().is_none_or(|origin| origin.is_edited_in(&form.character))
        {
            self.keep(form);
        }
    }

    pub fn forget(&mut self, form: &HpForm) {
        let form = own_on_top(form);
        self.0.retain(|other| !HpForm::from_link(other).is_same_work(&form));
    }

    fn keep(&mut self, form: &HpForm) {
        self.forget(form);
        self.0.insert(0, own_on_top(form).link());
        self.0.truncate(MOST_RECENT);
    }
}

/// The list names an entry by its first build.
fn own_on_top(form: &HpForm) -> HpForm {
    let mut form = form.clone();
    if form.is_swapped() {
        form.swap_builds();
    }
    form
}
