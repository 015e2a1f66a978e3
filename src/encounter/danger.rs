//! Who may drop: exact odds for each character, from the hit points that they have now.

use super::{Encounter, Kind};
use crate::attack::{Gap, Harm, Power, Timing, routine};
use crate::damage::{Part, PartOdds};
use crate::dice::Budget;
use crate::text::Phrase;
use crate::tracker::{Creature, CreatureId, Hit, HitOptions};

/// Multiplications for all the party's rounds.
const MOST_STEPS: usize = 30_000_000;
/// Of the totals that the parts of one blast can make together, times the characters.
const MOST_TOTALS: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Danger {
    /// For each character who is up.
    pub perils: Vec<Peril>,
    /// The blast that drops the most, and the chance that it drops everyone, if that can be told.
    pub worst_blast: Option<(Phrase, Option<f64>)>,
    /// The kinds whose ordinary turn is not known.
    pub unarmed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Peril {
    pub id: CreatureId,
    pub name: String,
    pub points: i32,
    /// The chance to drop if every monster spends its turn on them.
    pub threat: Result<f64, Gap>,
    /// Each kind's name, how many there are, and the mean damage of one's turn.
    pub turns: Vec<(String, usize, f64)>,
    /// The likeliest to drop them, if there is any.
    pub blast: Option<Result<Blast, Gap>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blast {
    pub power: Power,
    /// The chance that the save succeeds.
    pub saves: f64,
    pub drops: f64,
    pub dies: f64,
}

impl Peril {
    pub fn round_damage(&self) -> Option<f64> {
        self.threat.ok().map(|_| self.turns.iter().map(|(_, count, mean)| *count as f64 * mean).sum())
    }
}

impl Danger {
    /// If the attacks are spread evenly over those whose figures are known.
    pub fn round_damage(&self) -> Option<f64> {
        let each: Vec<f64> = self.perils.iter().filter_map(Peril::round_damage).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f64>() / each.len() as f64)
    }
}

impl Encounter<'_> {
    pub fn danger(&self) -> Danger {
        let party: Vec<&Creature> = self.party.iter().copied().filter(|one| !one.is_out()).collect();
        let (armed, unarmed): (Vec<&Kind>, Vec<_>) =
            self.kinds.iter().partition(|kind| !routine(kind.first().powers()).is_empty());
        let blasts = self.blasts();
        let by_blast: Vec<Vec<_>> =
            blasts.iter().map(|power| party.iter().map(|one| blast(power, one)).collect()).collect();
        let drops = |result: &Result<Blast, Gap>| result.as_ref().map_or(f64::INFINITY, |blast| blast.drops);
        let (steps, mut budget) = (MOST_STEPS / party.len().max(1), Budget::default());
        let peril = |(at, one): (usize, &&Creature)| {
            let (threat, turns) = threat(&armed, one, steps, &mut budget)
                .map_or_else(|gap| (Err(gap), Vec::new()), |(chance, turns)| (Ok(chance), turns));
            let blast =
                by_blast.iter().map(|each| each[at].clone()).max_by(|one, other| drops(one).total_cmp(&drops(other)));
            Peril { id: one.id, name: one.name.clone(), points: one.points_to_drop(), threat, turns, blast }
        };
        let harm =
            |at: &usize| (by_blast[*at].iter().flatten().map(|blast| blast.drops).sum::<f64>(), blasts[*at].mean());
        let worst = (0..blasts.len())
            .max_by(|one, other| harm(one).partial_cmp(&harm(other)).unwrap_or(std::cmp::Ordering::Equal));
        Danger {
            perils: party.iter().enumerate().map(peril).collect(),
            worst_blast: worst.map(|at| (blasts[at].title(), drops_everyone(blasts[at], &party))),
            unarmed: unarmed.iter().map(|kind| kind.name().to_owned()).collect(),
        }
    }

    /// Each once. One that waits for its recharge may be back before the next turn.
    fn blasts(&self) -> Vec<&Power> {
        let mut blasts: Vec<&Power> = Vec::new();
        for power in self.kinds.iter().flat_map(|kind| kind.first().powers()) {
            if power.is_blast() && power.timing != Timing::Legendary && !blasts.contains(&power) {
                blasts.push(power);
            }
        }
        blasts
    }
}

type Turns = Vec<(String, usize, f64)>;

fn threat(kinds: &[&Kind], one: &Creature, most_steps: usize, budget: &mut Budget) -> Result<(f64, Turns), Gap> {
    let (mark, points) = (one.as_mark(), one.points_to_drop() as usize);
    let mut turn =
        |monster: &Creature| mark.under_turn(monster.powers(), monster.rules().wounds.criticals, points, budget);
    let each: Vec<(Harm, f64)> = kinds.iter().map(|kind| turn(kind.first())).collect::<Result<_, _>>()?;
    let widths: usize = kinds.iter().zip(&each).map(|(kind, (harm, _))| kind.0.len() * harm.width()).sum();
    if widths.saturating_mul(widths.min(points)) > most_steps {
        return Err(Gap::TooLarge);
    }
    let all = kinds.iter().zip(&each).flat_map(|(kind, (harm, _))| std::iter::repeat_n(harm, kind.0.len()));
    let round = all.fold(Harm::none(points), |sum, harm| sum.and(harm));
    let turns = kinds.iter().zip(&each).map(|(kind, (_, mean))| (kind.name().to_owned(), kind.0.len(), *mean));
    Ok((round.drops().min(1.0), turns.collect()))
}

fn parts_of(power: &Power) -> Result<Vec<PartOdds>, Gap> {
    Ok(power.amounts().into_iter().flatten().next().ok_or(Gap::TooLarge)?.odds()?)
}

fn blast(power: &Power, one: &Creature) -> Result<Blast, Gap> {
    let (parts, mut blast) = (parts_of(power)?, Blast { power: power.clone(), saves: 0.0, drops: 0.0, dies: 0.0 });
    for (chance, terms) in one.as_mark().saving(power)? {
        let hit = Hit {
            save: terms.save,
            options: HitOptions { save: power.save, ..HitOptions::default() },
            ..Hit::default()
        };
        let risk = one.risk(&parts, &hit).ok_or(Gap::TooLarge)?;
        blast.saves += if terms.save >= Some(crate::damage::Degree::Success) { chance } else { 0.0 };
        blast.drops += chance * risk.drops.unwrap_or(1.0);
        blast.dies += chance * risk.dies;
    }
    Ok(blast)
}

/// The dice are rolled once for all, so only the saves are independent.
fn drops_everyone(power: &Power, party: &[&Creature]) -> Option<f64> {
    let mut rolls: Vec<(f64, Vec<Part>)> = vec![(1.0, Vec::new())];
    for PartOdds { odds, kind } in parts_of(power).ok()? {
        let totals = odds.totals();
        (rolls.len() * totals.len() * party.len() <= MOST_TOTALS).then_some(())?;
        let with = |(before, parts): &(f64, Vec<Part>)| {
            let each = totals
                .iter()
                .map(|(total, chance)| (before * chance, [&parts[..], &[Part::of(*total as i32, kind)]].concat()));
            each.collect::<Vec<_>>()
        };
        rolls = rolls.iter().flat_map(with).collect();
    }
    for one in party {
        let mark = one.as_mark();
        let results = mark.saving(power).ok()?;
        for (chance, parts) in &mut rolls {
            let taken = |terms| parts.iter().map(|part| mark.guard.meet(*part, terms).points()).sum::<i32>();
            *chance *= results
                .iter()
                .filter(|(_, terms)| taken(terms) >= one.points_to_drop())
                .map(|(own, _)| own)
                .sum::<f64>();
        }
    }
    Some(rolls.iter().map(|(chance, _)| chance).sum::<f64>().clamp(0.0, 1.0) + 0.0)
}
