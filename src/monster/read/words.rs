//! Finding words in a text.
//!
//! A list of spellings is in lower case, parted by `|`. One that ends in `*` is a stem, and takes any ending.

use crate::dice::Scanner;
use crate::text::{fold_case, is_blank, is_letter};

pub const HIT_POINTS: &str =
    "hit points|hit point|hps|hp|health|хитов|хиты|хита|хит|хп|пз|оз|здоровье|очки здоровья|пункты здоровья";
pub const HIT_DICE: &str = "hit dice|hit die|hd|кость хитов|кости хитов|кости здоровья|кх|кз|хд";

/// Takes one of the spellings, if it comes next as whole words.
pub fn eat_word(scanner: &mut Scanner, spellings: &str) -> bool {
    let Some(initial) = scanner.rest().chars().next().map(fold_case) else { return false };
    spellings.split('|').filter(|spelling| spelling.starts_with(initial)).any(|spelling| {
        let mut ahead = *scanner;
        if !spelling.trim_end_matches('*').split(' ').all(|word| ahead.eat(word)) {
            return false;
        }
        while runs_on(ahead) && spelling.ends_with('*') {
            ahead.skip();
        }
        if !runs_on(ahead) {
            *scanner = ahead;
        }
        !runs_on(ahead)
    })
}

pub fn sees_word(mut scanner: Scanner, spellings: &str) -> bool {
    eat_word(&mut scanner, spellings)
}

/// Whether a letter follows the last token with no space.
pub fn runs_on(scanner: Scanner) -> bool {
    scanner.start() == scanner.end() && scanner.peek().is_some_and(is_letter)
}

/// Where the first word that passes the test starts, from `from` on.
pub fn find_by(text: &str, from: usize, test: impl Fn(Scanner) -> bool) -> Option<usize> {
    let mut in_word = text[..from].ends_with(is_letter);
    for (at, c) in text[from..].char_indices() {
        if is_letter(c) && !in_word && test(Scanner::new(&text[from + at..])) {
            return Some(from + at);
        }
        in_word = is_letter(c);
    }
    None
}

/// Where one of the spellings next starts, and where it ends.
pub fn find(text: &str, from: usize, spellings: &str) -> Option<(usize, usize)> {
    let start = find_by(text, from, |scanner| sees_word(scanner, spellings))?;
    let mut scanner = Scanner::new(&text[start..]);
    eat_word(&mut scanner, spellings);
    Some((start, start + scanner.end()))
}

pub fn has(text: &str, spellings: &str) -> bool {
    find(text, 0, spellings).is_some()
}

/// Passes over what stands between a label and its value, which may be on the line below.
pub fn value(after_label: &str) -> &str {
    after_label.trim_start_matches(|c| is_blank(c) || matches!(c, ':' | '|' | '=' | '.'))
}

pub fn signed(text: &str) -> Option<i32> {
    let mut scanner = Scanner::new(text);
    let sign = if !scanner.eat("+") && scanner.eat("-") { -1 } else { 1 };
    Some(sign * scanner.number()?)
}

pub fn first_number(text: &str) -> Option<i32> {
    Scanner::new(&text[text.find(|c: char| c.is_ascii_digit())?..]).number()
}

/// The last sign or letter before this point on its line, markup aside. `None` at the start of a line.
pub fn last_mark(before: &str) -> Option<char> {
    let is_markup = |c| c != '\n' && (is_blank(c) || matches!(c, '>' | '-' | '#' | '|' | '•'));
    before.chars().rfind(|&c| !is_markup(c)).filter(|&c| c != '\n')
}

/// The first line, and those that only continue it, as when a PDF wraps it.
pub fn unwrapped(text: &str) -> &str {
    const MOST_LINES: usize = 5;
    let mut end = 0;
    for (index, next) in text.split('\n').take(MOST_LINES).enumerate() {
        let (line, mut ahead) = (text[..end].trim_end_matches(is_blank), Scanner::new(next));
        let is_unfinished = line.ends_with(['+', '-', '−', '–', ','])
            || [" plus", " плюс", " and", " и"].iter().any(|word| line.ends_with(word))
            || line.ends_with(';') && sees_word(ahead, "bludgeoning|piercing|slashing|дробящ*|колющ*|рубящ*")
            || line.rfind('(') > line.rfind(')');
        let continues = ahead.rest().starts_with(|c| matches!(c, '(' | 'a'..='z' | 'а'..='я'))
            || !line.ends_with(')') && ahead.eat("+|-") && ahead.sees_digit()
            || ahead.sees_digit() && line.ends_with(is_letter);
        if index > 0 && !is_unfinished && !continues {
            break;
        }
        end += next.len() + usize::from(index > 0);
    }
    &text[..end]
}
