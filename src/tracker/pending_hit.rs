//! What has been set for the next amount, and is not dealt yet.

use super::*;
use crate::dice::{Distribution, Formula};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PendingHit {
    pub options: HitOptions,
    /// Those who take half.
    pub saved: Selection,
}

impl PendingHit {
    /// What is left of it once the selection, or the selected, have changed. Nothing set for some creatures is
    /// carried over to others, and nothing counts whose control is out of sight.
    pub fn kept(&self, before: &Selection, now: &Selection, campaign: &Campaign) -> PendingHit {
        if !now.0.iter().any(|id| before.has(*id)) {
            return PendingHit::default();
        }
        let controls = now.chosen().and_then(|id| campaign.creature(id)).map(Creature::controls).unwrap_or_default();
        let shows = |control| controls.contains(&control);
        let HitOptions { is_halved, is_doubled, is_unresisted, is_critical, is_nonlethal, weakness, resistance } =
            self.options;
        PendingHit {
            options: HitOptions {
                is_halved,
                is_doubled,
                is_unresisted: is_unresisted && campaign.any_resists(now),
                is_critical: is_critical && shows(Control::HitSwitch(HitSwitch::Critical)),
                is_nonlethal: is_nonlethal && shows(Control::HitSwitch(HitSwitch::Nonlethal)),
                weakness: if shows(Control::HitNumber(HitNumber::Weakness)) { weakness } else { 0 },
                resistance: if shows(Control::HitNumber(HitNumber::Resistance)) { resistance } else { 0 },
            },
            saved: Selection(self.saved.0.iter().copied().filter(|id| now.0.len() > 1 && now.has(*id)).collect()),
        }
    }

    pub fn action(&self, purpose: Purpose, amount: Formula, selection: &Selection) -> Action {
        let targets = selection.0.iter().map(|&id| Target { id, has_saved: self.saved.has(id) }).collect();
        Action::Amount { purpose, amount, options: self.options, targets }
    }

    /// What the amount would do to one of its targets.
    pub fn forecast(&self, purpose: Purpose, amount: &Distribution, creature: &Creature) -> Option<Forecast> {
        let hit = Hit { points: 0, has_saved: self.saved.has(creature.id), options: self.options };
        let (points, mut copy) = (amount.max().clamp(0.0, MOST_AMOUNT.into()) as i32, creature.clone());
        match purpose {
            _ if creature.is_lair() => return None,
            Purpose::Damage if amount.min() < amount.max() => return creature.risk(amount, hit).map(Forecast::Risk),
            _ if amount.min() < amount.max() => return None,
            Purpose::Damage => copy.damage(Hit { points, ..hit }),
            Purpose::Heal => copy.heal(Hit { points, ..hit }),
            Purpose::Temporary => copy.grant_temporary(Hit { points, ..hit }),
        };
        Some(Forecast::Left { hp: copy.pools.hp, status: copy.status() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forecast {
    /// Of an amount that leaves nothing to chance.
    Left {
        hp: i32,
        status: Status,
    },
    Risk(Risk),
}

impl Campaign {
    pub fn any_resists(&self, selection: &Selection) -> bool {
        self.creatures.iter().any(|one| one.has(&Effect::Resistance) && selection.has(one.id))
    }
}
