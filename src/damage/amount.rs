//! A formula as damage: `10 slashing + 2d6 fire` is two parts.

use serde::{Deserialize, Serialize};

use super::DamageType;
use crate::dice::{Budget, Distribution, Formula, FormulaError, NoOdds, Roller};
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

/// The parts, each with the faces of its dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rolled(Vec<(Part, Vec<i32>)>);

impl Rolled {
    pub fn parts(&self) -> Vec<Part> {
        self.0.iter().map(|(part, _)| *part).collect()
    }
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

    /// With another formula for each part.
    pub fn rewritten(&self, rewrite: impl Fn(&Formula) -> String) -> Result<Amount, FormulaError> {
        let parts = self.parts.iter().map(|(formula, kind)| Ok((Formula::read(&rewrite(formula))?, *kind)));
        Ok(Amount { parts: parts.collect::<Result<_, _>>()?, ..self.clone() })
    }

    pub fn roll(&self, dice: &mut dyn Roller) -> Result<Vec<Part>, FormulaError> {
        self.throw(dice).map(|rolled| rolled.parts())
    }

    pub fn throw(&self, dice: &mut dyn Roller) -> Result<Rolled, FormulaError> {
        let parts = self.parts.iter().map(|(formula, kind)| {
            let roll = formula.roll(dice)?;
            Ok((Part::of(roll.total, *kind), roll.kept().iter().map(|die| die.face).collect()))
        });
        parts.collect::<Result<_, _>>().map(Rolled)
    }

    pub fn odds(&self) -> Result<Vec<PartOdds>, NoOdds> {
        self.odds_within(&mut Budget::default())
    }

    pub fn odds_within(&self, budget: &mut Budget) -> Result<Vec<PartOdds>, NoOdds> {
        self.parts.iter().map(|(part, kind)| Ok(PartOdds { odds: part.odds_within(budget)?, kind: *kind })).collect()
    }

    /// `2d6+4 slashing + 1d6 fire`, which reads back as the same.
    pub fn id(&self) -> String {
        self.typed(Lang::En)
    }

    /// As it would be typed.
    pub fn typed(&self, lang: Lang) -> String {
        self.words(true).get(lang).replace('−', "-")
    }

    /// The same, with each language's die and names.
    pub fn words(&self, has_types: bool) -> Phrase {
        let part = |(formula, kind): &(Formula, Option<DamageType>)| {
            let dice = Phrase::from_fn(&|lang| formula.compact(lang));
            Phrase::joined(" ", [dice, Phrase::of(&kind.filter(|_| has_types))])
        };
        Phrase::joined(" + ", self.parts.iter().map(part))
    }
}

/// `11 slashing (3, 4)`
impl Say for Rolled {
    fn say(&self, lang: Lang) -> String {
        let part =
            |(part, faces): &(Part, Vec<i32>)| match Phrase::joined(", ", faces.iter().map(|one| Phrase::of(one))) {
                faces if faces.is_empty() => Phrase::of(part),
                faces => phrase!("{0} ({1})", "{0} ({1})", part, faces),
            };
        Phrase::joined(" + ", self.0.iter().map(part)).say(lang)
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
