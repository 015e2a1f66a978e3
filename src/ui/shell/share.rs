use leptos::prelude::*;

use crate::export::{FORMATS, Format, Report};
use crate::link::{Link, Params};
use crate::ui::context::Route;
use crate::ui::kit::*;

#[component]
pub fn ShareOptions(report: Signal<Option<Report>>) -> impl IntoView {
    let (route, id) = (expect_context::<Route>(), RwSignal::new(FORMATS[0].id.to_owned()));
    let format = move || Format::find(&id.read());
    // A static format does without the link.
    let refusal = move || route.shared_link().err().filter(|_| format().needs_link());
    let text = memo(move || {
        let link = route.shared_link().unwrap_or_else(|_| Link::new(route.page.get(), Params::default()));
        format()
            .write(&Route::address(), &link, &|| report.get(), Language::current())
            .filter(|_| refusal().is_none())
            .unwrap_or_default()
    });
    let choices = derive(|| FORMATS.iter().map(|format| Choice::new(format.id, &format.name)).collect());
    view! {
        <div class="stack">
            <Select label=t!("В каком виде", "As") choices binding=Binding::to(id) />
            <Hint text=words(move || format().hint) />
            <When is=Route::address().is_local().into()>
                <Note text=t!(
                    "Это локальный адрес: ссылка откроется только на этом устройстве.",
                        "This address is local: the link opens on this device only."
                ) />
            </When>
            <When is=derive(move || text.read().is_empty())>
                <Note text=words(move || {
                    refusal()
                        .unwrap_or_else(|| {
                            phrase!(
                                "На странице пока нет результата.", "The page has no result yet."
                            )
                        })
                }) />
            </When>
            <When is=derive(move || !text.read().is_empty())>
                <TextToCopy label=t!("Что вставить", "What to paste") text=text.into() />
                <CopyButton label=t!("Копировать", "Copy") text=text.into() />
            </When>
        </div>
    }
}
