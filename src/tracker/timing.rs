//! Passing the turn, and the effects that tick or end as it goes.

use super::*;
use crate::dice::Roller;

impl Campaign {
    /// So many rounds from now.
    pub fn after_rounds(&self, left: i32) -> End {
        End::Turns { of: self.fight.map(|fight| fight.turn), edge: Edge::Start, left }
    }

    /// An edge of someone's next turn. The turn that is on is not the next.
    pub fn at_next_turn(&self, of: CreatureId, edge: Edge) -> End {
        let is_on = edge == Edge::End && self.fight.is_some_and(|fight| fight.turn == of);
        End::Turns { of: Some(of), edge, left: 1 + i32::from(is_on) }
    }

    /// The first thing that waits for an answer: from `chosen` if it has any, and else from anyone in the fight.
    pub fn next_due(&self, chosen: Option<CreatureId>) -> Option<(&Creature, &Due)> {
        let mut all = chosen.and_then(|id| self.creature(id)).into_iter().chain(self.fighters());
        all.find_map(|one| Some((one, one.dues.first()?)))
    }

    /// To the next in `order` who is still in the fight. With nobody left, the fight ends.
    pub(super) fn pass_turn(&mut self, order: &[CreatureId], dice: &mut dyn Roller) -> Vec<Event> {
        let Some(fight) = self.fight else { return Vec::new() };
        let mut events = self.cross(fight.turn, Edge::End);
        let later: Vec<CreatureId> = order.iter().copied().skip_while(|id| *id != fight.turn).skip(1).collect();
        if self.give_turn(&later, &mut events, dice) {
            return events;
        }
        if self.fighters().iter().any(|one| one.takes_turns()) {
            let round = fight.round.saturating_add(1);
            self.fight = Some(Fight { round, ..fight });
            events.push(Event::Round(round));
            let order = self.order();
            events.extend(self.count_down(|of, _| of.is_none_or(|id| !order.contains(&id))));
            if fight.is_by_sides {
                events.extend(self.place_in_order(&self.lineup(Sharing::Sides).blank(), dice));
            }
        }
        if !self.give_turn(&self.order(), &mut events, dice) {
            events.extend(self.end_fight());
        }
        events
    }

    /// To the first of them who takes turns, if any does. The turns of the fallen still pass, for what is counted in them.
    pub(super) fn give_turn(&mut self, ids: &[CreatureId], events: &mut Vec<Event>, dice: &mut dyn Roller) -> bool {
        for &id in ids {
            if self.creature(id).is_none_or(|one| !self.is_in_fight(one)) {
                continue;
            }
            events.extend(self.cross(id, Edge::Start));
            if self.creature(id).is_some_and(Creature::takes_turns) {
                self.fight = self.fight.map(|fight| Fight { turn: id, ..fight });
                events.extend(self.change_any(&[id], |creature| creature.recharge(dice)));
                return true;
            }
            events.extend(self.cross(id, Edge::End));
        }
        false
    }

    /// What is due is asked for before anything ends, so an effect has its last turn too.
    fn cross(&mut self, id: CreatureId, edge: Edge) -> Vec<Event> {
        if let Some(creature) = self.creature_mut(id) {
            creature.call_for_turn(edge);
        }
        self.count_down(|of, own| (of, own) == (Some(id), edge))
    }

    fn count_down(&mut self, is_now: impl Fn(Option<CreatureId>, Edge) -> bool) -> Vec<Event> {
        let bearers = self.creatures.iter().filter(|one| !one.effects.is_empty() && self.is_in_fight(one));
        let bearers: Vec<CreatureId> = bearers.map(|one| one.id).collect();
        self.change_any(&bearers, |creature| {
            for effect in &mut creature.effects {
                if let End::Turns { of, edge, left } = &mut effect.end {
                    *left -= i32::from(is_now(*of, *edge));
                }
            }
            creature.end_all(|effect| matches!(effect.end, End::Turns { left: 0, .. }))
        })
    }

    /// After any action: what hung on a concentration that is over ends too, and nothing is due from the dead.
    pub(super) fn end_unsustained(&mut self) -> Vec<Event> {
        let is_caster = |one: &&Creature| one.has(&Effect::CONCENTRATION) && one.status() != Status::Dead;
        let casters: Vec<CreatureId> = self.creatures.iter().filter(is_caster).map(|one| one.id).collect();
        let is_over = |effect: &Effect| matches!(effect.end, End::Concentration(of) if !casters.contains(&of));
        for creature in self.creatures.iter_mut().filter(|one| !one.dues.is_empty()) {
            creature.forget_idle_dues();
        }
        let bearers = self.creatures.iter().filter(|one| one.effects.iter().any(is_over));
        self.change_any(&bearers.map(|one| one.id).collect::<Vec<_>>(), |creature| creature.end_all(is_over))
    }

    /// An effect that hangs on someone's concentration has them concentrate.
    pub(super) fn sustain(&mut self, deed: &Deed) -> Vec<Event> {
        let Deed::Begin(Effect { end: End::Concentration(caster), .. }) = deed else { return Vec::new() };
        self.change_any(&[*caster], |one| match one.has(&Effect::CONCENTRATION) {
            true => Vec::new(),
            false => one.begin(&Effect::CONCENTRATION),
        })
    }
}
