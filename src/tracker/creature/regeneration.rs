//! Regeneration and fast healing, and the zombie's way of not staying down.

use super::{Creature, Due, Hit};
use crate::damage::DamageType;
use crate::rules::Death;
use crate::tracker::{Edge, Effect, End, Status, Step, Usual};

/// An undead's save is against this and the damage.
const UNDEAD_FORTITUDE: i32 = 5;

impl Creature {
    pub(in crate::tracker) fn is_undying(&self) -> bool {
        self.profile.regeneration > 0 && self.profile.is_undying
    }

    /// In 3.5, true regeneration turns damage nonlethal, and heals only that.
    fn regenerates_nonlethal(&self) -> bool {
        self.is_undying() && self.rules().wounds.death == Death::Third
    }

    fn is_regeneration_stopped(&self) -> bool {
        self.effects.iter().any(|effect| effect.is(Usual::NoRegeneration))
    }

    pub(super) fn can_regenerate(&self) -> bool {
        let has_work = match self.regenerates_nonlethal() {
            true => self.pools.nonlethal > 0 && self.pools.hp > 0,
            false => self.is_hurt() && (self.pools.hp > 0 || self.is_undying()),
        };
        self.profile.regeneration > 0 && has_work && self.status() != Status::Dead && !self.is_regeneration_stopped()
    }

    /// Whether one who is down at 0 is about to get up, or may.
    pub(in crate::tracker) fn may_rise(&self) -> bool {
        self.can_regenerate() || self.dues.iter().any(|due| matches!(due, Due::UndeadFortitude(_)))
    }

    pub(super) fn regenerate(&mut self) -> Vec<Step> {
        let (points, from) = (self.profile.regeneration, self.pools.nonlethal);
        if !self.regenerates_nonlethal() {
            return self.heal(&Hit::of(points));
        }
        self.pools.nonlethal = (from - points).max(0);
        self.with_state(vec![Step::Nonlethal { from, to: self.pools.nonlethal }])
    }

    pub(super) fn takes_as_nonlethal(&self, kind: Option<DamageType>) -> bool {
        self.regenerates_nonlethal() && !self.profile.regeneration_stops.has(kind)
    }

    /// Whether a type does something to it besides meeting its defences.
    pub(in crate::tracker) fn fears(&self, kind: DamageType) -> bool {
        self.profile.regeneration > 0 && self.profile.regeneration_stops.has(Some(kind))
            || self.profile.has_undead_fortitude && kind == DamageType::Radiant
    }

    /// After it has taken damage of these types.
    pub(super) fn stop_regenerating(&mut self, kinds: &[DamageType]) -> Vec<Step> {
        let is_stopped = kinds.iter().any(|kind| self.profile.regeneration_stops.has(Some(*kind)));
        if !is_stopped || self.profile.regeneration == 0 || self.regenerates_nonlethal() {
            return Vec::new();
        }
        let effect =
            Effect::usual(Usual::NoRegeneration, End::Turns { of: Some(self.id), edge: Edge::Start, left: 1 }, None);
        self.put(effect.clone());
        vec![Step::Began(effect)]
    }

    /// After a hit that leaves it at 0.
    pub(super) fn test_undead_fortitude(&mut self, taken: i32, was_down: bool, is_beyond_it: bool) -> Option<Step> {
        self.dues.retain(|due| !(is_beyond_it && matches!(due, Due::UndeadFortitude(_))));
        let due = Due::UndeadFortitude(UNDEAD_FORTITUDE + taken);
        (self.profile.has_undead_fortitude && self.status() == Status::Down && !was_down && !is_beyond_it).then(|| {
            self.call_for(due.clone());
            Step::Called(due)
        })
    }
}
