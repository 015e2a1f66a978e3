//! Fifth-edition classes as players write them: `Воин 6 / Плут 1`, `Level 6 Druid`.

use crate::text::fold_case;

/// Each id, and the other words for it.
const NAMES: [(&str, &[&str]); 13] = [
    ("artificer", &["изобретатель", "изобретательница", "артифисер"]),
    ("barbarian", &["варвар", "варварша", "варварка"]),
    ("bard", &["бард", "бардесса"]),
    ("cleric", &["жрец", "жрица", "клирик"]),
    ("druid", &["друид", "друидка"]),
    ("fighter", &["воин", "воительница"]),
    ("monk", &["монах", "монахиня"]),
    ("paladin", &["паладин", "паладинша"]),
    ("ranger", &["следопыт", "следопытка", "рейнджер"]),
    ("rogue", &["плут", "плутовка"]),
    ("sorcerer", &["чародей", "чародейка"]),
    ("warlock", &["колдун", "колдунья", "варлок"]),
    ("wizard", &["волшебник", "волшебница", "маг"]),
];

/// The first class that a name has as a whole word.
pub fn class_id(name: &str) -> Option<&'static str> {
    words(name).iter().find_map(|word| named(word))
}

fn named(word: &str) -> Option<&'static str> {
    NAMES.iter().find(|(id, others)| *id == word || others.contains(&word)).map(|(id, _)| *id)
}

/// The runs of letters and the runs of digits, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().map(fold_case).collect();
    let runs = letters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// The first number that can be a level.
pub fn level_in(text: &str) -> Option<i32> {
    words(text).iter().find_map(|word| level(word))
}

fn level(word: &str) -> Option<i32> {
    word.parse().ok().filter(|level| (1..100).contains(level))
}

/// Each class once, with its levels if they are written.
pub fn classes_in(text: &str) -> Vec<(&'static str, Option<i32>)> {
    // Brackets hold subclasses, whose names can have a class in them: «Плут (Маг-обманщик)».
    let plain = classes_among(&words(&without_brackets(text)));
    let all = classes_among(&words(text));
    if plain.is_empty() {
        return all;
    }
    let bracketed_level = |id| all.iter().find(|(own, _)| *own == id).and_then(|(_, levels)| *levels);
    plain.into_iter().map(|(id, levels)| (id, levels.or(bracketed_level(id)))).collect()
}

fn classes_among(words: &[String]) -> Vec<(&'static str, Option<i32>)> {
    let mut words: Vec<&String> = words.iter().filter(|word| named(word).is_some() || level(word).is_some()).collect();
    // In `3 Fighter / 2 Wizard` each level comes before its class.
    let levels_lead = words.last().is_some_and(|word| named(word).is_some()) && level(words[0]).is_some();
    if levels_lead {
        words.reverse();
    }
    let mut classes: Vec<(&str, Option<i32>)> = Vec::new();
    for word in words {
        match named(word) {
            Some(id) if classes.iter().any(|(own, _)| *own == id) => {}
            Some(id) => classes.push((id, None)),
            None => {
                if let Some((_, levels)) = classes.last_mut() {
                    *levels = levels.or(level(word));
                }
            }
        }
    }
    if levels_lead {
        classes.reverse();
    }
    classes
}

fn without_brackets(text: &str) -> String {
    let mut pieces = text.split('(');
    let first = pieces.next();
    let rest = pieces.filter_map(|piece| Some(piece.split_once(')')?.1));
    first.into_iter().chain(rest).collect::<Vec<_>>().join(" ")
}

/// The sides in `d8`, `1к12` or `3d10+6`.
pub fn die_in(text: &str) -> Option<i32> {
    let is_die = |word: &str| matches!(word, "d" | "к" | "д" | "k");
    words(text).windows(2).find(|pair| is_die(&pair[0])).and_then(|pair| pair[1].parse().ok())
}
