//! The monster page's signals.

use leptos::prelude::*;

use crate::export::Report;
use crate::form::monster::{BuilderForm, Field};
use crate::form::{Errors, MonsterForm};
use crate::link::{Page, Panel, Params};
use crate::monster::Monster;
use crate::ui::context::{PageInputs, Route};
use crate::ui::kit::*;

signals!(Fields for MonsterForm { rules: String, line: String, pick: String, is_built: bool, builder: BuilderForm, group: String });

#[derive(Clone, Copy)]
pub struct MonsterInputs {
    pub fields: Fields,
    pub form: Memo<MonsterForm>,
    pub monster: Memo<Option<Monster>>,
    reading: Memo<Result<Monster, Errors<Field>>>,
    /// A group's hit points, and the monster that they were rolled for.
    pub rolled: RwSignal<Option<(Monster, Vec<i32>)>>,
}

impl MonsterInputs {
    pub fn connect() -> MonsterInputs {
        let route = expect_context::<Route>();
        let fields = Fields::new(MonsterForm::from_params(&Route::remembered(Page::Monster)));
        let form = memo(move || fields.get());
        let reading = memo(move || form.with(MonsterForm::read));
        let monster = memo(move || reading.get().ok().filter(|_| route.error.read().is_none()));
        route.connect(Page::Monster, Box::new((fields, route)));
        MonsterInputs { fields, form, monster, reading, rolled: RwSignal::new(None) }
    }

    pub fn edit(&self, change: &dyn Fn(&mut MonsterForm)) {
        let mut form = self.form.get();
        change(&mut form);
        self.fields.set(form);
    }

    pub fn bind(
        self,
        field: Field,
        test_id: &'static str,
        get: fn(&MonsterForm) -> String,
        set: fn(&mut MonsterForm, String),
    ) -> Binding {
        let on_input = typing(move |typed| self.edit(&|form| set(form, typed.clone())));
        Binding::new(derive(move || self.form.with(get)), on_input).invalid_if(self.is_invalid(field)).test_id(test_id)
    }

    pub fn is_invalid(self, field: Field) -> Signal<bool> {
        derive(move || self.reading.read().as_ref().is_err_and(|errors| errors.fields().any(|bad| bad == field)))
    }

    pub fn message(self) -> Words {
        words(move || self.reading.read().as_ref().err().map(Errors::message))
    }

    pub fn report(&self) -> Option<Report> {
        self.monster.read().as_ref().map(Report::of_monster)
    }
}

impl PageInputs for (Fields, Route) {
    fn keys(&self) -> &'static [&'static str] {
        MonsterForm::KEYS
    }

    fn params(&self) -> Params {
        self.0.get().to_params()
    }

    fn open(&self, params: &Params) {
        self.0.set(MonsterForm::from_params(params));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        if self.1.is_embed.get() { Vec::new() } else { vec![Panel::Spread] }
    }
}
