use leptos::html::Dialog;
use leptos::prelude::*;

use super::*;

/// The context that holds which sheet is open. There is at most one, so Back knows what to close.
#[derive(Clone, Copy, Default)]
pub struct OpenSheet(RwSignal<Option<RwSignal<()>>>);

impl OpenSheet {
    pub fn is_open(self) -> bool {
        self.0.read().is_some()
    }

    pub fn close(self) {
        self.0.set_if_changed(None);
    }
}

/// Opens and closes one [`Sheet`].
#[derive(Clone, Copy)]
pub struct SheetHandle {
    /// It holds nothing, and only tells this sheet from the others.
    own: RwSignal<()>,
    open: OpenSheet,
}

impl SheetHandle {
    #[expect(clippy::new_without_default, reason = "it needs a context")]
    pub fn new() -> SheetHandle {
        SheetHandle { own: RwSignal::new(()), open: expect_context() }
    }

    pub fn is_open(self) -> bool {
        self.open.0.get() == Some(self.own)
    }

    pub fn open(self) {
        self.open.0.set(Some(self.own));
    }

    pub fn close(self) {
        if self.open.0.try_get_untracked() == Some(Some(self.own)) {
            self.open.close();
        }
    }
}

/// What is done rarely: a dialog over the page, beside the thumb. Its content is made anew each time that it opens.
#[component]
pub fn Sheet(
    handle: SheetHandle,
    #[prop(into)] title: Words,
    /// Whether its content is made once instead, and is in the page while it is closed.
    #[prop(optional)]
    always: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, is_open) = (NodeRef::<Dialog>::new(), Memo::new(move |_| handle.is_open()));
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    on_cleanup(move || handle.close());
    // The content fills the dialog, so a press on the dialog itself is one on the backdrop.
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            event.prevent_default();
            handle.close();
        }
    };
    let on_close = move |event: web_sys::Event| {
        if !event_target::<web_sys::Element>(&event).has_attribute("open") {
            handle.close();
        }
    };
    view! {
        <dialog class="sheet" node_ref=dialog aria-label=title on:close=on_close on:mousedown=on_backdrop>
            <div class="sheet-title">
                <h2>{title}</h2>
                <IconButton icon=icon::CLOSE name=t!("Закрыть", "Close") on_press=move || handle.close() />
            </div>
            <div class="sheet-content stack">
                <Show when=move || always || is_open.get()>{children()}</Show>
            </div>
        </dialog>
    }
}
