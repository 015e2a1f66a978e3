use super::{Lang, Say};

/// A user's name beside our own words. One written from right to left must not turn the arithmetic after it round.
pub struct Isolated<'a>(pub &'a str);

impl Say for Isolated<'_> {
    fn say(&self, _: Lang) -> String {
        let turns = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}');
        if self.0.contains(turns) { ["\u{2068}", self.0, "\u{2069}"].concat() } else { self.0.to_owned() }
    }
}
