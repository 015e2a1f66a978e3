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
    let (route, saved, selected) = (expect_context::<Route>(), expect_context::<Saved>(), expect_context::<Selected>());
    let has_link = derive(move || !selected.ids().is_empty() && route.shared_link().is_ok());
    let code = memo(move || Qr::of(&route.shared_url().get()).filter(|_| has_link.get()));
    let names = words(move || {
        let mut names = Phrase::default();
        saved.with(|tracker| {
            selected
                .ids()
                .iter()
                .filter_map(|id| tracker.creature(*id))
                .for_each(|one| names.append(", ", &Isolated(&one.name)))
        });
        match names.is_empty() {
            true => phrase!("Сначала отметьте строки или группу.", "First tick some rows, or a group."),
            false if has_link.get() && code.read().is_none() => {
                phrase!(
                    "Для QR-кода ссылка слишком длинная. В ней: {0}",
                    "The link is too long for a QR code. It has {0}",
                    names
                )
            }
            false => phrase!("Только выбранные: {0}", "Only the selected: {0}", names),
        }
    });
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
        <Hint text=names />
        {live(move || code.get().map(draw))}
        <When is=derive(move || !selected.ids().is_empty())>
            <ShareOptions report=derive(move || inputs.report()) />
        </When>
    }
}
