//! The link that offers some creatures. Their notes are the game master's own, and stay out.

use super::{MOST_KINDS, Offer, creature};
use crate::form::monster::GROUP;
use crate::form::power;
use crate::link::{MOST_KEYS, Params, Settings};
use crate::monster::{Powers, index};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase};
use crate::tracker::{Campaign, Creature, CreatureId, Destination, Group, Nature, Place, split_number};

/// Chats and browsers cut longer links short.
const LONGEST_SHARED: usize = 2000;

impl Offer {
    /// For a chat or a QR code.
    pub fn share(creatures: &[&Creature], campaign: &Campaign) -> Result<Params, Phrase> {
        if creatures.is_empty() {
            return Err(phrase!("Сначала выберите, кем поделиться.", "First choose whom to share."));
        }
        let params = Offer::write(creatures, campaign)?;
        let length: usize = params.pairs().iter().map(|(key, value)| key.len() + value.len() + 2).sum();
        if length > LONGEST_SHARED { Err(too_many(creatures.len())) } else { Ok(params) }
    }

    /// As long as a link can be.
    pub fn write(creatures: &[&Creature], campaign: &Campaign) -> Result<Params, Phrase> {
        let leader = creatures.iter().find(|one| !one.is_character()).or(creatures.first());
        let rules = leader.map_or(RuleSet::standard(), |one| one.rules());
        let (group, turn) = (common_group(creatures, campaign), campaign.turn_among(creatures));
        let exception = |one: &Creature| (!goes_by_default(one, group)).then(|| campaign.whereabouts(one));
        let kinds = match turn {
            None => kinds_of_the_index(creatures, rules, |one| exception(one).is_none()),
            Some(_) => Vec::new(),
        };
        let mut params = Params::default();
        params.set_unless_empty("group", group.map_or("", |group| &group.name));
        params.set_unless_empty("add", &kinds.iter().map(Kind::item).collect::<Vec<_>>().join(","));
        if rules != RuleSet::standard() {
            params.set("rules", rules.id);
        }
        if let Some(turn) = turn {
            params.set("round", &turn.round.to_string());
            params.set("turn", &(turn.position + 1).to_string());
            creature::write_flag(&mut params, "sides", turn.is_by_sides);
        }
        let others = creatures.iter().filter(|one| kinds.iter().all(|kind| kind.name != split_number(&one.name).0));
        let others: Vec<&&Creature> = others.collect();
        for (number, one) in (1..).zip(&others) {
            let mut sent = Creature::clone(one);
            sent.rename_anchors(|id| Some(CreatureId(others.iter().position(|other| other.id == id)? as u32 + 1)));
            // A list of its own is long, so it is written once for all who have it.
            let is_long = matches!(&one.profile.powers, Powers::Own(all) if !all.is_empty());
            let like = others.iter().position(|other| other.profile.powers == one.profile.powers).map(|at| at + 1);
            let mut own = creature::write(&sent, rules, exception(one).as_ref());
            if let Some(like) = like.filter(|like| is_long && *like < number) {
                own.retain(|key| !power::is_key(key));
                own.set("like", &like.to_string());
            }
            params.nest(&format!("{number}-"), &own);
            if params.pairs().len() + Settings::KEYS.len() > MOST_KEYS {
                return Err(too_many(creatures.len()));
            }
        }
        Ok(params)
    }
}

fn too_many(count: usize) -> Phrase {
    phrase!(
        "Столько существ ({0}) в одну ссылку не поместится. Выберите меньше или передайте резервную копию.",
        "These {0} creatures do not fit into one link. Select fewer, or pass on a backup.",
        count
    )
}

/// The group that the link names once for all, if there is just one. Whether it waits matters only beside others.
fn common_group<'a>(creatures: &[&Creature], campaign: &'a Campaign) -> Option<&'a Group> {
    let group = creatures.iter().find_map(|one| campaign.group_of(one))?;
    let is_with_it =
        |one: &&Creature| one.place.group == Some(group.id) || one.place.group.is_none() && !group.is_waiting;
    creatures.iter().all(is_with_it).then_some(group)
}

/// Whether it gets to its place without a key of its own for that.
fn goes_by_default(creature: &Creature, common: Option<&Group>) -> bool {
    match super::destination(common.map_or("", |group| &group.name)) {
        Destination::Usual if creature.is_character() => creature.place.group.is_none(),
        _ => common.is_some() && creature.place.group.is_some(),
    }
}

/// Monsters that the index would give just as they are, names and numbers too.
struct Kind<'a> {
    name: &'a str,
    id: String,
    count: usize,
}

impl Kind<'_> {
    fn item(&self) -> String {
        if self.count == 1 { self.id.clone() } else { format!("{}:{}", self.id, self.count) }
    }
}

fn kinds_of_the_index<'a>(
    creatures: &[&'a Creature],
    rules: &'static RuleSet,
    is_usual: impl Fn(&Creature) -> bool,
) -> Vec<Kind<'a>> {
    let mut kinds: Vec<Kind> = Vec::new();
    for (name, _) in
        creatures.iter().map(|one| split_number(&one.name)).filter(|(_, number)| number.is_none_or(|n| n == 1))
    {
        let Some((id, listed)) = in_the_index(name, rules).filter(|(id, _)| kinds.iter().all(|kind| kind.id != *id))
        else {
            continue;
        };
        let all: Vec<&&Creature> = creatures.iter().filter(|one| split_number(&one.name).0 == name).collect();
        let is_as_listed = |(number, one): (usize, &&&Creature)| {
            let name = if all.len() == 1 { name.to_owned() } else { format!("{name} {number}") };
            let place = Place { group: one.place.group, ..Place::default() };
            is_usual(one) && ***one == Creature { id: one.id, name, note: one.note.clone(), place, ..listed.clone() }
        };
        if kinds.len() < MOST_KINDS && all.len() <= GROUP.most as usize && (1..).zip(&all).all(is_as_listed) {
            kinds.push(Kind { name, id, count: all.len() });
        }
    }
    kinds
}

/// The id and the average specimen of the monster that has just this name.
fn in_the_index(name: &str, rules: &'static RuleSet) -> Option<(String, Creature)> {
    let known =
        index::find(name, rules, &[]).filter(|known| Lang::ALL.iter().any(|lang| known.name.get(*lang) == name))?;
    let nature = Nature::monster(known.rules, known.hit_points()?);
    Some((known.id(), Creature::new(name, nature, known.profile)))
}
