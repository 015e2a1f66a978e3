//! Why some choices make no character.

use std::fmt;

use super::{Class, ClassLevels, Multiclass, RuleSet};
use crate::text::{Lang, Quoted, Say};

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    RepeatedClass {
        position: usize,
        class: Class,
    },
    TooManyClasses {
        most: usize,
    },
    TooManyLevels {
        total: i32,
        most: i32,
    },
    /// A choice that these rules do not offer, by its saved name.
    NotOffered {
        field: &'static str,
        value: String,
    },
}

impl Flaw {
    /// What is wrong with classes that are each right by themselves.
    pub fn of_classes(rules: &RuleSet, classes: &[ClassLevels]) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (position, ClassLevels { class, .. }) in classes.iter().enumerate() {
            if !class.is_custom() && classes[..position].iter().any(|earlier| earlier.class == *class) {
                flaws.push(Flaw::RepeatedClass { position, class: *class });
            }
        }
        let total = classes.iter().map(|entry| entry.levels).sum();
        if classes.len() > rules.most_classes() {
            flaws.push(Flaw::TooManyClasses { most: rules.most_classes() });
        } else if total > rules.max_level && rules.multiclass == Multiclass::InTurn {
            flaws.push(Flaw::TooManyLevels { total, most: rules.max_level });
        }
        flaws
    }
}

impl Say for Flaw {
    fn say(&self, lang: Lang) -> String {
        match self {
            Flaw::RepeatedClass { class, .. } => phrase!(
                "{0}: класс указан дважды. Сложите его уровни.",
                "{0} is listed twice. Add its levels together.",
                class.name()
            ),
            Flaw::TooManyClasses { most } => phrase!(
                "В этих правилах у персонажа может быть не больше {0} {0:класса|классов|классов}.",
                "In these rules a character has at most {0} {0:class|classes}.",
                most
            ),
            Flaw::TooManyLevels { total, most } => phrase!(
                "Уровней в сумме {0}, а можно не больше {1}.",
                "The levels add up to {0}, and the most is {1}.",
                total,
                most
            ),
            Flaw::NotOffered { field, value } => {
                phrase!(
                    "В этих правилах у поля {0} не может быть значения {1}.",
                    "These rules allow no {0} {1}.",
                    field,
                    Quoted(value)
                )
            }
        }
        .say(lang)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.say(Lang::En))
    }
}
