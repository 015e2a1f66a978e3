use crate::rules::{Character, Feature, HouseRule, Method};
use crate::text::{Phrase, Signed};

/// A change of one choice that makes a character agree with its sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    Feature(&'static Feature, i32),
    StartWith(usize),
    Levels(usize, i32),
    /// The first die is no longer maximised.
    RollFirst,
    Method(Method),
    Bonus(i32),
}

impl Character {
    pub fn with(&self, fix: Fix) -> Character {
        let mut fixed = self.clone();
        match fix {
            Fix::Feature(feature, count) => {
                fixed.features.retain(|(other, _)| *other != feature);
                fixed.features.extend((count > 0).then_some((feature, count)));
            }
            Fix::StartWith(index) => fixed.classes[..=index].rotate_right(1),
            Fix::Levels(index, 0) => drop(fixed.classes.remove(index)),
            Fix::Levels(index, levels) => fixed.classes[index].levels = levels,
            Fix::RollFirst => {
                fixed.house_rules.retain(|rule| *rule != HouseRule::MaxFirst);
                fixed.house_rules.extend(fixed.maximises_first_die().then_some(HouseRule::RollFirst));
            }
            Fix::Method(method) => fixed.method = method,
            Fix::Bonus(bonus) => fixed.bonus = bonus,
        }
        fixed
    }

    /// What a fix would change, as a command.
    pub fn describe(&self, fix: Fix) -> Phrase {
        let class = |index: usize| self.classes[index].class.name();
        match fix {
            Fix::Feature(feature, 0) => phrase!("Убрать у персонажа: {0}", "Take {0} off the character", feature.name),
            Fix::Feature(feature, 1) if !self.has(feature) => {
                phrase!("Добавить персонажу: {0}", "Give the character {0}", feature.name)
            }
            Fix::Feature(feature, count) => phrase!("Указать: {0} ×{1}", "Set {0} to ×{1}", feature.name, count),
            Fix::StartWith(index) => {
                phrase!("Сделать начальным классом: {0}", "Make {0} the starting class", class(index))
            }
            Fix::Levels(index, 0) => phrase!("Убрать класс: {0}", "Remove the class {0}", class(index)),
            Fix::Levels(index, levels) => {
                phrase!("Сменить уровень: {0} {1}", "Change the level to {0} {1}", class(index), levels)
            }
            Fix::RollFirst => phrase!("Не брать максимум на 1-м уровне", "Turn off the maximum at first level"),
            Fix::Method(method) => phrase!("Сменить способ на «{0}»", "Change the method to “{0}”", method.name()),
            Fix::Bonus(bonus) => phrase!(
                "Оставить как в листе: разовый бонус {0}",
                "Keep the sheet’s figure: a one-time {0}",
                Signed(bonus)
            ),
        }
    }
}
