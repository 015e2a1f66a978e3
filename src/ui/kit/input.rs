use leptos::prelude::*;

use super::*;
use crate::form::NumberField;
use crate::text::Phrase;

/// A field that is read by itself: its text, and what that reads as.
pub struct Input<T: Send + Sync + 'static> {
    pub text: MappedSignal<String>,
    reading: Memo<Result<T, Phrase>>,
}

impl<T: Send + Sync + 'static> Clone for Input<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync + 'static> Copy for Input<T> {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Input<T> {
    pub fn new(text: RwSignal<String>, read: impl Fn(&str) -> Result<T, Phrase> + Send + Sync + 'static) -> Input<T> {
        Input::within(whole(text), read)
    }

    /// For a field of a page's form.
    pub fn within(
        text: MappedSignal<String>,
        read: impl Fn(&str) -> Result<T, Phrase> + Send + Sync + 'static,
    ) -> Input<T> {
        Input { text, reading: Memo::new(move |_| read(&text.read())) }
    }

    /// `None` while the field is wrong.
    pub fn value(self) -> Option<T> {
        self.reading.get().ok()
    }

    pub fn error(self) -> Words {
        words(move || self.reading.read().as_ref().err().cloned())
    }

    pub fn binding(self, test_id: &'static str) -> Binding {
        Binding::to(self.text).with_error(self.error()).test_id(test_id)
    }

    pub fn clear(self) {
        self.text.set(String::new());
    }
}

impl Input<Option<i32>> {
    /// An empty field is no number, unless it stands for one.
    pub fn number(text: RwSignal<String>, field: impl Into<Signal<NumberField>>) -> Input<Option<i32>> {
        Input::number_within(whole(text), field)
    }

    pub fn number_within(text: MappedSignal<String>, field: impl Into<Signal<NumberField>>) -> Input<Option<i32>> {
        let field = field.into();
        Input::within(text, move |typed| {
            field.with(|field| field.read_optional(typed).map(|number| number.or(field.blank)))
        })
    }

    pub fn get(self) -> Option<i32> {
        self.value().flatten()
    }
}

fn whole(text: RwSignal<String>) -> MappedSignal<String> {
    MappedSignal::new(text, |text| text, |text| text)
}
