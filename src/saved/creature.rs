//! A creature as it is stored. A character's figures are not: they are derived from its choices on every reading.

use serde_json::Value;

use super::ReadError;
use super::character::StoredCharacter;
use super::json::{Fields, from_unknown, stored, to_unknown, typed, within};
use super::monster::StoredMonster;
use crate::rules::RuleSet;
use crate::tracker::*;

/// No count in the game comes near it, and no arithmetic on it overflows.
const MOST_COUNT: i32 = 9999;

stored! {
    /// With `id` and the fields from `hp` to `durable` alone, it stands for a creature's condition.
    struct StoredCreature {
        id: i32,
        group: i32,
        name: String,
        note: String,
        rules: String,
        character: Option<StoredCharacter>,
        maximum: i32,
        /// A number that is marked as a character.
        marked: bool,
        profile: StoredMonster,
        spent: Vec<StoredSpent>,
        adjustments: Vec<StoredAdjustment>,
        hp: i32,
        temp: i32,
        successes: i32,
        failures: i32,
        wounded: i32,
        doomed: i32,
        drained: i32,
        nonlethal: i32,
        fortitude: bool,
        exhaustion: i32,
        dc: i32,
        concentrating: bool,
        stable: bool,
        slain: bool,
        sinks: bool,
        resistant: bool,
        shape: i32,
        shape_maximum: i32,
        initiative: Option<i32>,
        rank: i32,
        periapt: bool,
        durable: bool,
        #[serde(flatten)]
        unknown: Fields,
    }
}

/// The sides of a hit die, or 0 for surges, and how many are spent.
type StoredSpent = [i32; 2];

stored! {
    struct StoredAdjustment { name: String, points: i32, aid: bool }
}

impl StoredCreature {
    pub fn of(
        Creature { id, group, name, note, stats, profile, adjustments, condition, unknown }: &Creature,
    ) -> StoredCreature {
        let adjustment =
            |one: &Adjustment| StoredAdjustment { name: one.name.clone(), points: one.points, aid: one.is_aid };
        StoredCreature {
            group: *group,
            name: name.clone(),
            note: note.clone(),
            marked: stats.is_character && stats.character.is_none(),
            rules: stats.rules.id.to_owned(),
            character: stats.character.as_deref().map(StoredCharacter::of),
            maximum: if stats.character.is_some() { 0 } else { stats.maximum },
            profile: StoredMonster::of_profile(profile),
            spent: stats.pools.iter().filter(|pool| pool.spent > 0).map(|pool| [pool.sides, pool.spent]).collect(),
            adjustments: adjustments.iter().map(adjustment).collect(),
            unknown: from_unknown(unknown),
            ..StoredCreature::of_condition(*id, condition)
        }
    }

    pub fn of_condition(id: i32, condition: &Condition) -> StoredCreature {
        let Condition { hp, temp, successes, failures, wounded, exhaustion, dc, .. } = *condition;
        StoredCreature {
            id,
            hp,
            temp,
            successes,
            failures,
            wounded,
            doomed: condition.doomed,
            drained: condition.drained,
            nonlethal: condition.nonlethal,
            fortitude: condition.owes_fortitude,
            exhaustion,
            dc,
            concentrating: condition.is_concentrating,
            stable: condition.is_stable,
            slain: condition.is_slain,
            sinks: condition.may_sink,
            resistant: condition.is_resistant,
            shape: condition.shape,
            shape_maximum: condition.shape_maximum,
            initiative: condition.initiative,
            rank: condition.rank,
            periapt: condition.has_periapt,
            durable: condition.is_durable,
            ..StoredCreature::default()
        }
    }

    pub fn read(json: &Value) -> Result<Creature, ReadError> {
        typed::<StoredCreature>(json)?.into_creature()
    }

    pub fn into_creature(mut self) -> Result<Creature, ReadError> {
        // Format 1 kept a character here, and its migration leaves one that it cannot read.
        if self.unknown.contains_key("build") {
            return Err(ReadError::field("build"));
        }
        let rules = RuleSet::find(&self.rules).ok_or_else(|| ReadError::field("rules"))?;
        let mut stats = match self.character.take() {
            Some(character) => Stats::of_character(&character.read(rules.id)?),
            None => Stats::of_number(rules, within("maximum", self.maximum, 1..=MOST_POINTS)?),
        };
        stats.is_character |= self.marked;
        for pool in &mut stats.pools {
            let spent = self.spent.iter().find(|[sides, _]| *sides == pool.sides).map_or(0, |[_, spent]| *spent);
            pool.spent = within("spent", spent, 0..=MOST_COUNT)?.min(pool.count);
        }
        let adjustment = |one: &StoredAdjustment| {
            let points = within("points", one.points, -MOST_AMOUNT..=MOST_AMOUNT)?;
            Ok(Adjustment { name: one.name.clone(), points, is_aid: one.aid })
        };
        within("name", self.name.chars().count() as i32, 0..=LONGEST_NAME as i32)?;
        within("note", self.note.chars().count() as i32, 0..=LONGEST_NOTE as i32)?;
        within("adjustments", self.adjustments.len() as i32, 0..=MOST_ADJUSTMENTS as i32)?;
        let (id, condition) = self.condition()?;
        let adjustments = self.adjustments.iter().map(adjustment).collect::<Result<_, _>>()?;
        let mut creature = Creature {
            id,
            profile: self.profile.profile()?,
            group: self.group,
            name: self.name,
            note: self.note,
            stats,
            adjustments,
            condition,
            unknown: to_unknown(&self.unknown),
        };
        // A corrected rule may have lowered a character's maximum since it was written.
        if creature.stats.character.is_some() {
            creature.condition.hp = creature.condition.hp.min(creature.maximum());
        }
        let least = if creature.dead_at().is_some() { i32::MIN } else { 0 };
        within("hp", creature.condition.hp, least..=creature.maximum())?;
        Ok(creature)
    }

    /// With the creature's id.
    pub fn condition(&self) -> Result<(i32, Condition), ReadError> {
        let condition = Condition {
            hp: within("hp", self.hp, -2 * MOST_POINTS..=2 * MOST_POINTS)?,
            temp: within("temp", self.temp, 0..=MOST_POINTS)?,
            successes: within("successes", self.successes, 0..=2)?,
            failures: within("failures", self.failures, 0..=MOST_COUNT)?,
            wounded: within("wounded", self.wounded, 0..=MOST_COUNT)?,
            doomed: within("doomed", self.doomed, 0..=MOST_COUNT)?,
            drained: within("drained", self.drained, 0..=MOST_COUNT)?,
            nonlethal: within("nonlethal", self.nonlethal, 0..=2 * MOST_POINTS)?,
            owes_fortitude: self.fortitude,
            exhaustion: within("exhaustion", self.exhaustion, 0..=MOST_EXHAUSTION)?,
            dc: within("dc", self.dc, 0..=MOST_POINTS)?,
            is_concentrating: self.concentrating,
            is_stable: self.stable,
            is_slain: self.slain,
            may_sink: self.sinks,
            is_resistant: self.resistant,
            shape: within("shape", self.shape, 0..=self.shape_maximum)?,
            shape_maximum: within("shapeMaximum", self.shape_maximum, 0..=MOST_POINTS)?,
            initiative: self
                .initiative
                .map(|number| within("initiative", number, -MOST_COUNT..=MOST_COUNT))
                .transpose()?,
            rank: self.rank,
            has_periapt: self.periapt,
            is_durable: self.durable,
        };
        Ok((within("id", self.id, 1..=i32::MAX)?, condition))
    }
}
