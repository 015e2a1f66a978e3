//! Character files: a card for each, in a sheet that opens over any page.

mod card;

use leptos::prelude::*;

use super::context::{Saved, Selected};
use super::hp::Calculator;
use super::kit::*;
use crate::browser::import::{self, Failure, MOST_FILES, MOST_MEGABYTES, News};
use crate::form::{Imported, Review};
use crate::link::Panel;
use crate::text::Phrase;
use card::Card;

/// The context that holds the files that have been read and not yet put on the table.
#[derive(Clone, Copy)]
pub struct Imports {
    /// Each with a number of its own.
    files: RwSignal<Vec<(usize, Imported)>>,
    /// How many are still being read.
    pending: RwSignal<i32>,
    error: RwSignal<Phrase>,
    sheet: SheetHandle,
}

impl Default for Imports {
    fn default() -> Imports {
        let imports = Imports {
            files: RwSignal::default(),
            pending: RwSignal::new(0),
            error: RwSignal::default(),
            sheet: SheetHandle::default(),
        };
        import::listen(Box::new(move |news| untrack(|| imports.hear(news))));
        imports
    }
}

impl Imports {
    fn hear(self, news: News) {
        match news {
            News::Started(count) => {
                self.pending.set(self.pending.get() + count as i32);
                self.error.set(Phrase::default());
                self.sheet.open();
            }
            News::TooMany => {
                self.error.set(phrase!(
                    "За один раз можно открыть не больше {0} файлов.",
                    "At most {0} files can be read at once.",
                    MOST_FILES
                ));
                self.sheet.open();
            }
            News::Read { file, answer } => {
                self.pending.set((self.pending.get() - 1).max(0));
                let imported = Imported::new(file, answer.map_err(in_words));
                let mut files = self.files.write();
                let number = files.last().map_or(0, |(number, _)| number + 1);
                // The same file a second time is the same card.
                if !files.iter().any(|(_, other)| other.is_same_file(&imported)) {
                    files.push((number, imported));
                }
            }
        }
    }
}

fn in_words(failure: Failure) -> Phrase {
    match failure {
        Failure::TooLarge => phrase!("Файл больше {0} МБ.", "The file is over {0} MB.", MOST_MEGABYTES),
        Failure::Unread => phrase!("Браузер не смог его открыть.", "The browser could not open it."),
        Failure::Crashed => phrase!(
            "Его не удалось разобрать: он повреждён или слишком сложен.",
            "It could not be taken apart: it is damaged, or too intricate."
        ),
        Failure::NoReaders => phrase!(
            "Часть программы, которая читает файлы, не загрузилась. Проверьте связь и попробуйте ещё раз.",
            "The part of the app that reads files did not load. Check the connection and try again."
        ),
    }
}

/// The way in, on the calculator.
#[component]
pub fn ImportPanel() -> impl IntoView {
    let imports = expect_context::<Imports>();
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
                <When is=derive(move || !imports.files.read().is_empty())>
                    <Button
                        label=t!("Прочитанные: {0}", "Already read: {0}", imports.files.read().len())
                        on_press=imports.sheet.opener()
                    />
                </When>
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

#[component]
fn FilePicker(label: Words, test_id: &'static str) -> impl IntoView {
    view! {
        <label class="button">
            <span>{label}</span>
            <input type="file" multiple data-import data-testid=test_id />
        </label>
    }
}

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
            .filter_map(|((_, file), review)| Some((review.ok()?.creature, file.updates)))
            .collect::<Vec<_>>()
    };
    let add = press(move || {
        let newcomers = newcomers();
        if selected.welcome(saved.change(move |tracker| tracker.import(&newcomers))) {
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
