//! An attack: a d20 against an armour class, and then damage. Nothing here knows whose hit points they are.

mod critical;
mod defender;
mod fall;
mod harm;
mod mark;
mod outlook;
mod power;
mod roll;
mod wording;

pub use critical::Criticals;
pub use defender::Defender;
pub use fall::Fall;
pub use harm::Harm;
use mark::Cases;
pub use mark::{Gap, Mark};
pub use outlook::{CHARTED_CLASSES, Outlook};
pub use power::{Limit, MOST_POWERS, Power, Timing, routine};
pub use roll::{D20, Swing};
pub use wording::{PLAIN_THAC0, routine_in_words};

use crate::damage::Degree;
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
    pub criticals: Criticals,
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
    /// `confirming` gives the face of a second d20, where the rules call for one.
    pub fn outcome(&self, face: i32, confirming: impl FnOnce() -> i32) -> Outcome {
        let hits = |face| face == 20 || face > 1 && face + self.bonus >= self.armour_class;
        match self.criticals {
            Criticals::Degrees => match Degree::of(face, self.bonus, self.armour_class, true) {
                Degree::CriticalSuccess => Outcome::Critical,
                Degree::Success => Outcome::Hit,
                Degree::Failure | Degree::CriticalFailure => Outcome::Miss,
            },
            _ if !hits(face) => Outcome::Miss,
            Criticals::DoubleDice if face == 20 => Outcome::Critical,
            Criticals::Maximum if face == 20 && face + self.bonus >= self.armour_class => Outcome::Critical,
            Criticals::Confirmed if face == 20 && hits(confirming()) => Outcome::Critical,
            _ => Outcome::Hit,
        }
    }

    /// The chance of each [`Outcome`], in its order.
    fn chances(&self) -> [f64; 3] {
        let mut ways = [0; 3];
        for face in 1..=20 {
            for confirming in 1..=20 {
                ways[self.outcome(face, || confirming) as usize] += self.edge.pairs_leaving(face);
            }
        }
        ways.map(|ways| f64::from(ways) / 8000.0)
    }
}
