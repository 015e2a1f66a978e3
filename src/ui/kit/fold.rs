//! Parts of a page that come and go.

use leptos::html::Div;
use leptos::prelude::*;

use super::*;
use crate::browser::screen::HeightWatch;
use crate::link::{Panel, Panels};

/// The context that holds which panels are unfolded.
#[derive(Clone, Copy, Default)]
pub struct OpenPanels(pub RwSignal<Panels>);

impl OpenPanels {
    pub fn set(self, panel: Panel, is_open: bool) {
        if untrack(|| self.has(panel)) != is_open {
            self.0.write().set(panel, is_open);
        }
    }

    pub fn has(self, panel: Panel) -> bool {
        self.0.read().has(panel)
    }
}

/// A panel that unfolds on demand, and computes nothing until then.
#[component]
pub fn Fold(
    panel: Panel,
    #[prop(into)] title: Words,
    /// What is set inside.
    #[prop(optional, into)]
    status: Option<Words>,
    /// Whether its content is in the page even while it is folded.
    #[prop(optional)]
    always: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let panels = expect_context::<OpenPanels>();
    let is_open = Memo::new(move |_| panels.has(panel));
    let on_toggle = move |event: web_sys::ToggleEvent| {
        panels.set(panel, event_target::<web_sys::Element>(&event).has_attribute("open"))
    };
    view! {
        <details class="fold" open=move || is_open.get() on:toggle=on_toggle>
            <summary>
                <h2>{title}</h2>
                <span>{status}</span>
                <Icon shape=icon::CHEVRON />
            </summary>
            <Show when=move || always || is_open.get()>{children()}</Show>
        </details>
    }
}

/// Keeps its height while its content is away, so that a bad keystroke does not make the page jump.
#[component]
pub fn Steady(#[prop(into)] is_ready: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is_ready = Memo::new(move |_| is_ready.get());
    let (frame, height) = (NodeRef::<Div>::new(), StoredValue::new(0));
    let watch = StoredValue::new_local(None);
    frame.on_load(move |frame| {
        watch.try_set_value(HeightWatch::start(&frame, move |now| _ = height.try_set_value(now)));
    });
    view! {
        <div
            node_ref=frame
            style:min-height=move || format!("{}px", if is_ready.get() { 0 } else { height.get_value() })
        >
            <Show
                when=move || is_ready.get()
                fallback=move || {
                    view! {
                        <Hint text=t!(
                            "Расчёт появится, когда всё будет заполнено верно.", "This comes back once the fields are in order."
                        ) />
                    }
                }
            >
                {children()}
            </Show>
        </div>
    }
}
