use rust_stemmers::{Algorithm, Stemmer};

use crate::text::fold_case;

/// What the forms of a word have in common: «коготь» and «когтями», `wolf` and `wolves`.
pub fn stem(word: &str) -> String {
    let mut word: String = word.chars().map(fold_case).collect();
    if word.is_ascii() {
        let word = word.strip_suffix("men").map_or(word.clone(), |start| format!("{start}man"));
        return Stemmer::create(Algorithm::English).stem(&word).replace('v', "f");
    }
    // The stemmer takes «шакал» for a verb but not «шакалов», so both are cut until nothing is left to cut.
    let russian = Stemmer::create(Algorithm::Russian);
    while let shorter = russian.stem(&word)
        && shorter != word
    {
        word = shorter.into_owned();
    }
    // It leaves the ending on a word with no other vowel, such as «львы».
    let has_vowel = |letters: &str| letters.contains(|c| "аеиоуыэюя".contains(c));
    let bare = ["ов", "а", "ы"].iter().find_map(|ending| word.strip_suffix(ending).filter(|rest| !has_vowel(rest)));
    // A vowel before the last letter may drop out, as in «пёс» and «псы».
    let mut letters: Vec<char> = bare.unwrap_or(&word).chars().filter(|c| *c != 'ь').collect();
    if let [_, .., 'о' | 'е', _] = letters[..] {
        letters.remove(letters.len() - 2);
    }
    letters.into_iter().collect()
}
