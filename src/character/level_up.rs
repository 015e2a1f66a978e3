//! Taking a character to its next level.

use crate::ledger::{Die, Place, Slot};
use crate::rules::{Character, Class, ClassLevels, Method, Modifier, Multiclass, Taken};
use crate::text::{Phrase, Signed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextLevel {
    /// A position in [`Character::classes_to_level`].
    pub class: usize,
    /// Of Constitution, in the units that the rule set's sheets use.
    pub rise: i32,
    pub roll: Option<i32>,
}

impl Character {
    /// Its own classes come first, in their order.
    pub fn classes_to_level(&self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.classes.iter().map(|entry| entry.class).collect();
        for class in self.rules.classes.iter().filter(|_| self.rules.multiclass == Multiclass::InTurn) {
            if !classes.contains(class) {
                classes.push(*class);
            }
        }
        classes
    }

    /// Its last class, with no roll unless one is waiting for that level.
    pub fn usual_next_level(&self) -> NextLevel {
        let class = self.classes.len() - 1;
        NextLevel { class, rise: 0, roll: self.waiting_roll(class) }
    }

    /// A roll that was made for the next level of a class, and kept when the level was lowered.
    pub fn waiting_roll(&self, class: usize) -> Option<i32> {
        let die = self.next_die(class).filter(Die::is_rolled)?;
        Some(die.shown().floor())
    }

    /// `None` if the next level of that class is not rolled, or there is none.
    pub fn next_die(&self, class: usize) -> Option<Die> {
        let (after, slot) = self.with_level_in(class).ok()?;
        after.ledger().dice().find(|die| die.slot == Some(slot)).copied()
    }

    /// The character at its new level, with the change explained.
    pub fn level_up(&self, next: NextLevel) -> Result<(Character, Phrase), Phrase> {
        let (mut after, slot) = self.with_level_in(next.class)?;
        let roll = self.next_die(next.class).and_then(|die| next.roll.filter(|face| die.can_show(*face)));
        let mut before = self.clone();
        if roll.is_some() && self.method != Method::Rolled {
            // From here on its rolls count, so each earlier level that has none keeps what it was given.
            for slot in self.unrolled_dice() {
                before.classes[slot.class].rolls.set(slot.place, Some(Taken::By(self.method)));
            }
            before.method = Method::Rolled;
            after = before.with_level_in(next.class)?.0;
        }
        if after.method == Method::Rolled && self.next_die(next.class).is_some() {
            let taken = roll.map_or(Taken::By(self.rules.default_method()), Taken::Roll);
            after.classes[slot.class].rolls.set(slot.place, Some(taken));
        }
        after.constitution = self.raised_constitution(next.rise)?;

        let stronger = Character { constitution: after.constitution, ..before.clone() };
        let [old, recounted, raised, new] = [self, &before, &stronger, &after].map(|one| one.ledger().total());
        let mut words = phrase!("{0}: {1} за уровень", "{0}: {1} for the level", after.title(), Signed(new - raised));
        if let Some(roll) = roll {
            words.append(" ", &phrase!("(выпало {0})", "(rolled {0})", roll));
        }
        if raised != recounted {
            let rise = phrase!(
                "{0} за прошлые уровни благодаря росту {1}",
                "{0} for the earlier levels because {1} rose",
                Signed(raised - recounted),
                self.rules.terms.of_constitution()
            );
            words.append(", ", &rise);
        }
        if recounted != old {
            let rolls = phrase!(
                "{0}, потому что снова учтены прежние броски",
                "{0} because the earlier rolls count again",
                Signed(recounted - old)
            );
            words.append(", ", &rolls);
        }
        words.append(". ", &phrase!("Было {0}, стало {1}.", "From {0} to {1}.", old, new));
        Ok((after, words))
    }

    /// With the slot of the new level's die.
    fn with_level_in(&self, choice: usize) -> Result<(Character, Slot), Phrase> {
        let mut after = self.clone();
        if choice >= self.classes.len() {
            after.classes.extend(self.classes_to_level().get(choice).map(|class| ClassLevels::new(*class, 0)));
        }
        let class = choice.min(after.classes.len() - 1);
        after.classes[class].levels += 1;
        let ClassLevels { class: kind, levels, .. } = after.classes[class];
        if after.level() > self.rules.max_level || levels > self.rules.last_level(kind) {
            return Err(phrase!("{0}: это последний уровень.", "{0}: that is the last level.", self.title()));
        }
        Ok((after, Slot { class, place: Place::at(levels) }))
    }

    fn raised_constitution(&self, rise: i32) -> Result<i32, Phrase> {
        let rules = &self.rules.constitution;
        let step = if rules.is_typed_as_modifier { Modifier::score_for(1) - Modifier::score_for(0) } else { 1 };
        Some(self.constitution + rise * step).filter(|score| rules.scores.contains(score)).ok_or_else(|| {
            phrase!(
                "{0} не бывает выше {1}.",
                "{0} cannot go above {1}.",
                self.rules.terms.constitution(),
                rules.scores.end()
            )
        })
    }
}
