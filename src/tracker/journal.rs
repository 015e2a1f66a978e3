//! A campaign's log, which Undo walks back. An entry holds the difference that its action made.

use std::collections::HashMap;
use std::mem::{discriminant, take};

use serde::{Deserialize, Serialize};

use super::*;
use crate::dice::Roller;
use crate::rules::{Character, RuleSet};

pub const MOST_ENTRIES: usize = 100;
/// The arithmetic for each of hundreds of creatures would be most of what is saved.
const MOST_CREATURES_LISTED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub stamp: Stamp,
    pub events: Vec<Event>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub id: EntryId,
    /// Higher than that of any earlier entry, in whichever journal.
    pub order: u32,
}

/// Each holds a part as it was before the action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Name(String),
    Rules(Option<&'static RuleSet>),
    Groups(Vec<Group>),
    Fight(Option<Fight>),
    ShortRest(ShortRest),
    MassiveDamage(bool),
    Pools(CreatureId, Pools),
    Dying(CreatureId, Dying, Fate),
    Place(CreatureId, Place),
    Effects(CreatureId, Vec<Effect>),
    Dues(CreatureId, Vec<Due>),
    /// One that was removed, or changed in more than those parts, and its position.
    Creature(usize, Box<Creature>),
    Added(CreatureId),
    /// The action came from the calculator, which is to get its character back.
    Saved(CreatureId),
    /// There was no such campaign.
    Founded,
}

/// What an undo leaves for others to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undone {
    /// Those whom it brought back.
    pub returned: Vec<CreatureId>,
    /// A character that is no longer saved, and whom it had been saved as.
    pub unsaved: Option<(CreatureId, Character)>,
    pub was_founding: bool,
}

impl Campaign {
    pub fn founded(id: CampaignId, name: &str, stamp: Stamp) -> Campaign {
        let entry = Entry { stamp, events: vec![Event::Founded(name.to_owned())], changes: vec![Change::Founded] };
        Campaign { journal: vec![entry], ..Campaign::new(id, name) }
    }

    /// Applies an action, and logs it unless it did nothing. Keystrokes in one field make one entry, if nothing
    /// has come between them in any journal.
    pub fn record(&mut self, action: &Action, stamp: Stamp, dice: &mut dyn Roller) -> Result<Vec<Event>, Refusal> {
        let goes_on = |last: &Entry| last.stamp.order.saturating_add(1) == stamp.order && last.is_continued_by(action);
        if self.journal.first().is_some_and(goes_on) {
            self.undo();
        }
        let journal = take(&mut self.journal);
        let before = self.clone();
        self.journal = journal;
        let events = self.apply(action, dice)?;
        let mut changes = self.changes_since(before);
        if let (Action::Save { .. }, Some(Event::To(who, _))) = (action, events.first()) {
            changes.insert(0, Change::Saved(who.id));
        } else if let (Action::Save { .. }, Some(Event::Joined(joined))) = (action, events.first()) {
            changes.splice(0..0, joined.iter().map(|who| Change::Saved(who.id)));
        }
        if !events.is_empty() || !changes.is_empty() {
            self.journal.insert(0, Entry { stamp, events: abridged(&events), changes });
            self.journal.truncate(MOST_ENTRIES);
        }
        Ok(events)
    }

    fn changes_since(&self, before: Campaign) -> Vec<Change> {
        let Campaign {
            id: _,
            name,
            rules,
            groups,
            creatures,
            fight,
            short_rest,
            has_massive_damage,
            journal: _,
            unreadable: _,
        } = before;
        let own = [
            (name != self.name).then_some(Change::Name(name)),
            (rules != self.rules).then_some(Change::Rules(rules)),
            (groups != self.groups).then_some(Change::Groups(groups)),
            (fight != self.fight).then_some(Change::Fight(fight)),
            (short_rest != self.short_rest).then_some(Change::ShortRest(short_rest)),
            (has_massive_damage != self.has_massive_damage).then_some(Change::MassiveDamage(has_massive_damage)),
        ];
        let mut now: HashMap<CreatureId, &Creature> = self.creatures.iter().map(|one| (one.id, one)).collect();
        let of_creatures: Vec<Change> = (creatures.into_iter().enumerate())
            .flat_map(|(position, old)| creature_changes(position, now.remove(&old.id), old))
            .collect();
        let added = self.creatures.iter().filter(|one| now.contains_key(&one.id)).map(|one| Change::Added(one.id));
        own.into_iter().flatten().chain(added).chain(of_creatures).collect()
    }

    /// Takes back the latest entry.
    pub fn undo(&mut self) -> Option<Undone> {
        let Entry { changes, .. } = (!self.journal.is_empty()).then(|| self.journal.remove(0))?;
        let mut undone = Undone::default();
        for change in changes {
            match change {
                Change::Name(name) => self.name = name,
                Change::Rules(rules) => self.rules = rules,
                Change::Groups(groups) => self.groups = groups,
                Change::Fight(fight) => self.fight = fight,
                Change::ShortRest(rest) => self.short_rest = rest,
                Change::MassiveDamage(is_on) => self.has_massive_damage = is_on,
                Change::Dues(id, dues) => self.put_back(id, |one| one.dues = dues),
                Change::Pools(id, pools) => self.put_back(id, |one| one.pools = pools),
                Change::Dying(id, dying, fate) => self.put_back(id, |one| (one.dying, one.fate) = (dying, fate)),
                Change::Place(id, place) => self.put_back(id, |one| one.place = place),
                Change::Effects(id, effects) => self.put_back(id, |one| one.effects = effects),
                Change::Creature(position, old) => {
                    undone.returned.extend(self.creature(old.id).is_none().then_some(old.id));
                    self.creatures.retain(|creature| creature.id != old.id);
                    self.creatures.insert(position.min(self.creatures.len()), *old);
                }
                Change::Added(id) => self.creatures.retain(|creature| creature.id != id),
                Change::Saved(id) => undone.unsaved = self.creature(id).and_then(|one| Some((id, one.character()?))),
                Change::Founded => undone.was_founding = true,
            }
        }
        self.mend_references();
        Some(undone)
    }

    fn put_back(&mut self, id: CreatureId, part: impl FnOnce(&mut Creature)) {
        if let Some(creature) = self.creature_mut(id) {
            part(creature);
        }
    }
}

fn creature_changes(position: usize, new: Option<&Creature>, old: Creature) -> Vec<Change> {
    let Creature { id, name, note, nature, profile, unknown, pools, dying, fate, place, effects, dues, remedies } =
        &old;
    let is_itself = |new: &&Creature| {
        (name, note, nature, profile, remedies, unknown)
            == (&new.name, &new.note, &new.nature, &new.profile, &new.remedies, &new.unknown)
    };
    let Some(new) = new.filter(is_itself) else { return vec![Change::Creature(position, Box::new(old))] };
    let parts = [
        (*pools != new.pools).then(|| Change::Pools(*id, pools.clone())),
        ((*dying, *fate) != (new.dying, new.fate)).then_some(Change::Dying(*id, *dying, *fate)),
        (*place != new.place).then_some(Change::Place(*id, *place)),
        (*effects != new.effects).then(|| Change::Effects(*id, effects.clone())),
        (*dues != new.dues).then(|| Change::Dues(*id, dues.clone())),
    ];
    parts.into_iter().flatten().collect()
}

fn abridged(events: &[Event]) -> Vec<Event> {
    let mut affected = 0;
    let is_listed = |event: &&Event| {
        affected += usize::from(matches!(event, Event::To(..)));
        affected <= MOST_CREATURES_LISTED
    };
    let mut listed: Vec<Event> = events.iter().filter(is_listed).cloned().collect();
    listed.extend((affected > MOST_CREATURES_LISTED).then(|| Event::AndMore(affected - MOST_CREATURES_LISTED)));
    listed
}

impl Entry {
    /// What the log shows of it.
    pub fn logged(&self) -> Vec<Event> {
        self.events.iter().filter(|event| event.is_logged()).cloned().collect()
    }

    pub fn is_logged(&self) -> bool {
        self.events.iter().any(Event::is_logged)
    }

    fn is_continued_by(&self, action: &Action) -> bool {
        let (Action::On(ids, Deed::Describe(next)), [Event::To(who, steps)]) = (action, &self.events[..]) else {
            return false;
        };
        *ids == [who.id] && matches!(&steps[..], [Step::Described(last)] if last.is_same_field(next))
    }
}

impl Detail {
    fn is_same_field(&self, other: &Detail) -> bool {
        match (self, other) {
            (Detail::Save(one, _), Detail::Save(other, _)) => one == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}
