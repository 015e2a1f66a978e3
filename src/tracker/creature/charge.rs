//! What a monster uses up: limited powers, legendary actions and resistances.

use serde::{Deserialize, Serialize};

use super::Creature;
use crate::attack::{Limit, Power, Timing};
use crate::dice::Roller;
use crate::tracker::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Charge {
    /// By its place in the creature's list.
    Power(usize),
    /// These come back at the start of its turn.
    LegendaryActions,
    LegendaryResistance,
    /// Those made since its turn began, where later ones suffer for it.
    Attacks,
}

impl Creature {
    pub fn powers(&self) -> &[Power] {
        self.profile.powers.all()
    }

    /// How many it has when it is fresh; 0 if they are not counted.
    pub fn most_of(&self, charge: Charge) -> i32 {
        match charge {
            Charge::Power(at) => self.powers().get(at).and_then(|power| power.limit).map_or(0, Limit::uses),
            Charge::LegendaryActions => self.profile.legendary_actions,
            Charge::LegendaryResistance => self.profile.legendary_resistances,
            Charge::Attacks => 2 * i32::from(self.rules().wounds.damage.has_four_degrees),
        }
    }

    pub fn used(&self, charge: Charge) -> i32 {
        self.pools.used.iter().find(|(own, _)| *own == charge).map_or(0, |(_, used)| *used)
    }

    /// `None` if they are not counted.
    pub fn left_of(&self, charge: Charge) -> Option<i32> {
        Some(self.most_of(charge)).filter(|most| *most > 0).map(|most| most - self.used(charge))
    }

    /// Those that are worth a counter of their own.
    pub fn charges(&self) -> Vec<Charge> {
        let all =
            (0..self.powers().len()).map(Charge::Power).chain([Charge::LegendaryActions, Charge::LegendaryResistance]);
        all.filter(|charge| self.most_of(*charge) > 0).collect()
    }

    pub fn can_use(&self, at: usize) -> bool {
        self.powers().get(at).is_some_and(|power| {
            let has = |charge| self.left_of(charge) != Some(0);
            has(Charge::Power(at)) && (power.timing != Timing::Legendary || has(Charge::LegendaryActions))
        })
    }

    pub fn set_used(&mut self, charge: Charge, used: i32) -> Option<Step> {
        let (was, used) = (self.used(charge), used.clamp(0, self.most_of(charge)));
        self.pools.used.retain(|(own, _)| *own != charge);
        self.pools.used.extend((used > 0).then_some((charge, used)));
        self.pools.used.sort();
        let (name, left) = (self.name_of(charge), self.most_of(charge) - used);
        (used != was && charge != Charge::Attacks).then_some(Step::Left { name, left })
    }

    pub(in crate::tracker) fn use_power(&mut self, at: usize) -> Vec<Step> {
        let Some(power) = self.powers().get(at) else { return Vec::new() };
        let charges = [
            Some(Charge::Power(at)),
            (power.timing == Timing::Legendary).then_some(Charge::LegendaryActions),
            power.bonus.map(|_| Charge::Attacks),
        ];
        charges.into_iter().flatten().filter_map(|charge| self.set_used(charge, self.used(charge) + 1)).collect()
    }

    /// At the start of its turn.
    pub(in crate::tracker) fn recharge(&mut self, dice: &mut dyn Roller) -> Vec<Step> {
        let mut steps = Vec::new();
        for (charge, _) in self.pools.used.clone() {
            match (charge, self.limit_of(charge)) {
                (_, Some(Limit::Recharge(least))) if !self.is_out() => {
                    let face = dice.roll(6);
                    steps.push(Step::Recharge { name: self.name_of(charge), face, is_back: face >= least });
                    self.set_used(charge, (face < least).into());
                }
                (Charge::LegendaryActions | Charge::Attacks, _) => _ = self.set_used(charge, 0),
                _ => {}
            }
        }
        steps
    }

    /// After a fight or a short rest, or with `is_new_day` a long one.
    pub(in crate::tracker) fn recover(&mut self, is_new_day: bool) {
        for (charge, _) in self.pools.used.clone() {
            let is_daily =
                charge == Charge::LegendaryResistance || matches!(self.limit_of(charge), Some(Limit::Daily(_)));
            if is_new_day || !is_daily {
                self.set_used(charge, 0);
            }
        }
    }

    /// It has used no more than it has.
    pub(super) fn limit_used(&mut self) {
        for (charge, used) in std::mem::take(&mut self.pools.used) {
            self.set_used(charge, used);
        }
    }

    fn limit_of(&self, charge: Charge) -> Option<Limit> {
        if let Charge::Power(at) = charge { self.powers().get(at)?.limit } else { None }
    }
}
