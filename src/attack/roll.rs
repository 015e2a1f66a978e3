use super::{Attack, Defender, Edge, Outcome};
use crate::damage::Amount;
use crate::dice::{Formula, Roller};
use crate::text::Phrase;

/// One attack as it was rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// The d20 that counts.
    pub face: i32,
    /// The other one, with advantage or disadvantage.
    pub dropped: Option<i32>,
    pub outcome: Outcome,
    pub damage: i32,
}

/// All the d20s that one attack may need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct D20 {
    pair: [i32; 2],
    pub confirming: i32,
}

impl D20 {
    pub fn roll(dice: &mut dyn Roller) -> D20 {
        D20 { pair: [dice.roll(20), dice.roll(20)], confirming: dice.roll(20) }
    }

    pub fn faces(self, edge: Edge) -> (i32, Option<i32>) {
        edge.keep(self.pair[0], || self.pair[1])
    }
}

impl Edge {
    /// The face that counts, and the one that does not.
    fn keep(self, first: i32, second: impl FnOnce() -> i32) -> (i32, Option<i32>) {
        match (self != Edge::None).then(second) {
            Some(second) if (second > first) == (self == Edge::Advantage) => (second, Some(first)),
            second => (first, second),
        }
    }
}

impl Attack {
    /// A round of attacks.
    pub fn roll(&self, damage: &Formula, defender: &Defender, roller: &mut dyn Roller) -> Result<Vec<Swing>, Phrase> {
        let (mut swings, usual) = (Vec::new(), Amount::of(damage.clone(), None));
        for _ in 0..self.count {
            let (face, dropped) = self.edge.keep(roller.roll(20), || roller.roll(20));
            let outcome = self.outcome(face, || roller.roll(20));
            let damage = match outcome {
                Outcome::Miss => 0,
                Outcome::Hit => defender.roll(&usual, roller).map_err(|error| error.message(damage.text()))?,
                Outcome::Critical => {
                    let roll = self.criticals.damage(&usual).and_then(|critical| defender.roll(&critical, roller));
                    roll.map_err(|error| phrase!("Крит: {0}", "A critical: {0}", error.kind.cause()))?
                }
            };
            swings.push(Swing { face, dropped, outcome, damage });
        }
        Ok(swings)
    }

    /// A row for each swing, below the headings, and the sum of several.
    pub fn table(&self, swings: &[Swing]) -> Vec<Vec<Phrase>> {
        let mut rows = vec![vec![phrase!("к20", "d20"), phrase!("Исход", "Result"), phrase!("Урон", "Damage")]];
        let mut sum = 0;
        for Swing { face, dropped, outcome, damage } in swings {
            let (mut dice, total) = (Phrase::of(face), face + self.bonus);
            if let Some(dropped) = dropped {
                dice.append(" ", &phrase!("(и {0})", "(and {0})", dropped));
            }
            let outcome = match outcome {
                Outcome::Critical => phrase!("Крит!", "Critical!"),
                Outcome::Hit => phrase!("{0}: попадание", "{0}: a hit", total),
                Outcome::Miss if *face == 1 => phrase!("Единица: промах", "Natural 1: a miss"),
                Outcome::Miss => phrase!("{0}: промах", "{0}: a miss", total),
            };
            rows.push(vec![dice, outcome, Phrase::of(damage)]);
            sum += i64::from(*damage);
        }
        if swings.len() > 1 {
            rows.push(vec![Phrase::default(), phrase!("Всего", "In all"), Phrase::of(&sum)]);
        }
        rows
    }
}
