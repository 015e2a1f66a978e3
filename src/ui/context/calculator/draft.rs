//! One character in the calculator: its fields, and what they read as.

use leptos::prelude::*;

use crate::form::character::Field;
use crate::form::{CharacterForm, Errors};
use crate::rules::{Character, RuleSet};
use crate::ui::context::Route;
use crate::ui::kit::*;

#[derive(Clone, Copy)]
pub struct Draft {
    typed: MappedSignal<CharacterForm>,
    pub form: Memo<CharacterForm>,
    pub rules: Memo<&'static RuleSet>,
    pub character: Memo<Option<Character>>,
    reading: Memo<Result<Character, Errors<Field>>>,
}

impl Draft {
    pub(super) fn new(typed: MappedSignal<CharacterForm>) -> Draft {
        let route = expect_context::<Route>();
        let form = Memo::new(move |_| typed.get());
        let reading = Memo::new(move |_| form.read().read());
        Draft {
            typed,
            form,
            reading,
            rules: Memo::new(move |_| form.read().rule_set()),
            character: Memo::new(move |_| reading.get().ok().filter(|_| route.error.read().is_none())),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut CharacterForm)) {
        self.typed.update(change);
    }

    pub fn bad_fields(self) -> Vec<Field> {
        self.reading.read().as_ref().err().map(|errors| errors.fields().collect()).unwrap_or_default()
    }

    /// Whether the fields give no character.
    pub fn is_unread(self) -> bool {
        self.character.read().is_none()
    }

    pub fn is_invalid(self, field: Field) -> bool {
        self.bad_fields().contains(&field)
    }

    /// The messages of the fields for which `picks` is true.
    pub fn messages(self, picks: impl Fn(Field) -> bool + Send + Sync + 'static) -> Words {
        words(move || self.reading.read().as_ref().err().map(|errors| errors.about(&picks)))
    }

    pub fn bind(self, field: Field) -> Binding {
        let text = Memo::new(move |_| self.form.read().typed(field));
        Binding::new(move || text.get(), move |typed| self.edit(|form| form.type_in(field, &typed)))
            .invalid_if(move || self.is_invalid(field))
    }
}
