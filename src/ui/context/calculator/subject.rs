//! The calculator and the library: which saved character is on show, and putting another in its place.

use leptos::prelude::*;

use super::Calculator;
use super::recent::change_recent;
use crate::form::HpForm;
use crate::library::{Command, Subject};
use crate::link::Page;
use crate::tracker::CreatureId;
use crate::ui::context::{Route, Saved, Undo};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
struct SubjectOnShow(Memo<Option<Subject>>);

impl Calculator {
    /// The rest of this file needs it to have run.
    pub(in crate::ui::context) fn connect_to_library(self) {
        let (saved, undo) = (expect_context::<Saved>(), expect_context::<Undo>());
        provide_context(SubjectOnShow(Memo::new(move |_| {
            let form = self.form.read();
            saved.with(|library| library.subject(&form.character, form.origin.clone(), saved.campaign_id()))
        })));
        self.follow_origins(saved);
        self.follow_undo(undo);
        self.keep_journal(saved, undo);
        self.save_when_asked(saved);
    }

    /// The saved character that the draft stands for.
    pub fn subject(self) -> Memo<Option<Subject>> {
        expect_context::<SubjectOnShow>().0
    }

    /// An unedited build keeps up with its character, wherever and whenever that has changed.
    fn follow_origins(self, saved: Saved) {
        Effect::new(move || {
            let form = self.form.get();
            let followed = saved.with(|library| library.followed(&form));
            if followed != form {
                untrack(|| self.show(followed));
            }
        });
    }

    fn follow_undo(self, undo: Undo) {
        Effect::new(move || {
            let Some((before, after)) = undo.undone.read().forms() else { return };
            untrack(|| {
                let after = after.unwrap_or(before.clone());
                change_recent(|recent| recent.edited(&after, &before));
                if self.form.get().is_same_work(&after) { self.replace(before) } else { self.open(before) }
            });
        });
    }

    fn keep_journal(self, saved: Saved, undo: Undo) {
        let route = expect_context::<Route>();
        Effect::new(move || {
            if saved.is_loaded() && !route.is_embed.get() && !self.unlogged.read().is_empty() {
                untrack(|| {
                    for edit in std::mem::take(&mut *self.unlogged.write()) {
                        saved.run(Command::Note(edit));
                    }
                    undo.offer();
                });
            }
        });
    }

    fn show(self, form: HpForm) {
        expect_context::<Route>().open(Page::Hp, &form.to_params());
    }

    /// What the player puts in the calculator is there after a restart too.
    fn replace(self, form: HpForm) {
        self.show(expect_context::<Saved>().with(|library| library.followed(&form)));
        expect_context::<Route>().remember(Page::Hp);
    }

    /// Once the draft has been saved under that id. It leaves the list of the unsaved.
    pub fn become_saved(self, id: CreatureId) {
        let mut form = self.form.get();
        if !form.is_swapped() {
            change_recent(|recent| recent.forget(&form));
        }
        form.become_saved(id);
        self.replace(form);
    }

    /// Shows that character as it is saved. Undo brings the edits back.
    pub fn drop_edits(self, id: CreatureId) {
        let before = self.form.get();
        self.become_saved(id);
        self.log(phrase!("Изменения сброшены.", "The changes are dropped."), before, self.form.get());
    }

    /// Starts on other work. What was here stays in the list of characters.
    pub fn open(self, form: HpForm) {
        change_recent(|recent| recent.displaced(&self.form.get()));
        expect_context::<OpenPanels>().0.write().extend(form.panels_in_use());
        self.replace(form);
    }
}
