//! Parts of a page that come and go.

use leptos::html::Div;
use leptos::prelude::*;

use super::*;
use crate::browser::screen;
use crate::link::{Panel, Panels};

/// `<Show>`, compiled once.
#[component]
pub fn When(is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{children()}</Show> }
}

/// The context that holds which panels are unfolded.
#[derive(Clone, Copy, Default)]
pub struct OpenPanels(pub RwSignal<Panels>);

impl OpenPanels {
    pub fn set(self, panel: Panel, is_open: bool) {
        put(self.0, self.0.get_untracked().with(panel, is_open));
    }
}

/// A panel that unfolds on demand, and computes nothing until then.
#[component]
pub fn Fold(
    panel: Panel,
    title: Words,
    /// What is set inside.
    #[prop(optional)]
    status: Option<Words>,
    /// Whether its content is in the page even while it is folded.
    #[prop(optional)]
    always: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let panels = expect_context::<OpenPanels>();
    let is_open = memo(move || panels.0.get().has(panel));
    let on_toggle = move |event| panels.set(panel, event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="fold" open=move || is_open.get() on:toggle=on_toggle>
            <summary>
                <h2>{title}</h2>
                <span>{status}</span>
                <Icon shape=icon::CHEVRON />
            </summary>
            <When is=derive(move || always || is_open.get())>{children()}</When>
        </details>
    }
}

/// Keeps its height while its content is away, so that a bad keystroke does not make the page jump.
#[component]
pub fn Steady(is_ready: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is_ready = memo(move || is_ready.get());
    let (frame, height) = (NodeRef::<Div>::new(), StoredValue::new(0));
    let observer = StoredValue::new_local(None);
    frame.on_load(move |frame| {
        observer.try_set_value(screen::watch_height(&frame, Box::new(move |now| _ = height.try_set_value(now))));
    });
    on_cleanup(move || observer.with_value(|observer| observer.iter().for_each(web_sys::ResizeObserver::disconnect)));
    view! {
        <div
            node_ref=frame
            style:min-height=derive(move || format!("{}px", if is_ready.get() { 0 } else { height.get_value() }))
        >
            <When is=is_ready.into()>{children()}</When>
            <When is=derive(move || !is_ready.get())>
                <Hint text=t!(
                    "Расчёт появится, когда всё будет заполнено верно.", "This comes back once the fields are in order."
                ) />
            </When>
        </div>
    }
}
