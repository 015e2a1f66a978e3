//! What every page has in common at `size=mini`.

use leptos::prelude::*;

use crate::browser::page::answer_host;
use crate::export::Brief;
use crate::link::Page;
use crate::text::Phrase;
use crate::ui::context::Route;
use crate::ui::kit::*;

/// Answers each `ask` in a link to that page, which is how a button in a wiki's sentence gets its figure.
pub fn answer_asks(page: Page, brief: impl Fn() -> Result<Brief, Phrase> + 'static) {
    let route = expect_context::<Route>();
    Effect::new(move || {
        let Some(ask) = route.ask.get().filter(|_| route.page.get() == page) else { return };
        untrack(|| match route.error.get().map_or_else(&brief, Err) {
            Ok(Brief { total, working }) => answer_host(ask, Some(total), &say(&working)),
            Err(error) => answer_host(ask, None, &say(&error)),
        });
    });
}

/// Its children are the answer, unless there is an `error`.
#[component]
pub fn Mini(#[prop(into)] error: Words, children: ChildrenFn) -> impl IntoView {
    name_screen(|| "mini");
    let url = expect_context::<Route>().shared_url();
    let label = t!("Открыть в «Кости хитов»", "Open in Hit Dice");
    view! {
        <div class="page mini">
            <Show when=move || error.read().is_empty() fallback=move || view! { <Alert text=error /> }>
                {children()}
            </Show>
            <a class="button icon-only quiet" href=url target="_blank" aria-label=label title=label>
                <Icon shape=icon::OUTSIDE />
            </a>
        </div>
    }
}
