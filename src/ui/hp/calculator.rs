//! The calculator's signals: a character, and the questions asked about it.

use leptos::prelude::*;

use super::draft::{Draft, Inputs};
use super::recent::change_recent;
use crate::export::Report;
use crate::form::HpForm;
use crate::form::hp::EditionTour;
use crate::library::{Command, PageEdit, Undone};
use crate::link::{Page, Panel, Params};
use crate::rules::Character;
use crate::text::Phrase;
use crate::tracker::CreatureId;
use crate::ui::context::{PageInputs, Route, Saved, Undo};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub draft: Draft,
    saved_id: RwSignal<Option<CreatureId>>,
    /// The saved character that the draft was opened from, as it stands at the table.
    pub original: Memo<Option<(CreatureId, Character)>>,
    pub rival: Draft,
    pub has_rival: RwSignal<bool>,
    pub shares_method: RwSignal<bool>,
    pub sheet: RwSignal<String>,
    pub damage: RwSignal<String>,
    tour: StoredValue<EditionTour>,
}

impl Calculator {
    pub fn connect() -> Calculator {
        let (form, saved) = (HpForm::from_params(&Route::remembered(Page::Hp)), expect_context::<Saved>());
        let saved_id = RwSignal::new(None);
        let calculator = Calculator {
            draft: Draft::new(Inputs::new(form.character.clone())),
            saved_id,
            original: memo(move || {
                saved_id
                    .get()
                    .and_then(|id| Some((id, saved.with(|library| library.home_of(id)?.creature(id)?.character())?)))
            }),
            rival: Draft::new(Inputs::new(form.character.clone())),
            has_rival: RwSignal::new(false),
            shares_method: RwSignal::new(false),
            sheet: RwSignal::default(),
            damage: RwSignal::default(),
            tour: StoredValue::default(),
        };
        calculator.set(form);
        expect_context::<Route>().connect(Page::Hp, Box::new(calculator));
        calculator.follow_original();
        calculator.follow_undo();
        calculator
    }

    /// An unedited draft keeps up with its character, when that levels up at the table or a Save is undone.
    fn follow_original(self) {
        Effect::new(move |before: Option<Option<(CreatureId, Character)>>| {
            let now = self.original.get();
            if let (Some(Some((old_id, old))), Some((id, new))) = (before, &now)
                && old_id == *id
                && self.draft.character.get_untracked() == Some(old)
            {
                untrack(|| self.show(HpForm { character: HpForm::of(new, None).character, ..self.form() }));
            }
            now
        });
    }

    fn follow_undo(self) {
        let undo = expect_context::<Undo>();
        effect(move || {
            let (before, after) = match undo.undone.get() {
                Undone { edit: Some(PageEdit::Calculator { before, after, .. }), .. } => (*before, *after),
                Undone { unsaved: Some((id, character)), .. } => {
                    let form = HpForm::of(&character, Some(id));
                    (form.clone(), form)
                }
                _ => return,
            };
            change_recent(&|recent| recent.edited(&after, &before));
            untrack(|| if self.form().link() == after.link() { self.show(before) } else { self.open(before) });
        });
    }

    pub fn form(&self) -> HpForm {
        HpForm {
            character: self.draft.form.get(),
            saved: self.saved_id.get(),
            rival: self.has_rival.get().then(|| self.rival.form.get()),
            shares_method: self.shares_method.get(),
            sheet: self.sheet.get(),
            damage: self.damage.get(),
        }
    }

    fn set(&self, form: HpForm) {
        self.draft.inputs().set(form.character);
        put(self.saved_id, form.saved);
        put(self.has_rival, form.rival.is_some());
        form.rival.into_iter().for_each(|rival| self.rival.inputs().set(rival));
        put(self.shares_method, form.shares_method);
        put(self.sheet, form.sheet);
        put(self.damage, form.damage);
    }

    fn show(&self, form: HpForm) {
        expect_context::<Route>().open(Page::Hp, &form.to_params());
    }

    /// Starts on other work. What was here stays in the list of characters.
    pub fn open(&self, form: HpForm) {
        change_recent(&|recent| recent.displaced(&self.form()));
        let panels = expect_context::<OpenPanels>();
        form.panels_in_use().into_iter().for_each(|panel| panels.set(panel, true));
        self.show(form);
    }

    /// An edit. If it has something to say, it goes into the journal, and the message line offers to undo it.
    pub fn change(&self, change: &dyn Fn(&mut HpForm) -> Phrase) {
        let mut form = self.form();
        let (before, words) = (form.clone(), change(&mut form));
        if !words.is_empty() {
            self.log(words, before, form.clone());
        }
        self.set(form);
    }

    pub fn log(&self, words: Phrase, before: HpForm, after: HpForm) {
        let edit = PageEdit::Calculator { words, before: Box::new(before), after: Box::new(after) };
        expect_context::<Saved>().run(Command::Note(edit));
        expect_context::<Undo>().offer();
    }

    pub fn switch_rules(&self, id: &str) {
        expect_context::<Messages>().clear();
        self.change(&|form| self.tour.write_value().switch(form, id));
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

    fn edited(&self, before: &Params, after: &Params) {
        change_recent(&|recent| recent.edited(&HpForm::from_params(before), &HpForm::from_params(after)));
    }
}
