//! What the dying count in pips, for a player who rolls real dice.

use super::{Counter, Dying, State, Status, fifth, fourth};
use crate::tracker::{Creature, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub counter: Counter,
    pub count: i32,
    /// The count that decides.
    pub most: i32,
}

impl Creature {
    /// None unless it is dying.
    pub fn tallies(&self) -> Vec<Tally> {
        let counted: &[(Counter, i32)] = match self.dying {
            _ if self.status() != Status::Dying => &[],
            Dying::Fifth { .. } => {
                &[(Counter::Successes, fifth::DECIDING_SAVES), (Counter::Failures, fifth::DECIDING_SAVES)]
            }
            Dying::Fourth { .. } => &[(Counter::Failures, fourth::FATAL_FAILURES)],
            Dying::Pathfinder2 { .. } => &[(Counter::Dying, self.fatal_dying_value())],
            Dying::Uncounted | Dying::Second { .. } | Dying::Third { .. } => &[],
        };
        counted.iter().map(|&(counter, most)| Tally { counter, count: self.dying.count(counter), most }).collect()
    }

    /// The faces of a real die that do more than mark a pip.
    pub fn telling_faces(&self) -> &'static [i32] {
        match self.dying {
            _ if self.status() != Status::Dying => &[],
            Dying::Fifth { .. } => &[20, 1],
            Dying::Fourth { .. } => &[20],
            _ => &[],
        }
    }

    pub(in crate::tracker) fn mark(&mut self, counter: Counter, count: i32) -> Vec<Step> {
        let tally = self.tallies().into_iter().find(|tally| tally.counter == counter && tally.count != count);
        let Some(Tally { most, .. }) = tally else { return Vec::new() };
        match (counter, count.clamp(0, most)) {
            (Counter::Successes, count) if count == most => self.stop_dying(),
            (Counter::Dying, 0) => self.stop_dying(),
            (_, count) => self.dying.set(counter, count),
        }
        vec![Step::State(self.state())]
    }
}

impl State {
    /// For where the pips show them.
    pub fn without_saves(self) -> State {
        let dying = self.dying.with(Counter::Successes, 0).with(Counter::Failures, 0);
        if self.status == Status::Dying { State { dying, ..self } } else { self }
    }
}
