//! The URL fragment: `#/hp?class=fighter:5&con=14`. Its format is public; see `docs/links.md`.

mod escape;
mod panel;
mod params;
mod settings;

pub use panel::{Panel, Panels};
pub use params::{Params, items};
pub use settings::{Settings, Theme};

use crate::text::{Phrase, Quoted, Text, same_id, trim};

pub const MOST_KEYS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Hp,
    Dice,
    Monster,
    Table,
}

impl Page {
    pub const ALL: [Page; 4] = [Page::Hp, Page::Dice, Page::Monster, Page::Table];

    pub fn id(self) -> &'static str {
        match self {
            Page::Hp => "hp",
            Page::Dice => "dice",
            Page::Monster => "monster",
            Page::Table => "table",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Page::Hp => text!("Хиты", "Hit points"),
            Page::Dice => text!("Кости", "Dice"),
            Page::Monster => text!("Монстры", "Monsters"),
            Page::Table => text!("Стол", "Table"),
        }
    }
}

/// A monster's builder has a `size` too, so `size=mini` is held under this key, and a link can have both.
const MINI: &str = "mini";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub page: Page,
    pub params: Params,
    /// What is wrong with it as a whole.
    error: Option<Phrase>,
}

impl Link {
    pub fn new(page: Page, params: Params) -> Link {
        Link { page, params, error: None }
    }

    pub fn parse(fragment: &str) -> Link {
        let fragment = fragment.trim_start_matches(['#', '/']);
        // `#/hp&embed=1` is what appending a key to a bare link gives.
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let path = escape::decode(path.trim_end_matches('/'));
        let page = Page::ALL.into_iter().find(|page| same_id(&path, page.id()));
        let mut params = Params::default();
        let mut pairs = query.split('&');
        for pair in pairs.by_ref().take(MOST_KEYS) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // A link copied out of HTML has `&amp;` for `&`.
            let key = trim(&escape::decode(key.strip_prefix("amp;").unwrap_or(key))).to_ascii_lowercase();
            let value = escape::decode(value);
            params.set(if key == "size" && same_id(&value, MINI) { MINI } else { &key }, &value);
        }
        let error = if page.is_none() && !path.is_empty() {
            Some(phrase!("В ссылке неизвестная страница {0}.", "The link names an unknown page, {0}.", Quoted(&path)))
        } else {
            pairs.next().map(|_| phrase!("В ссылке больше {0} ключей.", "The link has over {0} keys.", MOST_KEYS))
        };
        Link { page: page.unwrap_or(Page::Hp), params, error }
    }

    pub fn fragment(&self) -> String {
        let mut fragment = ["#/", self.page.id()].concat();
        for (index, (key, value)) in self.params.pairs().iter().enumerate() {
            fragment.extend([
                if index == 0 { "?" } else { "&" },
                if key == MINI { "size" } else { key },
                "=",
                &escape::encode(value),
            ]);
        }
        fragment
    }

    pub fn embedded(&self) -> Link {
        let mut link = self.clone();
        link.params.set("embed", "1");
        link
    }

    pub fn mini(&self) -> Link {
        let mut link = self.clone();
        link.params.set(MINI, MINI);
        link
    }

    pub fn settings(&self) -> Settings {
        let settings = Settings::from_params(&self.params);
        Settings { error: self.error.clone().or(settings.error), ..settings }
    }
}
