//! Asks where the page is going, and gives what works there.

use leptos::prelude::*;

use crate::browser::{location, page};
use crate::export::{Piece, Report, Subject, VENUES, Venue};
use crate::text::{Lang, Phrase};
use crate::ui::context::Route;
use crate::ui::kit::*;

/// Until the preview has told its height.
const LIKELY_HEIGHT: i32 = 1200;
/// A phone wraps more lines than a wide preview does.
const SPARE_HEIGHT: i32 = 60;

#[component]
pub fn ShareOptions(report: Signal<Option<Report>>) -> impl IntoView {
    let route = expect_context::<Route>();
    let [venue_id, format_id, lang_id, theme_id] = [VENUES[0].id, "", "", ""].map(|id| RwSignal::new(id.to_owned()));
    let venue = move || Venue::find(&venue_id.read());
    let format = move || venue().format(&format_id.read());
    let lang = derive(move || {
        Lang::ALL.into_iter().find(|lang| *lang_id.read() == lang.id()).unwrap_or_else(Language::current)
    });
    let link = move || {
        let mut link = route.link_or_bare();
        link.params.set_unless_empty("lang", &lang_id.read());
        if !format().is_static() {
            link.params.set_unless_empty("theme", &theme_id.read());
        }
        link
    };
    let height = reported(page::preview_height);
    let written = memo(move || {
        format().write(Subject {
            address: &Route::address(),
            link: link(),
            obstacle: route.shared_link().err(),
            report: &|| report.get(),
            lang: lang.get(),
            height: height.get().map_or(LIKELY_HEIGHT, |height| height + SPARE_HEIGHT),
        })
    });
    let url = route.shared_url();
    let pieces = move || written.get().unwrap_or_default();
    let piece = move |at: usize| {
        let own = move || pieces().into_iter().nth(at);
        let text = derive(move || own().map(|Piece { text, .. }| text).unwrap_or_default());
        view! {
            <TextToCopy label=words(move || own().map(|piece| piece.label)) text />
            <CopyButton class="primary" label=t!("Копировать", "Copy") text />
        }
    };
    let local = text!(
        "Это локальный адрес: ссылка откроется только на этом устройстве.",
        "This address is local: the link opens on this device only."
    );
    let warning =
        words(move || written.get().err().or_else(|| Route::address().is_local().then(|| Phrase::of(&local))));
    // An embed shows no preview: it would hold itself.
    let is_previewed = move || format().is_live() && written.read().is_ok() && !route.is_embed.get();
    let frames = move || Vec::from_iter(is_previewed().then(|| link().embedded().fragment()));

    let venues = derive(|| VENUES.iter().map(|venue| Choice::new(venue.id, &venue.name)).collect());
    let formats: Signal<Vec<Choice>> =
        derive(move || venue().formats.iter().map(|format| Choice::new(format.id, &format.name)).collect());
    let readers_own = || Choice::new("", &text!("читателя", "the reader’s"));
    let langs = derive(move || vec![readers_own(), Choice::new("ru", &"Русский"), Choice::new("en", &"English")]);
    let themes = derive(move || {
        vec![
            readers_own(),
            Choice::new("light", &text!("светлая", "light")),
            Choice::new("dark", &text!("тёмная", "dark")),
        ]
    });
    view! {
        <div
            class="stack share"
            data-testid="share-link"
            data-value=move || Some(url.get()).filter(|url| !url.is_empty())
        >
            <Select label=t!("Куда", "Where is it going?") choices=venues binding=Binding::to(venue_id) />
            <When is=derive(move || formats.read().len() > 1)>
                <Segments
                    label=t!("В каком виде", "As")
                    choices=formats
                    binding=Binding::new(derive(move || format().id.to_owned()), typing(move |id| format_id.set(id)))
                />
            </When>
            <Hint text=words(move || format().hint) />
            <Each each=move || (0..pieces().len()).collect() key=|at: &usize| *at children=piece />
            <Note text=warning />
            <div class="fields">
                <Select label=t!("Язык", "Language") choices=langs binding=Binding::to(lang_id) />
                <When is=derive(move || !format().is_static())>
                    <Select label=t!("Тема", "Theme") choices=themes binding=Binding::to(theme_id) />
                </When>
            </div>
            // A frame is made anew, as changing its address would add to the history.
            <Each each=frames key=String::clone let:fragment>
                <LivePreview fragment height />
            </Each>
            <When is=derive(move || format().is_static() && written.read().is_ok())>
                <StaticPreview report lang />
            </When>
        </div>
    }
}

#[component]
fn LivePreview(fragment: String, height: Signal<Option<i32>>) -> impl IntoView {
    let title = t!("Как это будет выглядеть", "How it will look");
    // Browsers refuse a frame with its parent's very address.
    let source = [location::address(), fragment].join(location::PREVIEW);
    view! {
        <Hint text=title />
        <iframe
            class="preview"
            title=title
            src=source
            // What is changed inside would not reach the text to paste.
            inert=true
            height=derive(move || height.get().unwrap_or(LIKELY_HEIGHT).to_string())
        />
    }
}

#[component]
fn StaticPreview(report: Signal<Option<Report>>, lang: Signal<Lang>) -> impl IntoView {
    let heading = t!("Как это будет выглядеть", "How it will look");
    let content = move || {
        let Report { title, lines, table } = report.get()?.in_language(lang.get());
        Some(view! {
            <b>{say(&title)}</b>
            {lines.iter().map(|line| view! { <p>{say(line)}</p> }).collect_view()}
            <DataTable rows=Signal::stored(table) />
        })
    };
    view! {
        <Hint text=heading />
        <div class="preview" tabindex="0">
            {live(content)}
        </div>
    }
}
