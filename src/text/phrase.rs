use serde::{Deserialize, Serialize};

use super::template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ru,
    En,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::Ru, Lang::En];

    pub fn id(self) -> &'static str {
        self.pick("ru", "en")
    }

    pub fn other(self) -> Lang {
        self.pick(Lang::En, Lang::Ru)
    }

    pub fn pick<T>(self, ru: T, en: T) -> T {
        match self {
            Lang::Ru => ru,
            Lang::En => en,
        }
    }

    /// The first of a browser's language tags that we speak, else Russian.
    pub fn preferred(tags: &[String]) -> Lang {
        let spoken = |tag: &String| {
            let language = tag.split('-').next()?;
            Lang::ALL.into_iter().find(|lang| lang.id().eq_ignore_ascii_case(language))
        };
        tags.iter().find_map(spoken).unwrap_or(Lang::Ru)
    }
}

/// Whatever can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// Fixed words in both languages: the Russian, a NUL and the English. One string weighs less than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    pub const fn new(both: &'static str) -> Text {
        template::check(both, 0);
        Text(both)
    }

    pub fn get(&self, lang: Lang) -> &'static str {
        template::side(self.0, lang)
    }
}

/// Composed words in both languages, so that the core never needs to know which one is read. Boxed, as it moves often.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Phrase(Box<[String; 2]>);

impl Phrase {
    pub fn from_fn(say: &dyn Fn(Lang) -> String) -> Phrase {
        Phrase(Box::new([say(Lang::Ru), say(Lang::En)]))
    }

    pub fn of(words: &dyn Say) -> Phrase {
        Phrase::from_fn(&|lang| words.say(lang))
    }

    /// Those of the parts that say anything.
    pub fn joined(separator: &str, parts: impl IntoIterator<Item = Phrase>) -> Phrase {
        let mut words = Phrase::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            words.append(separator, &part);
        }
        words
    }

    /// Adds words at the end, after the separator unless they are the first.
    pub fn append(&mut self, separator: &str, words: &dyn Say) {
        for lang in Lang::ALL {
            let side = &mut self.0[lang as usize];
            if !side.is_empty() {
                side.push_str(separator);
            }
            side.push_str(&words.say(lang));
        }
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.get(Lang::En).is_empty()
    }
}

/// A user's text in quotation marks, cut short enough for a message.
pub struct Quoted<'a>(pub &'a str);

impl Say for Quoted<'_> {
    fn say(&self, lang: Lang) -> String {
        const MOST_CHARACTERS: usize = 24;
        [lang.pick("«", "“"), &super::clipped(self.0, MOST_CHARACTERS), lang.pick("»", "”")].concat()
    }
}

impl Say for Text {
    fn say(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl Say for Phrase {
    fn say(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl Say for str {
    fn say(&self, _: Lang) -> String {
        self.to_owned()
    }
}

impl Say for String {
    fn say(&self, _: Lang) -> String {
        self.clone()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, lang: Lang) -> String {
        (**self).say(lang)
    }
}

impl<T: Say> Say for Option<T> {
    fn say(&self, lang: Lang) -> String {
        self.as_ref().map(|words| words.say(lang)).unwrap_or_default()
    }
}
