//! A report in a wiki's or a forum's markup. All of its text is escaped, as some of it is the user's.

use super::Report;
use crate::text::{Lang, Phrase};

/// What goes before, between and after the items of a list.
type Frame = [&'static str; 3];

pub struct Markup {
    escape: fn(char, &mut String),
    title: Frame,
    paragraph_break: &'static str,
    table: Frame,
    heading_row: Frame,
    row: Frame,
    /// Whether cells are padded to the width of their column, for type of one width.
    aligns: bool,
    /// Markdown's line under the headings, a piece for each column.
    heading_rule: &'static str,
    link: fn(url: &str, label: &str) -> String,
}

pub const MARKDOWN: Markup = Markup {
    escape: |c, out| out.extend("\\`*_[]<>|#~&!$@".contains(c).then_some('\\').into_iter().chain([c])),
    title: ["**", "", "**"],
    paragraph_break: "\n\n",
    table: ["", "\n", ""],
    heading_row: ["| ", " | ", " |"],
    row: ["| ", " | ", " |"],
    aligns: false,
    heading_rule: "|---",
    link: |url, label| format!("[{label}]({url})"),
};

pub const WIKITEXT: Markup = Markup {
    escape: |c, out| {
        if "[]{}|<>&'~=*#:;_!-".contains(c) { out.push_str(&format!("&#{};", c as u32)) } else { out.push(c) }
    },
    title: ["'''", "", "'''"],
    paragraph_break: "\n\n",
    table: ["{| class=\"wikitable\"\n", "\n|-\n", "\n|}"],
    heading_row: ["! ", " !! ", ""],
    row: ["| ", " || ", ""],
    aligns: false,
    heading_rule: "",
    link: |url, label| format!("[{url} {label}]"),
};

pub const BBCODE: Markup = Markup {
    // Forums agree on no escape, so a bracket becomes its full-width twin.
    escape: |c, out| {
        out.push(match c {
            '[' => '［',
            ']' => '］',
            _ => c,
        });
    },
    title: ["[b]", "", "[/b]"],
    paragraph_break: "\n",
    // Stock phpBB has no `[table]`.
    table: ["[code]\n", "\n", "\n[/code]"],
    heading_row: ["", "  ", ""],
    row: ["", "  ", ""],
    aligns: true,
    heading_rule: "",
    link: |url, label| format!("[url={url}]{label}[/url]"),
};

pub const PLAIN: Markup = Markup {
    // Chats read these as emphasis or code.
    escape: |c, out| out.extend("*_~`".contains(c).then_some('\\').into_iter().chain([c])),
    title: ["", "", ""],
    paragraph_break: "\n",
    table: ["", "\n", ""],
    heading_row: ["", " · ", ""],
    row: ["", " · ", ""],
    aligns: false,
    heading_rule: "",
    link: |url, label| format!("{label}: {url}"),
};

impl Markup {
    pub fn write(&self, report: &Report, url: &str, label: &str, lang: Lang) -> String {
        let escaped = |phrase: &Phrase| {
            let mut out = String::new();
            // A space inside Markdown's stars undoes them.
            for c in phrase.get(lang).trim().chars() {
                (self.escape)(if c < ' ' { ' ' } else { c }, &mut out);
            }
            if out.is_empty() { "—".to_owned() } else { out }
        };
        let mut paragraphs = vec![framed(self.title, &[escaped(&report.title)])];
        paragraphs.extend(report.lines.iter().map(escaped));
        let mut rows = Vec::new();
        let mut table: Vec<Vec<String>> = report.table.iter().map(|row| row.iter().map(escaped).collect()).collect();
        if self.aligns {
            align(&mut table);
        }
        for cells in table {
            rows.push(framed(if rows.is_empty() { self.heading_row } else { self.row }, &cells));
            if rows.len() == 1 && !self.heading_rule.is_empty() {
                rows.push(cells.iter().map(|_| self.heading_rule).chain(["|"]).collect());
            }
        }
        if !rows.is_empty() {
            paragraphs.push(framed(self.table, &rows));
        }
        paragraphs.push((self.link)(url, label));
        paragraphs.join(self.paragraph_break)
    }
}

/// Text that stays text in HTML and in wikitext alike.
pub(super) fn as_entities(text: &str) -> String {
    text.chars().fold(String::new(), |mut out, c| {
        (WIKITEXT.escape)(c, &mut out);
        out
    })
}

/// Pads every column but the last.
fn align(table: &mut [Vec<String>]) {
    for column in 1..table.first().map_or(0, Vec::len) {
        let width = |row: &Vec<String>| row[column - 1].chars().count();
        let widest = table.iter().map(width).max().unwrap_or(0);
        for row in table.iter_mut() {
            let padding = " ".repeat(widest - width(row));
            row[column - 1] += &padding;
        }
    }
}

fn framed([before, between, after]: Frame, items: &[String]) -> String {
    [before, &items.join(between), after].concat()
}
