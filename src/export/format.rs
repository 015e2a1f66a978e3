//! The text to paste, for each way of putting a page elsewhere.

use super::markup::{self, Markup};
use super::{Address, Report};
use crate::link::{Link, Page};
use crate::text::{Lang, Phrase, Text};

/// A fixed frame is no wider than the Share panel's preview, so that the height measured there holds.
const FRAME_WIDTH: i32 = 480;

pub struct Format {
    pub id: &'static str,
    pub name: Text,
    pub hint: Text,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Link,
    Frame,
    /// Of the single file, as a sandbox may fetch nothing without CORS headers.
    SandboxedFrame,
    Loader,
    /// MediaWiki takes no script in an article.
    WikiLoader,
    Static(&'static Markup),
}

/// How much of a page is put into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Whole,
    Mini,
    /// A button in a sentence.
    Inline,
}

impl Size {
    pub const ALL: [(Size, &str, Text); 3] = [
        (Size::Whole, "", text!("Целиком", "Whole")),
        (Size::Mini, "mini", text!("Только ответ", "The answer")),
        (Size::Inline, "inline", text!("В строке", "In a sentence")),
    ];
}

/// What is being shared.
pub struct Subject<'a> {
    pub address: &'a Address,
    pub link: Link,
    /// Why the inputs cannot go into a link, which then leads to the empty page. Only a static format will do.
    pub obstacle: Option<Phrase>,
    /// Asked for only by a static format, and for a button's words.
    pub report: &'a dyn Fn() -> Option<Report>,
    /// Of the text that is written.
    pub lang: Lang,
    /// One of the format's own.
    pub size: Size,
    /// Of the page in a frame, in pixels.
    pub height: i32,
}

/// A text to paste, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub label: Text,
    pub text: String,
}

impl Format {
    /// Whether it puts the running app into another page.
    pub fn is_live(&self) -> bool {
        !matches!(self.shape, Shape::Link | Shape::Static(_))
    }

    pub fn sizes(&self, page: Page) -> &'static [Size] {
        match self.shape {
            _ if page == Page::Table => &[Size::Whole],
            Shape::Loader | Shape::WikiLoader => &[Size::Whole, Size::Mini, Size::Inline],
            Shape::Frame | Shape::SandboxedFrame => &[Size::Whole, Size::Mini],
            Shape::Link | Shape::Static(_) => &[Size::Whole],
        }
    }

    pub fn is_static(&self) -> bool {
        matches!(self.shape, Shape::Static(_))
    }

    /// What to paste, or why this format cannot work.
    pub fn write(&self, subject: Subject) -> Result<Vec<Piece>, Phrase> {
        let Subject { address, link, obstacle, report, lang, size, height } = subject;
        let link = if size == Size::Mini { link.mini() } else { link };
        if let Some(obstacle) = obstacle.filter(|_| !self.is_static()) {
            return Err(obstacle);
        }
        if self.is_live() && !address.is_hosted() {
            return Err(phrase!(
                "Файл с диска встроить нельзя. Выложите приложение на сайт и откройте его оттуда.",
                "A file on a disk cannot be embedded. Put the app on a site, and open it from there."
            ));
        }
        let app_name = text!("Кость хитов", "Hit Dice").get(lang);
        let frame = |address: &Address| {
            format!(
                "<iframe src=\"{}\" title=\"{app_name}\" width=\"{FRAME_WIDTH}\" height=\"{height}\" \
                 allow=\"clipboard-write; screen-wake-lock\" style=\"border:0;max-width:100%\"></iframe>",
                attribute(&address.of(&link.embedded()))
            )
        };
        let fragment = attribute(&link.fragment());
        let place = match size {
            Size::Inline => {
                let words = markup::as_entities(report().unwrap_or_default().title.get(lang));
                format!("<span data-hitdice=\"{fragment}\">{words}</span>")
            }
            Size::Whole | Size::Mini => format!("<div data-hitdice=\"{fragment}\"></div>"),
        };
        let loader = address.loader().ok_or_else(|| {
            phrase!(
                "Нужен embed.js, а это приложение одним файлом. Выложите на сайт всю папку приложения.",
                "This needs embed.js, and this is the app as one file. Put the app’s whole folder on a site."
            )
        });
        let text = match self.shape {
            Shape::Link => address.of(&link),
            Shape::Frame => frame(address),
            Shape::SandboxedFrame => frame(&address.single_file()),
            Shape::Loader => format!("{place}\n<script src=\"{}\" async></script>", attribute(&loader?)),
            Shape::WikiLoader => {
                let once = text!("1. Один раз, в MediaWiki:Common.js", "1. Once, into MediaWiki:Common.js");
                return Ok(vec![
                    Piece { label: once, text: format!("mw.loader.load('{}');", loader?) },
                    Piece { label: text!("2. В статью", "2. Into the article"), text: place },
                ]);
            }
            Shape::Static(markup) => {
                let report = report()
                    .ok_or_else(|| phrase!("На странице пока нет результата.", "The page has no result yet."))?;
                markup.write(&report, &address.of(&link), app_name, lang)
            }
        };
        Ok(vec![Piece { label: text!("Текст для вставки", "What to paste"), text }])
    }
}

fn attribute(value: &str) -> String {
    value.replace('&', "&amp;")
}
