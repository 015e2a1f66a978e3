//! The player's own monsters, and named rolls.

use super::difference::Keyed;
use super::{Change, Difference, Event, Library, Outcome, Refusal};
use crate::dice::NamedRoll;
use crate::monster::Known;
use crate::text::{Lang, same_id};
use crate::tracker::{Campaign, RemedyName, Stamp};

/// Of monsters, and of rolls.
pub const MOST_KEPT: usize = 2000;

impl Library {
    /// The player's own monster of that name and edition, if its figures are others.
    pub fn rival_of(&self, monster: &Known) -> Option<&Known> {
        let own = &self.monsters[self.monster_position(monster)?];
        ((&own.line, &own.profile) != (&monster.line, &monster.profile)).then_some(own)
    }

    /// The named rolls that suit any target. One that is somebody's own healing does not.
    pub fn rolls_for_anyone(&self, campaign: &Campaign) -> Vec<NamedRoll> {
        let is_remedy = |name: &str| {
            RemedyName::is_second_wind(name)
                || campaign.creatures.iter().flat_map(|one| &one.remedies).any(|remedy| remedy.is_named(name))
        };
        self.rolls.iter().filter(|roll| !is_remedy(&roll.name)).cloned().collect()
    }

    fn monster_position(&self, monster: &Known) -> Option<usize> {
        let key = monster.key();
        self.monsters.iter().position(|own| own.key() == key)
    }

    pub(super) fn keep_monster(&mut self, monster: &Known, replaces: bool, stamp: Stamp) -> Result<Outcome, Refusal> {
        let name = monster.name.get(Lang::En).to_owned();
        match self.monster_position(monster) {
            None if self.monsters.len() >= MOST_KEPT => return Err(Refusal::TooManyMonsters),
            None => {
                self.monsters.insert(0, monster.clone());
                let added = Difference { added: vec![monster.key()], removed: Vec::new() };
                self.log(stamp, Event::MonsterKept(name), vec![Change::Monsters(added)]);
            }
            Some(at) if replaces && self.rival_of(monster).is_some() => {
                let old = std::mem::replace(&mut self.monsters[at], monster.clone());
                self.log(stamp, Event::MonsterReplaced(name), vec![Change::Monsters(Difference::removal(at, old))]);
            }
            Some(_) => {}
        }
        Ok(Outcome::default())
    }

    pub(super) fn delete_monster(&mut self, monster: &Known, stamp: Stamp) -> Result<Outcome, Refusal> {
        if let Some(at) = self.monster_position(monster) {
            let deleted = Difference::removal(at, self.monsters.remove(at));
            self.log(
                stamp,
                Event::MonsterDeleted(monster.name.get(Lang::En).to_owned()),
                vec![Change::Monsters(deleted)],
            );
        }
        Ok(Outcome::default())
    }

    /// A roll with no name adds nothing to the same roll with one. One with a name takes its namesake's place.
    pub(super) fn keep_roll(&mut self, roll: &NamedRoll, stamp: Stamp) -> Result<Outcome, Refusal> {
        let covers = |own: &NamedRoll| {
            (&own.formula, own.times) == (&roll.formula, roll.times) && (own.name == roll.name || roll.name.is_empty())
        };
        if self.rolls.iter().any(covers) {
            return Ok(Outcome::default());
        }
        let mut added = Difference { added: vec![roll.key()], removed: Vec::new() };
        match self.rolls.iter().position(|own| !own.name.is_empty() && same_id(&own.name, &roll.name)) {
            Some(at) => added.removed.push((at, std::mem::replace(&mut self.rolls[at], roll.clone()))),
            None if self.rolls.len() >= MOST_KEPT => return Err(Refusal::TooManyRolls),
            None => self.rolls.push(roll.clone()),
        }
        self.log(stamp, Event::RollKept(roll.title().to_owned()), vec![Change::Rolls(added)]);
        Ok(Outcome::default())
    }

    pub(super) fn delete_roll(&mut self, roll: &NamedRoll, stamp: Stamp) -> Result<Outcome, Refusal> {
        if let Some(at) = self.rolls.iter().position(|own| own == roll) {
            let deleted = Difference::removal(at, self.rolls.remove(at));
            self.log(stamp, Event::RollDeleted(roll.title().to_owned()), vec![Change::Rolls(deleted)]);
        }
        Ok(Outcome::default())
    }
}
