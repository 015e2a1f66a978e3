//! The sum of the highest or the lowest few of some totals, which need not be alike.

use std::collections::BTreeMap;

use super::{Budget, Distribution, NoOdds, Odds};
use crate::dice::pool::Keep;

/// What one set of kept totals costs to carry past one more total.
const STEPS_A_STATE: f64 = 400.0;

/// Takes the totals in turn, and follows the chance of each set that is kept so far.
pub fn odds(each: &[Distribution], keep: Keep, budget: &mut Budget) -> Odds {
    if each.iter().any(|one| one.tails.are_cut) {
        return Err(NoOdds::TooTangled);
    }
    let mut kept = BTreeMap::from([(Vec::<i64>::new(), 1.0)]);
    for totals in each.iter().map(Distribution::totals) {
        budget.spend(STEPS_A_STATE * kept.len() as f64 * totals.len() as f64)?;
        let mut next = BTreeMap::new();
        for (set, before) in &kept {
            for &(total, chance) in &totals {
                let mut set = set.clone();
                set.insert(set.partition_point(|own| (*own > total) == keep.highest), total);
                set.truncate(keep.count as usize);
                *next.entry(set).or_insert(0.0) += before * chance;
            }
        }
        kept = next;
    }
    let sums: Vec<(i64, f64)> = kept.into_iter().map(|(set, chance)| (set.iter().sum(), chance)).collect();
    let (least, most) =
        sums.iter().fold((i64::MAX, i64::MIN), |(least, most), (sum, _)| (least.min(*sum), most.max(*sum)));
    budget.spend_on_table((most - least) as f64)?;
    let mut chances = vec![0.0; (most - least) as usize + 1];
    for (sum, chance) in sums {
        chances[(sum - least) as usize] += chance;
    }
    Ok(Distribution { first: least, chances, ..Distribution::constant(0) })
}
