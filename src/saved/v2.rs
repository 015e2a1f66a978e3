//! Rewrites format 2 as format 3.
//!
//! Format 2 had one list of flat creatures and one journal for all its tables. The journal is walked back by its own
//! rules, and each entry goes, as the difference that it made, to the campaign that it touched.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::document::Strictness;
use super::json::{remove, typed};
use super::{Listed, ReadError};
use crate::damage::{DamageType, Stance};
use crate::dice::History;
use crate::monster::{Profile, index};
use crate::rules::RuleSet;
use crate::tracker::split_number;

const FIRST_TABLE: i32 = -1;
/// The fields of a creature that a fight changed.
#[rustfmt::skip]
const CONDITION: [&str; 22] = [
    "hp", "temp", "successes", "failures", "wounded", "doomed", "drained", "nonlethal", "fortitude", "exhaustion", "dc",
    "concentrating", "stable", "slain", "sinks", "resistant", "shape", "shapeMaximum", "initiative", "rank", "periapt",
    "durable",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    tables: Vec<Table>,
    current: i32,
    rolls: Vec<Value>,
    monsters: Vec<Map<String, Value>>,
    creatures: Vec<Value>,
    unreadable: Vec<Value>,
    journal: Vec<Value>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Table {
    id: i32,
    name: String,
    groups: Vec<Group>,
    round: i32,
    turn: u32,
    regenerated: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Group {
    id: i32,
    name: String,
    waiting: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Creature {
    id: u32,
    group: i32,
    name: String,
    note: String,
    rules: String,
    character: Option<Map<String, Value>>,
    /// Any value is an error: it is the link of a character that could not be read when it came from format 1.
    #[serde(rename = "build")]
    _build: (),
    maximum: i32,
    marked: bool,
    profile: Map<String, Value>,
    spent: Vec<[i32; 2]>,
    adjustments: Vec<Adjustment>,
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
    unknown: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Adjustment {
    name: String,
    points: i32,
    aid: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    id: u32,
    table: i32,
    ru: String,
    en: String,
    changes: Vec<Change>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Change {
    Added(u32),
    Condition(Map<String, Value>),
    Replaced(usize, Value),
    Tables(Vec<Table>),
    RollAdded(Value),
    RollRemoved(usize, Value),
    HistoryCleared(Value),
    Calculator(String, String),
}

pub fn history(document: &Value) -> Option<History> {
    typed(document.get("history")?).ok()
}

pub fn migrate(mut json: Value, strictness: Strictness) -> Result<Value, ReadError> {
    remove(&mut json, &["history"]);
    let Document { tables, current, rolls, monsters, creatures, unreadable, journal, mut unknown } = typed(&json)?;
    if strictness == Strictness::Whole {
        if let (None, Some(key)) = (json.get("creatures"), unknown.keys().next()) {
            return Err(ReadError::NoCreatures { unknown_key: key.clone() });
        }
        Listed::Campaigns.require_few_enough(&json["tables"])?;
        Listed::Creatures.require_few_enough(&json["creatures"])?;
        creatures
            .iter()
            .try_for_each(|one| typed::<Creature>(one).map(drop).map_err(|error| error.in_creature(one)))?;
    }
    let set_aside = State { tables: tables.clone(), creatures: unreadable, current }.campaigns();
    let state = State { tables, creatures, current };
    let mut campaigns = state.campaigns();
    let journal = journal.iter().filter(|_| strictness == Strictness::Lenient).map_while(|entry| typed(entry).ok());
    let (mut journals, own_journal) = split(state, journal.collect());
    for (campaign, set_aside) in campaigns.iter_mut().zip(set_aside) {
        campaign["journal"] = journals.remove(&id_of(campaign)).unwrap_or_default().into();
        campaign["unreadable"] = set_aside["creatures"].clone();
    }
    // The figures of a profile stood beside a monster's name.
    let monster = |own: &Map<String, Value>| json!({ "name": own.get("name"), "rules": own.get("rules"), "line": own.get("line"), "profile": own });
    let known = [
        ("campaigns", campaigns.into()),
        ("lastOpened", current.unsigned_abs().into()),
        ("monsters", monsters.iter().map(monster).collect()),
        ("rolls", rolls.into()),
        ("journal", own_journal.into()),
    ];
    unknown.extend(known.map(|(key, value): (&str, Value)| (key.to_owned(), value)));
    Ok(unknown.into())
}

fn id_of(json: &Value) -> u64 {
    json["id"].as_u64().unwrap_or(0)
}

/// The tables and their creatures at one moment.
struct State {
    tables: Vec<Table>,
    creatures: Vec<Value>,
    current: i32,
}

impl State {
    /// A creature that is no JSON of format 2 goes along as it is, to be kept aside.
    fn campaigns(&self) -> Vec<Value> {
        let mut tables = self.tables.clone();
        if tables.is_empty() {
            tables.push(Table { id: FIRST_TABLE, ..Table::default() });
        }
        let open = tables.iter().position(|table| table.id == self.current).unwrap_or(0);
        let (mut members, mut editions) = (vec![Vec::new(); tables.len()], vec![None; tables.len()]);
        for json in &self.creatures {
            let Ok(mut creature) = typed::<Creature>(json) else {
                members[open].push(json.clone());
                continue;
            };
            let at = tables.iter().position(|table| table.has_group(creature.group)).unwrap_or_else(|| {
                creature.group = tables[open].usual_group(creature.is_character());
                open
            });
            let is_known = RuleSet::find(&creature.rules).is_some();
            if creature.is_character() && is_known {
                editions[at].get_or_insert(creature.rules.clone());
            }
            members[at].push(creature.migrated(&tables[at]));
        }
        let campaign = |((table, creatures), rules): ((Table, Vec<Value>), Option<String>)| {
            let group =
                |group: &Group| json!({ "id": group.id.unsigned_abs(), "name": group.name, "waiting": group.waiting });
            let fight = json!({ "round": table.round, "turn": table.turn });
            json!({
                "id": table.id.unsigned_abs(),
                "name": table.name,
                "rules": rules,
                "groups": table.groups.iter().map(group).collect::<Value>(),
                "fight": (table.round > 0).then_some(fight),
                "creatures": creatures,
            })
        };
        tables.into_iter().zip(members).zip(editions).map(campaign).collect()
    }

    fn undo(&mut self, entry: &Entry) {
        self.current = entry.table;
        for change in &entry.changes {
            match change {
                Change::Added(id) => self.creatures.retain(|creature| creature["id"] != *id),
                Change::Condition(condition) => {
                    for creature in
                        self.creatures.iter_mut().filter(|creature| creature.get("id") == condition.get("id"))
                    {
                        remove(creature, &CONDITION);
                        if let Some(fields) = creature.as_object_mut() {
                            fields.extend(condition.clone());
                        }
                    }
                }
                Change::Replaced(position, old) => {
                    self.creatures.retain(|creature| creature["id"] != old["id"]);
                    self.creatures.insert(self.creatures.len().min(*position), old.clone());
                }
                Change::Tables(tables) => self.tables.clone_from(tables),
                _ => {}
            }
        }
    }
}

impl Table {
    /// The party was the group with the table's own id.
    fn has_group(&self, id: i32) -> bool {
        id == self.id || self.groups.iter().any(|group| group.id == id)
    }

    /// For a creature of format 1, which had no groups.
    fn usual_group(&mut self, is_character: bool) -> i32 {
        if is_character {
            return self.id;
        }
        if self.groups.iter().all(|group| group.waiting) {
            let id = (2..).map(|id: i32| -id).find(|id| !self.has_group(*id)).unwrap_or_default();
            self.groups.push(Group { id, ..Group::default() });
        }
        self.groups.iter().rfind(|group| !group.waiting).map_or(self.id, |group| group.id)
    }
}

impl Creature {
    fn is_character(&self) -> bool {
        self.character.is_some() || self.marked
    }

    fn migrated(self, table: &Table) -> Value {
        let mut creature = json!({
            "id": self.id,
            "name": self.name,
            "note": self.note,
            "nature": self.nature(),
            "profile": self.profile(),
            "pools": { "hp": self.hp, "temporary": self.temp, "nonlethal": self.nonlethal, "spent": self.spent },
            "dying": self.dying(),
            "fate": if self.slain { "slain" } else if self.stable { "stable" } else { "open" },
            "place": {
                "group": (self.group != table.id).then_some(self.group.unsigned_abs()),
                "initiative": self.initiative,
                "rank": self.rank,
            },
            "effects": self.effects(),
            "dues": self.dues(table),
        });
        for (key, value) in self.unknown {
            if creature.get(&key).is_none() {
                creature[key] = value;
            }
        }
        creature
    }

    fn nature(&self) -> Value {
        let Some(mut character) = self.character.clone() else {
            return json!({ "figures": { "rules": self.rules, "maximum": self.maximum, "character": self.marked } });
        };
        character.insert("rules".to_owned(), json!(self.rules));
        json!({ "character": character })
    }

    fn dying(&self) -> Value {
        let Creature { successes, failures, exhaustion, wounded, doomed, drained, .. } = self;
        match self.rules.as_str() {
            "5e" | "5e24" => {
                json!({ "fifth": { "successes": successes, "failures": failures, "exhaustion": exhaustion } })
            }
            "4e" => json!({ "fourth": { "failures": failures } }),
            "3.5" | "pf1" => json!({ "third": { "owesFortitude": self.fortitude } }),
            "pf2" => {
                json!({ "pathfinder2": { "dying": failures, "wounded": wounded, "doomed": doomed, "drained": drained } })
            }
            "2e" => json!({ "second": { "maySink": self.sinks } }),
            _ => json!("uncounted"),
        }
    }

    fn effects(&self) -> Vec<Value> {
        let usual = |name: &str, end: &str, does: Value| json!({ "name": { "usual": name }, "end": end, "does": does });
        let adjustment = |Adjustment { name, points, aid }: &Adjustment| match (aid, name.as_str()) {
            (true, _) => usual("aid", "longRest", json!({ "maximum": points })),
            (false, "") => usual("maximum", "never", json!({ "maximum": points })),
            (false, _) => json!({ "name": { "own": name }, "does": { "maximum": points } }),
        };
        let form = json!({ "form": { "left": self.shape, "maximum": self.shape_maximum } });
        let flagged = [
            (self.concentrating, usual("concentration", "longRest", Value::Null)),
            (self.shape != 0, usual("form", "longRest", form)),
            (self.resistant, usual("resistance", "fight", json!({ "resistance": "all" }))),
            (self.periapt, usual("periapt", "never", Value::Null)),
            (self.durable, usual("durable", "never", Value::Null)),
        ];
        let flagged = flagged.into_iter().filter_map(|(is_on, effect)| is_on.then_some(effect));
        self.adjustments.iter().map(adjustment).chain(flagged).collect()
    }

    fn dues(&self, table: &Table) -> Vec<Value> {
        let has_turn = table.round > 0 && table.turn == self.id;
        let regenerates = self.profile.contains_key("regeneration") && self.hp < self.maximum && !table.regenerated;
        let regeneration = json!({ "tick": { "name": { "usual": "regeneration" }, "does": "regeneration" } });
        let dues = [
            (self.concentrating && self.dc > 0, json!({ "concentration": self.dc })),
            (has_turn && regenerates, regeneration),
        ];
        dues.into_iter().filter_map(|(is_due, due)| is_due.then_some(due)).collect()
    }

    /// One that has the figures of the index's monster of its name gets what the index has learnt since: its saves,
    /// the names of its conditions, and how it regenerates.
    fn profile(&self) -> Value {
        let listed = RuleSet::find(&self.rules).and_then(|rules| index::find(split_number(&self.name).0, rules, &[]));
        let own = typed::<Profile>(&json!(self.profile)).ok();
        match own.zip(listed.map(|known| known.profile)) {
            Some((own, listed)) if !self.is_character() && figures(&own) == figures(&listed) => {
                json!(Profile { armour_class: own.armour_class, ..listed })
            }
            _ => json!(self.profile),
        }
    }
}

/// What format 2 knew of a monster, less the armour class, which could be edited.
fn figures(profile: &Profile) -> impl PartialEq + use<> {
    let covers = |stance, kind| profile.defences(stance).0.iter().any(|own| own.covers(Some(kind)));
    let defences =
        Stance::ALL.map(|(stance, ..)| DamageType::all().filter(|kind| covers(stance, *kind)).collect::<Vec<_>>());
    (profile.initiative, profile.regeneration, defences)
}

/// Each campaign's journal by its id, and the library's own. The latest entries come first.
fn split(mut state: State, journal: Vec<Entry>) -> (HashMap<u64, Vec<Value>>, Vec<Value>) {
    let (mut after, mut migrated) = (state.campaigns(), Vec::new());
    for (entry, order) in journal.iter().zip((1..=journal.len()).rev()) {
        state.undo(entry);
        let before = state.campaigns();
        let (campaign, mut json) = migrate_entry(entry, &before, &after);
        json["stamp"] = json!({ "id": entry.id, "order": order });
        migrated.push((campaign, json));
        after = before;
    }
    let (mut journals, mut own): (HashMap<u64, Vec<Value>>, _) = (HashMap::new(), Vec::new());
    for (campaign, mut entry) in migrated.into_iter().rev() {
        // A campaign that is put back whole gets its journal back too.
        for removed in
            entry.pointer_mut("/changes/0/campaigns/removed").and_then(Value::as_array_mut).into_iter().flatten()
        {
            removed[1]["journal"] = journals.get(&id_of(&removed[1])).cloned().unwrap_or_default().into();
        }
        campaign.map_or(&mut own, |id| journals.entry(id).or_default()).insert(0, entry);
    }
    (journals, own)
}

/// With the id of the campaign whose journal it goes to.
fn migrate_entry(entry: &Entry, before: &[Value], after: &[Value]) -> (Option<u64>, Value) {
    let words = json!([entry.ru, entry.en]);
    let in_campaign =
        |id, changes: Vec<Value>| (Some(id), json!({ "events": [{ "sentence": words }], "changes": changes }));
    let in_library = |event: Value, changes: Value| (None, json!({ "event": event, "changes": changes }));
    let old: Vec<(usize, &Value)> = before.iter().enumerate().filter(|(_, one)| !after.contains(one)).collect();
    let new: Vec<&Value> = after.iter().filter(|one| !before.contains(one)).collect();
    let (mut rolls_added, mut rolls_removed, mut edit) = (Vec::new(), Vec::new(), None);
    for change in &entry.changes {
        match change {
            Change::RollAdded(roll) => rolls_added.push(roll),
            Change::RollRemoved(position, roll) => rolls_removed.push((position, roll)),
            Change::HistoryCleared(history) => edit = Some(json!({ "historyCleared": history })),
            Change::Calculator(before, after) => {
                edit = Some(json!({ "calculator": { "words": words, "before": before, "after": after } }))
            }
            _ => {}
        }
    }
    let keeps_rolls = rolls_added.is_empty() && rolls_removed.is_empty();
    match (&old[..], &new[..], edit) {
        ([], [], Some(edit)) => in_library(json!({ "edited": edit }), json!([])),
        ([], [], None) if keeps_rolls => in_campaign(entry.table.unsigned_abs().max(1).into(), Vec::new()),
        ([], [founded], _) if keeps_rolls && founded["creatures"] == json!([]) => {
            in_campaign(id_of(founded), vec![json!("founded")])
        }
        ([(_, old)], [new], edit) if keeps_rolls && id_of(old) == id_of(new) => {
            in_campaign(id_of(new), campaign_changes(old, new, edit.is_some()))
        }
        _ => {
            let campaigns = json!({ "added": new.iter().map(|one| id_of(one)).collect::<Value>(), "removed": old });
            let rolls = json!({ "added": rolls_added, "removed": rolls_removed });
            in_library(json!({ "sentence": words }), json!([{ "campaigns": campaigns }, { "rolls": rolls }]))
        }
    }
}

fn campaign_changes(old: &Value, new: &Value, is_from_calculator: bool) -> Vec<Value> {
    let by_id = |campaign: &'_ Value| -> HashMap<u64, Value> {
        campaign["creatures"].as_array().into_iter().flatten().map(|one| (id_of(one), one.clone())).collect()
    };
    let (had, has) = (by_id(old), by_id(new));
    let touched = has.iter().filter(|(id, one)| is_from_calculator && had.get(id) != Some(one));
    let saved = touched.map(|(id, _)| json!({ "saved": id }));
    let own = ["name", "rules", "groups", "fight"]
        .into_iter()
        .filter(|key| old[key] != new[key])
        .map(|key| json!({ key: old[key] }));
    let added = new["creatures"].as_array().into_iter().flatten().map(id_of).filter(|id| !had.contains_key(id));
    let changed = old["creatures"]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .filter(|(_, one)| has.get(&id_of(one)) != Some(one));
    let of_creatures =
        added.map(|id| json!({ "added": id })).chain(changed.map(|changed| json!({ "creature": changed })));
    saved.chain(own).chain(of_creatures).collect()
}
