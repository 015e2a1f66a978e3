use std::time::Duration;

use leptos::prelude::*;

use super::*;
use crate::browser::{clipboard, events};

/// A disabled one stays focusable, so that the focus does not fall off it when its own action disables it.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] label: Option<Words>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// For a button that stays pressed while its choice is on.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Its name for screen readers, where the label does not say enough.
    #[prop(optional, into)]
    name: Option<Words>,
    /// Whether quick taps all count, as on a stepper or a die.
    #[prop(optional)]
    repeats: bool,
    /// For a key beside a field: pressing it must not close the phone's keyboard.
    #[prop(optional)]
    leaves_focus: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_disabled = move || disabled.is_some_and(|disabled| disabled.get());
    let click = move |_| {
        if !is_disabled() {
            on_press.run(());
        }
    };
    view! {
        <button
            class=class
            data-testid=test_id
            data-repeats=repeats
            aria-label=name
            title=name.filter(|_| label.is_none())
            aria-disabled=disabled.map(flag)
            aria-pressed=pressed.map(flag)
            on:click=click
            on:mousedown=move |event| {
                if leaves_focus {
                    event.prevent_default()
                }
            }
        >
            {icon.map(|shape| view! { <Icon shape /> })}
            {label.map(|label| view! { <span>{label}</span> })}
            {children.map(|children| children())}
        </button>
    }
}

/// As ARIA spells it.
pub(super) fn flag(is_on: Signal<bool>) -> Signal<String> {
    Signal::derive(move || is_on.get().to_string())
}

#[component]
pub fn IconButton(
    icon: &'static str,
    #[prop(into)] name: Words,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="icon-only quiet" icon name on_press /> }
}

/// Where the clipboard is refused, it shows the text to copy by hand.
#[component]
pub fn CopyButton(
    #[prop(into)] label: Words,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    const CONFIRMATION: Duration = Duration::from_secs(2);
    let (is_copied, is_refused) = (RwSignal::new(false), RwSignal::new(false));
    // The button may be gone by the time that the browser answers.
    let settle = move |is_taken: bool| {
        is_copied.try_set(is_taken);
        is_refused.try_set(!is_taken);
        events::after(CONFIRMATION, move || _ = is_copied.try_set(false));
    };
    let label = move || if is_copied.get() { say(&text!("Скопировано", "Copied")) } else { label.get() };
    view! {
        <div class="contents" aria-live="polite">
            <Button label class icon=icon::COPY on_press=move || clipboard::copy(&text.get(), settle) />
            <Show when=move || is_refused.get()>
                <TextToCopy
                    label=t!(
                        "Буфер обмена недоступен — скопируйте вручную", "The clipboard is blocked, so copy it by hand"
                    )
                    text
                />
            </Show>
        </div>
    }
}
