//! How strong a monster is, and what it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::RuleSet;
use crate::text::{Lang, Phrase, Say, Text, read_number, trim};

/// A challenge rating or a level, in twenty-fourths: the fractions in use are halves, thirds, quarters, sixths and eighths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Challenge(i32);

const WHOLE: i32 = 24;

impl Challenge {
    pub const HIGHEST: Challenge = Challenge::whole(40);

    pub const fn whole(number: i32) -> Challenge {
        Challenge(number * WHOLE)
    }

    /// `5`, `-1`, `1/4`, `¼` or `0.25`.
    pub fn read(typed: &str) -> Option<Challenge> {
        let divisor = match trim(typed) {
            "½" | "0.5" | "0,5" => 2,
            "⅓" => 3,
            "¼" | "0.25" | "0,25" => 4,
            "⅛" | "0.125" | "0,125" => 8,
            typed => match typed.strip_prefix("1/") {
                Some(divisor) => divisor.parse().ok().filter(|divisor| [2, 3, 4, 6, 8].contains(divisor))?,
                None => return read_number(typed, &(-1..=40)).ok().map(Challenge::whole),
            },
        };
        Some(Challenge(WHOLE / divisor))
    }

    /// `None` for a fraction.
    pub fn as_whole(self) -> Option<i32> {
        (self.0 % WHOLE == 0).then_some(self.0 / WHOLE)
    }

    /// Of a fraction, what 1 is divided by.
    pub fn divisor(self) -> Option<i32> {
        self.as_whole().is_none().then(|| WHOLE / self.0)
    }

    pub fn label(rules: &RuleSet) -> Text {
        if rules.monsters.has_levels {
            text!("Уровень", "Level")
        } else {
            text!("Опасность", "Challenge")
        }
    }

    pub fn words(self, rules: &RuleSet) -> Phrase {
        match rules.monsters.has_levels {
            true => phrase!("уровень\u{a0}{0}", "level\u{a0}{0}", self),
            false => phrase!("опасность\u{a0}{0}", "challenge\u{a0}{0}", self),
        }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.divisor() {
            Some(divisor) => write!(out, "1/{divisor}"),
            None => write!(out, "{}", self.0 / WHOLE),
        }
    }
}

impl Say for Challenge {
    fn say(&self, lang: Lang) -> String {
        self.as_whole().map_or_else(|| self.to_string(), |number| number.say(lang))
    }
}

impl From<Challenge> for String {
    fn from(own: Challenge) -> String {
        own.to_string()
    }
}

impl TryFrom<String> for Challenge {
    type Error = String;

    fn try_from(text: String) -> Result<Challenge, String> {
        Challenge::read(&text).ok_or(text)
    }
}

/// A creature type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Family(usize);

/// Each with its other names. The English one is its id.
const FAMILIES: [(Text, &str); 14] = [
    (text!("аберрация", "aberration"), ""),
    (text!("зверь", "beast"), "animal|животное"),
    (text!("небожитель", "celestial"), ""),
    (text!("конструкт", "construct"), "конструкция"),
    (text!("дракон", "dragon"), ""),
    (text!("элементаль", "elemental"), ""),
    (text!("фея", "fey"), ""),
    (text!("исчадие", "fiend"), ""),
    (text!("великан", "giant"), ""),
    (text!("гуманоид", "humanoid"), ""),
    (text!("чудовище", "monstrosity"), "монстр|чудовищность|монструозность"),
    (text!("слизь", "ooze"), ""),
    (text!("растение", "plant"), ""),
    (text!("нежить", "undead"), ""),
];

impl Family {
    pub fn all() -> impl Iterator<Item = Family> {
        (0..FAMILIES.len()).map(Family)
    }

    pub fn id(self) -> &'static str {
        FAMILIES[self.0].0.get(Lang::En)
    }

    pub fn find(id: &str) -> Option<Family> {
        Family::all().find(|own| own.id() == id)
    }

    /// By one word of either language, in any number and case.
    pub fn named(word: &str) -> Option<Family> {
        let word = super::stem(word);
        Family::all().find(|own| {
            let (name, others) = FAMILIES[own.0];
            let names = Lang::ALL.into_iter().map(|lang| name.get(lang)).chain(others.split_terminator('|'));
            names.map(super::stem).any(|name| name == word)
        })
    }
}

impl Say for Family {
    fn say(&self, lang: Lang) -> String {
        FAMILIES[self.0].0.say(lang)
    }
}

impl From<Family> for &str {
    fn from(own: Family) -> &'static str {
        own.id()
    }
}

impl TryFrom<String> for Family {
    type Error = String;

    fn try_from(id: String) -> Result<Family, String> {
        Family::find(&id).ok_or(id)
    }
}
