//! A monster's hit dice: read from a stat line or built, and turned into a ledger.

mod browse;
mod build;
pub mod index;
mod lookup;
mod points;
mod powers;
mod printed;
mod profile;
mod rating;
mod read;
mod search;
mod stem;

pub use browse::Query;
pub use build::Build;
pub use index::Known;
pub use lookup::{Found, is_name, look_up, stands_alone, unknown_name};
pub use points::Points;
pub use powers::Powers;
pub use profile::Profile;
pub use rating::{Challenge, Family};
pub use read::{Choice, LineError, MOST_CHARACTERS, StatLine, other_rules, read};
use stem::stem;

use crate::dice::die_name;
use crate::ledger::{Die, Face, Ledger, Op, Row, Scale, Step};
use crate::rules::{Attacks, HitDice, RuleSet, level_steps};
use crate::text::{Lang, Phrase, Say};

pub const MOST_DICE: i32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    pub rules: &'static RuleSet,
    groups: Vec<Group>,
    /// The figure that its stat line gives.
    pub printed: Option<i32>,
}

/// Like dice and the points that come with them: `4d8+19`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Group {
    count: i32,
    sides: i32,
    bonus: i32,
    /// The roll is divided by this, as in `1/2 d8`.
    divisor: i32,
    /// So many of these dice make one hit die.
    share: i32,
    maximises_first: bool,
    /// Dice that give hit points but are not hit dice: the `1-4 hp` of `14 + 1-4 hp`.
    is_points: bool,
    /// Added to each die, which then gives at least 1, as a character's does.
    modifier: Option<i32>,
}

impl Group {
    fn new(count: i32, sides: i32, bonus: i32) -> Group {
        Group { count, sides, bonus, divisor: 1, share: 1, maximises_first: false, is_points: false, modifier: None }
    }

    /// All that is added to its dice.
    fn points(&self) -> i32 {
        self.bonus + self.count * self.modifier.unwrap_or(0)
    }

    fn dice(&self) -> Phrase {
        match self.divisor {
            1 => phrase!("{0}{1}", "{0}{1}", self.count, die_name(self.sides)),
            divisor => phrase!("1/{0} {1}", "1/{0} {1}", divisor, die_name(self.sides)),
        }
    }
}

impl Monster {
    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger { terms: self.rules.terms, ..Ledger::default() };
        for group in &self.groups {
            let subject = group.dice();
            for index in 0..group.count {
                let face = if index == 0 && group.maximises_first { Face::Maximised } else { Face::Average };
                let die = Die::new(group.sides, face);
                let mut steps =
                    group.modifier.map_or_else(|| vec![Step::roll(die)], |modifier| level_steps(die, modifier));
                if group.divisor > 1 {
                    steps.extend([Step::rule(Op::Scale(Scale::Over(group.divisor))), Step::AT_LEAST_ONE]);
                }
                ledger.rows.push(Row::apart(subject.clone(), steps));
            }
            if group.bonus != 0 {
                let step = Step::base(text!("Один раз, без броска:", "Once, with no roll:"), group.bonus);
                ledger.rows.push(Row::apart(phrase!("Прибавка", "Bonus"), vec![step]));
            }
        }
        ledger.closing.push(Step::AT_LEAST_ONE);
        ledger
    }

    pub fn hit_dice(&self) -> f64 {
        self.groups
            .iter()
            .filter(|group| !group.is_points)
            .fold(0.0, |sum, group| sum + f64::from(group.count) / f64::from(group.share))
    }

    fn has_dice(&self) -> bool {
        self.groups.iter().any(|group| group.count > 0)
    }

    /// `None` for hit points alone. A small die after the hit dice counts as a plus of its average.
    pub fn attacks(&self) -> Option<Attacks> {
        let dice = self.hit_dice() as i32;
        let plus = |group: &Group| group.bonus + i32::from(group.is_points) * group.count * (group.sides + 1) / 2;
        let plus = if dice == 0 { 0 } else { self.groups.iter().map(plus).sum() };
        self.rules.monsters.attacks.filter(|_| self.hit_dice() > 0.0).map(|attacks| attacks(HitDice { dice, plus }))
    }

    /// A stat line in the style of its rule set, with the computed average.
    pub fn line(&self) -> Phrase {
        self.line_with(self.ledger().total())
    }

    fn line_with(&self, figure: i32) -> Phrase {
        let average = figure.to_string();
        match self.rules.monsters.average_first {
            _ if !self.has_dice() => phrase!("{0} {1}", "{0} {1}", average, self.rules.terms.hp()),
            true if self.hit_dice() > 0.0 => phrase!("{0} ({1})", "{0} ({1})", average, self),
            _ => phrase!("{0} ({1})", "{0} ({1})", self, average),
        }
    }
}

/// Its dice: `4d8+19 plus 4d12+16`.
impl Say for Monster {
    fn say(&self, lang: Lang) -> String {
        let mut all = Phrase::default();
        for group in &self.groups {
            let mut dice = if group.count > 0 { group.dice() } else { Phrase::default() };
            let points = group.points();
            if group.is_points && (group.count, group.divisor) == (1, 1) && group.sides > 1 && points >= 0 {
                dice = phrase!("{0}–{1}", "{0}–{1}", points + 1, points + group.sides);
            } else if points != 0 {
                dice.append(if points < 0 { "−" } else { "+" }, &points.abs().to_string());
            }
            if group.is_points {
                dice.append(" ", &self.rules.terms.hp());
            }
            all.append(lang.pick(" плюс ", " plus "), &dice);
        }
        all.say(lang)
    }
}
