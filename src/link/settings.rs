use super::{MINI, Panel, Panels, Params, items};
use crate::text::{Lang, Phrase, Quoted, same_id, trim};

/// The keys that any page takes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub open: Panels,
    /// One page alone, inside another site.
    pub embed: bool,
    /// Of an embed: its answer alone.
    pub mini: bool,
    /// Of such an answer: the number of the host's question. It is not written back.
    pub ask: Option<u32>,
    /// The message about the first value that we do not know.
    pub error: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 2] = [Theme::Light, Theme::Dark];

    pub fn id(self) -> &'static str {
        match self {
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }

    pub fn other(self) -> Theme {
        match self {
            Theme::Light => Theme::Dark,
            Theme::Dark => Theme::Light,
        }
    }
}

impl Settings {
    pub const KEYS: &[&str] = &["open", "lang", "theme", "embed", MINI, "ask"];

    pub fn from_params(params: &Params) -> Settings {
        let mut error = None;
        let mut position = |key: &str, value: &str, ids: &[&str]| {
            let found = ids.iter().position(|id| same_id(value, id));
            if found.is_none() && !trim(value).is_empty() {
                error.get_or_insert_with(|| unknown_value(key, value, ids));
            }
            found
        };
        let lang = position("lang", &params.text("lang"), &Lang::ALL.map(Lang::id)).map(|at| Lang::ALL[at]);
        let theme = position("theme", &params.text("theme"), &Theme::ALL.map(Theme::id)).map(|at| Theme::ALL[at]);
        let embed = position("embed", &params.text("embed"), &["0", "1"]) == Some(1);
        let mini = embed && params.get(MINI).is_some();
        let ask = params.text("ask").parse().ok().filter(|_| mini);
        let panels: Vec<&str> = Panel::NAMED.iter().map(|(id, _)| *id).collect();
        let open = params.text("open");
        let open = items(&open).filter_map(|id| position("open", id, &panels)).map(|at| Panel::NAMED[at].1).collect();
        Settings { lang, theme, open, embed, mini, ask, error }
    }

    pub fn write(&self, params: &mut Params) {
        let open: Vec<&str> =
            Panel::NAMED.iter().filter(|(_, panel)| self.open.has(*panel)).map(|(id, _)| *id).collect();
        params.set_unless_empty("open", &open.join(","));
        params.set_unless_empty("lang", self.lang.map_or("", Lang::id));
        params.set_unless_empty("theme", self.theme.map_or("", Theme::id));
        params.set_unless_empty("embed", if self.embed { "1" } else { "" });
        params.set_unless_empty(MINI, if self.mini { MINI } else { "" });
    }
}

fn unknown_value(key: &str, value: &str, ids: &[&str]) -> Phrase {
    phrase!(
        "В ссылке у ключа {0} неизвестное значение {1}. Допустимые: {2}.",
        "In the link, {0} has the unknown value {1}. It can be: {2}.",
        key,
        Quoted(value),
        ids.join(", ")
    )
}
