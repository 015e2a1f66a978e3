//! The monster page's signals.

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::export::Report;
use crate::form::monster::{Described, Field};
use crate::form::{Errors, MonsterForm};
use crate::link::{Page, Panel, Params};
use crate::monster::{Known, Monster};
use crate::text::Phrase;
use crate::ui::context::{Bestiary, PageInputs, Route};
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct MonsterInputs {
    typed: RwSignal<MonsterForm>,
    /// With the player's own monsters.
    pub form: Memo<MonsterForm>,
    pub described: Memo<Option<Described>>,
    pub monster: Memo<Option<Monster>>,
    /// There once saved data is.
    pub add_to_group: RwSignal<Option<Callback<Known>>>,
    reading: Memo<Result<Described, Errors<Field>>>,
    route: Route,
}

impl MonsterInputs {
    pub fn connect() -> MonsterInputs {
        let (route, own) = (expect_context::<Route>(), expect_context::<Bestiary>().own);
        let typed = RwSignal::new(MonsterForm::from_params(&route.params(Page::Monster)));
        let form = Memo::new(move |_| {
            let mut form = typed.get();
            form.set_own(&own.read());
            form
        });
        let reading = Memo::new(move |_| form.with(MonsterForm::read));
        let described = Memo::new(move |_| reading.get().ok().filter(|_| route.error.read().is_none()));
        let monster = Memo::new(move |_| Some(described.get()?.monster));
        let inputs =
            MonsterInputs { typed, form, described, monster, add_to_group: RwSignal::default(), reading, route };
        route.connect(Page::Monster, inputs);
        inputs
    }

    /// The page takes the open campaign's edition once, each time that changes; from then on the player's choice
    /// holds. A link with inputs keeps its own rules.
    pub fn follow_campaign(self) {
        const FOLLOWED: &str = "monster-edition";
        let bestiary = expect_context::<Bestiary>();
        let edition = Memo::new(move |_| bestiary.edition.get().filter(|_| !self.route.is_linked.get()));
        Effect::new(move || {
            if let Some(rules) =
                edition.get().filter(|rules| Storage::Device.get(FOLLOWED).as_deref() != Some(rules.id))
            {
                Storage::Device.set(FOLLOWED, rules.id);
                untrack(|| self.edit(|form| form.set_rules(rules.id.to_owned())));
            }
        });
    }

    pub fn edit(&self, change: impl Fn(&mut MonsterForm)) {
        let mut form = self.form.get();
        form.edit(&change);
        self.typed.set(form);
    }

    pub fn bind(
        self,
        field: Field,
        test_id: &'static str,
        get: fn(&MonsterForm) -> String,
        set: fn(&mut MonsterForm, String),
    ) -> Binding {
        let on_input = move |typed: String| self.edit(|form| set(form, typed.clone()));
        Binding::new(move || self.form.with(get), on_input).invalid_if(move || self.is_invalid(field)).test_id(test_id)
    }

    pub fn is_invalid(self, field: Field) -> bool {
        self.form.read().query().is_none()
            && self.reading.read().as_ref().is_err_and(|errors| errors.fields().any(|bad| bad == field))
    }

    /// A field that is far from the line has its message beside it, and one that may be folded away has it in both places.
    pub fn message(self) -> Words {
        self.message_about(|field| !matches!(field, Field::Name | Field::ArmourClass))
    }

    pub fn message_about(self, picks: fn(Field) -> bool) -> Words {
        let is_search = move || self.form.read().query().is_some();
        words(move || self.reading.read().as_ref().err().filter(|_| !is_search()).map(|errors| errors.about(&picks)))
    }

    pub fn report(self) -> Option<Report> {
        let described = self.described.get()?;
        let each = self.form.read().group.read().map(|group| group.shown(&described.monster)).unwrap_or_default();
        Some(Report::of_monster(&described, &each))
    }
}

impl PageInputs for MonsterInputs {
    fn params(&self) -> Params {
        self.form.read().to_params()
    }

    /// A link with no inputs would open its reader's own last monster.
    fn shared(&self) -> Result<Params, Phrase> {
        let mut params = self.params();
        if !params.has_any(MonsterForm::KEYS) {
            params.set("hd", "");
        }
        Ok(params)
    }

    fn open(&self, params: &Params) {
        self.typed.set(MonsterForm::from_params(params));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        Vec::new()
    }
}
