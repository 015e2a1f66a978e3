//! The turn order: the highest initiative goes first.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::*;
use crate::dice::Roller;
use crate::sparse::is_default;

pub const INITIATIVES: RangeInclusive<i32> = -999..=999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub round: i32,
    pub turn: CreatureId,
    /// In this turn.
    #[serde(default, rename = "regenerated", skip_serializing_if = "is_default")]
    pub has_regenerated: bool,
}

/// A fight on its way to another campaign, where its creatures will have other ids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub round: i32,
    /// Whose turn it is, in the list of those who go there.
    pub position: usize,
    pub has_regenerated: bool,
}

impl Turn {
    pub(super) fn in_fight_of(self, ids: &[CreatureId]) -> Option<Fight> {
        Some(Fight { round: self.round, turn: *ids.get(self.position)?, has_regenerated: self.has_regenerated })
    }
}

impl Creature {
    /// A troll at 0 still has a turn in which to get up.
    pub fn takes_turns(&self) -> bool {
        !self.has_fallen() || self.can_regenerate()
    }

    fn can_regenerate(&self) -> bool {
        self.profile.regeneration > 0 && self.status() != Status::Dead && self.pools.hp < self.maximum()
    }

    fn roll_initiative(&self, dice: &mut dyn Roller) -> i32 {
        dice.roll(20) + self.profile.initiative.unwrap_or(0)
    }
}

impl Campaign {
    /// Those in the fight. Whoever has no number comes last.
    pub fn order(&self) -> Vec<CreatureId> {
        let mut fighters: Vec<&Creature> = self.creatures.iter().filter(|one| self.is_in_fight(one)).collect();
        fighters.sort_by_key(|one| (Reverse(one.place.initiative), one.place.rank));
        fighters.iter().map(|one| one.id).collect()
    }

    pub fn whose_turn(&self) -> Option<&Creature> {
        self.creature(self.fight?.turn)
    }

    /// The round and whose turn it is.
    pub fn turn_event(&self) -> Option<Event> {
        Some(Event::Turn { round: self.fight?.round, who: Who::of(self.whose_turn()?) })
    }

    /// The fight goes along with some of its creatures only if they are all who are in it.
    pub fn turn_among(&self, creatures: &[&Creature]) -> Option<Turn> {
        let Fight { round, turn, has_regenerated } = self.fight?;
        let has_everyone = creatures.iter().filter(|one| self.is_in_fight(one)).count() == self.order().len();
        let position = creatures.iter().position(|one| one.id == turn)?;
        has_everyone.then_some(Turn { round, position, has_regenerated })
    }

    /// Rolls for the monsters that have no number yet or, if all have one, for all of them again.
    pub fn roll_for_monsters(
        &self,
        initiatives: &[(CreatureId, Option<i32>)],
        dice: &mut dyn Roller,
    ) -> Vec<(CreatureId, i32)> {
        let mut rolls = self.roll_for_blanks(initiatives, dice);
        if rolls.is_empty() {
            rolls = self.roll_for_blanks(&initiatives.iter().map(|(id, _)| (*id, None)).collect::<Vec<_>>(), dice);
        }
        rolls
    }

    /// Players roll for their own characters.
    fn roll_for_blanks(
        &self,
        initiatives: &[(CreatureId, Option<i32>)],
        dice: &mut dyn Roller,
    ) -> Vec<(CreatureId, i32)> {
        let blanks = initiatives.iter().filter(|(_, number)| number.is_none()).filter_map(|(id, _)| self.creature(*id));
        blanks.filter(|one| !one.is_character()).map(|one| (one.id, one.roll_initiative(dice))).collect()
    }

    pub(super) fn set_order(&mut self, initiatives: &[(CreatureId, Option<i32>)], dice: &mut dyn Roller) -> Vec<Event> {
        let rolled = self.roll_for_blanks(initiatives, dice).into_iter().map(|(id, number)| (id, Some(number)));
        for (id, initiative) in initiatives.iter().copied().chain(rolled) {
            if let Some(creature) = self.creature_mut(id) {
                creature.place.initiative = initiative;
            }
        }
        let order = self.order();
        self.rank(&order);
        if self.fight.is_none() {
            let first = order.into_iter().find(|id| self.creature(*id).is_some_and(Creature::takes_turns));
            self.fight = first.map(|turn| Fight { round: 1, turn, has_regenerated: false });
            self.short_rest = ShortRest::default();
        }
        Vec::from_iter(self.turn_event())
    }

    fn rank(&mut self, order: &[CreatureId]) {
        for creature in &mut self.creatures {
            if let Some(at) = order.iter().position(|id| *id == creature.id) {
                creature.place.rank = at as i32 + 1;
            }
        }
    }

    pub(super) fn shift(&mut self, id: CreatureId, is_earlier: bool) -> Result<Vec<Event>, Refusal> {
        let mut order = self.order();
        let from = order.iter().position(|other| *other == id).ok_or(Refusal::Gone)?;
        let to = if is_earlier { from.wrapping_sub(1) } else { from + 1 };
        let Some(neighbour) = order.get(to).and_then(|id| self.creature(*id)) else { return Ok(Vec::new()) };
        let initiative = neighbour.place.initiative;
        order.swap(from, to);
        self.rank(&order);
        let creature = self.creature_mut(id).ok_or(Refusal::Gone)?;
        creature.place.initiative = initiative;
        Ok(vec![Event::Shifted { who: Who::of(creature), place: to + 1 }])
    }

    pub(super) fn next_turn(&mut self) -> Vec<Event> {
        let Some(Fight { round, .. }) = self.fight else { return Vec::new() };
        self.pass_turn(&self.order());
        vec![self.turn_event().unwrap_or(Event::FightEnded { rounds: round })]
    }

    /// The turn passes on from one who has left the fight. `order` is as it was before that.
    pub(super) fn keep_turn_in_fight(&mut self, order: &[CreatureId]) {
        if self.whose_turn().is_none_or(|creature| !self.is_in_fight(creature)) {
            self.pass_turn(order);
        }
    }

    /// To the next in `order` who is still in the fight. With nobody left, the fight ends.
    fn pass_turn(&mut self, order: &[CreatureId]) {
        let Some(Fight { round, turn, .. }) = self.fight else { return };
        let now = order.iter().position(|id| *id == turn).unwrap_or(0);
        let is_in = |id| self.creature(id).is_some_and(|one| self.is_in_fight(one) && one.takes_turns());
        self.fight = (now + 1..=now + order.len()).find(|at| is_in(order[at % order.len()])).map(|at| Fight {
            round: round.saturating_add((at / order.len()) as i32),
            turn: order[at % order.len()],
            has_regenerated: false,
        });
    }

    /// The hit points that the creature whose turn it is may still regain.
    pub fn regeneration_due(&self) -> Option<i32> {
        let creature = self.whose_turn().filter(|creature| creature.can_regenerate())?;
        (!self.fight?.has_regenerated).then_some(creature.profile.regeneration)
    }

    pub(super) fn regenerate(&mut self) -> Result<Vec<Event>, Refusal> {
        let (Some(points), Some(fight)) = (self.regeneration_due(), self.fight) else { return Ok(Vec::new()) };
        let mut events = self.change_each(&[fight.turn], |creature| creature.heal(Hit::of(points)))?;
        self.fight = Some(Fight { has_regenerated: true, ..fight });
        events.insert(0, Event::Regeneration);
        Ok(events)
    }

    pub(super) fn end_fight(&mut self) -> Vec<Event> {
        let Some(fight) = self.fight.take() else { return Vec::new() };
        for creature in &mut self.creatures {
            creature.place = Place { group: creature.place.group, ..Place::default() };
        }
        vec![Event::FightEnded { rounds: fight.round }]
    }
}
