//! The calculator's signals: a character, and the questions asked about it.

use leptos::prelude::*;

use super::draft::{Draft, Inputs};
use super::recent::change_recent;
use crate::export::Report;
use crate::form::HpForm;
use crate::form::hp::{EditionTour, Origin};
use crate::library::{Command, PageEdit, Subject};
use crate::link::{Page, Panel, Params};
use crate::text::Phrase;
use crate::tracker::CreatureId;
use crate::ui::context::{PageInputs, Route, Saved, Undo};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub draft: Draft,
    origin: RwSignal<Option<Origin>>,
    /// The saved character that the draft stands for.
    pub subject: Memo<Option<Subject>>,
    rival_origin: RwSignal<Option<Origin>>,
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
        let (draft, origin) = (Draft::new(Inputs::new(form.character.clone())), RwSignal::new(None));
        let calculator = Calculator {
            draft,
            origin,
            subject: memo(move || {
                saved.with(|library| library.subject(&draft.form.read(), origin.get(), saved.campaign_id()))
            }),
            rival_origin: RwSignal::new(None),
            rival: Draft::new(Inputs::new(form.character.clone())),
            has_rival: RwSignal::new(false),
            shares_method: RwSignal::new(false),
            sheet: RwSignal::default(),
            damage: RwSignal::default(),
            tour: StoredValue::default(),
        };
        calculator.set(form);
        expect_context::<Route>().connect(Page::Hp, Box::new(calculator));
        calculator.follow_origins();
        calculator.follow_undo();
        calculator
    }

    /// An unedited build keeps up with its character, wherever and whenever that has changed.
    fn follow_origins(self) {
        let saved = expect_context::<Saved>();
        effect(move || {
            let form = self.form();
            if let Some(followed) =
                Some(saved.with(|library| library.followed(&form))).filter(|followed| *followed != form)
            {
                untrack(|| self.show(followed));
            }
        });
    }

    fn follow_undo(self) {
        let undo = expect_context::<Undo>();
        effect(move || {
            let Some((before, after)) = undo.undone.read().forms() else { return };
            untrack(|| {
                let after = after.unwrap_or(before.clone());
                change_recent(&|recent| recent.edited(&after, &before));
                if self.form().is_same_work(&after) { self.replace(before) } else { self.open(before) }
            });
        });
    }

    pub fn form(&self) -> HpForm {
        HpForm {
            character: self.draft.form.get(),
            origin: self.origin.get(),
            rival_origin: self.rival_origin.get(),
            rival: self.has_rival.get().then(|| self.rival.form.get()),
            shares_method: self.shares_method.get(),
            sheet: self.sheet.get(),
            damage: self.damage.get(),
        }
    }

    fn set(&self, form: HpForm) {
        self.draft.inputs().set(form.character);
        put(self.origin, form.origin);
        put(self.rival_origin, form.rival_origin);
        put(self.has_rival, form.rival.is_some());
        form.rival.into_iter().for_each(|rival| self.rival.inputs().set(rival));
        put(self.shares_method, form.shares_method);
        put(self.sheet, form.sheet);
        put(self.damage, form.damage);
    }

    fn show(&self, form: HpForm) {
        expect_context::<Route>().open(Page::Hp, &form.to_params());
    }

    /// What the player puts in the calculator is there after a restart too.
    fn replace(&self, form: HpForm) {
        self.show(expect_context::<Saved>().with(|library| library.followed(&form)));
        expect_context::<Route>().remember(Page::Hp);
    }

    /// Once the draft has been saved under that id. It leaves the list of the unsaved.
    pub fn become_saved(&self, id: CreatureId) {
        let mut form = self.form();
        if !form.is_swapped() {
            change_recent(&|recent| recent.forget(&form));
        }
        form.become_saved(id);
        self.replace(form);
    }

    /// Shows that character as it is saved. Undo brings the edits back.
    pub fn drop_edits(&self, id: CreatureId) {
        let before = self.form();
        self.become_saved(id);
        self.log(phrase!("Изменения отброшены.", "The changes are dropped."), before, self.form());
    }

    pub fn swap_builds(&self) {
        let mut form = self.form();
        form.swap_builds();
        self.set(form);
    }

    /// Starts on other work. What was here stays in the list of characters.
    pub fn open(&self, form: HpForm) {
        change_recent(&|recent| recent.displaced(&self.form()));
        let panels = expect_context::<OpenPanels>();
        form.panels_in_use().into_iter().for_each(|panel| panels.set(panel, true));
        self.replace(form);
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

    fn shared(&self) -> Result<Params, Phrase> {
        Ok(self.form().without_origins().to_params())
    }

    fn edited(&self, before: &Params, after: &Params) {
        change_recent(&|recent| recent.edited(&HpForm::from_params(before), &HpForm::from_params(after)));
    }
}
