use leptos::prelude::*;

use super::TableInputs;
use crate::export::Qr;
use crate::text::{Isolated, Phrase};
use crate::ui::context::{Route, Saved, Selected};
use crate::ui::kit::*;
use crate::ui::shell::ShareOptions;

/// The selected creatures, as a code for another phone, a link or a table.
#[component]
pub fn ShareForm(inputs: TableInputs) -> impl IntoView {
    let (route, selected) = (expect_context::<Route>(), expect_context::<Selected>());
    let has_link = derive(move || route.shared_link().is_ok() && Route::address().is_hosted());
    let code = memo(move || Qr::of(&route.shared_url().get()).filter(|_| has_link.get()));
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
        <WhoIsShared />
        <Hint text=words(move || (has_link.get() && code.read().is_none()).then_some(too_long)) />
        {live(move || code.get().map(draw))}
        <Note text=words(move || route.shared_link().err().filter(|_| selected.ids().is_empty())) />
        <When is=derive(move || !selected.ids().is_empty())>
            <ShareOptions report=derive(move || inputs.report()) />
        </When>
    }
}

#[component]
pub fn WhoIsShared() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let text = words(move || {
        let mut names = Phrase::default();
        saved.campaign(|campaign| {
            for one in selected.ids().into_iter().filter_map(|id| campaign.creature(id)) {
                names.append(", ", &Isolated(&one.name));
            }
        });
        (!names.is_empty()).then(|| phrase!("Только выбранные: {0}", "Only the selected: {0}", names))
    });
    view! { <Hint text /> }
}
