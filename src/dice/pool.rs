//! One dice term, such as `4d6r1kh3`.

use super::expr::Span;

pub const MOST_DICE: i32 = 100;
pub const MOST_SIDES: i32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub count: i32,
    pub die: Faces,
    /// They apply from left to right.
    pub modifiers: Vec<Modifier>,
    /// Empty where the count is left out.
    pub count_span: Span,
    pub sides_span: Span,
}

/// A run of faces: those of a die, or those that a modifier picks out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Faces {
    pub lowest: i32,
    pub highest: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    Keep(Keep),
    Reroll {
        faces: Faces,
        once: bool,
    },
    /// Each matching die adds a new one.
    Explode {
        faces: Faces,
        once: bool,
    },
    /// A matching die is thrown again and again, and each further throw is added to it, less `penalty`.
    Compound {
        faces: Faces,
        penalty: i32,
    },
    Clamp(Faces),
    /// A matching die is worth 1 and any other 0. Nothing follows it.
    Count(Faces),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keep {
    pub count: i32,
    pub highest: bool,
    /// Whether the dice that it names are dropped rather than kept.
    pub drops: bool,
}

impl Faces {
    pub const FATE: Faces = Faces { lowest: -1, highest: 1 };

    pub fn of_die(sides: i32) -> Faces {
        Faces { lowest: 1, highest: sides }
    }

    pub fn only(face: i32) -> Faces {
        Faces { lowest: face, highest: face }
    }

    pub fn from(lowest: i32) -> Faces {
        Faces { lowest, highest: i32::MAX }
    }

    pub fn up_to(highest: i32) -> Faces {
        Faces { lowest: i32::MIN, highest }
    }

    pub fn has(self, face: i32) -> bool {
        self.lowest <= face && face <= self.highest
    }

    pub fn nearest(self, face: i32) -> i32 {
        face.max(self.lowest).min(self.highest)
    }
}

impl Keep {
    /// The places of those of some totals that it keeps. Of equal ones, the first stay.
    pub fn among(self, totals: &[f64]) -> Vec<usize> {
        let mut places: Vec<usize> = (0..totals.len()).collect();
        let sign = if self.highest { -1.0 } else { 1.0 };
        places.sort_by(|one, other| (sign * totals[*one]).total_cmp(&(sign * totals[*other])));
        places.truncate(self.count as usize);
        places
    }

    pub fn sum_of(self, totals: &[f64]) -> f64 {
        self.among(totals).into_iter().map(|at| totals[at]).sum()
    }

    /// How many of so many dice go from the low end, and how many from the high end.
    pub fn dropped(self, dice: i32) -> (i32, i32) {
        let named = self.count.min(dice);
        let dropped = if self.drops { named } else { dice - named };
        if self.highest == self.drops { (0, dropped) } else { (dropped, 0) }
    }
}

impl Modifier {
    pub fn keep(&self) -> Option<Keep> {
        if let Modifier::Keep(keep) = self { Some(*keep) } else { None }
    }
}
