//! The one line that says what has just happened, and offers to take it back.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::*;
use crate::browser::events;
use crate::text::Phrase;

const LIFETIME: Duration = Duration::from_secs(20);

#[derive(Clone)]
struct Message {
    words: Phrase,
    undo: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// The context that holds the message on show.
#[derive(Clone, Copy, Default)]
pub struct Messages {
    shown: RwSignal<Option<Message>>,
    /// Of all that have been shown, so that a timer ends only its own.
    count: StoredValue<u32>,
    /// How many lines have a place of their own in the page.
    in_place: RwSignal<u32>,
}

impl Messages {
    pub fn tell(self, words: Phrase) {
        self.show(Message { words, undo: None }, LIFETIME);
    }

    /// For news that answers no tap: it is brief, and displaces nothing.
    pub fn mention(self, words: Phrase) {
        if self.shown.read_untracked().is_none() {
            self.show(Message { words, undo: None }, Duration::from_secs(4));
        }
    }

    /// `undo` may be run after the component that offers it is gone.
    pub fn offer_undo(self, words: Phrase, undo: impl Fn() + Send + Sync + 'static) {
        self.show(Message { words, undo: Some(Arc::new(undo)) }, LIFETIME);
    }

    fn show(self, message: Message, lifetime: Duration) {
        *self.count.write_value() += 1;
        let own = self.count.get_value();
        self.shown.set(Some(message));
        events::after(lifetime, move || {
            if self.count.try_get_value() == Some(own) {
                self.clear();
            }
        });
    }

    pub fn clear(self) {
        self.shown.maybe_update(|message| message.take().is_some());
    }
}

/// It floats over the page, unless the page has given it a place.
#[component]
pub fn MessageLine(#[prop(optional)] is_in_place: bool) -> impl IntoView {
    let messages = expect_context::<Messages>();
    if is_in_place {
        *messages.in_place.write() += 1;
        on_cleanup(move || _ = messages.in_place.try_update(|count| *count -= 1));
    }
    let undo = move || {
        let undo = messages.shown.get().and_then(|message| message.undo);
        messages.clear();
        undo.inspect(|undo| undo());
    };
    view! {
        <div class="message-line" role="status">
            <Show when=move || messages.shown.read().is_some() && (is_in_place || messages.in_place.get() == 0)>
                <p>{words(move || messages.shown.get().map(|message| message.words))}</p>
                <Show when=move || messages.shown.get().is_some_and(|message| message.undo.is_some())>
                    <Button class="quiet" label=t!("Отменить", "Undo") on_press=undo />
                </Show>
                <IconButton
                    icon=icon::CLOSE
                    name=t!("Скрыть сообщение", "Dismiss")
                    on_press=move || messages.clear()
                />
            </Show>
        </div>
    }
}
