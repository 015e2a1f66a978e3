use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::feature::{add_once, add_per_level};
use super::{Ancestry, ByPlace, Choices, Class, Feature, HouseRule, Modifier, Multiclass, RuleSet, Taken};
use crate::ledger::{Ledger, Step};
use crate::text::{Lang, Phrase, Say, Signed, Text};

/// A player's choices. It holds no totals, so a change of Constitution reaches every level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Choices", try_from = "Choices")]
pub struct Character {
    /// Empty until it is given one.
    pub name: String,
    pub rules: &'static RuleSet,
    /// Never empty; the starting class comes first.
    pub classes: Vec<ClassLevels>,
    pub constitution: i32,
    pub method: Method,
    pub house_rules: Vec<HouseRule>,
    pub ancestry: Option<&'static Ancestry>,
    /// Each with the number of times that it is taken.
    pub features: Vec<(&'static Feature, i32)>,
    pub bonus: i32,
    pub bonus_per_level: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClassLevels {
    pub class: Class,
    pub levels: i32,
    /// Those that do not count now are kept: above its level, under another method, or on a maximised die.
    pub rolls: ByPlace<Taken>,
}

/// What is done with the dice that could be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Fixed,
    Rolled,
    Average,
    Max,
}

impl ClassLevels {
    pub fn new(class: Class, levels: i32) -> ClassLevels {
        ClassLevels { class, levels, rolls: ByPlace::default() }
    }

    /// What its dice showed, whether or not that counts now.
    pub fn faces(&self) -> impl Iterator<Item = i32> {
        self.rolls
            .entries()
            .iter()
            .filter_map(|(_, taken)| if let Taken::Roll(face) = taken { Some(*face) } else { None })
    }
}

impl Method {
    pub const ALL: [Method; 4] = [Method::Fixed, Method::Rolled, Method::Average, Method::Max];

    pub fn id(self) -> &'static str {
        match self {
            Method::Fixed => "fixed",
            Method::Rolled => "rolled",
            Method::Average => "average",
            Method::Max => "max",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Method::Fixed => text!("Без броска", "Fixed"),
            Method::Rolled => text!("Броски", "Rolled"),
            Method::Average => text!("Среднее", "Average"),
            Method::Max => text!("Максимум", "Maximum"),
        }
    }

    pub fn hint(self) -> Text {
        match self {
            Method::Fixed => text!(
                "Вместо броска берётся половина кости плюс один.",
                "Half the die plus one is taken in place of a roll."
            ),
            Method::Rolled => text!(
                "Впишите, что выпало на кости, без модификатора — или бросьте здесь.",
                "Type what the die showed, without the modifier, or roll here."
            ),
            Method::Average => text!(
                "Точное среднее кости. Половинки копятся, сумма округляется вниз один раз.",
                "The exact average of the die. Halves add up, and the sum is rounded down once."
            ),
            Method::Max => text!("На каждой кости выпадает максимум.", "Every die shows its highest face."),
        }
    }
}

impl Character {
    pub const BONUS: RangeInclusive<i32> = -999..=999;
    pub const BONUS_PER_LEVEL: RangeInclusive<i32> = -99..=99;

    pub fn level(&self) -> i32 {
        let join = |level: i32, entry: &ClassLevels| match self.rules.multiclass {
            Multiclass::Together => level.max(entry.levels),
            _ => level + entry.levels,
        };
        self.classes.iter().fold(0, join)
    }

    /// The same character at a level no higher than its own. Classes taken in turn are taken in their order.
    pub fn at_level(&self, level: i32) -> Character {
        let (mut earlier, mut left) = (self.clone(), level);
        for entry in &mut earlier.classes {
            entry.levels = entry.levels.min(left);
            left -= if self.rules.multiclass == Multiclass::Together { 0 } else { entry.levels };
        }
        earlier.classes.retain(|entry| entry.levels > 0);
        for (feature, count) in &mut earlier.features {
            *count = feature.most(level).min(*count);
        }
        earlier
    }

    /// One with no name goes by its first class.
    pub fn or_named_by_class(mut self, lang: Lang) -> Character {
        if self.name.is_empty() {
            self.name = self.classes[0].class.name().say(lang);
        }
        self
    }

    pub fn has(&self, feature: &Feature) -> bool {
        self.features.iter().any(|(own, _)| *own == feature)
    }

    pub fn modifier(&self) -> Modifier {
        (self.rules.constitution.modifier)(self)
    }

    /// `Fighter 5, Con 14 · D&D 5e 2014`.
    pub fn outline(&self) -> Phrase {
        phrase!("{0} · {1}", "{0} · {1}", self.title_with_score(), self.rules.name)
    }

    /// `Fighter 5, Con 14`.
    pub fn title_with_score(&self) -> Phrase {
        phrase!(
            "{0}, {1}\u{a0}{2}",
            "{0}, {1}\u{a0}{2}",
            self.title(),
            self.rules.terms.con(),
            self.constitution_as_written()
        )
    }

    /// The score, or the modifier where sheets give only that.
    pub fn constitution_as_written(&self) -> Phrase {
        match self.rules.constitution.is_typed_as_modifier {
            true => Phrase::of(&Signed(self.modifier().value)),
            false => Phrase::of(&self.constitution),
        }
    }

    /// `Fighter 3 / Wizard 2`.
    pub fn title(&self) -> Phrase {
        let mut title = Phrase::default();
        for entry in &self.classes {
            title.append(" / ", &phrase!("{0}\u{a0}{1}", "{0}\u{a0}{1}", entry.class.name(), entry.levels));
        }
        title
    }

    /// `Thorin · Fighter 5`.
    pub fn full_title(&self) -> Phrase {
        let mut title = Phrase::of(&self.name);
        title.append(" · ", &self.title());
        title
    }

    /// The features and bonuses, listed.
    pub fn extras(&self) -> Phrase {
        let mut extras = Phrase::default();
        for (feature, count) in &self.features {
            extras.append(", ", &feature.name);
            if *count > 1 {
                extras.append(" ×", count);
            }
        }
        if self.bonus_per_level != 0 {
            extras.append(", ", &phrase!("{0} за уровень", "{0} a level", Signed(self.bonus_per_level)));
        }
        if self.bonus != 0 {
            extras.append(", ", &phrase!("разовый бонус {0}", "a one-time {0}", Signed(self.bonus)));
        }
        extras
    }

    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger { terms: self.rules.terms, ..(self.rules.rows)(self) };
        for (feature, count) in &self.features {
            feature.apply(self.level(), *count, &mut ledger);
        }
        add_per_level(&mut ledger, text!("Бонус за уровень", "Bonus per level"), self.bonus_per_level);
        add_once(&mut ledger, text!("Разовый бонус", "One-time bonus"), self.bonus);
        ledger.closing.push(Step::AT_LEAST_ONE);
        ledger
    }
}
