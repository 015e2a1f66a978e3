//! What has been set for the next amount, and is not dealt yet.

use super::*;
use crate::damage::{Amount, Condition, DamageType, Degree, Part, PartOdds, Save, Scale};
use crate::dice::{Formula, Roller};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PendingHit {
    pub options: HitOptions,
    /// For whatever in the amount has no type of its own.
    pub kind: Option<DamageType>,
    /// Whoever has none takes it all.
    pub saves: Vec<(CreatureId, SaveResult)>,
    /// The monster's power that it is, and the damage that stands for an empty amount.
    pub source: Option<(Source, Formula)>,
}

/// A monster, and the place of a power in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub by: CreatureId,
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveResult {
    pub degree: Degree,
    /// If the app rolled it.
    pub total: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub outcome: Outcome,
    /// What stands in the amount's way, or helps it.
    pub why: Vec<Scale>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Of an amount that leaves nothing to chance.
    Left {
        hp: i32,
        status: Status,
    },
    Risk(Risk),
}

/// What is worth setting for a hit on some creatures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Concerns {
    pub kinds: Vec<DamageType>,
    pub conditions: Vec<Condition>,
    pub switches: Vec<HitSwitch>,
}

impl Creature {
    pub fn may_attack(&self, other: &Creature) -> bool {
        other.id != self.id && !other.is_lair() && !other.has_fallen()
    }

    /// `None` for a character, as players roll their own, and where the bonus is not known.
    pub(super) fn roll_save(&self, save: Save, dice: &mut dyn Roller) -> Option<SaveResult> {
        let bonus = self.profile.saves.of(save.ability).filter(|_| !self.is_character())?;
        let face = dice.roll(20);
        let degree = Degree::of(face, bonus, save.difficulty_class, self.rules().wounds.damage.has_four_degrees);
        Some(SaveResult { degree, total: Some(face + bonus) })
    }

    /// The results that its save can have, from the best.
    pub fn degrees(&self) -> &'static [Degree] {
        use Degree::*;
        match self.rules().wounds.damage.has_four_degrees {
            true => &[CriticalSuccess, Success, Failure, CriticalFailure],
            false => &[Success, Failure],
        }
    }
}

impl PendingHit {
    /// A monster's power that strikes an area.
    pub fn of_blast(monster: &Creature, at: usize) -> Option<PendingHit> {
        let power = monster.powers().get(at).filter(|power| power.is_blast())?;
        let amount = power.amounts().into_iter().flatten().next()?;
        Some(PendingHit {
            options: HitOptions { save: power.save, ..HitOptions::default() },
            kind: amount.kinds().next().flatten(),
            saves: Vec::new(),
            source: Some((Source { by: monster.id, at }, amount.formula.clone())),
        })
    }

    /// What is left of it once the selection, or the selected, have changed. Nothing set for some creatures is
    /// carried over to others, and nothing counts whose control is out of sight.
    pub fn kept(&self, before: &Selection, now: &Selection, concerns: &Concerns) -> PendingHit {
        if self.source.is_none() && !now.0.iter().any(|id| before.has(*id)) {
            return PendingHit::default();
        }
        let mut kept = self.clone();
        for switch in HitSwitch::ALL {
            *switch.of(&mut kept.options) &= concerns.switches.contains(&switch);
        }
        kept.options.meets.retain(|condition| concerns.conditions.contains(condition));
        kept.kind.take_if(|kind| self.source.is_none() && !concerns.kinds.contains(kind));
        kept.saves.retain(|(id, _)| now.has(*id) && self.asks_for_saves(now));
        kept
    }

    /// Whether each target's row has a say.
    pub fn asks_for_saves(&self, selection: &Selection) -> bool {
        selection.0.len() > 1 || self.options.save.is_some()
    }

    /// The results that a target's row offers.
    pub fn degrees_for(&self, creature: &Creature) -> &'static [Degree] {
        if self.options.save.is_some() { creature.degrees() } else { &[Degree::Success] }
    }

    pub fn save_of(&self, id: CreatureId) -> Option<SaveResult> {
        self.saves.iter().find(|(own, _)| *own == id).map(|(_, result)| *result)
    }

    /// The result that it has already is taken back.
    pub fn toggle_save(&mut self, id: CreatureId, degree: Degree) {
        let is_new = self.save_of(id).is_none_or(|old| old.degree != degree);
        self.saves.retain(|(own, _)| *own != id);
        self.saves.extend(is_new.then_some((id, SaveResult { degree, total: None })));
    }

    /// For those of the monsters that have no result yet, and whose bonus is known. Players roll their own.
    pub fn roll_saves(&mut self, targets: &[CreatureId], campaign: &Campaign, dice: &mut dyn Roller) {
        let Some(save) = self.options.save else { return };
        for one in targets.iter().filter_map(|id| campaign.creature(*id)) {
            if self.save_of(one.id).is_none() {
                self.saves.extend(one.roll_save(save, dice).map(|result| (one.id, result)));
            }
        }
    }

    /// What is typed stands over a power's own damage.
    pub fn formula(&self, typed: Option<Formula>) -> Option<Formula> {
        typed.or_else(|| self.source.clone().map(|(_, formula)| formula))
    }

    pub fn amount(&self, formula: Formula) -> Amount {
        Amount::of(formula, self.kind)
    }

    pub fn action(&self, purpose: Purpose, formula: Formula, selection: &Selection) -> Action {
        let target = |&id| Target { id, save: self.save_of(id).map(|result| result.degree) };
        let (amount, options) = (self.amount(formula), self.options.clone());
        let source = self.source.as_ref().map(|(source, _)| *source).filter(|_| purpose == Purpose::Damage);
        Action::Amount { purpose, amount, options, source, targets: selection.0.iter().map(target).collect() }
    }

    /// What an amount with these odds would do to one of its targets.
    pub fn forecast(&self, purpose: Purpose, parts: &[PartOdds], creature: &Creature) -> Option<Forecast> {
        let hit = Hit {
            parts: parts.iter().map(|part| Part::of(part.odds.max() as i32, part.kind)).collect(),
            save: self.save_of(creature.id).map(|result| result.degree),
            options: self.options.clone(),
            may_be_massive: false,
        };
        let (has_dice, mut copy) = (parts.iter().any(|part| part.odds.min() < part.odds.max()), creature.clone());
        let mut why = Vec::new();
        for step in copy.receive(purpose, &hit) {
            let Step::Met(parts) = step else { continue };
            for (scale, _) in parts.into_iter().flat_map(|met| met.steps) {
                why.extend((!why.contains(&scale)).then_some(scale));
            }
        }
        let outcome = match purpose {
            _ if creature.is_lair() => return None,
            _ if !has_dice => Outcome::Left { hp: copy.pools.hp, status: copy.status() },
            Purpose::Damage => Outcome::Risk(creature.risk(parts, &hit)?),
            Purpose::Heal | Purpose::Temporary => return None,
        };
        Some(Forecast { outcome, why })
    }
}

impl Campaign {
    pub fn concerns(&self, selection: &Selection) -> Concerns {
        let mut concerns = Concerns::default();
        for one in self.creatures.iter().filter(|one| selection.has(one.id)) {
            let guard = one.guard();
            add_new(&mut concerns.kinds, DamageType::all().filter(|kind| guard.minds(*kind) || one.fears(*kind)));
            add_new(&mut concerns.conditions, guard.conditions().cloned());
            add_new(&mut concerns.switches, one.hit_switches());
        }
        concerns.kinds.sort();
        concerns
    }
}

fn add_new<T: PartialEq>(all: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for item in more {
        if !all.contains(&item) {
            all.push(item);
        }
    }
}
