//! A page's state in the forms that other sites take: a link, a frame, or a static table with a link back.

mod address;
mod attack;
mod markup;
mod qr;
mod report;

pub use address::Address;
pub use qr::Qr;
pub use report::Report;

use crate::link::Link;
use crate::text::{Lang, Text};
use markup::Markup;

pub struct Format {
    pub id: &'static str,
    pub name: Text,
    /// Where it is of use.
    pub hint: Text,
    shape: Shape,
}

enum Shape {
    Link,
    Frame,
    Loader,
    Static(&'static Markup),
}

const NO_FRAMES: Text = text!(
    "Готовый результат со ссылкой на расчёт — для вики и форумов, где фреймы запрещены.",
    "The result with a link back, for wikis and forums that allow no frames."
);

pub static FORMATS: [Format; 7] = [
    Format {
        id: "link",
        name: text!("Ссылка", "Link"),
        hint: text!(
            "В ссылке хранится всё, что введено на странице, а со стола — те, кто выбран.",
            "The link holds everything entered on the page, or of the table those who are selected."
        ),
        shape: Shape::Link,
    },
    Format {
        id: "frame",
        name: text!("Фрейм (iframe)", "Frame (iframe)"),
        hint: text!("Для Wiki.js, BookStack, Obsidian и Foundry.", "For Wiki.js, BookStack, Obsidian and Foundry."),
        shape: Shape::Frame,
    },
    Format {
        id: "loader",
        name: text!("Фрейм с автовысотой (embed.js)", "Self-sizing frame (embed.js)"),
        hint: text!(
            "В MediaWiki вставьте только первую строку, а скрипт подключите один раз в MediaWiki:Common.js.",
            "In MediaWiki paste the first line alone, and load the script once from MediaWiki:Common.js."
        ),
        shape: Shape::Loader,
    },
    Format {
        id: "markdown",
        name: text!("Markdown", "Markdown"),
        hint: NO_FRAMES,
        shape: Shape::Static(&markup::MARKDOWN),
    },
    Format {
        id: "wikitext",
        name: text!("Вики-разметка", "Wikitext"),
        hint: NO_FRAMES,
        shape: Shape::Static(&markup::WIKITEXT),
    },
    Format { id: "bbcode", name: text!("BBCode", "BBCode"), hint: NO_FRAMES, shape: Shape::Static(&markup::BBCODE) },
    Format {
        id: "text",
        name: text!("Простой текст", "Plain text"),
        hint: NO_FRAMES,
        shape: Shape::Static(&markup::PLAIN),
    },
];

impl Format {
    pub fn needs_link(&self) -> bool {
        !matches!(self.shape, Shape::Static(_))
    }

    pub fn find(id: &str) -> &'static Format {
        FORMATS.iter().find(|format| format.id == id).unwrap_or(&FORMATS[0])
    }

    /// `None` if the format needs a result and the page has none. Only then is the report asked for.
    pub fn write(
        &self,
        address: &Address,
        link: &Link,
        report: &dyn Fn() -> Option<Report>,
        lang: Lang,
    ) -> Option<String> {
        let app_name = text!("Кость хитов", "Hit Dice").get(lang);
        let attribute = |value: &str| value.replace('&', "&amp;");
        let url = address.of(link);
        Some(match self.shape {
            Shape::Link => url,
            Shape::Frame => format!(
                r#"<iframe src="{}" title="{app_name}" width="100%" height="720" allow="clipboard-write" style="border:0"></iframe>"#,
                attribute(&address.of(&link.embedded()))
            ),
            Shape::Loader => format!(
                "<div data-hitdice=\"{}\"></div>\n<script src=\"{}\" async></script>",
                attribute(&link.fragment()),
                attribute(&address.beside("embed.js"))
            ),
            Shape::Static(markup) => markup.write(&report()?, &url, app_name, lang),
        })
    }
}
