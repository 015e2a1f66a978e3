//! A button for healing, as its player describes it.

use super::table::read_amount;
use super::{NumberField, read_name};
use crate::link::Params;
use crate::text::{Phrase, Quoted, same_id, trim};
use crate::tracker::{MOST_USES, Refill, Remedy, RemedyName, Uses};

pub const USES: NumberField = NumberField::new(text!("Применений", "Uses"), 1..=MOST_USES);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RemedyForm {
    pub name: String,
    pub formula: String,
    /// Empty if there is no end to them.
    pub uses: String,
    /// All of them, if it is empty.
    pub left: String,
    /// The id of a [`Refill`]; empty for never.
    pub refill: String,
}

impl RemedyForm {
    /// Second Wind is no player's own, and has no form.
    pub fn of(remedy: &Remedy) -> RemedyForm {
        let number = |read: fn(Uses) -> i32| remedy.uses.map(|uses| read(uses).to_string()).unwrap_or_default();
        let refill = Refill::ALL.iter().find(|(own, ..)| remedy.uses.is_some_and(|uses| uses.refill == *own));
        RemedyForm {
            name: if let RemedyName::Own(name) = &remedy.name { name.clone() } else { String::new() },
            formula: remedy.formula.clone(),
            uses: number(|uses| uses.most),
            left: number(|uses| uses.left),
            refill: refill.map_or("", |(_, id, _)| id).to_owned(),
        }
    }

    pub fn from_params(params: &Params) -> RemedyForm {
        let [name, formula, uses, left, refill] = ["name", "f", "uses", "left", "rest"].map(|key| params.text(key));
        RemedyForm { name, formula, uses, left, refill }
    }

    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        params.set("name", &self.name);
        params.set("f", &self.formula);
        params.set_unless_empty("uses", &self.uses);
        params.set_unless_empty("left", if self.left == self.uses { "" } else { &self.left });
        params.set_unless_empty("rest", if self.refill == Refill::ALL[0].1 { "" } else { &self.refill });
        params
    }

    /// With no name, it goes by its formula.
    pub fn read(&self) -> Result<Remedy, Phrase> {
        let formula = read_amount(&self.formula)?
            .ok_or_else(|| phrase!("Введите, сколько это лечит, например 2к4+2.", "Enter how much it heals: 2d4+2."))?;
        let name = read_name(if trim(&self.name).is_empty() { formula.text() } else { &self.name })?;
        let uses = USES.read_optional(&self.uses)?.map(|most| self.read_uses(most)).transpose()?;
        Ok(Remedy { name: RemedyName::Own(name), formula: trim(formula.text()).to_owned(), uses })
    }

    fn read_uses(&self, most: i32) -> Result<Uses, Phrase> {
        let left = NumberField::new(text!("Осталось", "Uses left"), 0..=most).blank_means(most).read(&self.left)?;
        let id = Some(trim(&self.refill)).filter(|id| !id.is_empty()).unwrap_or(Refill::ALL[0].1);
        let (refill, ..) = Refill::ALL
            .into_iter()
            .find(|(_, own, _)| same_id(id, own))
            .ok_or_else(|| phrase!("Отдыха {0} здесь нет.", "There is no rest called {0}.", Quoted(id)))?;
        Ok(Uses { left, most, refill })
    }
}
