//! Format 1.

use serde::{Deserialize, Serialize};

use super::json::{is_blank, within};
use super::{APP, ReadError};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase};
use crate::tracker::{self, *};

/// No count in the game comes near it, and no arithmetic on it overflows.
const MOST_COUNT: i32 = 9999;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    #[serde(skip_serializing_if = "is_blank")]
    app: String,
    #[serde(skip_serializing_if = "is_blank")]
    version: i32,
    #[serde(skip_serializing_if = "is_blank")]
    rolls: Vec<Record>,
    #[serde(skip_serializing_if = "is_blank")]
    history: Vec<Record>,
    #[serde(skip_serializing_if = "is_blank")]
    creatures: Vec<Record>,
    #[serde(skip_serializing_if = "is_blank")]
    selected: Vec<i32>,
    #[serde(skip_serializing_if = "is_blank")]
    journal: Vec<Entry>,
    #[serde(skip_serializing_if = "is_blank")]
    last_id: i32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    #[serde(skip_serializing_if = "is_blank")]
    ru: String,
    #[serde(skip_serializing_if = "is_blank")]
    en: String,
    #[serde(skip_serializing_if = "is_blank")]
    changes: Vec<Record>,
}

/// A creature, a roll, or a change that holds a part of one: only the fields that are there tell which.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    #[serde(skip_serializing_if = "is_blank")]
    id: i32,
    #[serde(skip_serializing_if = "is_blank")]
    hp: i32,
    #[serde(skip_serializing_if = "is_blank")]
    temp: i32,
    #[serde(skip_serializing_if = "is_blank")]
    successes: i32,
    #[serde(skip_serializing_if = "is_blank")]
    failures: i32,
    #[serde(skip_serializing_if = "is_blank")]
    wounded: i32,
    #[serde(skip_serializing_if = "is_blank")]
    exhaustion: i32,
    #[serde(skip_serializing_if = "is_blank")]
    dc: i32,
    #[serde(skip_serializing_if = "is_blank")]
    concentrating: bool,
    #[serde(skip_serializing_if = "is_blank")]
    stable: bool,
    #[serde(skip_serializing_if = "is_blank")]
    slain: bool,
    #[serde(skip_serializing_if = "is_blank")]
    sinks: bool,
    #[serde(skip_serializing_if = "is_blank")]
    name: String,
    #[serde(skip_serializing_if = "is_blank")]
    rules: String,
    #[serde(skip_serializing_if = "is_blank")]
    build: String,
    #[serde(skip_serializing_if = "is_blank")]
    maximum: i32,
    #[serde(skip_serializing_if = "is_blank")]
    level: i32,
    #[serde(skip_serializing_if = "is_blank")]
    constitution: i32,
    #[serde(skip_serializing_if = "is_blank")]
    modifier: i32,
    #[serde(skip_serializing_if = "is_blank")]
    pools: Vec<Pool>,
    #[serde(skip_serializing_if = "is_blank")]
    adjustments: Vec<Adjustment>,
    #[serde(skip_serializing_if = "is_blank")]
    place: i32,
    #[serde(skip_serializing_if = "is_blank")]
    added: i32,
    #[serde(skip_serializing_if = "is_blank")]
    formula: String,
    #[serde(skip_serializing_if = "is_blank")]
    times: i32,
    #[serde(skip_serializing_if = "is_blank")]
    totals: Vec<i32>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Pool {
    #[serde(skip_serializing_if = "is_blank")]
    sides: i32,
    #[serde(skip_serializing_if = "is_blank")]
    count: i32,
    #[serde(skip_serializing_if = "is_blank")]
    spent: i32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Adjustment {
    #[serde(skip_serializing_if = "is_blank")]
    name: String,
    #[serde(skip_serializing_if = "is_blank")]
    points: i32,
    #[serde(skip_serializing_if = "is_blank")]
    aid: bool,
}

impl TryFrom<Document> for Tracker {
    type Error = ReadError;

    fn try_from(document: Document) -> Result<Tracker, ReadError> {
        if document.creatures.len() > MOST_CREATURES {
            return Err(ReadError::TooManyCreatures);
        }
        let past_roll = |roll: Record| PastRoll { formula: roll.formula, totals: roll.totals };
        Ok(Tracker {
            rolls: document.rolls.iter().map(Record::named_roll).collect::<Result<_, _>>()?,
            history: document.history.into_iter().map(past_roll).collect(),
            creatures: document.creatures.iter().map(Record::creature).collect::<Result<_, _>>()?,
            journal: document.journal.iter().map(Entry::read).collect::<Result<_, _>>()?,
            last_id: within("lastId", document.last_id, 0..=MOST_POINTS)?,
            selection: Selection(document.selected),
        })
    }
}

impl Entry {
    fn read(&self) -> Result<tracker::Entry, ReadError> {
        Ok(tracker::Entry {
            words: Phrase::from_fn(&|lang| lang.pick(&self.ru, &self.en).clone()),
            changes: self.changes.iter().map(Record::change).collect::<Result<_, _>>()?,
        })
    }
}

impl Record {
    fn change(&self) -> Result<Change, ReadError> {
        Ok(match (self.added, within("place", self.place, 0..=i32::MAX)?) {
            (0, 0) if !self.formula.is_empty() => Change::RollAdded(self.named_roll()?),
            (0, 0) => Change::Condition(self.id, self.condition()?),
            (0, place) => Change::Replaced(place as usize - 1, Box::new(self.creature()?)),
            (id, _) => Change::Added(id),
        })
    }

    fn named_roll(&self) -> Result<NamedRoll, ReadError> {
        let times = within("times", self.times, 1..=MOST_TIMES)?;
        Ok(NamedRoll { name: self.name.clone(), formula: self.formula.clone(), times })
    }

    fn creature(&self) -> Result<Creature, ReadError> {
        let pool = |pool: &Pool| {
            let count = within("count", pool.count, 0..=MOST_COUNT)?;
            let sides = within("sides", pool.sides, 0..=MOST_COUNT)?;
            Ok(HitDicePool { sides, count, spent: within("spent", pool.spent, 0..=count)? })
        };
        let adjustment = |adjustment: &Adjustment| {
            let points = within("points", adjustment.points, -MOST_AMOUNT..=MOST_AMOUNT)?;
            Ok(tracker::Adjustment { name: adjustment.name.clone(), points, is_aid: adjustment.aid })
        };
        within("name", self.name.chars().count() as i32, 0..=LONGEST_NAME as i32)?;
        within("adjustments", self.adjustments.len() as i32, 0..=MOST_ADJUSTMENTS as i32)?;
        let creature = Creature {
            id: within("id", self.id, 1..=MOST_POINTS)?,
            name: self.name.clone(),
            stats: Stats {
                rules: RuleSet::find(&self.rules).ok_or_else(|| ReadError::Field("rules".to_owned()))?,
                build: self.build.clone(),
                maximum: within("maximum", self.maximum, 1..=MOST_POINTS)?,
                level: within("level", self.level, 0..=MOST_COUNT)?,
                constitution: within("constitution", self.constitution, 0..=MOST_COUNT)?,
                modifier: within("modifier", self.modifier, -MOST_COUNT..=MOST_COUNT)?,
                pools: self.pools.iter().map(pool).collect::<Result<_, _>>()?,
            },
            adjustments: self.adjustments.iter().map(adjustment).collect::<Result<_, _>>()?,
            condition: self.condition()?,
        };
        within("hp", self.hp, i32::MIN..=creature.maximum())?;
        Ok(creature)
    }

    fn condition(&self) -> Result<Condition, ReadError> {
        Ok(Condition {
            hp: within("hp", self.hp, -2 * MOST_POINTS..=2 * MOST_POINTS)?,
            temp: within("temp", self.temp, 0..=MOST_POINTS)?,
            successes: within("successes", self.successes, 0..=2)?,
            failures: within("failures", self.failures, 0..=MOST_COUNT)?,
            wounded: within("wounded", self.wounded, 0..=MOST_COUNT)?,
            exhaustion: within("exhaustion", self.exhaustion, 0..=MOST_EXHAUSTION)?,
            dc: within("dc", self.dc, 0..=MOST_POINTS)?,
            is_concentrating: self.concentrating,
            is_stable: self.stable,
            is_slain: self.slain,
            may_sink: self.sinks,
        })
    }
}

impl From<&Tracker> for Document {
    fn from(tracker: &Tracker) -> Document {
        let past_roll = |roll: &PastRoll| Record {
            formula: roll.formula.clone(),
            totals: roll.totals.clone(),
            ..Record::default()
        };
        let entry = |entry: &tracker::Entry| Entry {
            ru: entry.words.get(Lang::Ru).to_owned(),
            en: entry.words.get(Lang::En).to_owned(),
            changes: entry.changes.iter().map(Record::of_change).collect(),
        };
        Document {
            app: APP.to_owned(),
            version: 1,
            rolls: tracker.rolls.iter().map(Record::of_roll).collect(),
            history: tracker.history.iter().map(past_roll).collect(),
            creatures: tracker.creatures.iter().map(Record::of_creature).collect(),
            selected: tracker.selection.0.clone(),
            journal: tracker.journal.iter().map(entry).collect(),
            last_id: tracker.last_id,
        }
    }
}

impl Record {
    fn of_change(change: &Change) -> Record {
        match change {
            Change::Added(id) => Record { added: *id, ..Record::default() },
            Change::Condition(id, condition) => Record::of_condition(*id, condition),
            Change::Replaced(place, creature) => Record { place: *place as i32 + 1, ..Record::of_creature(creature) },
            Change::RollAdded(roll) => Record::of_roll(roll),
        }
    }

    fn of_roll(roll: &NamedRoll) -> Record {
        Record { name: roll.name.clone(), formula: roll.formula.clone(), times: roll.times, ..Record::default() }
    }

    fn of_creature(Creature { id, name, stats, adjustments, condition }: &Creature) -> Record {
        let adjustment =
            |one: &tracker::Adjustment| Adjustment { name: one.name.clone(), points: one.points, aid: one.is_aid };
        Record {
            name: name.clone(),
            rules: stats.rules.id.to_owned(),
            build: stats.build.clone(),
            maximum: stats.maximum,
            level: stats.level,
            constitution: stats.constitution,
            modifier: stats.modifier,
            pools: stats
                .pools
                .iter()
                .map(|&HitDicePool { sides, count, spent }| Pool { sides, count, spent })
                .collect(),
            adjustments: adjustments.iter().map(adjustment).collect(),
            ..Record::of_condition(*id, condition)
        }
    }

    fn of_condition(id: i32, condition: &Condition) -> Record {
        let Condition { hp, temp, successes, failures, wounded, exhaustion, dc, .. } = *condition;
        Record {
            id,
            hp,
            temp,
            successes,
            failures,
            wounded,
            exhaustion,
            dc,
            concentrating: condition.is_concentrating,
            stable: condition.is_stable,
            slain: condition.is_slain,
            sinks: condition.may_sink,
            ..Record::default()
        }
    }
}
