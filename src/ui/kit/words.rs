use leptos::prelude::*;

use crate::text::{Lang, Phrase, Say, Text};

/// The context that holds the language on show.
#[derive(Clone, Copy)]
pub struct Language(pub Signal<Lang>);

impl Language {
    pub fn current() -> Lang {
        expect_context::<Language>().0.get()
    }
}

/// Text in the language on show.
pub type Words = Signal<String>;

/// Stands in for a result.
pub const FIX_THE_FIELD: Text =
    text!("Исправьте отмеченное поле — и появится ответ.", "Fix the marked field to see the answer.");

pub fn say(words: &dyn Say) -> String {
    words.say(Language::current())
}

pub fn fixed(text: Text) -> Words {
    Signal::derive(move || say(&text))
}

pub fn words<T: Say + 'static>(compose: impl Fn() -> T + Send + Sync + 'static) -> Words {
    Signal::derive(move || say(&compose()))
}

/// Words about a result; empty while there is none.
pub fn words_of<T: Send + Sync + 'static>(result: Memo<Option<T>>, compose: fn(&T) -> Phrase) -> Words {
    words(move || result.read().as_ref().map(compose))
}

/// What is wrong with the input. It is in the page even while empty, so that a screen reader hears it change.
#[component]
pub fn Alert(#[prop(into)] text: Words) -> impl IntoView {
    view! { <p role="alert">{text}</p> }
}

#[component]
pub fn Hint(#[prop(into)] text: Words) -> impl IntoView {
    view! { <p class="hint">{text}</p> }
}

/// Worth knowing, but not a mistake.
#[component]
pub fn Note(#[prop(into)] text: Words) -> impl IntoView {
    view! { <p class="note">{text}</p> }
}
