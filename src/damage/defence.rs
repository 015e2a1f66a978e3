//! Immunities, resistances and vulnerabilities.
//!
//! Links, saved data and the index write one as `scope{-exception}[:points][*condition]`: `fire`, `physical:5*silver`,
//! `all-force:4`.

use serde::{Deserialize, Serialize};

use super::{DamageType, DamageTypes};
use crate::text::{Isolated, Lang, Phrase, Say, Text, is_letter, read_number, same_id, trim};

/// Of one stance.
pub const MOST_DEFENCES: usize = 40;
const LONGEST_CONDITION: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stance {
    Resistant,
    Immune,
    Vulnerable,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Defence {
    pub scope: Scope,
    pub except: DamageTypes,
    /// Without them, it halves or multiplies.
    pub points: Option<i32>,
    /// What a hit must be to get past a resistance or an immunity, or to find a vulnerability.
    pub condition: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Only(DamageType),
    Physical,
    All,
}

/// The id of one that we know, or a player's own words, or nothing for one that has no name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Condition(String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Defences(pub Vec<Defence>);

impl Stance {
    /// Each with its key in a link, and its name.
    pub const ALL: [(Stance, &str, Text); 3] = [
        (Stance::Resistant, "resistant", text!("сопротивление", "resistance")),
        (Stance::Immune, "immune", text!("иммунитет", "immunity")),
        (Stance::Vulnerable, "vulnerable", text!("уязвимость", "vulnerability")),
    ];
}

impl Scope {
    pub fn id(self) -> &'static str {
        match self {
            Scope::Only(own) => own.id(),
            Scope::Physical => "physical",
            Scope::All => "all",
        }
    }

    pub fn find(id: &str) -> Option<Scope> {
        [Scope::Physical, Scope::All]
            .into_iter()
            .chain(DamageType::all().map(Scope::Only))
            .find(|own| same_id(id, own.id()))
    }
}

impl Condition {
    pub const KNOWN: [(&str, Text); 9] = [
        ("magic", text!("магия", "magic")),
        ("magic-or-silver", text!("магия или серебро", "magic or silver")),
        ("magic-or-adamantine", text!("магия или адамантин", "magic or adamantine")),
        ("silver", text!("серебро", "silver")),
        ("adamantine", text!("адамантин", "adamantine")),
        ("cold-iron", text!("холодное железо", "cold iron")),
        ("good", text!("добро", "good")),
        ("blessed", text!("под благословением", "blessed")),
        ("", text!("особое условие", "a special case")),
    ];

    /// From an id or from words. Commas would end it in a link, so they go.
    pub fn named(words: &str) -> Condition {
        let words = words.split([',', ' ']).map(trim).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let is_it = |(id, name): &&(&str, Text)| {
            same_id(&words, id) || Lang::ALL.iter().any(|lang| same_id(&words, name.get(*lang)))
        };
        let known = Condition::KNOWN.iter().find(is_it).map(|(id, _)| (*id).to_owned());
        Condition(known.unwrap_or_else(|| trim(&words.chars().take(LONGEST_CONDITION).collect::<String>()).to_owned()))
    }
}

impl Defence {
    pub const POINTS: std::ops::RangeInclusive<i32> = 1..=999;

    pub fn against(scope: Scope) -> Defence {
        Defence { scope, except: DamageTypes::default(), points: None, condition: None }
    }

    /// Those of the items that are types are its exceptions, and the others together its condition.
    pub fn excepting<'a>(mut self, items: impl IntoIterator<Item = &'a str>) -> Defence {
        let mut others = Vec::new();
        for item in items.into_iter().map(trim).filter(|item| item.contains(is_letter)) {
            match DamageType::named_in(item) {
                types if types.is_empty() => others.push(item),
                types => self.except.0.extend(types),
            }
        }
        Defence {
            condition: (!others.is_empty()).then(|| Condition::named(&others.join(" / "))).or(self.condition),
            ..self
        }
    }

    /// A part with no type meets only a defence against all damage.
    pub fn covers(&self, kind: Option<DamageType>) -> bool {
        let is_in_scope = match self.scope {
            Scope::Only(own) => kind == Some(own),
            Scope::Physical => kind.is_some_and(|kind| DamageType::PHYSICAL.contains(&kind)),
            Scope::All => true,
        };
        is_in_scope && !self.except.has(kind)
    }

    fn read(text: &str) -> Option<Defence> {
        let (text, condition) =
            text.split_once('*').map_or((text, None), |(text, words)| (text, Some(Condition::named(words))));
        let (types, points) = text.split_once(':').map_or((text, None), |(types, points)| (types, Some(points)));
        let mut ids = types.split('-');
        Some(Defence {
            scope: Scope::find(ids.next()?)?,
            except: DamageTypes(ids.map(DamageType::find).collect::<Option<_>>()?),
            points: points.map(|points| read_number(points, &Defence::POINTS)).transpose().ok()?,
            condition,
        })
    }

    fn id(&self) -> String {
        let mut id = self.scope.id().to_owned();
        id.extend(self.except.0.iter().flat_map(|own| ["-", own.id()]));
        id.extend(self.points.map(|points| format!(":{points}")));
        id.extend(self.condition.iter().flat_map(|Condition(words)| ["*", words]));
        id
    }

    pub fn words(&self, stance: Stance) -> Phrase {
        let mut words = Phrase::of(&self.scope);
        if let Some(points) = &self.points {
            words.append(" ", points);
        }
        let is_vulnerable = stance == Stance::Vulnerable;
        let way_past = self.condition.as_ref().filter(|_| !is_vulnerable);
        let exceptions = Phrase::joined(", ", [Phrase::of(&self.except), Phrase::of(&way_past)]);
        if !exceptions.is_empty() {
            words.append(" ", &phrase!("(кроме: {0})", "(except {0})", exceptions));
        }
        if let Some(condition) = self.condition.as_ref().filter(|_| is_vulnerable) {
            words.append(" ", &phrase!("(только: {0})", "(only {0})", condition));
        }
        words
    }
}

impl Defences {
    /// Gives back the first item that it cannot read.
    pub fn read(list: &str) -> Result<Defences, &str> {
        let mut defences = Defences::default();
        for item in list.split(',').map(trim).filter(|item| !item.is_empty()) {
            if !Defence::read(item).is_some_and(|defence| defences.add(defence)) {
                return Err(item);
            }
        }
        Ok(defences)
    }

    pub fn ids(&self) -> String {
        self.0.iter().map(Defence::id).collect::<Vec<_>>().join(",")
    }

    /// Says whether it is there now. The three physical types, alike in all else, become one defence.
    pub fn add(&mut self, defence: Defence) -> bool {
        if self.0.len() < MOST_DEFENCES && !self.0.contains(&defence) {
            self.0.push(defence.clone());
        }
        let physical = DamageType::PHYSICAL.map(|own| Defence { scope: Scope::Only(own), ..defence.clone() });
        if physical.iter().all(|own| self.0.contains(own)) {
            self.0.retain(|own| !physical.contains(own));
            return self.add(Defence { scope: Scope::Physical, ..defence });
        }
        self.0.contains(&defence)
    }

    pub fn with(&self, defence: &Defence, is_on: bool) -> Defences {
        let mut all = self.clone();
        if is_on {
            all.add(defence.clone());
        } else {
            all.0.retain(|own| own != defence);
        }
        all
    }

    /// Empty if there are none.
    pub fn words(&self, stance: Stance) -> Phrase {
        let list = Phrase::joined(", ", self.0.iter().map(|own| own.words(stance)));
        match stance {
            _ if list.is_empty() => list,
            Stance::Resistant => phrase!("сопротивление: {0}", "resists {0}", list),
            Stance::Immune => phrase!("иммунитет: {0}", "immune to {0}", list),
            Stance::Vulnerable => phrase!("уязвимость: {0}", "vulnerable to {0}", list),
        }
    }
}

impl From<Defences> for String {
    fn from(defences: Defences) -> String {
        defences.ids()
    }
}

impl TryFrom<String> for Defences {
    type Error = String;

    fn try_from(ids: String) -> Result<Defences, String> {
        Defences::read(&ids).map_err(str::to_owned)
    }
}

impl Say for Scope {
    fn say(&self, lang: Lang) -> String {
        match self {
            Scope::Only(own) => own.say(lang),
            Scope::Physical => text!("физический", "physical").say(lang),
            Scope::All => text!("любой урон", "all damage").say(lang),
        }
    }
}

impl Say for Condition {
    fn say(&self, lang: Lang) -> String {
        let known = Condition::KNOWN.iter().find(|(id, _)| *id == self.0);
        known.map_or_else(|| Isolated(&self.0).say(lang), |(_, name)| name.say(lang))
    }
}
