use leptos::prelude::*;

use crate::ui::context::Route;
use crate::ui::kit::*;

/// Copies the link to what is on show.
#[component]
pub fn CopyLink(#[prop(optional)] class: &'static str) -> impl IntoView {
    let text = expect_context::<Route>().shared_url();
    view! { <CopyButton class label=t!("Копировать ссылку", "Copy link") text /> }
}
