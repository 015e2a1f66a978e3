//! Rolls that are kept: by name, and as they were last made.

use serde::{Deserialize, Serialize};

/// How often one tap may roll a formula.
pub const MOST_TIMES: i32 = 20;
const MOST_PAST_ROLLS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NamedRoll {
    #[serde(default)]
    pub name: String,
    pub formula: String,
    pub times: i32,
}

impl NamedRoll {
    /// With no name, it goes by its formula.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.formula } else { &self.name }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRoll {
    pub formula: String,
    /// One for each time that it was rolled.
    pub totals: Vec<i32>,
}

/// The latest comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<PastRoll>);

impl History {
    pub fn rolls(&self) -> &[PastRoll] {
        &self.0
    }

    pub fn add(&mut self, roll: PastRoll) {
        self.0.insert(0, roll);
        self.0.truncate(MOST_PAST_ROLLS);
    }

    pub fn put_back(&mut self, earlier: History) {
        self.0.extend(earlier.0);
        self.0.truncate(MOST_PAST_ROLLS);
    }
}
