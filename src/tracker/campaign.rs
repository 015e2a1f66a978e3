//! A campaign, and its groups.

use serde::{Deserialize, Serialize};

use super::action::changed;
use super::*;
use crate::dice::Roller;
use crate::rules::{Death, RuleSet};
use crate::sparse::is_default;
use crate::text::Phrase;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Campaign {
    pub id: CampaignId,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// Its first character's, unless others were chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub rules: Option<&'static RuleSet>,
    /// Besides the party. None is empty.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Vec<Group>,
    pub creatures: Vec<Creature>,
    /// While there is a turn order.
    #[serde(skip_serializing_if = "is_default")]
    pub fight: Option<Fight>,
    #[serde(skip_serializing_if = "is_default")]
    pub short_rest: ShortRest,
    /// Whether it plays by that optional rule of Pathfinder 1e.
    #[serde(rename = "massiveDamage", skip_serializing_if = "is_default")]
    pub has_massive_damage: bool,
    /// The latest comes first.
    #[serde(skip_serializing_if = "is_default")]
    pub journal: Vec<Entry>,
    #[serde(skip_serializing_if = "is_default")]
    pub unreadable: Vec<UnreadableCreature>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: GroupId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// Prepared, and not in the fight.
    #[serde(default, rename = "waiting", skip_serializing_if = "is_default")]
    pub is_waiting: bool,
}

/// One that this release cannot read. It is written back as it was, as a later release may understand it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnreadableCreature {
    pub json: serde_json::Value,
    #[serde(skip)]
    pub reason: Phrase,
}

impl UnreadableCreature {
    pub fn name(&self) -> &str {
        self.json["name"].as_str().unwrap_or("?")
    }
}

impl Campaign {
    pub fn new(id: CampaignId, name: &str) -> Campaign {
        Campaign { id, name: name.to_owned(), ..Campaign::default() }
    }

    /// Whether it has nobody, not even one who cannot be read.
    pub fn is_empty(&self) -> bool {
        self.creatures.is_empty() && self.unreadable.is_empty()
    }

    pub fn edition(&self) -> &'static RuleSet {
        self.edition_if_any().unwrap_or(RuleSet::standard())
    }

    /// Until it has a character, its first monster's.
    pub fn edition_if_any(&self) -> Option<&'static RuleSet> {
        self.rules.or(self.creatures.first().map(Creature::rules))
    }

    pub fn may_use_massive_damage(&self) -> bool {
        self.creatures.iter().any(|one| one.rules().wounds.death == Death::Pathfinder1)
    }

    pub(super) fn adopt_edition(&mut self) {
        self.rules = self.rules.or_else(|| self.creatures.iter().find(|one| one.is_character()).map(Creature::rules));
    }

    /// An empty campaign takes any rules for its own.
    pub fn is_foreign(&self, rules: &RuleSet) -> bool {
        self.edition_if_any().is_some_and(|own| own != rules)
    }

    /// A monster's rules, if they are not the campaign's.
    pub fn foreign_rules(&self, creature: &Creature) -> Option<&'static RuleSet> {
        Some(creature.rules()).filter(|rules| !creature.is_character() && self.is_foreign(rules))
    }

    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }

    pub(super) fn creature_mut(&mut self, id: CreatureId) -> Option<&mut Creature> {
        self.creatures.iter_mut().find(|creature| creature.id == id)
    }

    pub fn group(&self, id: GroupId) -> Option<&Group> {
        self.groups.iter().find(|group| group.id == id)
    }

    /// `None` for one of the party.
    pub fn group_of(&self, creature: &Creature) -> Option<&Group> {
        self.group(creature.place.group?)
    }

    /// `None` stands for the party.
    pub fn members(&self, group: Option<GroupId>) -> Vec<CreatureId> {
        self.creatures.iter().filter(|one| one.place.group == group).map(|one| one.id).collect()
    }

    pub fn standing_members(&self, group: Option<GroupId>) -> Vec<CreatureId> {
        let members = self.creatures.iter().filter(|one| one.place.group == group);
        members.filter(|one| one.takes_turns() && !one.is_lair()).map(|one| one.id).collect()
    }

    /// The party if there is one, then the groups in the fight, and then those that wait.
    pub fn sides(&self) -> Vec<Option<GroupId>> {
        let party = self.creatures.iter().any(|one| one.place.group.is_none()).then_some(None);
        let mut sides: Vec<_> = party.into_iter().chain(self.groups.iter().map(|group| Some(group.id))).collect();
        sides.sort_by_key(|id| self.is_waiting(*id));
        sides
    }

    pub fn is_waiting(&self, group: Option<GroupId>) -> bool {
        group.and_then(|id| self.group(id)).is_some_and(|group| group.is_waiting)
    }

    pub fn fallen_enemies(&self) -> Vec<CreatureId> {
        self.creatures.iter().filter(|one| one.place.group.is_some() && one.has_fallen()).map(|one| one.id).collect()
    }

    /// Those whom a rest or a new level is for, unless the players say otherwise: the party's characters, if it has any.
    pub fn travellers(&self) -> Vec<CreatureId> {
        let has_party = self.characters().any(|one| one.place.group.is_none());
        self.characters().filter(|one| !has_party || one.place.group.is_none()).map(|one| one.id).collect()
    }

    /// The party always is.
    pub fn is_in_fight(&self, creature: &Creature) -> bool {
        !self.is_waiting(creature.place.group)
    }

    /// While one group is fighting, a new one is being prepared.
    pub(super) fn has_enemies_standing(&self) -> bool {
        let mut enemies = self.creatures.iter().filter(|one| one.place.group.is_some() && !one.is_lair());
        enemies.any(|one| self.is_in_fight(one) && !one.has_fallen())
    }

    /// A group that is not there yet is made, and waits if `new_groups_wait`.
    pub(super) fn group_for(
        &mut self,
        to: &Destination,
        is_character: bool,
        new_groups_wait: bool,
        dice: &mut dyn Roller,
    ) -> Option<GroupId> {
        let (name, is_waiting) = match to {
            Destination::Party => return None,
            Destination::Usual if is_character => return None,
            Destination::Usual => match self.groups.iter().rfind(|group| !group.is_waiting) {
                Some(group) => return Some(group.id),
                None => ("", false),
            },
            Destination::Named(name) => (name.as_str(), new_groups_wait),
            Destination::Waiting(name) => (name.as_str(), true),
        };
        if let Some(group) = self.group_named(name) {
            return Some(group.id);
        }
        let id = GroupId::fresh(dice, |id| self.group(id).is_some());
        self.groups.push(Group { id, name: name.to_owned(), is_waiting });
        Some(id)
    }

    pub(super) fn regroup(
        &mut self,
        ids: &[CreatureId],
        to: &Destination,
        dice: &mut dyn Roller,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_any(ids)?;
        let moving: Vec<usize> = (0..self.creatures.len()).filter(|at| ids.contains(&self.creatures[*at].id)).collect();
        // They leave first, or their new group would wait for their own fight to end.
        let left: Vec<Option<GroupId>> = moving.iter().map(|at| self.creatures[*at].place.group.take()).collect();
        let new_groups_wait = self.has_enemies_standing();
        for &at in &moving {
            self.creatures[at].place.group =
                self.group_for(to, self.creatures[at].is_character(), new_groups_wait, dice);
        }
        let count = moving.iter().zip(left).filter(|(at, left)| self.creatures[**at].place.group != *left).count();
        Ok(Vec::from_iter((count > 0).then_some(Event::Regrouped { count })))
    }

    pub(super) fn set_waiting(&mut self, id: GroupId, is_waiting: bool) -> Result<Vec<Event>, Refusal> {
        let group = self.groups.iter_mut().find(|group| group.id == id).ok_or(Refusal::Gone)?;
        Ok(changed(&mut group.is_waiting, is_waiting, Event::Waiting { group: group.name.clone(), is_waiting }))
    }

    pub(super) fn drop_empty_groups(&mut self) {
        self.groups.retain(|group| self.creatures.iter().any(|creature| creature.place.group == Some(group.id)));
    }

    /// For one that was read, or put together from its journal: whoever has lost its group joins the party, and a fight needs someone's turn.
    pub fn mend_references(&mut self) {
        for creature in &mut self.creatures {
            creature.place.group.take_if(|id| self.groups.iter().all(|group| group.id != *id));
        }
        self.drop_empty_groups();
        let order = self.order();
        self.fight = self.fight.and_then(|fight| {
            Some(Fight { turn: *order.iter().find(|id| **id == fight.turn).or(order.first())?, ..fight })
        });
    }
}
