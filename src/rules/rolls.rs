//! What each level of a class took for its hit die. Reordering classes or changing the rules moves nothing.

use super::Method;
use crate::ledger::Place;
use crate::text::{read_number, same_id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taken {
    Roll(i32),
    /// The level was not rolled, and took what this method gives.
    By(Method),
}

impl Taken {
    /// A number, or a method's id.
    pub fn read(typed: &str) -> Option<Taken> {
        let method = Method::ALL.into_iter().find(|method| *method != Method::Rolled && same_id(typed, method.id()));
        method.map(Taken::By).or_else(|| read_number(typed, &(0..=999)).ok().map(Taken::Roll))
    }

    pub fn text(self) -> String {
        match self {
            Taken::Roll(face) => face.to_string(),
            Taken::By(method) => method.id().to_owned(),
        }
    }
}

/// Something for some of a class's dice, in the order of their levels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ByPlace<T>(Vec<(Place, T)>);

impl<T> Default for ByPlace<T> {
    fn default() -> Self {
        ByPlace(Vec::new())
    }
}

impl<T> ByPlace<T> {
    pub fn get(&self, place: Place) -> Option<&T> {
        self.0.iter().find(|(own, _)| *own == place).map(|(_, value)| value)
    }

    pub fn set(&mut self, place: Place, value: Option<T>) {
        self.0.retain(|(own, _)| *own != place);
        if let Some(value) = value {
            let at = self.0.partition_point(|(own, _)| (own.level, own.die) < (place.level, place.die));
            self.0.insert(at, (place, value));
        }
    }

    pub fn entries(&self) -> &[(Place, T)] {
        &self.0
    }

    pub fn filter_map<U>(&self, convert: impl Fn(Place, &T) -> Option<U>) -> ByPlace<U> {
        ByPlace(self.0.iter().filter_map(|(place, value)| Some((*place, convert(*place, value)?))).collect())
    }
}
