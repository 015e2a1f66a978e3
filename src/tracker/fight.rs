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
    /// Whether the two sides roll anew each round.
    #[serde(default, rename = "sides", skip_serializing_if = "is_default")]
    pub is_by_sides: bool,
}

/// A fight on its way to another campaign, where its creatures will have other ids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub round: i32,
    /// Whose turn it is, in the list of those who go there.
    pub position: usize,
    pub has_regenerated: bool,
    pub is_by_sides: bool,
}

impl Turn {
    pub(super) fn in_fight_of(self, ids: &[CreatureId]) -> Option<Fight> {
        let Turn { round, position, has_regenerated, is_by_sides } = self;
        Some(Fight { round, turn: *ids.get(position)?, has_regenerated, is_by_sides })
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
}

impl Campaign {
    /// Those in the fight. Whoever has no number comes last.
    pub fn fighters(&self) -> Vec<&Creature> {
        let mut fighters: Vec<&Creature> = self.creatures.iter().filter(|one| self.is_in_fight(one)).collect();
        fighters.sort_by_key(|one| (Reverse(one.place.initiative), one.place.rank));
        fighters
    }

    pub fn order(&self) -> Vec<CreatureId> {
        self.fighters().iter().map(|one| one.id).collect()
    }

    /// The order, parted into those who take turns and the fallen. One who falls in its own turn still has that turn.
    pub fn turns(&self) -> (Vec<CreatureId>, Vec<CreatureId>) {
        let is_in = |one: &&Creature| one.takes_turns() || self.fight.is_some_and(|fight| fight.turn == one.id);
        let (standing, fallen): (Vec<_>, Vec<_>) = self.fighters().into_iter().partition(is_in);
        [standing, fallen].map(|part| part.iter().map(|one| one.id).collect()).into()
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
        let Fight { round, turn, has_regenerated, is_by_sides } = self.fight?;
        let has_everyone = creatures.iter().filter(|one| self.is_in_fight(one)).count() == self.order().len();
        let position = creatures.iter().position(|one| one.id == turn)?;
        has_everyone.then_some(Turn { round, position, has_regenerated, is_by_sides })
    }

    pub(super) fn rank(&mut self, order: &[CreatureId]) {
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
        Vec::from_iter(self.fight.is_none().then_some(Event::FightEnded { rounds: round }))
    }

    /// What follows when any action has moved the turn on from where it was `before`.
    pub(super) fn follow_turn(&mut self, before: Option<Fight>, dice: &mut dyn Roller) -> Vec<Event> {
        let place = |fight: &Fight| (fight.round, fight.turn);
        let Some(now) = self.fight.filter(|now| before.as_ref().map(place) != Some(place(now))) else {
            return Vec::new();
        };
        let mut events = Vec::new();
        if before.is_none_or(|before| before.round != now.round) {
            events.push(Event::Round(now.round));
            if now.is_by_sides && before.is_some() {
                events.extend(self.set_order(&self.lineup(Sharing::Sides).blank(), dice));
            }
        }
        events.extend(self.turn_event());
        events
    }

    /// The turn passes on from one who has left the fight. `order` is as it was before that.
    pub(super) fn keep_turn_in_fight(&mut self, order: &[CreatureId]) {
        if self.whose_turn().is_none_or(|creature| !self.is_in_fight(creature)) {
            self.pass_turn(order);
        }
    }

    /// To the next in `order` who is still in the fight. With nobody left, the fight ends.
    fn pass_turn(&mut self, order: &[CreatureId]) {
        let Some(fight @ Fight { round, turn, .. }) = self.fight else { return };
        let now = order.iter().position(|id| *id == turn).unwrap_or(0);
        let is_in = |id| self.creature(id).is_some_and(|one| self.is_in_fight(one) && one.takes_turns());
        self.fight = (now + 1..=now + order.len()).find(|at| is_in(order[at % order.len()])).map(|at| Fight {
            round: round.saturating_add((at / order.len()) as i32),
            turn: order[at % order.len()],
            has_regenerated: false,
            ..fight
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
            creature.place = Place { initiative: None, rank: 0, ..creature.place };
        }
        vec![Event::FightEnded { rounds: fight.round }]
    }
}
