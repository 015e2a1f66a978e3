//! A new release, which the player takes when it suits them.

use leptos::prelude::*;

use crate::browser::offline;
use crate::ui::context::Saved;
use crate::ui::kit::*;
use crate::ui::shared::BackupButton;

/// It stays in sight until it is answered. Put off, it comes back with the next visit.
#[component]
pub fn UpdateBanner() -> impl IntoView {
    let (store, question) = (expect_context::<Saved>().store, SheetHandle::new());
    let (has_update, is_put_off) = (reported(offline::has_update), RwSignal::new(false));
    let update = move || {
        if store.error.read().is_some() && store.has_unsaved() { question.open() } else { offline::update() }
    };
    let update_anyway = move || {
        store.let_go();
        offline::update();
    };
    view! {
        <Show when=move || has_update.get() && !is_put_off.get()>
            <div class="banner update" role="status">
                <p>{t!("Вышла новая версия.", "A new version is ready.")}</p>
                <Button class="primary" label=t!("Обновить", "Update") on_press=update />
                <IconButton icon=icon::CLOSE name=t!("Позже", "Later") on_press=move || is_put_off.set(true) />
            </div>
            <Sheet handle=question title=t!("Не всё сохранено", "Not everything is saved")>
                <p>
                    {t!(
                        "Последние изменения не удалось сохранить, и при обновлении они пропадут. Сначала скачайте резервную копию.",
                        "The latest changes could not be saved, and updating will lose them. Download a backup first."
                    )}
                </p>
                <BackupButton />
                <Button label=t!("Всё равно обновить", "Update anyway") on_press=update_anyway />
            </Sheet>
        </Show>
    }
}
