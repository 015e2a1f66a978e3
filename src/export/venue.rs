//! Where a page may be going, and what works there.

use super::format::{Format, Shape};
use super::markup;
use crate::text::Text;

pub struct Venue {
    pub id: &'static str,
    pub name: Text,
    /// Never empty; the likeliest comes first.
    pub formats: &'static [Format],
}

impl Venue {
    pub fn find(id: &str) -> &'static Venue {
        VENUES.iter().find(|venue| venue.id == id).unwrap_or(&VENUES[0])
    }

    pub fn format(&self, id: &str) -> &'static Format {
        self.formats.iter().find(|format| format.id == id).unwrap_or(&self.formats[0])
    }
}

const CALCULATOR: Text = text!("Калькулятор", "Calculator");
const TABLE: Text = text!("Таблица", "Table");

pub static VENUES: [Venue; 5] = [
    Venue {
        id: "chat",
        name: text!("В чат", "A chat"),
        formats: &[
            Format {
                id: "link",
                name: text!("Ссылка", "Link"),
                hint: text!("По ссылке откроется то же самое.", "The link opens the very same thing."),
                shape: Shape::Link,
            },
            Format {
                id: "text",
                name: text!("Текст", "Text"),
                hint: text!("Результат и ссылка на расчёт.", "The result, with a link to its working."),
                shape: Shape::Static(&markup::PLAIN),
            },
        ],
    },
    Venue {
        id: "forum",
        name: text!("На форум", "A forum"),
        formats: &[
            Format {
                id: "bbcode",
                name: text!("BBCode", "BBCode"),
                hint: text!("Для phpBB, XenForo и похожих форумов.", "For phpBB, XenForo and the like."),
                shape: Shape::Static(&markup::BBCODE),
            },
            Format {
                id: "markdown",
                name: text!("Markdown", "Markdown"),
                hint: text!("Для Discourse и Reddit.", "For Discourse and Reddit."),
                shape: Shape::Static(&markup::MARKDOWN),
            },
        ],
    },
    Venue {
        id: "mediawiki",
        name: text!("В MediaWiki", "MediaWiki"),
        formats: &[
            Format {
                id: "gadget",
                name: CALCULATOR,
                hint: text!(
                    "Для своей вики. На Fandom и Miraheze чужие скрипты запрещены: туда подойдёт таблица.",
                    "For a wiki of your own. Fandom and Miraheze block outside scripts: take the table there."
                ),
                shape: Shape::WikiLoader,
            },
            Format {
                id: "wikitext",
                name: TABLE,
                hint: text!("Работает в любой MediaWiki, без настройки.", "Works in any MediaWiki, with no set-up."),
                shape: Shape::Static(&markup::WIKITEXT),
            },
        ],
    },
    Venue {
        id: "site",
        name: text!("В другую вики или на сайт", "Another wiki or site"),
        formats: &[
            Format {
                id: "frame",
                name: text!("Фрейм", "Frame"),
                hint: text!(
                    "Для Obsidian, а также Wiki.js и BookStack, если администратор разрешил фреймы.",
                    "For Obsidian, and for Wiki.js or BookStack once an admin allows frames."
                ),
                shape: Shape::Frame,
            },
            Format {
                id: "loader",
                name: text!("Скрипт", "Script"),
                hint: text!(
                    "Для сайта, где можно ставить скрипты: высота подстраивается сама.",
                    "For a site that allows scripts: the height follows the content."
                ),
                shape: Shape::Loader,
            },
            Format {
                id: "markdown",
                name: TABLE,
                hint: text!("Markdown — туда, где фреймы запрещены.", "Markdown, for where frames are blocked."),
                shape: Shape::Static(&markup::MARKDOWN),
            },
        ],
    },
    Venue {
        id: "foundry",
        name: text!("В журнал Foundry", "A Foundry journal"),
        formats: &[Format {
            id: "sandboxed",
            name: CALCULATOR,
            hint: text!(
                "Вставьте в исходный код (HTML) страницы журнала.",
                "Paste it into the HTML source of a journal page."
            ),
            shape: Shape::SandboxedFrame,
        }],
    },
];
