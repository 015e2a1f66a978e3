//! Fields to type in. They hold text, not numbers: `type="number"` would hide what it cannot read.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::*;
use crate::browser::clipboard;
use crate::form::NumberField;

/// What ties a control to a field's text.
#[derive(Clone, Copy)]
pub struct Binding {
    pub text: Signal<String>,
    pub on_input: Callback<String>,
    pub is_invalid: Option<Signal<bool>>,
    pub test_id: Option<&'static str>,
}

impl Binding {
    pub fn new(
        text: impl Fn() -> String + Send + Sync + 'static,
        on_input: impl Fn(String) + Send + Sync + 'static,
    ) -> Binding {
        Binding { text: Signal::derive(text), on_input: Callback::new(on_input), is_invalid: None, test_id: None }
    }

    pub fn to(text: impl Get<Value = String> + Set<Value = String> + Copy + Send + Sync + 'static) -> Binding {
        Binding::new(move || text.get(), move |typed| text.set(typed))
    }

    /// In place of what it did with the typed text.
    pub fn on_input(self, on_input: impl Fn(String) + Send + Sync + 'static) -> Binding {
        Binding { on_input: Callback::new(on_input), ..self }
    }

    pub fn invalid_if(self, is_invalid: impl Fn() -> bool + Send + Sync + 'static) -> Binding {
        Binding { is_invalid: Some(Signal::derive(is_invalid)), ..self }
    }

    /// Marks the field for as long as there is a message about it.
    pub fn with_error(self, message: Words) -> Binding {
        self.invalid_if(move || !message.read().is_empty())
    }

    pub fn test_id(self, test_id: &'static str) -> Binding {
        Binding { test_id: Some(test_id), ..self }
    }

    pub(super) fn aria_invalid(self) -> Option<Signal<String>> {
        self.is_invalid.map(super::button::flag)
    }
}

/// Its children are buttons at the end of the field.
#[component]
pub fn TextField(
    #[prop(into)] label: Words,
    binding: Binding,
    #[prop(optional, into)] placeholder: Option<Words>,
    /// Whether a phone shows its number pad.
    #[prop(optional)]
    digits: bool,
    /// Its `inputmode`, where that changes.
    #[prop(optional, into)]
    keyboard: Option<Signal<&'static str>>,
    #[prop(optional)] class: &'static str,
    /// What the up and down keys do.
    #[prop(optional)]
    arrows: Option<[Callback<()>; 2]>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let has_buttons = children.is_some();
    let on_key = move |event: KeyboardEvent| {
        let arrow = ["ArrowDown", "ArrowUp"].iter().position(|key| *key == event.key());
        if let (Some(arrows), Some(arrow), false) = (arrows, arrow, event.is_composing()) {
            event.prevent_default();
            arrows[arrow].run(());
        }
    };
    view! {
        <div class=format!("field {class}") class:with-button=has_buttons>
            <label>
                <span>{label}</span>
                <input
                    type="text"
                    inputmode=move || keyboard.get().or(digits.then_some("numeric"))
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=placeholder
                    data-testid=binding.test_id
                    aria-invalid=binding.aria_invalid()
                    prop:value=binding.text
                    on:input=move |event| binding.on_input.run(event_target_value(&event))
                    on:keydown=on_key
                />
            </label>
            {children.map(|children| children())}
        </div>
    }
}

/// A whole number with steppers for thumbs, and arrow keys for keyboards.
#[component]
pub fn Stepper(
    #[prop(into)] field: Signal<NumberField>,
    binding: Binding,
    /// In place of the field's own name.
    #[prop(optional, into)]
    label: Option<Words>,
    /// Whether it takes dice too, and so needs a phone's letters.
    #[prop(optional)]
    dice: bool,
) -> impl IntoView {
    let label = label.unwrap_or_else(|| words(move || field.get().name));
    let [less, more] =
        [-1, 1].map(|by| Callback::new(move |()| binding.on_input.run(field.get().stepped(&binding.text.get(), by))));
    view! {
        <TextField
            label
            binding
            digits=!dice
            class="stepper"
            placeholder=words(move || field.get().blank)
            arrows=[less, more]
        >
            <Button
                class="icon-only less"
                icon=icon::MINUS
                name=t!("{0}: меньше", "{0}: less", label.get())
                on_press=less
                repeats=true
            />
            <Button
                class="icon-only"
                icon=icon::PLUS
                name=t!("{0}: больше", "{0}: more", label.get())
                on_press=more
                repeats=true
            />
        </TextField>
    }
}

/// Its children are buttons in its corner.
#[component]
pub fn TextArea(
    #[prop(into)] label: Words,
    binding: Binding,
    #[prop(optional)] readonly: bool,
    #[prop(optional, into)] placeholder: Option<Words>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let has_buttons = children.is_some();
    view! {
        <div class="field" class=(["with-button", "area"], has_buttons)>
            <label>
                <span>{label}</span>
                <textarea
                    rows=move || if binding.text.read().contains('\n') { 6 } else { 2 }
                    readonly=readonly
                    placeholder=placeholder
                    autocapitalize="off"
                    spellcheck="false"
                    data-testid=binding.test_id
                    aria-invalid=binding.aria_invalid()
                    prop:value=binding.text
                    on:input=move |event| binding.on_input.run(event_target_value(&event))
                />
            </label>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn TextToCopy(#[prop(into)] label: Words, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <TextArea label binding=Binding::new(move || text.get(), drop) readonly=true /> }
}

/// Enter in any field inside runs the action. It is no `<form>`, as a sandboxed frame may not submit one.
#[component]
pub fn OnEnter(#[prop(into)] action: Callback<()>, class: &'static str, children: Children) -> impl IntoView {
    /// Safari reports the Enter that ends a composition by this code alone.
    const COMPOSING: u32 = 229;
    let on_key = move |event: KeyboardEvent| {
        let is_in_field = event_target::<web_sys::Element>(&event).matches("input[type=text]") == Ok(true);
        let is_composing = event.is_composing() || event.key_code() == COMPOSING;
        if event.key() == "Enter" && !event.shift_key() && is_in_field && !is_composing && !event.default_prevented() {
            event.prevent_default();
            action.run(());
        }
    };
    view! {
        <div class=class on:keydown=on_key>
            {children()}
        </div>
    }
}

/// A text that is pasted into a field inside goes to `action`, if `is_whole` says that it stands by itself.
#[component]
pub fn OnPaste(
    is_whole: fn(&str) -> bool,
    #[prop(into)] action: Callback<String>,
    children: Children,
) -> impl IntoView {
    let on_paste = move |event: web_sys::ClipboardEvent| {
        if let Some(text) = clipboard::pasted_text(&event).filter(|text| is_whole(text)) {
            event.prevent_default();
            action.run(text);
        }
    };
    view! {
        <div class="contents" on:paste=on_paste>
            {children()}
        </div>
    }
}
