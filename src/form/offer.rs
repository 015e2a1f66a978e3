//! Creatures in a link: `#/table?group=Ambush&add=goblin:2d4,bugbear`.
//!
//! Whoever is not a monster of the index as it stands has numbered keys: `1-name=Thorin&1-class=fighter:5&1-con=14`.

use super::monster::{DetailsForm, GROUP};
use super::{CharacterForm, Newcomers, NumberField, read_name};
use crate::dice::Roller;
use crate::link::{MOST_KEYS, Params, items};
use crate::monster::{Points, look_up};
use crate::rules::RuleSet;
use crate::text::{Isolated, Lang, Phrase, Quoted, trim};
use crate::tracker::{Creature, Destination, MOST_POINTS, Stats, Table, split_number};

const MAXIMUM: NumberField = NumberField::new(text!("Максимум хитов", "The hit point maximum"), 1..=MOST_POINTS);
const TEMP: NumberField =
    NumberField::new(text!("Временные хиты", "Temporary hit points"), 0..=MOST_POINTS).blank_means(0);
/// Chats and browsers cut longer links short.
const LONGEST_LINK: usize = 2000;
const MOST_KINDS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub group: String,
    monsters: Vec<Newcomers>,
    others: Vec<Creature>,
}

impl Offer {
    /// A link with any of these makes an offer.
    pub const KEYS: &[&str] = &["add", "1-name"];

    pub fn read(params: &Params) -> Result<Offer, Phrase> {
        let (rules, add) = (read_rules(params)?, params.text("add"));
        if items(&add).count() > MOST_KINDS {
            return Err(phrase!(
                "В ссылке больше {0} видов монстров.",
                "The link has over {0} kinds of monster.",
                MOST_KINDS
            ));
        }
        let monster = |item: &str| {
            let (name, count) = item.rsplit_once(':').unwrap_or((item, ""));
            Newcomers::read(name, count, rules, &[])
        };
        let numbered =
            (1..).map(|number| params.under(&format!("{number}-"))).take_while(|own| own.get("name").is_some());
        let offer = Offer {
            group: read_name(&params.text("group"))?,
            monsters: items(&add).map(monster).collect::<Result<_, _>>()?,
            others: numbered.map(|own| read_creature(own.within_limits(), rules)).collect::<Result<_, _>>()?,
        };
        let number_of = |key: &str| key.split_once('-')?.0.parse::<usize>().ok();
        if params.pairs().iter().any(|(key, _)| number_of(key) > Some(offer.others.len())) {
            let missing = offer.others.len() + 1;
            return Err(phrase!("В ссылке не хватает ключа {0}-name.", "The link lacks the key {0}-name.", missing));
        }
        match offer.monsters.is_empty() && offer.others.is_empty() {
            true => Err(phrase!("В ссылке никого нет.", "The link names nobody.")),
            false => Ok(offer),
        }
    }

    pub fn lines(&self) -> Vec<Phrase> {
        let other = |one: &Creature| {
            let mut words = phrase!("{0}: {1}", "{0}: {1}", Isolated(&one.name), one.points_in_words());
            one.stats.character.iter().for_each(|character| words.append(", ", &character.title()));
            words
        };
        self.others.iter().map(other).chain(self.monsters.iter().map(|kind| Phrase::of(kind))).collect()
    }

    pub fn creatures(&self, points: Points, lang: Lang, roller: &mut dyn Roller) -> Vec<Creature> {
        let monsters = self.monsters.iter().flat_map(|kind| kind.creatures(points, lang, roller));
        self.others.iter().cloned().chain(monsters).collect()
    }

    pub fn has_dice(&self) -> bool {
        self.monsters.iter().any(Newcomers::has_dice)
    }

    pub fn destination(&self) -> Destination {
        if self.group.is_empty() { Destination::Usual } else { Destination::Named(self.group.clone()) }
    }

    /// The link that offers these creatures. Their notes are the game master's own, and stay out.
    pub fn write(creatures: &[&Creature], table: &Table) -> Result<Params, Phrase> {
        let (mut params, mut numbered, mut number) = (Params::default(), Params::default(), 0);
        let group = creatures.first().filter(|first| creatures.iter().all(|one| one.group == first.group));
        params.set_unless_empty(
            "group",
            group.and_then(|first| table.group(first.group)).map_or("", |group| &group.name),
        );
        let leader = creatures.iter().find(|one| !one.is_character()).or(creatures.first());
        let rules = leader.map_or(RuleSet::standard(), |one| one.stats.rules);
        let mut kinds: Vec<(String, i32)> = Vec::new();
        for creature in creatures {
            let Some(id) = index_id(creature, rules) else {
                number += 1;
                numbered.nest(&format!("{number}-"), &write_creature(creature, rules));
                continue;
            };
            match kinds.iter_mut().find(|(own, count)| *own == id && *count < GROUP.most) {
                Some((_, count)) => *count += 1,
                None => kinds.push((id, 1)),
            }
        }
        let kind = |(id, count): &(String, i32)| if *count == 1 { id.clone() } else { format!("{id}:{count}") };
        params.set_unless_empty("add", &kinds.iter().map(kind).collect::<Vec<_>>().join(","));
        if rules != RuleSet::standard() {
            params.set("rules", rules.id);
        }
        params.nest("", &numbered);
        let length: usize = params.pairs().iter().map(|(key, value)| key.len() + value.len() + 2).sum();
        match length > LONGEST_LINK || params.pairs().len() + 4 > MOST_KEYS || kinds.len() > MOST_KINDS {
            true => Err(phrase!(
                "Столько существ ({0}) в одну ссылку не поместится. Выберите меньше или передайте резервную копию.",
                "These {0} creatures do not fit into one link. Select fewer, or pass on a backup.",
                creatures.len()
            )),
            false => Ok(params),
        }
    }
}

fn read_rules(params: &Params) -> Result<&'static RuleSet, Phrase> {
    let id = params.text("rules");
    RuleSet::named(&id)
        .ok_or_else(|| phrase!("Правил {0} здесь нет.", "There are no rules called {0}.", Quoted(trim(&id))))
}

/// If the index would give just this creature.
fn index_id(creature: &Creature, rules: &'static RuleSet) -> Option<String> {
    let found = look_up(split_number(&creature.name).0, rules, &[]).ok()?;
    let (monster, known) = (found.line.monster(None), found.known?);
    let is_same = creature.stats == Stats::of_number(monster.rules, monster.ledger().total())
        && creature.profile == known.profile
        && (creature.condition.hp, creature.condition.temp) == (creature.stats.maximum, 0);
    is_same.then(|| known.id())
}

/// `rules` are the link's, here and in reading. A creature names its own only where they differ.
fn write_creature(creature: &Creature, rules: &'static RuleSet) -> Params {
    let mut params = DetailsForm::of(&creature.name, &creature.profile).0;
    match creature.character() {
        Some(character) => params.nest("", &CharacterForm::of(&character).to_params()),
        None => {
            params.set("max", &creature.stats.maximum.to_string());
            params.set_unless_empty("character", if creature.is_character() { "1" } else { "" });
        }
    }
    params.set("name", &creature.name);
    params.remove("rules");
    params.set_unless_empty("rules", if creature.stats.rules == rules { "" } else { creature.stats.rules.id });
    let hp = creature.condition.hp.clamp(0, creature.stats.maximum);
    for (key, number, usual) in [("hp", hp, creature.stats.maximum), ("temp", creature.condition.temp, 0)] {
        if number != usual {
            params.set(key, &number.to_string());
        }
    }
    params
}

fn read_creature(mut params: Params, rules: &'static RuleSet) -> Result<Creature, Phrase> {
    if params.get("rules").is_none() {
        params.set("rules", rules.id);
    }
    let params = &params;
    let read = || {
        let (name, profile) = DetailsForm::from_params(params).read_alone()?;
        let stats = match params.get("class") {
            Some(_) => {
                Stats::of_character(&CharacterForm::from_params(params).read().map_err(|errors| errors.message())?)
            }
            None => Stats {
                is_character: params.get("character") == Some("1"),
                ..Stats::of_number(read_rules(params)?, MAXIMUM.read(&params.text("max"))?)
            },
        };
        let hp = NumberField::new(text!("Хиты", "Hit points"), 0..=stats.maximum).blank_means(stats.maximum);
        let mut creature =
            Creature { profile, ..Creature::new(if name.is_empty() { "?".to_owned() } else { name }, stats) };
        (creature.condition.hp, creature.condition.temp) =
            (hp.read(&params.text("hp"))?, TEMP.read(&params.text("temp"))?);
        Ok(creature)
    };
    read().map_err(|error: Phrase| phrase!("{0}. {1}", "{0}. {1}", Quoted(&params.text("name")), error))
}
