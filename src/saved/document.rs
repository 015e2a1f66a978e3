//! Reading format 3. Creatures and journal entries are read one by one, so that a bad one spoils nothing else.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::{items, take_items, typed};
use super::{Listed, ReadError};
use crate::dice::MOST_TIMES;
use crate::library::Library;
use crate::rules::{Character, Choices};
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature, MOST_CREATURES, UnreadableCreature};

#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    /// For what this device has saved: as much as possible opens.
    Lenient,
    /// For a backup: all of it or nothing, within the limits, and without journals.
    Whole,
}

pub fn read(mut json: Value, strictness: Strictness) -> Result<Library, ReadError> {
    if strictness == Strictness::Whole {
        Listed::Campaigns.require_few_enough(&json["campaigns"])?;
        Listed::Monsters.require_few_enough(&json["monsters"])?;
        Listed::Rolls.require_few_enough(&json["rolls"])?;
    }
    let campaigns = items(&mut json, "campaigns").map(|campaign| read_campaign(campaign, strictness));
    let campaigns: Vec<Campaign> = campaigns.collect::<Result<_, _>>()?;
    take_items(&mut json, "campaigns");
    let journal = read_journal(&mut json, strictness);
    let library = Library { campaigns, journal, ..typed(&json)? };
    if library.campaigns.is_empty() || !are_distinct(library.campaigns.iter().map(|campaign| campaign.id)) {
        return Err(ReadError::field("campaigns"));
    }
    if library.rolls.iter().any(|roll| !(1..=MOST_TIMES).contains(&roll.times)) {
        return Err(ReadError::field("times"));
    }
    match library.monsters.iter().find_map(|monster| monster.profile.bad_figure()) {
        Some(field) => Err(ReadError::field(field)),
        None => Ok(library),
    }
}

fn read_campaign(json: &mut Value, strictness: Strictness) -> Result<Campaign, ReadError> {
    if strictness == Strictness::Whole {
        Listed::Creatures.require_few_enough(&json["creatures"])?;
    }
    if json.get("creatures").is_none() {
        return Err(ReadError::Missing("creatures".to_owned()));
    }
    let (creatures, set_aside) = (take_items(json, "creatures"), take_items(json, "unreadable"));
    let (journal, listed) = (read_journal(json, strictness), creatures.len());
    let mut campaign = Campaign { journal, ..typed(json)? };
    if !are_distinct(campaign.groups.iter().map(|group| group.id)) {
        return Err(ReadError::field("groups"));
    }
    let mut ids = HashSet::new();
    for (at, json) in creatures.into_iter().chain(set_aside).enumerate() {
        let reading = read_creature(&json).and_then(|creature| match () {
            _ if campaign.creatures.len() == MOST_CREATURES => Err(ReadError::TooMany(Listed::Creatures)),
            _ if !ids.insert(creature.id) => Err(ReadError::field("id")),
            _ => Ok(creature),
        });
        match reading {
            Ok(creature) => campaign.creatures.push(creature),
            Err(error) if strictness == Strictness::Whole && at < listed => return Err(error.in_creature(&json)),
            Err(error) => campaign.unreadable.push(UnreadableCreature { json, reason: Phrase::of(&error) }),
        }
    }
    campaign.mend_references();
    Ok(campaign)
}

fn read_creature(json: &Value) -> Result<Creature, ReadError> {
    // Serde keeps only the text of a character's flaw, and that in one language.
    let flaw = || Character::try_from(typed::<Choices>(json.pointer("/nature/character")?).ok()?).err();
    let creature: Creature =
        typed(json).map_err(|error| flaw().map_or(error, |flaw| ReadError::Character(Phrase::of(&flaw))))?;
    creature.checked().map_err(ReadError::field)
}

/// Undo cannot get past an entry that it does not understand.
fn read_journal<Entry: DeserializeOwned>(json: &mut Value, strictness: Strictness) -> Vec<Entry> {
    let entries = take_items(json, "journal").into_iter().filter(|_| strictness == Strictness::Lenient);
    entries.map_while(|entry| typed(&entry).ok()).collect()
}

fn are_distinct<Id: Eq + std::hash::Hash>(mut ids: impl Iterator<Item = Id>) -> bool {
    let mut seen = HashSet::new();
    ids.all(|id| seen.insert(id))
}
