//! The files that have been read, and the way to the table.

use leptos::prelude::*;

use super::Imports;
use super::card::Card;
use super::panel::FilePicker;
use crate::form::Review;
use crate::tracker::Action;
use crate::ui::context::{Saved, Selected};
use crate::ui::hp::Calculator;
use crate::ui::kit::*;

#[component]
pub fn ImportSheet(calculator: Calculator) -> impl IntoView {
    let (imports, saved, selected) =
        (expect_context::<Imports>(), expect_context::<Saved>(), expect_context::<Selected>());
    let reviews = memo(move || imports.files.read().iter().map(|(_, file)| file.review()).collect::<Vec<_>>());
    let newcomers = move || {
        let (files, reviews) = (imports.files.read(), reviews.get());
        files
            .iter()
            .zip(reviews)
            .filter_map(|((_, file), review)| {
                review.ok().map(|review| saved.campaign(|campaign| review.arrival(campaign, file.updates)))
            })
            .collect::<Vec<_>>()
    };
    let add = press(move || {
        if selected.bring(Action::Add { arrivals: newcomers(), turn: None }) {
            imports.sheet.close();
            imports.files.set(Vec::new());
        }
    });
    let is_done = move || imports.pending.get() == 0;
    let progress = words(move || {
        (!is_done()).then(|| phrase!("Читаем… Осталось: {0}", "Reading… {0} to go", imports.pending.get()))
    });
    view! {
        <Sheet handle=imports.sheet title=t!("Листы из файлов", "Sheets from files")>
            <Alert text=words(move || imports.error.get()) />
            <p class="hint" role="status">
                {progress}
            </p>
            <When is=derive(move || is_done() && imports.files.read().len() > 1)>
                <Note text=words(move || Review::summary(&reviews.read())) />
                <CopyButton
                    label=t!("Копировать отчёт для чата", "Copy the report for a chat")
                    text=words(move || Review::report(&reviews.read()))
                />
            </When>
            <Each
                each=move || imports.files.read().iter().map(|(number, _)| *number).collect()
                key=|number: &usize| *number
                let:number
            >
                <Card number imports calculator />
            </Each>
            <div class="keys pinned">
                <FilePicker label=t!("Ещё файлы", "More files") test_id="import-more" />
                <Button
                    class="primary"
                    test_id="import-add"
                    label=t!("Всех на стол", "All to the table")
                    icon=icon::PARTY
                    disabled=derive(move || !is_done() || newcomers().is_empty())
                    on_press=add
                />
            </div>
        </Sheet>
    }
}
