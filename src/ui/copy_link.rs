use leptos::prelude::*;

use super::context::Route;
use super::kit::*;

/// Copies the link to what is on show.
#[component]
pub fn CopyLink(#[prop(optional)] class: &'static str) -> impl IntoView {
    let text = expect_context::<Route>().shared_url();
    view! { <CopyButton class label=t!("Копировать ссылку", "Copy link") text /> }
}
