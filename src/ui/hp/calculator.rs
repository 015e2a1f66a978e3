//! The calculator's signals: a character, and the questions asked about it.

use leptos::prelude::*;

use super::draft::{Draft, Inputs};
use crate::export::Report;
use crate::form::HpForm;
use crate::link::{Page, Panel, Params};
use crate::text::Phrase;
use crate::ui::context::{PageInputs, Route};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub draft: Draft,
    pub rival: Draft,
    pub has_rival: RwSignal<bool>,
    pub sheet: RwSignal<String>,
    pub damage: RwSignal<String>,
}

impl Calculator {
    pub fn connect() -> Calculator {
        let form = HpForm::from_params(&Route::remembered(Page::Hp));
        let (inputs, mut rival) = (Inputs::new(form.character.clone()), Inputs::new(form.character.clone()));
        rival.rules = inputs.rules;
        let calculator = Calculator {
            draft: Draft::new(inputs),
            rival: Draft::new(rival),
            has_rival: RwSignal::new(false),
            sheet: RwSignal::default(),
            damage: RwSignal::default(),
        };
        calculator.set(form);
        expect_context::<Route>().connect(Page::Hp, Box::new(calculator));
        calculator
    }

    pub fn form(&self) -> HpForm {
        HpForm {
            character: self.draft.form.get(),
            rival: self.has_rival.get().then(|| self.rival.form.get()),
            sheet: self.sheet.get(),
            damage: self.damage.get(),
        }
    }

    pub fn set(&self, form: HpForm) {
        put(self.has_rival, form.rival.is_some());
        form.rival().into_iter().for_each(|rival| self.rival.inputs().set(rival));
        self.draft.inputs().set(form.character);
        put(self.sheet, form.sheet);
        put(self.damage, form.damage);
    }

    /// If the change has something to say, the message line shows that and offers to undo it.
    pub fn change(self, change: &dyn Fn(&mut HpForm) -> Phrase) {
        let before = self.form();
        let mut form = before.clone();
        let message = change(&mut form);
        self.set(form);
        if !message.is_empty() {
            expect_context::<Messages>().offer_undo(message, move || self.set(before.clone()));
        }
    }

    pub fn report(&self) -> Option<Report> {
        self.draft.character.read().as_ref().map(Report::of_character)
    }
}

impl PageInputs for Calculator {
    fn keys(&self) -> &'static [&'static str] {
        HpForm::KEYS
    }

    fn params(&self) -> Params {
        self.form().to_params()
    }

    fn open(&self, params: &Params) {
        self.set(HpForm::from_params(params));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        self.form().panels_in_use()
    }
}
