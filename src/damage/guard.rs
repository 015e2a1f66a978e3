//! What a target's defences make of one part of a hit.

use serde::{Deserialize, Serialize};

use super::{Condition, DamageType, Defence, Defences, Degree, Part, PartOdds, Scope, Stance};
use crate::dice::{Budget, Distribution, Odds};
use crate::text::{Lang, Phrase, Say};

/// Where the editions' arithmetic differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub halved_one_stays: bool,
    /// Elsewhere it doubles.
    pub vulnerability_adds_half: bool,
    /// Whether its defences usually come with points.
    pub has_points: bool,
    pub has_four_degrees: bool,
    /// Fortitude, Reflex and Will.
    pub has_three_saves: bool,
}

/// All of one target's defences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guard {
    pub style: Style,
    pub immune: Defences,
    pub resistant: Defences,
    pub vulnerable: Defences,
}

/// What holds for every part of a hit on one target.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub save: Option<Degree>,
    pub success_negates: bool,
    pub is_halved: bool,
    pub is_doubled: bool,
    /// The conditions that the hit is said to meet.
    pub meets: Vec<Condition>,
}

/// What changed a part on its way, in the order in which they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scale {
    Evaded,
    Saved,
    Fumbled,
    Half,
    Immune,
    Resisted,
    Double,
    Vulnerable,
    HalfMore,
    Weakness(i32),
    Resistance(i32),
}

/// A part, and what each thing that it met has left of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Met {
    pub part: Part,
    pub steps: Vec<(Scale, i32)>,
}

impl Style {
    pub const PLAIN: Style = Style {
        halved_one_stays: false,
        vulnerability_adds_half: false,
        has_points: false,
        has_four_degrees: false,
        has_three_saves: false,
    };
    pub const THIRD: Style = Style {
        halved_one_stays: true,
        vulnerability_adds_half: true,
        has_points: true,
        has_three_saves: true,
        ..Style::PLAIN
    };
    pub const PATHFINDER_2: Style = Style { vulnerability_adds_half: false, has_four_degrees: true, ..Style::THIRD };
}

impl Met {
    pub fn points(&self) -> i32 {
        self.steps.last().map_or(self.part.points, |(_, points)| *points)
    }
}

impl Guard {
    pub fn meet(&self, part: Part, terms: &Terms) -> Met {
        let mut met = Met { part, steps: Vec::new() };
        for scale in self.scales(part.kind, terms) {
            if met.points() > 0 {
                met.steps.push((scale, self.scaled(met.points(), scale)));
            }
        }
        met
    }

    /// Two halvings count once, and of several amounts only the highest.
    pub fn scales(&self, kind: Option<DamageType>, terms: &Terms) -> Vec<Scale> {
        // Each gives the points of those that count, and `None` for those that have none.
        let counting = |defences: &Defences, if_met: bool| -> Vec<Option<i32>> {
            let counts = |own: &&Defence| {
                own.covers(kind) && own.condition.as_ref().is_none_or(|own| terms.meets.contains(own) == if_met)
            };
            defences.0.iter().filter(counts).map(|own| own.points).collect()
        };
        let (resistances, weaknesses) = (counting(&self.resistant, false), counting(&self.vulnerable, true));
        let save = terms.save.and_then(|degree| match degree {
            Degree::CriticalFailure => Some(Scale::Fumbled),
            Degree::Failure => None,
            Degree::Success if !terms.success_negates => Some(Scale::Saved),
            Degree::Success | Degree::CriticalSuccess => Some(Scale::Evaded),
        });
        let vulnerable = if self.style.vulnerability_adds_half { Scale::HalfMore } else { Scale::Vulnerable };
        let scales = [
            save,
            terms.is_halved.then_some(Scale::Half),
            (!counting(&self.immune, false).is_empty()).then_some(Scale::Immune),
            resistances.contains(&None).then_some(Scale::Resisted),
            terms.is_doubled.then_some(Scale::Double),
            weaknesses.contains(&None).then_some(vulnerable),
            weaknesses.into_iter().flatten().max().map(Scale::Weakness),
            resistances.into_iter().flatten().max().map(Scale::Resistance),
        ];
        scales.into_iter().flatten().collect()
    }

    fn scaled(&self, points: i32, scale: Scale) -> i32 {
        match scale {
            Scale::Evaded | Scale::Immune => 0,
            Scale::Saved | Scale::Half | Scale::Resisted => (points / 2).max(self.style.halved_one_stays.into()),
            Scale::Fumbled | Scale::Double | Scale::Vulnerable => points * 2,
            Scale::HalfMore => points + points / 2,
            Scale::Weakness(more) => points + more,
            Scale::Resistance(less) => (points - less).max(0),
        }
    }

    /// The odds of what all the parts leave, together.
    pub fn odds<'a>(&self, parts: impl IntoIterator<Item = &'a PartOdds>, terms: &Terms, budget: &mut Budget) -> Odds {
        parts.into_iter().try_fold(Distribution::constant(0), |sum, PartOdds { odds, kind }| {
            if odds.min() >= 0.0 && self.scales(*kind, terms).is_empty() {
                return sum.plus(odds, 1, budget);
            }
            let through = |total: f64| self.meet(Part::of(total as i32, *kind), terms).points().into();
            sum.plus(&odds.map(&through, budget)?, 1, budget)
        })
    }

    fn all(&self) -> impl Iterator<Item = &Defence> {
        [&self.immune, &self.resistant, &self.vulnerable].into_iter().flat_map(|defences| &defences.0)
    }

    /// Whether a part fares differently with this type than with none.
    pub fn minds(&self, kind: DamageType) -> bool {
        self.all().any(|own| own.covers(Some(kind)) != (own.scope == Scope::All))
    }

    pub fn words(&self) -> Phrase {
        let all = [
            (&self.resistant, Stance::Resistant),
            (&self.immune, Stance::Immune),
            (&self.vulnerable, Stance::Vulnerable),
        ];
        Phrase::joined("; ", all.map(|(defences, stance)| defences.words(stance)))
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.all().filter_map(|own| own.condition.as_ref())
    }
}

impl Say for Scale {
    fn say(&self, lang: Lang) -> String {
        match self {
            Scale::Evaded => phrase!("спасбросок", "saved"),
            Scale::Saved => phrase!("спасбросок ½", "saved ½"),
            Scale::Fumbled => phrase!("крит. провал ×2", "critical failure ×2"),
            Scale::Half => phrase!("½", "½"),
            Scale::Immune => phrase!("иммунитет", "immune"),
            Scale::Resisted => phrase!("сопротивление ½", "resists ½"),
            Scale::Double => phrase!("×2", "×2"),
            Scale::Vulnerable => phrase!("уязвимость ×2", "vulnerable ×2"),
            Scale::HalfMore => phrase!("уязвимость ×1,5", "vulnerable ×1.5"),
            Scale::Weakness(points) => phrase!("уязвимость +{0}", "weakness +{0}", points),
            Scale::Resistance(points) => phrase!("сопротивление −{0}", "resists −{0}", points),
        }
        .say(lang)
    }
}

/// `28 fire → 14 (saved ½) → 7 (resists ½)`
impl Say for Met {
    fn say(&self, lang: Lang) -> String {
        let steps =
            self.steps.iter().map(|(scale, points)| format!(" →\u{a0}{} ({})", points.say(lang), scale.say(lang)));
        [self.part.say(lang)].into_iter().chain(steps).collect()
    }
}
