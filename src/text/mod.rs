//! Words and numbers in Russian and English, and numbers as people type them.

/// A [`Text`]: fixed words in both languages.
#[macro_export]
macro_rules! text {
    ($ru:expr, $en:expr $(,)?) => {
        const { $crate::text::Text::new(concat!($ru, "\0", $en)) }
    };
}

/// A [`Template`], for where the words are chosen first and filled in later.
#[macro_export]
macro_rules! template {
    ($ru:expr, $en:expr $(,)?) => {
        const { $crate::text::Template::new(concat!($ru, "\0", $en)) }
    };
}

/// A [`Phrase`] from a template in each language and their arguments.
///
/// ```
/// let points = hitdice::phrase!("{0} {0:хит|хита|хитов}", "{0} {0:point|points}", 2);
/// assert_eq!(points.get(hitdice::text::Lang::Ru), "2 хита");
/// ```
///
/// A missing argument does not compile:
///
/// ```compile_fail,E0080
/// hitdice::phrase!("{0} из {1}", "{0} of {1}", 2);
/// ```
///
/// Nor does a missing plural form:
///
/// ```compile_fail,E0080
/// hitdice::phrase!("{0} {0:хит|хита}", "{0} {0:point|points}", 2);
/// ```
#[macro_export]
macro_rules! phrase {
    ($ru:expr, $en:expr $(, $argument:expr)* $(,)?) => {
        $crate::template!($ru, $en).fill(&[$(&$argument),*])
    };
}

mod isolated;
mod number;
pub mod own_words;
mod phrase;
mod template;
mod terms;
mod typed;

pub use isolated::Isolated;
pub use number::{Chance, Decimal, Roughly, Signed};
pub use phrase::{Lang, Phrase, Quoted, Say, Text};
pub use template::Template;
pub use terms::Terms;
pub use typed::{NumberError, clipped, fold_case, is_blank, is_letter, is_minus, read_number, same_id, trim};
