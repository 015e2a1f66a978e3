use crate::text::Text;

/// A table's own way with hit dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    MaxFirst,
    RollFirst,
    RerollOnes,
    AtLeastFixed,
}

impl HouseRule {
    pub const ALL: [HouseRule; 4] =
        [HouseRule::MaxFirst, HouseRule::RollFirst, HouseRule::RerollOnes, HouseRule::AtLeastFixed];

    pub fn are_at_odds(rules: &[HouseRule]) -> bool {
        rules.contains(&HouseRule::MaxFirst) && rules.contains(&HouseRule::RollFirst)
    }

    pub fn id(self) -> &'static str {
        match self {
            HouseRule::MaxFirst => "max-first",
            HouseRule::RollFirst => "roll-first",
            HouseRule::RerollOnes => "reroll-ones",
            HouseRule::AtLeastFixed => "at-least-fixed",
        }
    }

    pub fn name(self) -> Text {
        match self {
            HouseRule::MaxFirst => text!("Максимум на 1-м уровне", "Maximum at first level"),
            HouseRule::RollFirst => text!("Бросок на 1-м уровне", "A roll at first level"),
            HouseRule::RerollOnes => text!("Перебрасывать единицы", "Reroll 1s"),
            HouseRule::AtLeastFixed => text!("Не ниже среднего", "Never less than the fixed value"),
        }
    }

    pub fn hint(self) -> Text {
        match self {
            HouseRule::MaxFirst | HouseRule::RollFirst => {
                text!("первую кость не бросают", "the first die is not rolled")
            }
            HouseRule::RerollOnes => text!("пока не выпадет больше", "until the die shows more"),
            HouseRule::AtLeastFixed => text!("половина кости плюс один", "half the die plus one"),
        }
    }
}
