//! What a player has written in a sheet's own words, as in Long Story Short and on a PDF form.

use super::classes::{classes_in, level_in, words};
use super::{Sheet, SheetClass};
use crate::character::Verdict;
use crate::form::Guess;
use crate::rules::RuleSet;
use crate::text::Quoted;

#[derive(Default)]
pub struct Written {
    pub classes: String,
    pub subclass: String,
    pub race: String,
    /// Where Tough may be named.
    pub features: String,
    /// The total, where it has a field of its own.
    pub level: Option<i32>,
    /// The sides of each hit die, and how many there are if the sheet says.
    pub dice: Vec<(i32, Option<i32>)>,
}

impl Written {
    /// Gives the sheet its classes and features.
    pub fn complete(&self, mut sheet: Sheet) -> Sheet {
        self.add_classes(&mut sheet);
        let is_sorcerer = sheet.classes.iter().any(|class| class.id == "sorcerer");
        if is_sorcerer && [&self.classes, &self.subclass].iter().any(|text| mentions(text, &["дракон", "dracon"]))
        {
            sheet.features.push("draconic");
        }
        let names_tough = names_tough(&self.features);
        sheet.features.extend(names_tough.then_some("tough"));
        sheet.is_dwarf = mentions(&self.race, &["дварф", "дворф", "dwarf"]);
        sheet.features.extend((sheet.is_dwarf && mentions(&self.race, &["холм", "hill"])).then_some("dwarf"));
        let mut sheet = sheet.under_likelier_rules();
        if names_tough || sheet.verdict().is_some_and(|verdict| verdict != Verdict::Exact) {
            sheet.guess(Guess::Tough);
        }
        sheet
    }

    fn add_classes(&self, sheet: &mut Sheet) {
        let mut classes: Vec<(String, Option<i32>)> =
            classes_in(&self.classes).into_iter().map(|(id, levels)| (id.to_owned(), levels)).collect();
        if classes.is_empty() {
            classes.push((format!("d{}", self.dice.first().map_or(8, |(sides, _)| *sides)), level_in(&self.classes)));
            sheet.guess(Guess::Class);
            if !self.classes.is_empty() {
                sheet.notes.push(phrase!(
                    "Класса {0} мы не знаем.",
                    "We do not know the class {0}.",
                    Quoted(&self.classes)
                ));
            }
        }
        let total = self.level.filter(|level| (1..100).contains(level));
        if let [(_, levels)] = &mut classes[..] {
            if levels.zip(total).is_some_and(|(written, total)| written != total) {
                sheet.guess(Guess::Levels);
            }
            *levels = total.or(*levels);
        }
        // Hit dice are counted by size, so they split the levels of classes whose dice differ.
        let dice: Vec<Option<i32>> = classes.iter().map(|(id, _)| sides_of(id)).collect();
        for ((_, levels), sides) in classes.iter_mut().zip(&dice) {
            if levels.is_none() && dice.iter().filter(|other| *other == sides).count() == 1 {
                let count = self.dice.iter().find(|(own, _)| Some(*own) == *sides).and_then(|(_, count)| *count);
                *levels = count.filter(|count| (1..100).contains(count));
            }
        }
        let mut open = classes.iter().filter(|(_, levels)| levels.is_none()).count() as i32;
        let mut left = total.unwrap_or(0) - classes.iter().filter_map(|(_, levels)| *levels).sum::<i32>();
        let is_certain = if total.is_some() { left == open || (open == 1 && left > 0) } else { open == 0 };
        if !is_certain {
            sheet.guess(Guess::Levels);
        }
        for (id, levels) in classes {
            let levels = levels.unwrap_or_else(|| {
                let share = ((left + open - 1) / open).max(1);
                (left, open) = (left - share, open - 1);
                share
            });
            sheet.classes.push(SheetClass { id, levels, ..SheetClass::default() });
        }
    }
}

/// The die of a fifth-edition class.
pub fn sides_of(id: &str) -> Option<i32> {
    RuleSet::find("5e")?.class(id).map(|class| class.sides).or_else(|| super::classes::die_in(id))
}

fn mentions(text: &str, stems: &[&str]) -> bool {
    words(text).iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// «Полурослик крепкий» is a race, not the feat.
fn names_tough(text: &str) -> bool {
    text.lines().map(words).any(|words| {
        let has = |word: &str| words.iter().any(|own| own == word);
        has("tough") || (has("крепкий") && !has("полурослик"))
    })
}
