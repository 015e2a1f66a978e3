//! Placeholders and plural forms.

use super::{Lang, Phrase, Say};

/// Words with places for `N` arguments: `{0}` is the first, and `{0:хит|хита|хитов}` the plural form that suits it.
#[derive(Clone, Copy, Debug)]
pub struct Template<const N: usize>(&'static str);

impl<const N: usize> Template<N> {
    /// `both` is the Russian, a NUL and the English.
    pub const fn new(both: &'static str) -> Template<N> {
        check(both, N);
        Template(both)
    }

    pub fn fill(self, arguments: &[&dyn Say; N]) -> Phrase {
        fill_both(self.0, arguments)
    }

    /// In one language, for words that nest: filling both at each depth would double the work every time.
    pub fn say(self, lang: Lang, arguments: &[&dyn Say; N]) -> String {
        fill(self.0, lang, arguments)
    }
}

/// The macros call it in a constant, so a template that fails here does not compile.
pub(super) const fn check(both: &str, arguments: usize) {
    const PLURAL_FORMS: [u32; 2] = [3, 2];
    let bytes = both.as_bytes();
    let (mut used, mut lang, mut forms, mut at) = ([0_u16; 2], 0, 0, 0);
    while at < bytes.len() {
        match bytes[at] {
            0 => lang += 1,
            b'{' => {
                let argument = bytes[at + 1] - b'0';
                assert!((argument as usize) < arguments, "an argument is missing");
                used[lang] |= 1 << argument;
                forms = (bytes[at + 2] == b':') as u32;
            }
            b'|' => forms += 1,
            b'}' => assert!(forms == 0 || forms == PLURAL_FORMS[lang], "a plural form is missing"),
            _ => {}
        }
        at += 1;
    }
    assert!(used[0] == used[1], "the languages differ in their arguments");
}

pub(super) fn side(both: &'static str, lang: Lang) -> &'static str {
    let (ru, en) = both.split_once('\0').unwrap_or_default();
    lang.pick(ru, en)
}

fn fill_both(both: &'static str, arguments: &[&dyn Say]) -> Phrase {
    Phrase::from_fn(&|lang| fill(both, lang, arguments))
}

fn fill(both: &'static str, lang: Lang, arguments: &[&dyn Say]) -> String {
    let mut pieces = side(both, lang).split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = arguments[usize::from(placeholder.as_bytes()[0] - b'0')].say(lang);
        match placeholder.split_once(':') {
            Some((_, forms)) => filled.extend(forms.split('|').nth(plural_form(&value, lang))),
            None => filled.push_str(&value),
        }
        filled.push_str(rest);
    }
    filled
}

/// Russian has three forms (1 хит, 2 хита, 5 хитов), and a fraction takes the second.
fn plural_form(number: &str, lang: Lang) -> usize {
    match (lang, number.trim_start_matches(['+', '−']).as_bytes()) {
        (Lang::En, b"1") => 0,
        (Lang::En, _) => 1,
        (Lang::Ru, digits) if digits.contains(&b',') => 1,
        (Lang::Ru, [.., b'1', _]) => 2,
        (Lang::Ru, [.., b'1']) => 0,
        (Lang::Ru, [.., b'2'..=b'4']) => 1,
        (Lang::Ru, _) => 2,
    }
}
