//! A tap on Save may come before the library does. It then waits, through a change of page or a reload.

use leptos::prelude::*;

use super::Calculator;
use super::recent::change_recent;
use crate::browser::storage::Storage;
use crate::form::HpForm;
use crate::library::{Outcome, Standing, Subject};
use crate::link::Page;
use crate::rules::Character;
use crate::tracker::Action;
use crate::ui::context::{Route, Saved, Selected, Undo};
use crate::ui::kit::*;

const KEY: &str = "saving";

/// What this tab was asked to save, and has not. An embed shares the tab's storage, but not its library.
pub(super) fn still_to_save(route: Route) -> Option<HpForm> {
    let link = Storage::Tab.get(KEY).filter(|link| !link.is_empty() && !route.is_embed.get_untracked())?;
    Some(HpForm::from_link(&link))
}

impl Calculator {
    /// It updates the character on show, and makes one only if there is none.
    pub fn ask_to_save(self) {
        let form = self.form.get_untracked();
        Storage::Tab.set(KEY, &form.link());
        self.to_save.set(Some(form));
    }

    pub fn is_saving(self) -> bool {
        self.to_save.read().is_some()
    }

    pub(super) fn save_when_asked(self, saved: Saved) {
        Effect::new(move || {
            if let Some(form) = self.to_save.get().filter(|_| saved.is_loaded()) {
                Storage::Tab.set(KEY, "");
                self.to_save.set(None);
                watch_focus();
                untrack(|| self.save(&form, saved));
            }
        });
    }

    fn save(self, form: &HpForm, saved: Saved) {
        let is_in_calculator = self.form.read().is_same_work(form);
        let is_in_sight = is_in_calculator && expect_context::<Route>().page.get() == Page::Hp;
        let subject = saved.with(|library| library.subject(&form.character, form.origin.clone(), saved.campaign_id()));
        let Some(subject) = subject else {
            let Some(outcome) = add_character(form, saved) else { return };
            if is_in_calculator {
                self.become_added(&outcome);
            }
            if is_in_sight {
                expect_context::<Selected>().welcome(&outcome);
            }
            return;
        };
        match subject.standing.clone() {
            Standing::Edited(changes) => self.save_over(&subject, changes.to),
            Standing::Disputed(_) if is_in_sight => self.dispute.open(),
            // Nobody is there to choose, so it stays among the unsaved.
            Standing::Disputed(_) => change_recent(|recent| recent.displaced(form)),
            Standing::Same | Standing::Unread => {}
        }
    }

    /// The calculator may have gone on to someone else while the Save waited.
    pub fn save_over(self, subject: &Subject, character: Character) {
        let is_on_show = self.subject().get().is_some_and(|shown| shown.id == subject.id);
        if expect_context::<Saved>().run(subject.save(character)).is_some() && is_on_show {
            self.become_saved(subject.id);
            expect_context::<Undo>().offer_in(subject.campaign);
        }
    }

    pub fn save_as_new(self) {
        if let Some(outcome) = add_character(&self.form.get(), expect_context()) {
            self.become_added(&outcome);
            expect_context::<Selected>().welcome(&outcome);
        }
    }

    fn become_added(self, outcome: &Outcome) {
        for id in outcome.arrived() {
            self.become_saved(id);
        }
    }
}

fn add_character(form: &HpForm, saved: Saved) -> Option<Outcome> {
    let character = form.character.read().ok()?.or_named_by_class(Language::current());
    saved.act(Action::Save { character, over: None })
}
