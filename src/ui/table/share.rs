use leptos::prelude::*;

use super::desk::Desk;
use super::pad::WholeGroups;
use crate::export::Qr;
use crate::tracker::Campaign;
use crate::ui::context::Route;
use crate::ui::kit::*;
use crate::ui::shared::{ShareOptions, WhoIsShared};

/// The selected creatures, as a code for another phone, a link or a table.
#[component]
pub fn ShareForm() -> impl IntoView {
    let (route, desk) = (expect_context::<Route>(), expect_context::<Desk>());
    let selected = desk.selected;
    let has_link = move || route.shared_link().is_ok() && Route::address().is_hosted();
    let code = Memo::new(move |_| Qr::of(&route.shared_url().get()).filter(|_| has_link()));
    let too_long = text!("Для QR-кода ссылка слишком длинная.", "The link is too long for a QR code.");
    let draw = move |Qr { side, path }| {
        view! {
            <svg
                class="qr"
                role="img"
                data-testid="qr"
                aria-label=t!("QR-код ссылки", "The link’s QR code")
                viewBox=format!("0 0 {side} {side}")
            >
                <path d=path />
            </svg>
        }
    };
    view! {
        <Show when=move || !desk.is_alone()>
            <WholeGroups members=Campaign::members />
        </Show>
        <WhoIsShared />
        <Hint text=words(move || (has_link() && code.read().is_none()).then_some(too_long)) />
        {move || code.get().map(draw)}
        <Note text=words(move || route.shared_link().err().filter(|_| selected.ids().is_empty())) />
        <Show when=move || !selected.ids().is_empty()>
            <ShareOptions />
        </Show>
    }
}
