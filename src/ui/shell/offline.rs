//! Working offline, and installing.

use leptos::prelude::*;

use crate::browser::offline::{self, Install, Readiness};
use crate::browser::release;
use crate::link::Panel;
use crate::text::Text;
use crate::ui::kit::*;

#[component]
pub fn Install() -> impl IntoView {
    let is_ready = reported(|| offline::readiness() == Readiness::Ready);
    let offer = reported(offline::install_offer);
    let (about, has_failed) = (reported(readiness), reported(offline::has_download_failed));
    view! {
        <Fold
            panel=Panel::Offline
            title=t!("Установка", "Install")
            status=words(move || {
                is_ready.get().then_some(text!("работает без сети", "ready offline"))
            })
        >
            <div class="stack">
                <Hint text=words(move || about.get()) />
                <Show when=move || offer.get() == Some(Install::Button)>
                    <Button class="primary" label=t!("Установить", "Install") on_press=offline::install />
                </Show>
                <Show when=move || offer.get() == Some(Install::ByHand)>
                    <Note text=t!(
                        "На iPhone и iPad: нажмите «Поделиться», затем «На экран „Домой“».",
                            "On an iPhone or iPad: tap Share, then Add to Home Screen."
                    ) />
                </Show>
                <Show when=|| !release::version().is_empty() && !release::is_single_file()>
                    <a class="button" href="hitdice.html" download="hitdice.html">
                        <Icon shape=icon::DOWNLOAD />
                        {t!("Скачать одним файлом", "Download as one file")}
                    </a>
                    <Alert text=words(move || {
                        has_failed
                            .get()
                            .then_some(
                                text!(
                                    "Файл не скачался: нет связи или сеть требует авторизации.",
                            "The file did not come: there is no connection, or the network wants you to log in."
                                ),
                            )
                    }) />
                </Show>
            </div>
        </Fold>
    }
}

/// Says once, on the first visit, that the app no longer needs a network.
pub fn announce_readiness() {
    let messages = expect_context::<Messages>();
    let is_news = reported(|| offline::is_first_visit() && offline::readiness() == Readiness::Ready);
    let is_news = Memo::new(move |_| is_news.get());
    Effect::new(move || {
        if is_news.get() {
            messages.mention(phrase!("Теперь приложение работает и без сети.", "The app now works offline too."));
        }
    });
}

fn readiness() -> Text {
    match offline::readiness() {
        Readiness::Ready => text!(
            "Приложение сохранено на устройстве: любая ссылка откроется без сети.",
            "Everything is on this device: any link opens with no network."
        ),
        Readiness::Pending => text!("Приложение сохраняется на устройство…", "Saving the app to this device…"),
        Readiness::Failed => text!(
            "Сохранить приложение не удалось. Обновите страницу, когда появится связь.",
            "The app could not be saved. Reload the page when you have a connection."
        ),
        Readiness::NoWorker if release::is_single_file() => {
            text!("В этом файле всё приложение, сеть ему не нужна.", "This file is the whole app and needs no network.")
        }
        Readiness::NoWorker => text!(
            "Здесь браузер не даёт сохранить приложение: для этого нужен адрес с https.",
            "The browser cannot keep the app here: that needs an https address."
        ),
    }
}
