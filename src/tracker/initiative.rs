//! Rolling initiative, and who shares a roll.

use super::*;
use crate::dice::Roller;

/// It loses ties, too.
const LAIR_INITIATIVE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// Identical monsters of one group.
    Kinds,
    Nobody,
    /// The party, and everyone else.
    Sides,
}

/// Those who take turns, by the rolls that they share.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub sharing: Sharing,
    pub rolls: Vec<Initiative>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Initiative {
    pub ids: Vec<CreatureId>,
    pub number: Option<i32>,
}

impl Lineup {
    pub(super) fn blank(mut self) -> Lineup {
        for roll in &mut self.rolls {
            roll.number = None;
        }
        self
    }
}

impl Creature {
    /// Whether they are monsters of one group that differ only in their numbers and wounds.
    pub fn is_same_kind_as(&self, other: &Creature) -> bool {
        !(self.is_character() || other.is_character())
            && self.place.group == other.place.group
            && split_number(&self.name).0 == split_number(&other.name).0
            && (self.rules(), &self.profile) == (other.rules(), &other.profile)
    }

    fn shares_roll_with(&self, other: &Creature, sharing: Sharing) -> bool {
        match sharing {
            Sharing::Kinds => self.is_same_kind_as(other) && self.place.initiative == other.place.initiative,
            Sharing::Nobody => false,
            Sharing::Sides => self.place.group.is_none() == other.place.group.is_none(),
        }
    }
}

impl Campaign {
    /// That of the fight that is on, or else the edition's.
    pub fn usual_sharing(&self) -> Sharing {
        let is_by_sides = self.fight.map_or(self.edition().wounds.has_side_initiative, |fight| fight.is_by_sides);
        if is_by_sides { Sharing::Sides } else { Sharing::Kinds }
    }

    /// With the numbers that they have now.
    pub fn lineup(&self, sharing: Sharing) -> Lineup {
        let mut rolls: Vec<(&Creature, Initiative)> = Vec::new();
        for one in self.fighters().into_iter().filter(|one| one.takes_turns()) {
            match rolls.iter_mut().find(|(first, _)| first.shares_roll_with(one, sharing)) {
                Some((_, roll)) => roll.ids.push(one.id),
                None => rolls.push((one, Initiative { ids: vec![one.id], number: one.place.initiative })),
            }
        }
        Lineup { sharing, rolls: rolls.into_iter().map(|(_, roll)| roll).collect() }
    }

    /// Rolls for those who have no number yet or, if all have one, for all of them again. Players roll for their own
    /// characters, unless those go as a side.
    pub fn rolled(&self, lineup: &Lineup, dice: &mut dyn Roller) -> Lineup {
        let mut rolled = self.without_blanks(lineup, dice);
        if rolled == *lineup {
            let again = self.without_blanks(&lineup.clone().blank(), dice);
            for (roll, new) in rolled.rolls.iter_mut().zip(again.rolls) {
                roll.number = new.number.or(roll.number);
            }
        }
        rolled
    }

    fn without_blanks(&self, lineup: &Lineup, dice: &mut dyn Roller) -> Lineup {
        let mut lineup = lineup.clone();
        for at in 0..lineup.rolls.len() {
            let (rolls, first) = (&lineup.rolls, lineup.rolls[at].ids.first().and_then(|id| self.creature(*id)));
            lineup.rolls[at].number = rolls[at].number.or_else(|| match first? {
                // Two sides that tie roll again.
                _ if lineup.sharing == Sharing::Sides => std::iter::repeat_with(|| dice.roll(6))
                    .find(|face| rolls.len() != 2 || rolls.iter().all(|roll| roll.number != Some(*face))),
                one if one.is_lair() => Some(LAIR_INITIATIVE),
                one if one.is_character() => None,
                one => Some(dice.roll(20) + one.profile.initiative.unwrap_or(0)),
            });
        }
        lineup
    }

    pub(super) fn set_order(&mut self, lineup: &Lineup, dice: &mut dyn Roller) -> Vec<Event> {
        let (before, is_by_sides) = (self.order(), lineup.sharing == Sharing::Sides);
        let sides = self.place_in_order(lineup, dice);
        let (order, first) = (self.order(), self.fighters().iter().find(|one| one.takes_turns()).map(|one| one.id));
        self.short_rest = ShortRest::default();
        match (self.fight, first) {
            (None, None) => Vec::new(),
            (None, Some(turn)) => {
                self.fight = Some(Fight { round: 1, turn, is_by_sides });
                let mut events: Vec<Event> = [Event::Round(1)].into_iter().chain(sides).collect();
                self.give_turn(&order, &mut events, dice);
                events
            }
            // The sides' own dice, typed in place of ours, start the round anew.
            (Some(fight), _) => {
                let turn = first.filter(|_| is_by_sides && order != before).unwrap_or(fight.turn);
                self.fight = Some(Fight { turn, is_by_sides, ..fight });
                Vec::from_iter(sides.or((order != before).then_some(Event::Reordered)))
            }
        }
    }

    /// Tells the numbers of the two sides, if it goes by sides.
    pub(super) fn place_in_order(&mut self, lineup: &Lineup, dice: &mut dyn Roller) -> Option<Event> {
        let Lineup { sharing, rolls } = self.without_blanks(lineup, dice);
        for creature in &mut self.creatures {
            let roll = rolls.iter().find(|roll| roll.ids.contains(&creature.id));
            if let Some(Initiative { number, .. }) = roll.filter(|roll| roll.number != creature.place.initiative) {
                creature.place.initiative = *number;
                creature.place.rank = if creature.is_lair() { i32::MAX } else { creature.place.rank };
            }
        }
        self.rank(&self.order());
        let of_side = |is_party| {
            let is_on_side =
                |id: &CreatureId| self.creature(*id).is_some_and(|one| one.place.group.is_none() == is_party);
            rolls.iter().find(|roll| roll.ids.iter().any(is_on_side))?.number
        };
        Some(Event::Sides { party: of_side(true)?, enemies: of_side(false)? }).filter(|_| sharing == Sharing::Sides)
    }

    /// One who joins a fight takes the place of its kind or its side, if that is there.
    pub(super) fn place_in_fight(&self, newcomer: &Creature) -> Place {
        let shares = |one: &&Creature| match self.usual_sharing() {
            Sharing::Sides => one.shares_roll_with(newcomer, Sharing::Sides) && self.is_in_fight(one),
            _ => one.is_same_kind_as(newcomer),
        };
        let fellow = self.creatures.iter().rfind(shares).filter(|_| newcomer.place.initiative.is_none());
        match fellow.map(|one| one.place) {
            Some(Place { initiative: initiative @ Some(_), rank, .. }) => Place { initiative, rank, ..newcomer.place },
            _ => newcomer.place,
        }
    }
}
