//! An answer short enough for a wiki's sentence.

use crate::dice::{Formula, Roller};
use crate::monster::Monster;
use crate::rules::Character;
use crate::text::Phrase;

const MOST_FACES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub total: i64,
    /// Its dice, or its formula.
    pub working: Phrase,
}

impl Brief {
    pub fn of_character(character: &Character) -> Brief {
        let summary = character.summary();
        Brief { total: summary.maximum.into(), working: summary.working.formula }
    }

    /// Of several rolls, the working is each one's total.
    pub fn of_roll(formula: &Formula, times: i32, dice: &mut dyn Roller) -> Result<Brief, Phrase> {
        let rolls = (0..times).map(|_| formula.roll(dice)).collect::<Result<Vec<_>, _>>();
        let rolls = rolls.map_err(|error| error.message(formula.text()))?;
        let figures: Vec<i32> = match &rolls[..] {
            [roll] => roll.kept().iter().map(|die| die.face).collect(),
            several => several.iter().map(|roll| roll.total).collect(),
        };
        Ok(Brief { total: rolls.iter().map(|roll| i64::from(roll.total)).sum(), working: listed(&figures) })
    }

    /// Its hit points, rolled.
    pub fn of_monster(monster: &Monster, dice: &mut dyn Roller) -> Brief {
        let mut noted = Noted { dice, faces: Vec::new() };
        let total = monster.ledger().roll(&mut noted).into();
        let dice = Some(Phrase::of(monster)).filter(|_| !noted.faces.is_empty()).unwrap_or_default();
        Brief { total, working: Phrase::joined(": ", [dice, listed(&noted.faces)]) }
    }
}

fn listed(faces: &[i32]) -> Phrase {
    let more = (faces.len() > MOST_FACES).then(|| Phrase::of(&"…"));
    Phrase::joined(", ", faces.iter().take(MOST_FACES).map(|face| Phrase::of(face)).chain(more))
}

struct Noted<'a> {
    dice: &'a mut dyn Roller,
    faces: Vec<i32>,
}

impl Roller for Noted<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        let face = self.dice.roll(sides);
        self.faces.push(face);
        face
    }
}
