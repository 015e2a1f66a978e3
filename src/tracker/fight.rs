//! The turn order: the highest initiative goes first.

use super::{Creature, Hit, Status, Table, Tracker};
use crate::dice::Roller;
use crate::text::{Isolated, Phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fight {
    pub round: i32,
    /// The id of the creature whose turn it is.
    pub turn: i32,
    /// Whether it has regenerated in this turn.
    pub has_regenerated: bool,
}

impl Creature {
    pub fn roll_initiative(&self, roller: &mut dyn Roller) -> i32 {
        roller.roll(20) + self.profile.initiative.unwrap_or(0)
    }

    /// A troll at 0 still has a turn in which to get up.
    pub fn takes_turns(&self) -> bool {
        !self.has_fallen() || self.can_regenerate()
    }

    fn can_regenerate(&self) -> bool {
        self.profile.regeneration > 0 && self.status() != Status::Dead && self.condition.hp < self.maximum()
    }
}

impl Table {
    /// Those with no number come last.
    pub(super) fn order<'a>(&self, creatures: &'a [Creature]) -> Vec<&'a Creature> {
        let key = |one: &Creature| (-one.condition.initiative.unwrap_or(-i32::MAX), one.condition.rank);
        let mut order: Vec<&Creature> = Vec::new();
        for creature in creatures.iter().filter(|creature| self.fields(creature)) {
            order.insert(order.partition_point(|other| key(other) <= key(creature)), creature);
        }
        order
    }
}

impl Tracker {
    /// Those in the fight, by their ids.
    pub fn order(&self) -> Vec<i32> {
        self.table().order(&self.creatures).iter().map(|creature| creature.id).collect()
    }

    pub fn whose_turn(&self) -> Option<&Creature> {
        self.creature(self.table().fight?.turn)
    }

    /// Starts a fight with these initiatives, or changes those of the one that is on.
    pub fn set_order(&mut self, initiatives: &[(i32, Option<i32>)]) {
        self.record(&mut |tracker| {
            for (id, initiative) in initiatives {
                tracker.creature_mut(*id).into_iter().for_each(|one| one.condition.initiative = *initiative);
            }
            let order = tracker.order();
            tracker.rank(&order);
            let Some(first) = order.iter().find(|id| tracker.creature(**id).is_some_and(Creature::takes_turns)) else {
                return Phrase::default();
            };
            tracker.table_mut().fight.get_or_insert(Fight { round: 1, turn: *first, has_regenerated: false });
            tracker.turn_in_words()
        });
    }

    fn rank(&mut self, order: &[i32]) {
        for (rank, id) in (1..).zip(order) {
            self.creature_mut(*id).into_iter().for_each(|creature| creature.condition.rank = rank);
        }
    }

    /// Moves a creature one place, past a neighbour whose initiative it takes.
    pub fn shift(&mut self, id: i32, is_earlier: bool) {
        self.record(&mut |tracker| {
            let mut order = tracker.order();
            let Some(from) = order.iter().position(|other| *other == id) else { return Phrase::default() };
            let to = if is_earlier { from.wrapping_sub(1) } else { from + 1 };
            let Some(neighbour) = order.get(to).and_then(|id| tracker.creature(*id)) else { return Phrase::default() };
            let initiative = neighbour.condition.initiative;
            order.swap(from, to);
            tracker.rank(&order);
            let Some(creature) = tracker.creature_mut(id) else { return Phrase::default() };
            creature.condition.initiative = initiative;
            phrase!(
                "{0}: место в очереди — {1}",
                "{0} is now number {1} in the order",
                Isolated(&creature.name),
                to + 1
            )
        });
    }

    pub fn next_turn(&mut self) {
        self.record(&mut |tracker| {
            tracker.pass_turn(&tracker.order());
            tracker.turn_in_words()
        });
    }

    /// To the next in `order` who is still in the fight. With nobody left, the fight ends.
    pub(super) fn pass_turn(&mut self, order: &[i32]) {
        let Some(Fight { round, turn, .. }) = self.table().fight else { return };
        let now = order.iter().position(|id| *id == turn).unwrap_or(0);
        let is_in = |id: i32| self.creature(id).is_some_and(|one| self.table().fields(one) && one.takes_turns());
        self.table_mut().fight =
            (now + 1..=now + order.len()).find(|at| is_in(order[at % order.len()])).map(|at| Fight {
                round: round.saturating_add((at / order.len()) as i32),
                turn: order[at % order.len()],
                has_regenerated: false,
            });
    }

    pub fn turn_in_words(&self) -> Phrase {
        let Some((fight, creature)) = self.table().fight.zip(self.whose_turn()) else { return Phrase::default() };
        phrase!("Раунд {0}, ходит {1}", "Round {0}: {1}", fight.round, Isolated(&creature.name))
    }

    /// The hit points that the creature whose turn it is may still regain.
    pub fn regeneration_due(&self) -> Option<i32> {
        let creature = self.whose_turn().filter(|creature| creature.can_regenerate())?;
        (!self.table().fight?.has_regenerated).then_some(creature.profile.regeneration)
    }

    pub fn regenerate(&mut self) {
        self.record(&mut |tracker| {
            let (Some(amount), Some(fight)) = (tracker.regeneration_due(), tracker.table().fight) else {
                return Phrase::default();
            };
            tracker.table_mut().fight = Some(Fight { has_regenerated: true, ..fight });
            let Some(creature) = tracker.creature_mut(fight.turn) else { return Phrase::default() };
            let line = creature.heal(Hit { amount, ..Hit::default() });
            phrase!("Регенерация\n{0}: {1}", "Regeneration\n{0}: {1}", Isolated(&creature.name), line)
        });
    }

    pub fn end_fight(&mut self) {
        self.record(&mut |tracker| {
            let Some(fight) = tracker.table_mut().fight.take() else { return Phrase::default() };
            let table = tracker.table().clone();
            for creature in tracker.creatures.iter_mut().filter(|creature| table.seats(creature)) {
                (creature.condition.initiative, creature.condition.rank) = (None, 0);
            }
            phrase!("Бой окончен. Раундов: {0}", "The fight is over after {0} {0:round|rounds}", fight.round)
        });
    }
}
