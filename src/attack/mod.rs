//! An attack: a d20 against an armour class, and then damage. Nothing here knows whose hit points they are.

mod defender;
mod fall;
mod harm;
mod outlook;
mod roll;

pub use defender::Defender;
pub use fall::Fall;
pub use harm::Harm;
pub use outlook::{CHARTED_CLASSES, Outlook};
pub use roll::Swing;

use crate::text::Text;

/// What is done in each round, whatever the damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub bonus: i32,
    /// The total that hits.
    pub armour_class: i32,
    /// Attacks a round.
    pub count: i32,
    pub edge: Edge,
    /// Where it has none, a 20 is only a sure hit.
    pub has_criticals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    None,
    Advantage,
    Disadvantage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Critical,
}

impl Edge {
    /// Each with its id, as links spell it.
    pub const ALL: [(Edge, &str, Text); 3] = [
        (Edge::None, "", text!("Обычно", "Normal")),
        (Edge::Advantage, "advantage", text!("Преимущество", "Advantage")),
        (Edge::Disadvantage, "disadvantage", text!("Помеха", "Disadvantage")),
    ];

    /// How many of the 400 pairs of d20s leave this face.
    fn pairs_leaving(self, face: i32) -> i32 {
        match self {
            Edge::None => 20,
            Edge::Advantage => 2 * face - 1,
            Edge::Disadvantage => 41 - 2 * face,
        }
    }
}

impl Attack {
    fn outcome(&self, face: i32) -> Outcome {
        match face {
            20 if self.has_criticals => Outcome::Critical,
            20 => Outcome::Hit,
            2.. if face + self.bonus >= self.armour_class => Outcome::Hit,
            _ => Outcome::Miss,
        }
    }

    /// The chance of each [`Outcome`], in its order.
    fn chances(&self) -> [f64; 3] {
        let mut pairs = [0; 3];
        for face in 1..=20 {
            pairs[self.outcome(face) as usize] += self.edge.pairs_leaving(face);
        }
        pairs.map(|pairs| f64::from(pairs) / 400.0)
    }
}
