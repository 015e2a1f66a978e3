//! Asks where the page is going, and gives what works there.

use leptos::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::{location, page};
use crate::export::{Piece, Report, Size, Subject, VENUES, Venue};
use crate::text::{Isolated, Lang, Phrase};
use crate::ui::context::{Reports, Route, Saved, Selected};
use crate::ui::kit::*;

/// Until the preview has told its height.
const LIKELY_HEIGHT: i32 = 1200;
const MINI_HEIGHT: i32 = 180;
/// A phone wraps more lines than a wide preview does.
const SPARE_HEIGHT: i32 = 60;

#[component]
pub fn ShareOptions() -> impl IntoView {
    let (route, reports) = (expect_context::<Route>(), expect_context::<Reports>());
    let [venue_id, format_id, size_id] = ["share-venue", "share-format", "share-size"].map(remembered);
    let [lang_id, theme_id] = [(); 2].map(|()| RwSignal::new(String::new()));
    let venue = move || Venue::find(&venue_id.read());
    let format = move || venue().format(&format_id.read());
    let lang =
        move || Lang::ALL.into_iter().find(|lang| *lang_id.read() == lang.id()).unwrap_or_else(Language::current);
    let link = move || {
        let mut link = route.link_or_bare();
        link.params.set_unless_empty("lang", &lang_id.read());
        if !format().is_static() {
            link.params.set_unless_empty("theme", &theme_id.read());
        }
        link
    };
    let sizes = move || Size::ALL.into_iter().filter(move |(own, ..)| format().sizes(route.page.get()).contains(own));
    let size = move || sizes().find(|(_, id, _)| *size_id.read() == *id).unwrap_or(Size::ALL[0]);
    // Browsers refuse a frame with its parent's very address.
    let source = Memo::new(move |_| {
        let link = if size().0 == Size::Whole { link() } else { link().mini() };
        [location::address(), link.embedded().fragment()].join(location::PREVIEW)
    });
    let measured = reported(page::preview_height);
    let height = Signal::derive(move || {
        let own = measured.get().filter(|(_, address)| *address == *source.read()).map(|(height, _)| height);
        own.unwrap_or(if size().0 == Size::Whole { LIKELY_HEIGHT } else { MINI_HEIGHT })
    });
    let written = Memo::new(move |_| {
        format().write(Subject {
            address: &Route::address(),
            link: link(),
            obstacle: route.shared_link().err(),
            report: &|| reports.of(route.page.get()),
            lang: lang(),
            size: size().0,
            height: if size().0 == Size::Whole { height.get() + SPARE_HEIGHT } else { MINI_HEIGHT },
        })
    });
    let url = route.shared_url();
    let pieces = move || written.get().unwrap_or_default();
    let piece = move |at: usize| {
        let own = move || pieces().into_iter().nth(at);
        let text = Signal::derive(move || own().map(|Piece { text, .. }| text).unwrap_or_default());
        view! {
            <TextToCopy label=words(move || own().map(|piece| piece.label)) text />
            <CopyButton class="primary" label=t!("Копировать", "Copy") text />
        }
    };
    let local = text!(
        "Это локальный адрес: ссылка откроется только на этом устройстве.",
        "This address is local: the link opens on this device only."
    );
    let inline = text!(
        "Кнопка внутри предложения: нажатие показывает результат прямо в тексте.",
        "A button within a sentence: a tap shows the result right there."
    );
    let warning =
        words(move || written.get().err().or_else(|| Route::address().is_local().then(|| Phrase::of(&local))));
    // An embed shows no preview: it would hold itself.
    let is_previewed =
        move || format().is_live() && size().0 != Size::Inline && written.read().is_ok() && !route.is_embed.get();
    let frames = move || Vec::from_iter(is_previewed().then(|| source.get()));

    let venues = || VENUES.iter().map(|venue| Choice::new(venue.id, &venue.name)).collect::<Vec<_>>();
    let formats: Signal<Vec<Choice>> = Signal::derive(move || {
        venue().formats.iter().map(|format| Choice::new(format.id, &format.name)).collect::<Vec<_>>()
    });
    let readers_own = || Choice::new("", &text!("читателя", "the reader’s"));
    let langs = move || vec![readers_own(), Choice::new("ru", &"Русский"), Choice::new("en", &"English")];
    let themes = move || {
        vec![
            readers_own(),
            Choice::new("light", &text!("светлая", "light")),
            Choice::new("dark", &text!("тёмная", "dark")),
        ]
    };
    view! {
        <div
            class="stack share"
            data-testid="share-link"
            data-value=move || Some(url.get()).filter(|url| !url.is_empty())
        >
            <Select
                label=t!("Куда", "Where is it going?")
                choices=venues
                binding=Binding::new(move || venue().id.to_owned(), move |id| venue_id.set(id))
            />
            <Show when=move || { formats.read().len() > 1 }>
                <Segments
                    label=t!("В каком виде", "As")
                    choices=formats
                    binding=Binding::new(move || format().id.to_owned(), move |id| format_id.set(id))
                />
            </Show>
            <Show when=move || { sizes().count() > 1 }>
                <Segments
                    label=t!("Сколько показать", "How much")
                    choices=move || sizes().map(|(_, id, name)| Choice::new(id, &name)).collect()
                    binding=Binding::new(move || size().1.to_owned(), move |id| size_id.set(id))
                />
            </Show>
            <Hint text=words(move || (size().0 == Size::Inline).then_some(inline)) />
            <Hint text=words(move || format().hint) />
            <For each=move || 0..pieces().len() key=|at: &usize| *at children=piece />
            <Note text=warning />
            <div class="fields">
                <Select label=t!("Язык", "Language") choices=langs binding=Binding::to(lang_id) />
                <Show when=move || !format().is_static()>
                    <Select label=t!("Тема", "Theme") choices=themes binding=Binding::to(theme_id) />
                </Show>
            </div>
            // A frame is made anew, as changing its address would add to the history.
            <For each=frames key=String::clone let:source>
                <LivePreview source height />
            </For>
            <Show when=move || format().is_static() && written.read().is_ok()>
                <StaticPreview lang />
            </Show>
        </div>
    }
}

/// The next thing is likely to go where the last one went.
fn remembered(key: &'static str) -> RwSignal<String> {
    let choice = RwSignal::new(Storage::Device.get(key).unwrap_or_default());
    Effect::watch(move || choice.get(), move |id, _, _| _ = Storage::Device.set(key, id), false);
    choice
}

#[component]
fn LivePreview(source: String, height: Signal<i32>) -> impl IntoView {
    let title = t!("Как это будет выглядеть", "How it will look");
    view! {
        <Hint text=title />
        <iframe
            class="preview"
            title=title
            src=source
            // What is changed inside would not reach the text to paste.
            inert=true
            height=move || height.get().to_string()
        />
    }
}

#[component]
fn StaticPreview(#[prop(into)] lang: Signal<Lang>) -> impl IntoView {
    let (route, reports) = (expect_context::<Route>(), expect_context::<Reports>());
    let heading = t!("Как это будет выглядеть", "How it will look");
    let content = move || {
        let Report { title, lines, table } = reports.of(route.page.get())?.in_language(lang.get());
        Some(view! {
            <b>{say(&title)}</b>
            {lines.iter().map(|line| view! { <p>{say(line)}</p> }).collect_view()}
            <DataTable rows=Signal::stored(table) />
        })
    };
    view! {
        <Hint text=heading />
        <div class="preview" tabindex="0">
            {content}
        </div>
    }
}

#[component]
pub fn WhoIsShared() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let text = words(move || {
        let mut names = Phrase::default();
        saved.campaign(|campaign| {
            for one in selected.ids().into_iter().filter_map(|id| campaign.creature(id)) {
                names.append(", ", &Isolated(&one.name));
            }
        });
        (!names.is_empty()).then(|| phrase!("Только выбранные: {0}", "Only the selected: {0}", names))
    });
    view! { <Hint text /> }
}
