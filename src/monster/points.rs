use super::Monster;
use crate::dice::Roller;
use crate::text::Text;

/// How each monster of a group gets its hit points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Points {
    #[default]
    Average,
    Rolled,
    Maximum,
}

impl Points {
    pub const ALL: [(Points, &str, Text); 3] = [
        (Points::Average, "average", text!("Среднее", "Average")),
        (Points::Rolled, "roll", text!("Бросок", "Rolled")),
        (Points::Maximum, "max", text!("Максимум", "Maximum")),
    ];

    pub fn id(self) -> &'static str {
        Points::ALL[self as usize].1
    }
}

impl Monster {
    pub fn group(&self, count: i32, points: Points, roller: &mut dyn Roller) -> Vec<i32> {
        let ledger = self.ledger();
        let fixed = if points == Points::Maximum { ledger.range().1 } else { ledger.total() };
        (0..count).map(|_| if points == Points::Rolled { ledger.roll(roller) } else { fixed }).collect()
    }
}
