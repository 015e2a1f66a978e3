//! The words in which the games' Russian translations differ.

use super::{Phrase, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terms {
    #[default]
    Dnd,
    Pathfinder,
}

impl Terms {
    /// Nominative or accusative. Its gender differs, so nothing in a sentence may agree with it.
    pub const fn constitution(self) -> Text {
        self.pick(text!("Телосложение", "Constitution"), text!("Выносливость", "Constitution"))
    }

    pub const fn of_constitution(self) -> Text {
        self.pick(text!("Телосложения", "Constitution"), text!("Выносливости", "Constitution"))
    }

    pub const fn con(self) -> Text {
        self.pick(text!("Тел.", "Con"), text!("Вын.", "Con"))
    }

    pub const fn con_modifier(self) -> Text {
        self.pick(text!("Модификатор Тел.", "Con modifier"), text!("Модификатор Вын.", "Con modifier"))
    }

    pub const fn hit_dice(self) -> Text {
        self.pick(text!("Кости хитов", "Hit dice"), text!("Кости здоровья", "Hit dice"))
    }

    pub const fn hit_points(self) -> Text {
        self.pick(text!("Хиты", "Hit points"), text!("ПЗ", "Hit points"))
    }

    /// As after "five".
    pub const fn of_points(self) -> Text {
        self.pick(text!("хитов", "hit points"), text!("ПЗ", "hit points"))
    }

    pub const fn target_points(self) -> Text {
        self.pick(text!("Хиты цели", "Target’s hit points"), text!("ПЗ цели", "Target’s hit points"))
    }

    pub const fn maximum(self) -> Text {
        self.pick(text!("Максимум хитов", "Hit point maximum"), text!("Максимум ПЗ", "Hit point maximum"))
    }

    pub const fn average(self) -> Text {
        self.pick(text!("Хитов в среднем", "Average hit points"), text!("ПЗ в среднем", "Average hit points"))
    }

    pub fn points(self, count: i32) -> Phrase {
        match self {
            Terms::Dnd => phrase!("{0} {0:хит|хита|хитов}", "{0} hit {0:point|points}", count),
            Terms::Pathfinder => phrase!("{0} ПЗ", "{0} hit {0:point|points}", count),
        }
    }

    pub const fn hp(self) -> Text {
        self.pick(text!("хп", "hp"), text!("ПЗ", "hp"))
    }

    pub const fn armour_class(self) -> Text {
        self.pick(text!("Класс доспеха", "Armour class"), text!("Класс брони", "Armour class"))
    }

    pub const fn ac(self) -> Text {
        self.pick(text!("КД", "AC"), text!("КБ", "AC"))
    }

    pub fn ac_of(self, class: i32) -> Phrase {
        phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", self.ac(), class)
    }

    const fn pick(self, dnd: Text, pathfinder: Text) -> Text {
        match self {
            Terms::Dnd => dnd,
            Terms::Pathfinder => pathfinder,
        }
    }
}
