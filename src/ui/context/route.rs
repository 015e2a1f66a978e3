//! The page on show, and the link that mirrors it.

use leptos::prelude::*;

use super::history::{Entry, History, Move};
use crate::browser::storage::Storage;
use crate::browser::{events, location, release, screen};
use crate::export::Address;
use crate::link::{Link, Page, Panel, Panels, Params, Settings, Theme};
use crate::text::{Lang, Phrase};
use crate::ui::kit::*;

const LAST_PAGE: &str = "page";

/// A page's signals, as the route sees them.
pub trait PageInputs: Send + Sync {
    /// The keys of its link.
    fn keys(&self) -> &'static [&'static str];
    fn params(&self) -> Params;
    fn open(&self, params: &Params);
    /// The panels that unfold when a link with these inputs is opened.
    fn panels_in_use(&self) -> Vec<Panel>;
    /// What a link for someone else holds, or why there can be none.
    fn shared(&self) -> Result<Params, Phrase> {
        Ok(self.params())
    }
    /// What an embed hands on to the full app.
    fn carried(&self) -> Result<Params, Phrase> {
        self.shared()
    }
    /// Told of each edit, outside an embed.
    fn edited(&self, _before: &Params, _after: &Params) {}
}

#[derive(Clone, Copy)]
struct Connection {
    inputs: StoredValue<Box<dyn PageInputs>>,
    params: Memo<Params>,
    /// The inputs as they were last opened or remembered: whatever differs from these is an edit.
    settled: StoredValue<Params>,
}

#[derive(Clone, Copy)]
pub struct Route {
    pub page: RwSignal<Page>,
    pub lang: RwSignal<Option<Lang>>,
    pub theme: RwSignal<Option<Theme>>,
    pub is_embed: RwSignal<bool>,
    /// Whether the page on show was opened by a link with inputs of its own.
    pub is_linked: RwSignal<bool>,
    /// What is wrong with the link's settings. Until it is dismissed, no page gives a result.
    pub error: RwSignal<Option<Phrase>>,
    panels: OpenPanels,
    sheet: OpenSheet,
    messages: Messages,
    history: History,
    connections: StoredValue<[Option<Connection>; Page::ALL.len()]>,
}

impl Default for Route {
    fn default() -> Route {
        let link = Route::opened_link();
        Route {
            page: RwSignal::new(link.page),
            lang: RwSignal::new(None),
            theme: RwSignal::new(None),
            is_embed: RwSignal::new(link.settings().embed),
            is_linked: RwSignal::new(false),
            error: RwSignal::new(None),
            panels: expect_context(),
            sheet: expect_context(),
            messages: expect_context(),
            history: History::default(),
            connections: StoredValue::new(Default::default()),
        }
    }
}

impl Route {
    /// An address with no link reopens the page that was left.
    pub fn opened_link() -> Link {
        let fragment = location::fragment();
        let is_bare = fragment.trim_matches(['#', '/']).is_empty();
        Link::parse(&Storage::Device.get(LAST_PAGE).filter(|_| is_bare).unwrap_or(fragment))
    }

    /// The inputs that a page was last left with.
    pub fn remembered(page: Page) -> Params {
        Link::parse(&Storage::Device.get(page.id()).unwrap_or_default()).params
    }

    /// Inputs are remembered for the next visit only when they are edited, never when a link is opened.
    pub fn connect(self, page: Page, inputs: Box<dyn PageInputs>) {
        let inputs = StoredValue::new(inputs);
        let params = memo(move || inputs.read_value().params());
        let settled = StoredValue::new(params.get_untracked());
        self.connections.write_value()[page as usize] = Some(Connection { inputs, params, settled });
        effect(move || {
            let params = params.get();
            if params != *settled.read_value() {
                let before = std::mem::replace(&mut *settled.write_value(), params.clone());
                put(self.error, None);
                if !self.is_embed.get_untracked() {
                    inputs.read_value().edited(&before, &params);
                    self.remember(page);
                }
            }
        });
    }

    /// For the next visit, outside an embed.
    pub fn remember(self, page: Page) {
        if let Some(Connection { params, .. }) = self.connection(page).filter(|_| !self.is_embed.get_untracked()) {
            Storage::Device.set(page.id(), &Link::new(page, params.get_untracked()).fragment());
        }
    }

    /// Call it once the pages are connected.
    pub fn start(self) {
        let follow = move || match self.history.moved() {
            Move::None => location::note().into_iter().for_each(|note| put(self.panels.0, Panels(note))),
            Move::OutOfSheet => {
                self.sheet.close();
                self.keep_history();
            }
            Move::ToLink => self.open_address(),
        };
        self.history.outlast_reloads();
        untrack(follow);
        events::listen(&window(), "popstate", Box::new(move |_| untrack(follow)));
        events::listen(
            &window(),
            "hashchange",
            Box::new(move |_| _ = (!self.history.is_current()).then(|| untrack(follow))),
        );
        effect(move || self.keep_history());
    }

    fn keep_history(self) {
        // An embed adds nothing to its host's history.
        let (entry, has_sheet) = (self.entry(), self.sheet.is_open() && !self.is_embed.get());
        if self.error.read().is_none() {
            self.history.keep(entry, has_sheet);
        }
    }

    fn entry(self) -> Entry {
        let page = self.page.get();
        Entry { page, fragment: self.link(page).fragment(), panels: self.panels.0.get() }
    }

    /// Remembered inputs come back only when the link has none, and never in an embed.
    fn open_address(self) {
        let link = Route::opened_link();
        let Settings { lang, theme, open, embed, error } = link.settings();
        if let Some(Connection { inputs, .. }) = self.connection(link.page) {
            let has_own = embed || link.params.has_any(inputs.read_value().keys());
            put(self.is_linked, has_own);
            self.open(link.page, &if has_own { link.params } else { Route::remembered(link.page) });
        }
        // The browser itself restores the scroll of an entry that it has been to.
        if link.page != self.page.get() && !embed && location::note().is_none() {
            screen::scroll_to_top();
        }
        put(self.lang, lang);
        put(self.theme, theme);
        put(self.is_embed, embed);
        self.show(link.page, location::note().map_or_else(|| open.and(self.panels_in_use(link.page)), Panels), error);
        self.history.arrived_at(self.entry());
    }

    /// Puts other inputs in place of a page's own. Unlike an edit, this is not remembered.
    pub fn open(self, page: Page, opened: &Params) {
        if let Some(Connection { inputs, params, settled }) = self.connection(page) {
            // A link leaves out some of what was typed, so coming back to the same one keeps the fields.
            if opened.without(Settings::KEYS) != params.get_untracked() {
                inputs.read_value().open(opened);
            }
            settled.set_value(params.get_untracked());
        }
    }

    /// An embed never turns into another page.
    pub fn go_to(self, page: Page) {
        if page != self.page.get_untracked() && !self.is_embed.get_untracked() {
            // Back must find this page as it is left, with what has just changed in it.
            untrack(|| self.keep_history());
            put(self.is_linked, false);
            self.show(page, Panels::default().and(self.panels_in_use(page)), None);
            screen::scroll_to_top();
        }
    }

    /// Goes on without the setting that the link got wrong.
    pub fn dismiss_error(self) {
        self.history.arrived_at(Entry { fragment: location::fragment(), ..self.entry() });
        self.error.set(None);
    }

    fn show(self, page: Page, panels: Panels, error: Option<Phrase>) {
        if !self.is_embed.get_untracked() {
            Storage::Device.set(LAST_PAGE, page.id());
        }
        put(self.page, page);
        put(self.panels.0, panels);
        put(self.error, error);
        self.sheet.close();
        self.messages.clear();
    }

    fn connection(self, page: Page) -> Option<Connection> {
        self.connections.read_value()[page as usize]
    }

    fn panels_in_use(self, page: Page) -> Vec<Panel> {
        self.connection(page).map(|connection| connection.inputs.read_value().panels_in_use()).unwrap_or_default()
    }

    pub fn link(self, page: Page) -> Link {
        let mut params = self.connection(page).map(|connection| connection.params.get()).unwrap_or_default();
        let open = if page == self.page.get() { self.panels.0.get() } else { Panels::default() };
        Settings { lang: self.lang.get(), theme: self.theme.get(), open, embed: self.is_embed.get(), error: None }
            .write(&mut params);
        Link::new(page, params)
    }

    /// What is on show, as a link to the full app. Its reader keeps their own language and theme.
    pub fn shared_link(self) -> Result<Link, Phrase> {
        self.link_to_full_app(|inputs| inputs.shared())
    }

    pub fn carried_link(self) -> Result<Link, Phrase> {
        self.link_to_full_app(|inputs| inputs.carried())
    }

    fn link_to_full_app(self, inputs: fn(&dyn PageInputs) -> Result<Params, Phrase>) -> Result<Link, Phrase> {
        let page = self.page.get();
        let mut params = self
            .connection(page)
            .map_or(Ok(Params::default()), |connection| inputs(&**connection.inputs.read_value()))?;
        Settings { open: self.panels.0.get(), ..Settings::default() }.write(&mut params);
        Ok(Link::new(page, params))
    }

    /// The shared link or, where there can be none, one to the empty page.
    pub fn link_or_bare(self) -> Link {
        self.shared_link().unwrap_or_else(|_| Link::new(self.page.get(), Params::default()))
    }

    /// The app's address, as others should get it.
    pub fn address() -> Address {
        Address::choose(&location::address(), release::is_single_file(), &release::public_address())
    }

    pub fn shared_url(self) -> Signal<String> {
        derive(move || self.shared_link().map(|link| Route::address().of(&link)).unwrap_or_default())
    }
}
