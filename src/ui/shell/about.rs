use leptos::prelude::*;

use crate::link::Panel;
use crate::rules::{LIMITS, RULINGS, SRD_NOTICES};
use crate::text::Text;
use crate::ui::kit::*;

#[component]
pub fn About() -> impl IntoView {
    let list =
        |items: &[Text]| view! { <ul>{items.iter().map(|item| view! { <li>{fixed(*item)}</li> }).collect_view()}</ul> };
    view! {
        <Fold panel=Panel::About title=t!("О программе", "About")>
            <div class="prose">
                <Hint text=t!(
                    "Всё считается на вашем устройстве: нет ни сервера, ни учётной записи, ни слежки. \
                     Исходный код — под лицензией MIT.",
                    "Everything is worked out on your device: there is no server, account or tracking. \
                     The source code is under the MIT licence."
                ) />
                <h3>{t!("Где правила молчат", "Where the books are silent")}</h3>
                {list(RULINGS)}
                <h3>{t!("Ограничения", "Limits")}</h3>
                {list(LIMITS)}
                <h3>{t!("Лицензии", "Licences")}</h3>
                {SRD_NOTICES.into_iter().map(|notice| view! { <p lang="en">{notice}</p> }).collect_view()}
            </div>
        </Fold>
    }
}
