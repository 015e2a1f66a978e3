//! Monsters by name: those of the two SRDs, and the player's own. The data is described in `docs/bestiary.md`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::read::read_line;
use super::search::{Fit, Key};
use super::{Challenge, Family, Monster, Powers, Profile};
use crate::damage::{DamageTypes, Defences, Saves};
use crate::rules::RuleSet;
use crate::text::{Lang, Phrase, own_words, read_number, trim};

const MOST_SUGGESTIONS: usize = 6;
/// Longer text is no name, and is not searched for.
const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Known {
    #[serde(with = "own_words")]
    pub name: Phrase,
    pub rules: &'static RuleSet,
    /// What [`read`](super::read) reads: `84 (8d10+40)`.
    pub line: String,
    #[serde(default)]
    pub profile: Profile,
    /// Whether it is the index's, and not one of the player's own.
    #[serde(skip)]
    pub is_listed: bool,
}

impl Known {
    /// One that is nothing but a hit point line.
    pub fn of_line(text: &str, rules: &'static RuleSet) -> Option<Known> {
        let text = Some(trim(text)).filter(|text| key(text).is_some())?;
        let (name, line) = (Phrase::of(&text), read_line(text, rules).ok()?.text);
        Some(Known { name, rules, line, profile: Profile::default(), is_listed: false })
    }

    /// `young-red-dragon`, which [`find`] takes for its name.
    pub fn id(&self) -> String {
        Key::of(self.name.get(Lang::En)).id()
    }

    /// Where it comes from.
    pub fn origin(&self) -> Phrase {
        let challenge = self.profile.challenge.map(|own| own.words(self.rules));
        let own = (!self.is_listed).then(|| phrase!("Ваш монстр", "Your own monster"));
        Phrase::joined(", ", [own, Some(Phrase::of(&self.rules.name)), challenge].into_iter().flatten())
    }

    /// `None` only for a saved line that a later release wrote.
    pub fn monster(&self) -> Option<Monster> {
        read_line(&self.line, self.rules).ok().map(|line| line.monster(None))
    }

    /// Those that it is seated with.
    pub fn hit_points(&self) -> Option<i32> {
        self.monster().map(|monster| monster.usual_points())
    }

    pub fn figures(&self) -> Phrase {
        let own = (!self.is_listed).then(|| phrase!("ваш, {0}", "yours, {0}", self.rules.name));
        Phrase::joined(" · ", [self.profile.in_brief(self.rules, self.hit_points())].into_iter().chain(own))
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::of(self.name.get(Lang::En)), Key::of(self.name.get(Lang::Ru))]
    }
}

/// By a whole name in either language, an alias or an id. The index answers only under rules that it covers.
pub fn find(name: &str, rules: &'static RuleSet, own: &[Known]) -> Option<Known> {
    let typed = key(name)?;
    first(rules, own, |name| typed.is(name))
}

/// Or else by another number or case of its words.
pub fn find_in_any_form(name: &str, rules: &'static RuleSet, own: &[Known]) -> Option<Known> {
    let typed = key(name)?;
    first(rules, own, |name| typed.is(name)).or_else(|| first(rules, own, |name| typed.is_form_of(name)))
}

fn first(rules: &'static RuleSet, own: &[Known], fits: impl Fn(&Key) -> bool) -> Option<Known> {
    let index = if all(rules).next().is_some() { &INDEX[..] } else { &[] };
    ranked(index, rules, own, |name| fits(name).then_some(Fit::Whole)).first().map(|found| found.known.clone())
}

/// The index's monsters of one edition.
pub fn all<'a>(rules: &RuleSet) -> impl Iterator<Item = &'a Known> {
    INDEX.iter().flat_map(|entry| &entry.editions).filter(move |known| known.rules == rules)
}

/// The nearest names, best first.
pub fn suggest(typed: &str, rules: &'static RuleSet, own: &[Known]) -> Vec<Known> {
    let is_name = |_: &Key| !trim(typed).contains(|c| matches!(c, '0'..='9' | '\n' | '\r'));
    let Some(typed) = key(typed).filter(|key| key.length() >= 2).filter(is_name) else { return Vec::new() };
    let stem = typed.without_endings();
    let mut offered: Vec<Known> = Vec::new();
    let fit = |name: &Key| typed.fit(name).or_else(|| stem.fit(name).map(|_| Fit::WordsWithTypo));
    for Found { known, source, .. } in ranked(&INDEX, rules, own, fit) {
        // The editions spell a few names differently in English alone.
        let is_namesake = |other: &Known| other.name.get(Lang::Ru) == known.name.get(Lang::Ru);
        if source != Source::IndexElsewhere || !offered.iter().any(is_namesake) {
            offered.push(known.clone());
        }
        if offered.len() == MOST_SUGGESTIONS {
            break;
        }
    }
    offered
}

fn key(typed: &str) -> Option<Key> {
    typed.chars().nth(MOST_CHARACTERS).is_none().then(|| Key::of(typed))
}

/// Best first. "Elsewhere" is under other rules than the chosen ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Index,
    Own,
    IndexElsewhere,
    OwnElsewhere,
}

struct Found<'a> {
    known: &'a Known,
    fit: Fit,
    source: Source,
    /// Of the name that fits: the shorter, the more of it was typed.
    length: usize,
}

fn ranked<'a>(
    index: &'a [Entry],
    rules: &RuleSet,
    own: &'a [Known],
    fit: impl Fn(&Key) -> Option<Fit>,
) -> Vec<Found<'a>> {
    let mut all: Vec<Found> = Vec::new();
    let mut consider = |known: &'a Known, keys: &[Key], here, elsewhere| {
        if let Some((fit, length)) = keys.iter().filter_map(|key| Some((fit(key)?, key.length()))).min() {
            all.push(Found { known, fit, source: if known.rules == rules { here } else { elsewhere }, length });
        }
    };
    for Entry { keys, editions } in index {
        if let Some(known) = editions.iter().find(|known| known.rules == rules).or(editions.first()) {
            consider(known, keys, Source::Index, Source::IndexElsewhere);
        }
    }
    for known in own {
        consider(known, &known.keys(), Source::Own, Source::OwnElsewhere);
    }
    all.sort_by_key(|found| (found.fit, found.source, found.length));
    all
}

/// A monster's names, and its figures in each edition that has it.
struct Entry {
    keys: Vec<Key>,
    editions: Vec<Known>,
}

/// Read at the first search. A row that cannot be read is left out, which the tests notice.
static INDEX: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let (mut index, mut name) = (Vec::new(), Phrase::default());
    for row in include_str!("../../data/monsters.tsv").lines().skip(1) {
        let mut cells = row.split('\t');
        let mut cell = || cells.next().unwrap_or_default();
        let (english, russian, aliases) = (cell(), cell(), cell());
        if !english.is_empty() {
            name = Phrase::from_fn(&|lang| lang.pick(russian, english).to_owned());
            let mut keys = vec![Key::of(english), Key::of(russian)];
            for alias in aliases.split_terminator(',') {
                keys.push(Key::of(alias));
            }
            index.push(Entry { keys, editions: Vec::new() });
        }
        if let (Some(entry), Some(known)) = (index.last_mut(), figures(&name, cell)) {
            entry.editions.push(known);
        }
    }
    index
});

/// `cell` gives the columns in turn, from `rules` on.
fn figures(name: &Phrase, mut cell: impl FnMut() -> &'static str) -> Option<Known> {
    let number = |cell| read_number(cell, &(-999..=999)).ok();
    let rules = RuleSet::find(cell())?;
    let dice = cell();
    let (count, sides) = dice.split_once('d')?;
    let (count, sides) = (number(count)?, number(sides)?);
    let bonus = count * number(cell())?;
    let (armour_class, initiative) = (Some(number(cell())?), Some(number(cell())?));
    let (challenge, family) = (Some(Challenge::read(cell())?), Some(Family::find(cell())?));
    let saves: Vec<Option<i32>> = cell().split(',').map(number).collect();
    let mut defences = || Defences::read(cell()).ok();
    let (resistant, immune, vulnerable) = (defences()?, defences()?, defences()?);
    let count_in = |cell: &'static str| if cell.is_empty() { Some(0) } else { number(cell) };
    let regeneration = count_in(cell())?;
    let (regeneration_stops, traits) = (DamageTypes::read(cell()).ok()?, cell());
    let profile = Profile {
        armour_class,
        saves: Saves(saves.try_into().ok()?),
        initiative,
        resistant,
        immune,
        vulnerable,
        regeneration,
        regeneration_stops,
        is_undying: traits == "undying",
        has_undead_fortitude: traits == "undead",
        challenge,
        family,
        powers: Powers::listed(&format!("{}/{}", rules.id, Key::of(name.get(Lang::En)).id())).unwrap_or_default(),
        legendary_actions: count_in(cell())?,
        legendary_resistances: count_in(cell())?,
    };
    let average = (count * (sides + 1) / 2 + bonus).max(1).to_string();
    let (plus, bonus) = (if bonus > 0 { "+" } else { "" }, if bonus == 0 { String::new() } else { bonus.to_string() });
    Some(Known {
        name: name.clone(),
        rules,
        line: [&average, " (", dice, plus, &bonus, ")"].concat(),
        profile,
        is_listed: true,
    })
}
