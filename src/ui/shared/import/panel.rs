//! Choosing files, and how to get them out of other apps.

use leptos::prelude::*;

use super::Imports;
use crate::link::Panel;
use crate::ui::context::Slot;
use crate::ui::kit::*;
use crate::ui::shared::Late;

#[component]
pub fn ImportPanel() -> impl IntoView {
    let sources = [
        text!("Long Story Short: в листе — «Экспорт».", "Long Story Short: “Экспорт” in the sheet."),
        text!(
            "Foundry (dnd5e): правый щелчок по актёру, Export Data.",
            "Foundry (dnd5e): right-click the actor, Export Data."
        ),
        text!("PDF с полями: сохраните его, а не печатайте в PDF.", "A fillable PDF: save it; do not print it to PDF."),
        text!(
            "D&D Beyond: PDF листа. Или сделайте персонажа публичным и сохраните страницу character-service.dndbeyond.com/character/v5/character/ с его номером в конце адреса.",
            "D&D Beyond: the sheet’s PDF, or make it public and save character-service.dndbeyond.com/character/v5/character/ with its number."
        ),
        text!("Pathbuilder 2e: меню, Export JSON.", "Pathbuilder 2e: the menu, Export JSON."),
    ];
    view! {
        <Fold panel=Panel::Import title=t!("Листы из файлов", "Sheets from files") always=true>
            <div class="stack tight">
                <FilePicker label=t!("Выбрать файлы", "Choose files") test_id="import" />
                <Late at=Slot::ReadFiles />
                <div class="prose">
                    <p>
                        {t!(
                            "Файлы можно также перетащить на страницу или вставить из буфера. Они не покидают это устройство.",
                        "Files can also be dropped on the page, or pasted. They do not leave this device."
                        )}
                    </p>
                    <ul>{sources.map(|source| view! { <li>{fixed(source)}</li> }).into_iter().collect_view()}</ul>
                </div>
            </div>
        </Fold>
    }
}

/// The way back to the cards.
#[component]
pub fn ReadFiles() -> impl IntoView {
    let imports = expect_context::<Imports>();
    view! {
        <Show when=move || !imports.cards.read().ids().is_empty()>
            <Button
                label=t!("Прочитанные: {0}", "Already read: {0}", imports.cards.read().ids().len())
                on_press=move || imports.sheet.open()
            />
        </Show>
    }
}

#[component]
pub fn FilePicker(#[prop(into)] label: Words, test_id: &'static str) -> impl IntoView {
    view! {
        <label class="button">
            <span>{label}</span>
            <input type="file" multiple data-import data-testid=test_id />
        </label>
    }
}
