use leptos::prelude::*;

use crate::browser::file;
use crate::saved;
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn BackupButton() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let download = move || file::download("hitdice-backup.json", &saved.with(saved::backup));
    view! { <Button label=t!("Скачать копию", "Download a backup") icon=icon::DOWNLOAD on_press=download /> }
}
