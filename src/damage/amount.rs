//! A formula as damage: `10 slashing + 2d6 fire` is two parts.

use serde::{Deserialize, Serialize};

use super::DamageType;
use crate::dice::{Distribution, Formula, FormulaError, NoOdds, Roller};
use crate::sparse::is_default;
use crate::text::{Lang, Phrase, Say};

pub const MOST_AMOUNT: i32 = 999_999;

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub formula: Formula,
    /// No two have the same type.
    parts: Vec<(Formula, Option<DamageType>)>,
    /// The words in it that are no type.
    pub labels: Vec<String>,
}

/// A part as it was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub points: i32,
    #[serde(default, rename = "type", skip_serializing_if = "is_default")]
    pub kind: Option<DamageType>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PartOdds {
    pub odds: Distribution,
    pub kind: Option<DamageType>,
}

impl Part {
    pub fn of(total: i32, kind: Option<DamageType>) -> Part {
        Part { points: total.clamp(0, MOST_AMOUNT), kind }
    }
}

impl Amount {
    /// What has no type of its own gets the `usual` one.
    pub fn of(formula: Formula, usual: Option<DamageType>) -> Amount {
        let (mut texts, mut labels): (Vec<(String, Option<DamageType>)>, _) = (Vec::new(), Vec::new());
        for (text, label) in formula.labelled_parts() {
            let named = DamageType::named_in(label).first().copied();
            labels.extend((named.is_none() && !label.is_empty()).then(|| label.to_owned()));
            match texts.iter_mut().find(|(_, kind)| *kind == named.or(usual)) {
                Some((sum, _)) => sum.extend(["+", text]),
                None => texts.push((text.to_owned(), named.or(usual))),
            }
        }
        let parts = match &texts[..] {
            [(_, kind)] => vec![(formula.clone(), *kind)],
            several => several.iter().filter_map(|(text, kind)| Some((Formula::read(text).ok()?, *kind))).collect(),
        };
        Amount { formula, parts, labels }
    }

    pub fn kinds(&self) -> impl Iterator<Item = Option<DamageType>> {
        self.parts.iter().map(|(_, kind)| *kind)
    }

    pub fn roll(&self, dice: &mut dyn Roller) -> Result<Vec<Part>, FormulaError> {
        self.parts.iter().map(|(formula, kind)| Ok(Part::of(formula.roll(dice)?.total, *kind))).collect()
    }

    pub fn odds(&self) -> Result<Vec<PartOdds>, NoOdds> {
        self.parts.iter().map(|(formula, kind)| Ok(PartOdds { odds: formula.odds()?, kind: *kind })).collect()
    }
}

impl Say for Part {
    fn say(&self, lang: Lang) -> String {
        Phrase::joined("\u{a0}", [Phrase::of(&self.points), Phrase::of(&self.kind)]).say(lang)
    }
}

/// `1d6 fire` for `1d6[fire]`.
pub fn spoken(formula: &str) -> String {
    formula.replace('[', "\u{a0}").replace(']', "")
}
