//! A defence, as a game master describes it.

use super::NumberField;
use crate::damage::{DamageType, Defence, Scope, Stance};
use crate::text::Phrase;

pub const POINTS: NumberField = NumberField::new(text!("На сколько", "By how much"), Defence::POINTS);

#[derive(Clone, Debug, PartialEq)]
pub struct DefenceForm {
    pub stance: Stance,
    pub scope: Scope,
    pub points: String,
    /// Types and a condition, with commas between: `force, silver`.
    pub except: String,
}

impl Default for DefenceForm {
    fn default() -> DefenceForm {
        let scope = Scope::Only(DamageType::Fire);
        DefenceForm { stance: Stance::Resistant, scope, points: String::new(), except: String::new() }
    }
}

impl DefenceForm {
    pub fn read(&self) -> Result<Defence, Phrase> {
        let points = if self.stance == Stance::Immune { None } else { POINTS.read_optional(&self.points)? };
        Ok(Defence { points, ..Defence::against(self.scope) }.excepting(self.except.split(',')))
    }
}
