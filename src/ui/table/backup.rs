use leptos::prelude::*;

use crate::browser::file::{self, Unread};
use crate::browser::offline::{self, Install};
use crate::browser::screen;
use crate::library::{Command, Restoring};
use crate::link::Panel;
use crate::saved::{self, LARGEST_BACKUP, ReadError};
use crate::text::Phrase;
use crate::ui::context::{Saved, Selected, Undo};
use crate::ui::kit::*;
use crate::ui::shared::BackupButton;

#[component]
pub fn Backup(sheet: SheetHandle) -> impl IntoView {
    let (saved, selected, panels) =
        (expect_context::<Saved>(), expect_context::<Selected>(), expect_context::<OpenPanels>());
    let undo = expect_context::<Undo>();
    let is_at_risk = reported(|| offline::install_offer() == Some(Install::ByHand));
    let (error, is_added) = (RwSignal::new(Phrase::default()), RwSignal::new(false));
    let restore = move |text: Result<String, Unread>| {
        let text = text.map_err(|unread| match unread {
            Unread::TooLarge => ReadError::TooLarge,
            Unread::Refused => ReadError::Unread,
        });
        let backup = text.and_then(|text| saved::read_backup(&text)).map_err(|reason| Phrase::of(&reason));
        let restoring = if is_added.try_get_untracked() == Some(true) { Restoring::Add } else { Restoring::Replace };
        let restore = |backup| saved.try_run(Command::Restore(Box::new(backup), restoring));
        match backup.and_then(|backup| restore(backup).map_err(|refusal| Phrase::of(&refusal))) {
            Ok(_) => {
                selected.set(saved.campaign(|campaign| campaign.creatures.iter().take(1).map(|one| one.id).collect()));
                error.try_set(Phrase::default());
                sheet.close();
                undo.offer();
            }
            Err(reason) => {
                error.try_set(phrase!(
                    "Файл не подошёл: {0}. Ничего не изменилось.",
                    "The file is refused: {0}. Nothing has changed.",
                    reason
                ));
                sheet.open();
                panels.set(Panel::Backup, true);
                screen::reveal_soon(".backup [role=alert]".to_owned());
            }
        }
    };
    view! {
        <Fold
            panel=Panel::Backup
            title=t!("Резервная копия", "Backup")
            status=words(move || {
                is_at_risk.get().then_some(text!("Safari может стереть", "Safari may erase it"))
            })
            always=true
        >
            <div class="stack tight backup">
                <Hint text=t!(
                    "В файле — все кампании, ваши монстры и сохранённые броски. Восстановление можно отменить.",
                    "The file holds every campaign, your monsters and your saved rolls. Restoring can be undone."
                ) />
                <BackupButton />
                <Switch
                    label=t!("Добавить к тому, что есть", "Add to what is here")
                    hint=t!(
                        "иначе файл заменит все кампании", "otherwise the file replaces every campaign"
                    )
                    test_id="restore-adds"
                    is_on=is_added
                    on_flip=move || is_added.set(!is_added.get())
                />
                <label class="button">
                    <span>{t!("Восстановить из файла", "Restore from a file")}</span>
                    <input
                        type="file"
                        data-testid="restore"
                        on:change=move |event| file::read_chosen(&event, LARGEST_BACKUP, restore)
                    />
                </label>
                <Alert text=words(move || error.get()) />
                <Note text=t!(
                    "Safari стирает данные сайта, который не открывали 7 дней. Установленного приложения это не касается, но память у него своя: перенесите данные резервной копией.",
                    "Safari erases the data of a site that was not opened for 7 days. An installed app is spared, but has storage of its own: move your data there with a backup."
                ) />
            </div>
        </Fold>
    }
}
