//! What Foundry and D&D Beyond have in common: classes that bring their own die, and features that come as bare numbers.

use super::SheetClass;
use super::arithmetic::{times, total};
use super::classes::class_id;
use crate::rules::RuleSet;
use crate::text::Phrase;

/// A class's id and die, by the first name that is known. The die is trusted over the name, as tables change it.
pub(super) fn identify(names: &[&str], sides: Option<i32>) -> Option<(String, i32)> {
    let named = names.iter().find_map(|name| RuleSet::standard().class(class_id(name)?));
    match sides.filter(|sides| *sides > 1) {
        Some(sides) if named.is_none_or(|class| class.sides != sides) => Some((format!("d{sides}"), sides)),
        _ => named.map(|class| (class.id(), class.sides)),
    }
}

pub(super) fn no_class() -> Phrase {
    phrase!(
        "У персонажа нет класса с костью хитов. Добавьте класс и выгрузите файл заново.",
        "The character has no class with a hit die. Add a class and export the file again."
    )
}

pub(super) fn class_left_out(name: &str) -> Phrase {
    phrase!(
        "Класс {0} пропущен: в файле нет его кости хитов.",
        "The class {0} is left out: the file does not give its hit die.",
        crate::text::Quoted(name)
    )
}

/// Hit points that a file adds without saying what for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Bonuses {
    pub per_level: i32,
    pub once: i32,
}

impl Bonuses {
    pub fn at(self, level: i32) -> i32 {
        total([times(self.per_level, level), self.once])
    }

    /// Takes a feature's points out, if they are here in either form.
    pub fn take(&mut self, points: i32, level: i32) -> bool {
        if points % level == 0 && self.per_level >= points / level {
            self.per_level -= points / level;
        } else if self.once >= points {
            self.once -= points;
        } else {
            return false;
        }
        true
    }
}

/// A feature that a character has, with all that it gives by the rules.
pub(super) struct Owned {
    pub id: &'static str,
    pub name: Phrase,
    pub points: i32,
}

impl Owned {
    /// `None` if it gives this character nothing.
    pub fn new(id: &str, rules: &str, classes: &[SheetClass]) -> Option<Owned> {
        let feature = RuleSet::find(rules)?.feature(id)?;
        let counted = classes.iter().filter(|class| id != "draconic" || class.id == "sorcerer");
        let levels = total(counted.map(|class| class.levels));
        let points = if id == "draconic" { levels } else { feature.points(levels, 1) };
        (points > 0).then(|| Owned { id: feature.id, name: Phrase::of(&feature.name), points })
    }

    pub fn counted_twice(&self) -> Phrase {
        phrase!(
            "Бонус «{0}» учтён в файле дважды: максимум завышен на {1}.",
            "The file counts {0} twice: the maximum is {1} too high.",
            self.name,
            self.points
        )
    }
}

/// What to say of a maximum that was typed by hand. `computed` is what the app would give without it.
pub(super) fn typed_maximum(typed: i32, computed: Option<i32>) -> Option<Phrase> {
    computed.filter(|computed| *computed != typed).map(|computed| {
        phrase!(
            "Максимум {0} вписан вручную и с уровнем сам не вырастет. По костям и бонусам из файла выходит {1}.",
            "The maximum of {0} was typed by hand, so it will not grow with levels. The file’s dice and bonuses give {1}.",
            typed,
            computed
        )
    })
}
