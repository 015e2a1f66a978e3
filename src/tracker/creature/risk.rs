//! What a roll of damage may do to a creature, found by hitting copies of it.

use super::hit::Harm;
use super::{Creature, Hit};
use crate::damage::{MOST_AMOUNT, Part, PartOdds};
use crate::dice::Budget;
use crate::tracker::Status;

/// Of the totals that all the parts but the widest can make. Each costs a few hits.
const MOST_TOTALS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// `None` for one who is down already.
    pub drops: Option<f64>,
    pub dies: f64,
}

impl Creature {
    /// `None` for one who has nothing left to lose, or if it would take too long. The hit's own parts do not count.
    pub fn risk(&self, parts: &[PartOdds], hit: &Hit) -> Option<Risk> {
        let width = |part: &&PartOdds| (part.odds.max() - part.odds.min()) as i64;
        let widest = parts.iter().max_by_key(width).filter(|_| !self.has_fallen())?;
        let (guard, terms) = (self.guard_against(hit), hit.terms());
        let [lethal, nonlethal] = [false, true].map(|is_nonlethal| {
            let others = parts.iter().filter(|part| part.kind != widest.kind);
            let alike = others.filter(|part| self.is_nonlethal(part.kind, hit) == is_nonlethal);
            Some(guard.odds(alike, &terms, &mut Budget::default()).ok()?.totals())
        });
        let (lethal, nonlethal) =
            lethal.zip(nonlethal).filter(|(one, other)| one.len() * other.len() <= MOST_TOTALS)?;

        // More damage never does less harm, so halving finds the least roll of the widest part that has an outcome.
        let given = |others: Harm, has_come: fn(&Creature) -> bool| {
            let beyond = widest.odds.max().clamp(0.0, MOST_AMOUNT.into()) as i32 + 1;
            let (mut least, mut most) = (0, beyond);
            while least < most {
                let (points, mut harm, mut victim) = (least.midpoint(most), others.clone(), self.clone());
                self.add_harm(&mut harm, guard.meet(Part::of(points, widest.kind), &terms).points(), widest.kind, hit);
                victim.take(&harm, hit);
                if has_come(&victim) { most = points } else { least = points + 1 }
            }
            match least {
                0 => 1.0,
                _ if least == beyond => 0.0,
                _ => widest.odds.at_least(least.into()),
            }
        };
        let chance = |has_come| -> f64 {
            let pairs = lethal.iter().flat_map(|lethal| nonlethal.iter().map(move |nonlethal| (lethal, nonlethal)));
            let each = pairs.map(|(&(lethal, one), &(nonlethal, other))| {
                one * other
                    * given(Harm { lethal: lethal as i32, nonlethal: nonlethal as i32, kinds: Vec::new() }, has_come)
            });
            each.sum::<f64>().min(1.0)
        };
        Some(Risk {
            drops: (!self.is_out()).then(|| chance(Creature::is_out)),
            dies: chance(|victim| victim.status() == Status::Dead),
        })
    }
}
