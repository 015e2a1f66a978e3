//! Hit dice, surges and a night's rest.

use super::{Creature, Status, Tracker};
use crate::dice::{Roller, die_name};
use crate::text::{Phrase, Signed, Text};

/// Song of Rest: the bard's level from which it has each die.
pub const SONGS: [(i32, i32); 4] = [(2, 6), (9, 8), (13, 10), (17, 12)];

/// What a night's rest heals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Night {
    Nothing,
    /// A roll of a die with these sides.
    Die(i32),
    PerLevel,
    /// The Constitution modifier for each level, and at least 1.
    ModifierPerLevel,
    AllAndHalfTheDice,
    /// Hit dice or surges too, and a reduced maximum.
    Everything,
}

impl Tracker {
    /// The sides of the best Song of Rest in the party.
    pub fn song_of_rest(&self) -> Option<i32> {
        let party = self.creatures.iter().filter(|one| one.group == self.table().id);
        let singers = party.filter(|one| one.way().has_song_and_durable && one.status() == Status::Up);
        let classes = singers.filter_map(|one| one.stats.character.as_ref()).flat_map(|character| &character.classes);
        let level = classes.filter(|entry| entry.class.id() == "bard").map(|entry| entry.levels).max()?;
        SONGS.iter().rfind(|(from, _)| *from <= level).map(|(_, sides)| *sides)
    }
}

impl Creature {
    /// Why it can spend no hit dice. A surge may be spent for the dying.
    pub fn bar_to_short_rest(&self) -> Option<Text> {
        let has_dice = self.way().hit_die_heals.is_some();
        self.bar_to_rest(has_dice, self.way().short_rest_needs_a_point)
    }

    pub fn bar_to_long_rest(&self) -> Option<Text> {
        match self.way().night {
            Night::Nothing => Some(text!("нет правил отдыха", "has no rules for rest")),
            _ => self.bar_to_rest(true, self.way().hit_die_heals.is_some()),
        }
    }

    fn bar_to_rest(&self, must_be_stable: bool, needs_a_point: bool) -> Option<Text> {
        match self.status() {
            Status::Dead => Some(text!("мёртвые не отдыхают", "is dead")),
            Status::Dying if must_be_stable => Some(text!("при смерти", "is dying")),
            _ if needs_a_point && self.condition.hp <= 0 => {
                Some(text!("нужен хотя бы 1 хит", "needs at least 1 hit point"))
            }
            _ => None,
        }
    }

    /// `face` is what the die showed, if the player rolled it.
    pub fn can_spend(&self, sides: i32, face: Option<i32>) -> bool {
        let is_left = self.stats.pools.iter().any(|pool| pool.sides == sides && pool.spent < pool.count);
        is_left && self.bar_to_short_rest().is_none() && face.is_none_or(|face| face <= sides || sides == 0)
    }

    /// Spends one hit die, or a surge if `sides` is 0. With no `face`, the die is rolled. `song` is the die of a Song
    /// of Rest, which comes once in a rest.
    pub fn spend(&mut self, sides: i32, face: Option<i32>, song: Option<i32>, roller: &mut dyn Roller) -> Phrase {
        if !self.can_spend(sides, face) {
            return Phrase::default();
        }
        let Some(least) = self.way().hit_die_heals else { return self.spend_surge() };
        self.use_up(sides);
        let (face, modifier) = (face.unwrap_or_else(|| roller.roll(sides)), self.stats.modifier);
        let mut points = (face + modifier).max(least);
        let mut line = phrase!(
            "на {0} выпало {1}, Телосложение {2}",
            "the {0} rolled {1}, Constitution {2}",
            die_name(sides),
            face,
            Signed(modifier)
        );
        let floor = (2 * modifier).max(2);
        if self.condition.is_durable && self.way().has_song_and_durable && points < floor {
            points = floor;
            line.append(", ", &phrase!("«Стойкий»: не меньше {0}", "Durable: at least {0}", floor));
        }
        if self.condition.has_periapt {
            points *= 2;
            line.append(", ", &phrase!("медальон: ×2", "periapt: doubled"));
        }
        if let Some(sung) = song.map(|sides| roller.roll(sides)) {
            points += sung;
            line.append(", ", &phrase!("песнь отдыха +{0}", "Song of Rest +{0}", sung));
        }
        line.append("; ", &self.regain(points));
        line
    }

    pub(super) fn spend_surge(&mut self) -> Phrase {
        self.use_up(0);
        let points = self.stats.character.as_ref().map_or(0, |own| own.surge_value(self.maximum()));
        phrase!("исцеление; {0}", "a surge; {0}", self.regain(points))
    }

    fn use_up(&mut self, sides: i32) {
        self.stats.pools.iter_mut().filter(|pool| pool.sides == sides).for_each(|pool| pool.spent += 1);
    }

    fn restored(&self, count: i32) -> Phrase {
        match self.way().hit_die_heals {
            Some(_) => phrase!(
                "{0:восстановлена|восстановлены|восстановлено} {0} {0:кость|кости|костей} хитов",
                "{0} hit {0:die|dice} back",
                count
            ),
            None => phrase!("исцелений восстановлено: {0}", "{0} {0:surge|surges} back", count),
        }
    }

    /// Whether it has a lowered maximum that may or may not end with a long rest.
    pub fn has_doubtful_drain(&self) -> bool {
        self.way().night == Night::AllAndHalfTheDice && self.adjustments.iter().any(|one| one.points < 0)
    }

    /// A long rest. `keeps_drains` decides for a doubtful drain.
    pub fn rest(&mut self, keeps_drains: bool, roller: &mut dyn Roller) -> Phrase {
        if self.bar_to_long_rest().is_some() {
            return Phrase::default();
        }
        let (night, old_maximum, level) = (self.way().night, self.maximum(), self.stats.level);
        let condition = &mut self.condition;
        (condition.temp, condition.failures, condition.is_concentrating) = (0, 0, false);
        (condition.dc, condition.shape) = (0, 0);
        (self.way().sleep)(self);
        let ends_drains = night == Night::Everything || self.has_doubtful_drain() && !keeps_drains;
        self.adjustments.retain(|one| !one.is_aid && (one.points > 0 || !ends_drains));
        self.condition.hp = self.condition.hp.min(self.maximum());
        let mut line = self.regain(match night {
            Night::Die(sides) => roller.roll(sides),
            Night::PerLevel => level,
            Night::ModifierPerLevel => level * self.stats.modifier.max(1),
            _ => self.maximum() - self.condition.hp.max(0),
        });
        (self.way().wake)(self);
        // The largest dice come back first.
        let most = if night == Night::Everything { i32::MAX } else { (level / 2).max(1) };
        let mut returned = 0;
        for pool in &mut self.stats.pools {
            let back = pool.spent.min(most - returned);
            (pool.spent, returned) = (pool.spent - back, returned + back);
        }
        if returned > 0 {
            line.append("; ", &self.restored(returned));
        }
        self.settle(old_maximum, line)
    }
}
