//! The turn order: the highest initiative goes first.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::*;
use crate::rules::Death;
use crate::sparse::is_default;

pub const INITIATIVES: RangeInclusive<i32> = -999..=999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub round: i32,
    pub turn: CreatureId,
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
    pub is_by_sides: bool,
}

impl Turn {
    pub(super) fn in_fight_of(self, ids: &[CreatureId]) -> Option<Fight> {
        let Turn { round, position, is_by_sides } = self;
        Some(Fight { round, turn: *ids.get(position)?, is_by_sides })
    }
}

impl Creature {
    pub fn takes_turns(&self) -> bool {
        !self.has_fallen()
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
        let Fight { round, turn, is_by_sides } = self.fight?;
        let has_everyone = creatures.iter().filter(|one| self.is_in_fight(one)).count() == self.order().len();
        let position = creatures.iter().position(|one| one.id == turn)?;
        has_everyone.then_some(Turn { round, position, is_by_sides })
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

    /// In Pathfinder 2e one who drops goes to just before the turn in which that happened, so that help can come first.
    pub(super) fn move_the_dropped(&mut self, events: &[Event]) {
        let Some((turn, initiative)) = self.whose_turn().map(|one| (one.id, one.place.initiative)) else { return };
        for event in events {
            let Event::To(Who { id, .. }, steps) = event else { continue };
            let has_dropped = steps.iter().any(|step| matches!(step, Step::Lost { from: 1.., to: 0, .. }));
            let moves =
                |one: &Creature| one.death() == Death::Pathfinder2 && one.takes_turns() && self.is_in_fight(one);
            if has_dropped && *id != turn && self.creature(*id).is_some_and(moves) {
                let mut order = self.order();
                order.retain(|other| other != id);
                order.insert(order.iter().position(|other| *other == turn).unwrap_or(0), *id);
                self.rank(&order);
                if let Some(creature) = self.creature_mut(*id) {
                    creature.place.initiative = initiative;
                }
            }
        }
    }

    pub(super) fn end_fight(&mut self) -> Vec<Event> {
        let Some(fight) = self.fight.take() else { return Vec::new() };
        let ended = self.change_any(&self.order(), |creature| {
            creature.recover(false);
            creature.outlast(End::Fight)
        });
        for creature in &mut self.creatures {
            creature.place = Place { initiative: None, rank: 0, ..creature.place };
        }
        [vec![Event::FightEnded { rounds: fight.round }], ended].concat()
    }
}
