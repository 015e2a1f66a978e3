use super::Monster;
use crate::dice::Roller;
use crate::text::Text;

/// How each monster of a group gets its hit points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Points {
    /// The line's own figure, or the average if it gives none.
    #[default]
    Printed,
    Average,
    Rolled,
    Maximum,
}

impl Points {
    pub const ALL: [(Points, &str, Text); 4] = [
        (Points::Printed, "printed", text!("Из книги", "Printed")),
        (Points::Average, "average", text!("Среднее", "Average")),
        (Points::Rolled, "roll", text!("Бросок", "Rolled")),
        (Points::Maximum, "max", text!("Максимум", "Maximum")),
    ];

    pub fn id(self) -> &'static str {
        Points::ALL[self as usize].1
    }
}

impl Monster {
    pub fn usual_points(&self) -> i32 {
        self.printed.filter(|printed| *printed > 0).unwrap_or_else(|| self.ledger().total())
    }

    /// Whether its line's own figure is a choice apart from the average.
    pub fn has_own_figure(&self) -> bool {
        self.usual_points() != self.ledger().total()
    }

    /// `None` where they are rolled.
    pub fn fixed_points(&self, points: Points) -> Option<i32> {
        match points {
            Points::Printed => Some(self.usual_points()),
            Points::Average => Some(self.ledger().total()),
            Points::Rolled => None,
            Points::Maximum => Some(self.ledger().range().1),
        }
    }

    pub fn group(&self, count: i32, points: Points, roller: &mut dyn Roller) -> Vec<i32> {
        let (ledger, fixed) = (self.ledger(), self.fixed_points(points));
        (0..count).map(|_| fixed.unwrap_or_else(|| ledger.roll(roller))).collect()
    }
}
