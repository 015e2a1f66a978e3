//! Whether a creature that came from outside is one that the rules can work on.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::due::MOST_DUES;
use super::{Creature, Due, LONGEST_NAME, LONGEST_NOTE, MOST_POINTS, MOST_REMEDIES, Remedy};
use crate::tracker::{Counter, Dying, Effect, INITIATIVES, MOST_EFFECTS};

impl Creature {
    /// Gives the saved name of the first field that is wrong. A corrected rule may have lowered a character's maximum
    /// or its dice since they were written, and that is no fault.
    pub fn checked(mut self) -> Result<Creature, &'static str> {
        within("name", self.name.chars().count(), 0..=LONGEST_NAME)?;
        within("note", self.note.chars().count(), 0..=LONGEST_NOTE)?;
        within("maximum", self.nature.maximum(), i32::from(!self.is_lair())..=MOST_POINTS)?;
        self.profile.bad_figure().map_or(Ok(()), Err)?;
        require("dying", discriminant(&self.dying) == discriminant(&Dying::under(self.rules())))?;
        Counter::ALL
            .into_iter()
            .try_for_each(|counter| within(counter.id(), self.dying.count(counter), counter.range()))?;
        // A hit can stop the regeneration of one who has all the effects that may be added.
        require("effects", self.effects.len() <= MOST_EFFECTS + 1 && self.effects.iter().all(Effect::is_sound))?;
        require("dues", self.dues.len() <= MOST_DUES && self.dues.iter().all(Due::is_sound))?;
        require("effects", self.has_each_effect_once())?;
        within("initiative", self.place.initiative.unwrap_or(0), INITIATIVES)?;
        within("temporary", self.pools.temporary, 0..=MOST_POINTS)?;
        within("nonlethal", self.pools.nonlethal, 0..=2 * MOST_POINTS)?;
        require("spent", self.pools.spent.iter().all(|(_, spent)| *spent >= 0))?;
        require("winds", self.pools.winds >= 0)?;
        require("remedies", self.remedies.len() <= MOST_REMEDIES && self.remedies.iter().all(Remedy::is_sound))?;
        self.limit_spent();
        if self.build().is_some() {
            self.pools.hp = self.pools.hp.min(self.maximum());
        }
        within("hp", self.pools.hp, self.possible_hit_points())?;
        Ok(self)
    }

    pub fn possible_hit_points(&self) -> RangeInclusive<i32> {
        if self.dead_at().is_some() { -2 * MOST_POINTS..=self.maximum() } else { 0..=self.maximum() }
    }

    fn has_each_effect_once(&self) -> bool {
        let mut once = Creature { effects: Vec::new(), ..self.clone() };
        for effect in &self.effects {
            once.put(effect.clone());
        }
        once.effects.len() == self.effects.len()
    }
}

fn within<T: PartialOrd>(field: &'static str, value: T, range: RangeInclusive<T>) -> Result<(), &'static str> {
    require(field, range.contains(&value))
}

fn require(field: &'static str, holds: bool) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(field) }
}
