//! The calculator's form: a character, and the questions asked about it. Other pages open characters in it.

mod draft;
mod recent;
mod saving;
mod subject;

pub use draft::Draft;
pub use recent::read_recent;

use leptos::prelude::*;

use super::{PageInputs, Route};
use crate::export::Report;
use crate::form::HpForm;
use crate::form::hp::EditionTour;
use crate::library::PageEdit;
use crate::link::{Page, Panel, Params};
use crate::text::Phrase;
use crate::ui::kit::*;
use recent::change_recent;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub form: RwSignal<HpForm>,
    pub draft: Draft,
    /// The same as `draft` while there is no second build.
    pub rival: Draft,
    /// Edits on their way to the journal, which loads later than the calculator.
    unlogged: RwSignal<Vec<PageEdit>>,
    to_save: RwSignal<Option<HpForm>>,
    /// Asks which version to keep.
    pub dispute: SheetHandle,
    tour: StoredValue<EditionTour>,
}

impl Calculator {
    pub(super) fn connect() -> Calculator {
        let route = expect_context::<Route>();
        let form = RwSignal::new(HpForm::from_params(&route.params(Page::Hp)));
        let calculator = Calculator {
            form,
            draft: Draft::new(field!(form.character)),
            rival: Draft::new(MappedSignal::new(
                form,
                |form| form.rival.as_ref().unwrap_or(&form.character),
                |form| form.rival.as_mut().unwrap_or(&mut form.character),
            )),
            unlogged: RwSignal::default(),
            to_save: RwSignal::new(saving::still_to_save(route)),
            dispute: SheetHandle::new(),
            tour: StoredValue::default(),
        };
        route.connect(Page::Hp, calculator);
        calculator
    }

    /// An edit. If it has something to say, it goes into the journal, and the message line offers to undo it.
    pub fn change(self, change: impl FnOnce(&mut HpForm) -> Phrase) {
        let mut form = self.form.get();
        let (before, words) = (form.clone(), change(&mut form));
        if !words.is_empty() {
            self.log(words, before, form.clone());
        }
        self.form.set(form);
    }

    pub fn log(self, words: Phrase, before: HpForm, after: HpForm) {
        self.unlogged.write().push(PageEdit::Calculator { words, before: Box::new(before), after: Box::new(after) });
    }

    /// An embed has no journal, so there the message line alone takes an edit back.
    pub fn offer_undo_in_embeds(self) {
        let (route, messages) = (expect_context::<Route>(), expect_context::<Messages>());
        Effect::new(move || {
            if route.is_embed.get()
                && !self.unlogged.read().is_empty()
                && let Some(PageEdit::Calculator { words, before, .. }) =
                    std::mem::take(&mut *self.unlogged.write()).pop()
            {
                messages.offer_undo(words, move || self.form.set(*before.clone()));
            }
        });
    }

    pub fn switch_rules(self, id: &str) {
        expect_context::<Messages>().clear();
        self.change(|form| self.tour.write_value().switch(form, id));
    }

    pub fn report(self) -> Option<Report> {
        self.draft.character.read().as_ref().map(Report::of_character)
    }
}

impl PageInputs for Calculator {
    fn params(&self) -> Params {
        self.form.read().to_params()
    }

    fn open(&self, params: &Params) {
        self.form.set(HpForm::from_params(params));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        self.form.read().panels_in_use()
    }

    fn shared(&self) -> Result<Params, Phrase> {
        Ok(self.form.read().without_origins().to_params())
    }

    fn edited(&self, before: &Params, after: &Params) {
        change_recent(|recent| recent.edited(&HpForm::from_params(before), &HpForm::from_params(after)));
    }
}
