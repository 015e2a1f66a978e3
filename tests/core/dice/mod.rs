mod fairness;
mod notation;
mod odds;
mod page;
mod pasted;
mod rolls;

use hitdice::dice::{Distribution, Formula};

pub fn formula(text: &str) -> Formula {
    Formula::read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

pub fn odds(text: &str) -> Distribution {
    formula(text).odds().unwrap_or_else(|reason| panic!("{text}: {reason:?}"))
}
