//! How well typed text fits a name.

use std::sync::OnceLock;

use super::stem;
use crate::text::{fold_case, is_blank, is_minus};

/// In a shorter word, one wrong letter makes another word.
const SHORTEST_FORGIVEN: usize = 4;

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    Start,
    Words,
    WholeWithTypo,
    WordsWithTypo,
}

/// A name without its case, spacing and punctuation.
pub struct Key {
    letters: Vec<char>,
    /// Where each word begins.
    starts: Vec<usize>,
    stems: OnceLock<Vec<String>>,
}

impl Key {
    pub fn of(name: &str) -> Key {
        let mut key = Key { letters: Vec::new(), starts: Vec::new(), stems: OnceLock::new() };
        let mut is_in_word = false;
        for c in name.chars() {
            let parts_words =
                is_blank(c) || is_minus(c) || c.is_ascii_punctuation() || matches!(c, '«' | '»' | '‘'..='„');
            if !parts_words {
                if !is_in_word {
                    key.starts.push(key.letters.len());
                }
                key.letters.push(fold_case(c));
            }
            is_in_word = !parts_words;
        }
        key
    }

    pub fn length(&self) -> usize {
        self.letters.len()
    }

    /// Its words joined by hyphens.
    pub fn id(&self) -> String {
        let mut id = String::new();
        for word in self.words() {
            if !id.is_empty() {
                id.push('-');
            }
            id.extend(word);
        }
        id
    }

    pub fn is(&self, name: &Key) -> bool {
        !self.letters.is_empty() && self.letters == name.letters
    }

    /// `wolves` is a form of `Wolf`.
    pub fn is_form_of(&self, name: &Key) -> bool {
        let is_near = self.starts.len() == name.starts.len() && self.letters.first() == name.letters.first();
        is_near && !self.letters.is_empty() && self.stems() == name.stems()
    }

    /// Each word cut to the length of its stem, so that a misspelt plural still finds its name.
    pub fn without_endings(&self) -> Key {
        let cut = |(word, stem): (&[char], &String)| {
            word.iter().take(stem.chars().count().max(SHORTEST_FORGIVEN)).collect::<String>()
        };
        Key::of(&self.words().zip(self.stems()).map(cut).collect::<Vec<_>>().join(" "))
    }

    fn stems(&self) -> &[String] {
        self.stems.get_or_init(|| self.words().map(|word| stem(&word.iter().collect::<String>())).collect())
    }

    /// `self` is what was typed.
    pub fn fit(&self, name: &Key) -> Option<Fit> {
        if name.letters.starts_with(&self.letters) {
            return Some(if self.is(name) { Fit::Whole } else { Fit::Start });
        }
        let mut has_typo = false;
        for typed in self.words() {
            if name.words().any(|word| word.starts_with(typed)) {
                continue;
            }
            let is_near = |word| past_typo(typed, word, |typed, word| word.starts_with(typed));
            if has_typo || typed.len() < SHORTEST_FORGIVEN || !name.words().any(is_near) {
                return None;
            }
            has_typo = true;
        }
        Some(match has_typo {
            false => Fit::Words,
            true if past_typo(&self.letters, &name.letters, |typed, name| typed == name) => Fit::WholeWithTypo,
            true => Fit::WordsWithTypo,
        })
    }

    fn words(&self) -> impl Iterator<Item = &[char]> {
        (0..self.starts.len()).map(|index| {
            &self.letters[self.starts[index]..self.starts.get(index + 1).copied().unwrap_or(self.letters.len())]
        })
    }
}

/// Takes the first difference for a typo, and asks whether what follows it agrees.
fn past_typo(typed: &[char], word: &[char], agrees: impl Fn(&[char], &[char]) -> bool) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let (typed, word) = (&typed[same..], &word[same..]);
    let skipping = |a: usize, b: usize| typed.get(a..).zip(word.get(b..)).is_some_and(|(a, b)| agrees(a, b));
    let is_swap = matches!((typed, word), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    // A wrong letter, an extra one, a missing one, or two in the wrong order.
    skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || is_swap && skipping(2, 2)
}
