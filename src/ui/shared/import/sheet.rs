//! The files that have been read, and the way to the table.

use leptos::prelude::*;

use super::Imports;
use super::card::FileCard;
use super::panel::FilePicker;
use crate::form::import::{CardId, Review, report, summary};
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn ImportSheet() -> impl IntoView {
    let (imports, saved, selected) =
        (expect_context::<Imports>(), expect_context::<Saved>(), expect_context::<Selected>());
    let reviews = Memo::new(move |_| saved.campaign(|campaign| imports.cards.read().reviews(campaign)));
    let arrivals = move || reviews.read().iter().flatten().map(Review::arrival).collect::<Vec<_>>();
    let add = move || {
        if selected.bring(Action::Add { arrivals: arrivals(), turn: None }) {
            imports.sheet.close();
            imports.cards.write().clear();
        }
    };
    let pending = Memo::new(move |_| imports.cards.read().pending());
    let is_done = move || pending.get() == 0;
    let progress =
        words(move || (!is_done()).then(|| phrase!("Читаем… Осталось: {0}", "Reading… {0} to go", pending.get())));
    view! {
        <Sheet handle=imports.sheet title=t!("Листы из файлов", "Sheets from files")>
            <Alert text=words(move || imports.error.get()) />
            <p class="hint" role="status">
                {progress}
            </p>
            <Show when=move || { is_done() && reviews.read().len() > 1 }>
                <Note text=words(move || summary(&reviews.read())) />
                <CopyButton
                    label=t!("Копировать отчёт для чата", "Copy the report for a chat")
                    text=words(move || report(&reviews.read()))
                />
            </Show>
            <For each=move || imports.cards.read().ids() key=|id: &CardId| *id let:id>
                <FileCard id imports />
            </For>
            <div class="keys pinned">
                <FilePicker label=t!("Ещё файлы", "More files") test_id="import-more" />
                <Button
                    class="primary"
                    test_id="import-add"
                    label=t!("Всех на стол", "All to the table")
                    icon=icon::PARTY
                    disabled=move || !is_done() || arrivals().is_empty()
                    on_press=add
                />
            </div>
        </Sheet>
    }
}
