//! The page on show, and the link that mirrors it.

mod history;
mod sharing;

use leptos::prelude::*;

use self::history::{Entry, History, Move, noted_panels};
use super::Part;
use crate::browser::storage::Storage;
use crate::browser::{events, location, screen};
use crate::form::{DiceForm, HpForm, MonsterForm, table};
use crate::link::{Link, Page, Panel, Panels, Params, Settings, Theme};
use crate::text::{Lang, Phrase};
use crate::ui::kit::*;

const LAST_PAGE: &str = "page";

/// A page's signals, as the route sees them.
pub trait PageInputs: Send + Sync {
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
    unedited: StoredValue<Params>,
}

#[derive(Clone)]
enum PageState {
    /// Its part has not come yet, and will open with these inputs.
    Awaited(Params),
    Connected(Connection),
}

fn keys_of(page: Page) -> &'static [&'static str] {
    match page {
        Page::Hp => HpForm::KEYS,
        Page::Dice => DiceForm::KEYS,
        Page::Monster => MonsterForm::KEYS,
        Page::Table => table::KEYS,
    }
}

#[derive(Clone, Copy)]
pub struct Route {
    pub page: RwSignal<Page>,
    pub lang: RwSignal<Option<Lang>>,
    pub theme: RwSignal<Option<Theme>>,
    pub is_embed: RwSignal<bool>,
    pub is_mini: RwSignal<bool>,
    /// The number of the question that the host is waiting on.
    pub ask: RwSignal<Option<u32>>,
    /// Whether the page on show was opened by a link with inputs of its own.
    pub is_linked: RwSignal<bool>,
    /// What is wrong with the link's settings. Until it is dismissed, no page gives a result.
    pub error: RwSignal<Option<Phrase>>,
    panels: OpenPanels,
    sheet: OpenSheet,
    messages: Messages,
    history: History,
    pages: RwSignal<[PageState; Page::ALL.len()]>,
    /// Whether the page on show, which is awaited, is to unfold its panels when it comes.
    is_to_unfold: StoredValue<bool>,
}

impl Route {
    pub(super) fn connect_to_address() -> Route {
        let link = Route::opened_link();
        Route {
            page: RwSignal::new(link.page),
            lang: RwSignal::new(None),
            theme: RwSignal::new(None),
            is_embed: RwSignal::new(link.settings().embed),
            is_mini: RwSignal::new(link.settings().mini),
            ask: RwSignal::new(None),
            is_linked: RwSignal::new(false),
            error: RwSignal::new(None),
            panels: expect_context(),
            sheet: expect_context(),
            messages: expect_context(),
            history: History::default(),
            pages: RwSignal::new(Page::ALL.map(|page| PageState::Awaited(Route::remembered(page)))),
            is_to_unfold: StoredValue::new(false),
        }
    }

    /// An address with no link reopens the page that was left.
    pub fn opened_link() -> Link {
        let fragment = location::fragment();
        let is_bare = fragment.trim_matches(['#', '/']).is_empty();
        Link::parse(&Storage::Device.get(LAST_PAGE).filter(|_| is_bare).unwrap_or(fragment))
    }

    /// The inputs that a page was last left with.
    fn remembered(page: Page) -> Params {
        Link::parse(&Storage::Device.get(page.id()).unwrap_or_default()).params
    }

    /// Inputs are remembered for the next visit only when they are edited, never when a link is opened.
    pub fn connect(self, page: Page, inputs: impl PageInputs + 'static) {
        let inputs = StoredValue::new(Box::new(inputs) as Box<dyn PageInputs>);
        let params = Memo::new(move |_| inputs.read_value().params());
        let unedited = StoredValue::new(params.get_untracked());
        self.pages.write()[page as usize] = PageState::Connected(Connection { inputs, params, unedited });
        if page == self.page.get_untracked() && self.history.has_arrived() {
            if self.is_to_unfold.get_value() {
                self.unfold_panels_in_use();
            }
            self.history.arrived_at(untrack(|| self.entry()));
        }
        Effect::new(move || {
            let params = params.get();
            if params != *unedited.read_value() {
                let before = std::mem::replace(&mut *unedited.write_value(), params.clone());
                self.error.set_if_changed(None);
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

    pub fn start(self) {
        let follow = move || match self.history.moved() {
            Move::None => {
                if let Some(panels) = noted_panels() {
                    self.panels.0.set_if_changed(panels);
                }
            }
            Move::OutOfSheet => {
                self.sheet.close();
                self.keep_history();
            }
            Move::ToLink => self.open_address(),
        };
        self.history.outlast_reloads();
        untrack(follow);
        events::listen(&window(), "popstate", move |_| untrack(follow));
        events::listen(&window(), "hashchange", move |_| {
            if !self.history.is_current() {
                untrack(follow);
            }
        });
        Effect::new(move || self.keep_history());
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
        let Settings { lang, theme, open, embed, mini, ask, error } = link.settings();
        let has_own = embed || link.params.has_any(keys_of(link.page));
        self.is_linked.set_if_changed(has_own);
        self.open(link.page, &if has_own { link.params } else { Route::remembered(link.page) });
        let noted = noted_panels();
        // The browser itself restores the scroll of an entry that it has been to.
        if link.page != self.page.get() && !embed && noted.is_none() {
            screen::scroll_to_top();
        }
        self.lang.set_if_changed(lang);
        self.theme.set_if_changed(theme);
        self.is_embed.set_if_changed(embed);
        self.is_mini.set_if_changed(mini);
        self.ask.set_if_changed(ask);
        self.show(link.page, noted.clone().unwrap_or(open), error);
        if noted.is_none() {
            self.unfold_panels_in_use();
        }
        self.history.arrived_at(self.entry());
    }

    /// Puts other inputs in place of a page's own. Unlike an edit, this is not remembered.
    pub fn open(self, page: Page, opened: &Params) {
        let opened = opened.without(Settings::KEYS);
        let Some(Connection { inputs, params, unedited }) = self.connection(page) else {
            self.pages.write()[page as usize] = PageState::Awaited(opened);
            return;
        };
        // A link leaves out some of what was typed, so coming back to the same one keeps the fields.
        if opened != params.get_untracked() {
            inputs.read_value().open(&opened);
        }
        unedited.set_value(params.get_untracked());
    }

    /// An embed never turns into another page.
    pub fn go_to(self, page: Page) {
        if page != self.page.get_untracked() && !self.is_embed.get_untracked() {
            // Back must find this page as it is left, with what has just changed in it.
            untrack(|| self.keep_history());
            self.is_linked.set_if_changed(false);
            self.show(page, Panels::default(), None);
            self.unfold_panels_in_use();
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
        self.is_to_unfold.set_value(false);
        self.page.set_if_changed(page);
        self.panels.0.set_if_changed(panels);
        self.error.set_if_changed(error);
        self.sheet.close();
        self.messages.clear();
    }

    fn connection(self, page: Page) -> Option<Connection> {
        match self.pages.read()[page as usize] {
            PageState::Connected(connection) => Some(connection),
            PageState::Awaited(_) => None,
        }
    }

    fn unfold_panels_in_use(self) {
        match self.connection(self.page.get_untracked()) {
            Some(Connection { inputs, .. }) => {
                let in_use = inputs.read_value().panels_in_use();
                self.panels.0.write().extend(in_use);
            }
            None => self.is_to_unfold.set_value(true),
        }
    }

    /// What the page on show needs. Outside an embed, a monster's name may be that of one of the player's own.
    pub fn parts(self) -> &'static [Part] {
        match self.page.get() {
            Page::Hp if self.is_mini.get() => &[],
            Page::Hp => &[Part::Calculator],
            Page::Dice => &[Part::Dice],
            Page::Monster if self.is_embed.get() => &[Part::Monster],
            Page::Monster => &[Part::Monster, Part::Table],
            // It has no answer to give alone.
            Page::Table if self.ask.read().is_some() => &[],
            Page::Table => &[Part::Table],
        }
    }

    pub fn params(self, page: Page) -> Params {
        match &self.pages.read()[page as usize] {
            PageState::Connected(connection) => connection.params.get(),
            PageState::Awaited(params) => params.clone(),
        }
    }

    pub fn link(self, page: Page) -> Link {
        let mut params = self.params(page);
        let open = if page == self.page.get() { self.panels.0.get() } else { Panels::default() };
        let (lang, theme, embed, mini) = (self.lang.get(), self.theme.get(), self.is_embed.get(), self.is_mini.get());
        Settings { lang, theme, open, embed, mini, ..Settings::default() }.write(&mut params);
        Link::new(page, params)
    }
}
