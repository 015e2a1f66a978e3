//! What is known of a creature besides its hit points.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sparse::is_default;
use crate::text::{Lang, Phrase, Say, Signed, Text, same_id};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(rename = "ac", skip_serializing_if = "is_default")]
    pub armour_class: Option<i32>,
    /// The bonuses to its saving throws, from Strength to Charisma.
    #[serde(skip_serializing_if = "is_default")]
    pub saves: Option<[i32; 6]>,
    /// The bonus to its roll.
    #[serde(skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub resistant: DamageTypes,
    #[serde(skip_serializing_if = "is_default")]
    pub immune: DamageTypes,
    #[serde(skip_serializing_if = "is_default")]
    pub vulnerable: DamageTypes,
    /// Hit points a round.
    #[serde(skip_serializing_if = "is_default")]
    pub regeneration: i32,
}

impl Profile {
    pub const ARMOUR_CLASS: RangeInclusive<i32> = -20..=99;
    pub const SAVE: RangeInclusive<i32> = -99..=99;
    pub const INITIATIVE: RangeInclusive<i32> = -99..=99;
    pub const REGENERATION: RangeInclusive<i32> = 0..=9999;

    /// The saved name of the first figure that is out of its range.
    pub fn bad_figure(&self) -> Option<&'static str> {
        let figures = [
            ("ac", self.armour_class, Profile::ARMOUR_CLASS),
            ("initiative", self.initiative, Profile::INITIATIVE),
            ("regeneration", Some(self.regeneration), Profile::REGENERATION),
        ];
        figures
            .into_iter()
            .chain(self.saves.into_iter().flatten().map(|bonus| ("saves", Some(bonus), Profile::SAVE)))
            .find(|(_, figure, range)| figure.is_some_and(|figure| !range.contains(&figure)))
            .map(|bad| bad.0)
    }

    /// What a game master should recall when it is hit.
    pub fn defences(&self) -> Phrase {
        let mut words = Phrase::default();
        for (types, template) in [
            (self.resistant, template!("сопротивление: {0}", "resists {0}")),
            (self.immune, template!("иммунитет: {0}", "immune to {0}")),
            (self.vulnerable, template!("уязвимость: {0}", "vulnerable to {0}")),
        ] {
            if !types.is_empty() {
                words.append("; ", &template.fill(&[&types]));
            }
        }
        words
    }

    /// All but its armour class and saves.
    pub fn traits(&self) -> Phrase {
        let initiative = self.initiative.map(|bonus| phrase!("инициатива {0}", "initiative {0}", Signed(bonus)));
        let regeneration =
            (self.regeneration > 0).then(|| phrase!("регенерация {0}", "regenerates {0}", self.regeneration));
        let mut words = Phrase::default();
        for part in [initiative, Some(self.defences()), regeneration].iter().flatten().filter(|part| !part.is_empty()) {
            words.append("; ", part);
        }
        words
    }
}

/// Each with its id, as links and saved data spell it.
pub const DAMAGE_TYPES: [(&str, Text); 13] = [
    ("acid", text!("кислота", "acid")),
    ("bludgeoning", text!("дробящий", "bludgeoning")),
    ("cold", text!("холод", "cold")),
    ("fire", text!("огонь", "fire")),
    ("force", text!("силовое поле", "force")),
    ("lightning", text!("электричество", "lightning")),
    ("necrotic", text!("некротический", "necrotic")),
    ("piercing", text!("колющий", "piercing")),
    ("poison", text!("яд", "poison")),
    ("psychic", text!("психический", "psychic")),
    ("radiant", text!("излучение", "radiant")),
    ("slashing", text!("рубящий", "slashing")),
    ("thunder", text!("звук", "thunder")),
];

/// A set of damage types. Some may hold only on a condition, such as "from nonmagical attacks".
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DamageTypes {
    /// A bit for each of [`DAMAGE_TYPES`].
    all: u16,
    conditional: u16,
}

impl DamageTypes {
    /// Ids parted by commas or spaces; `*` marks a condition. Gives back the first word that is no id.
    pub fn read(list: &str) -> Result<DamageTypes, &str> {
        let mut types = DamageTypes::default();
        for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
            let index = DAMAGE_TYPES.iter().position(|(id, _)| same_id(word.trim_end_matches('*'), id)).ok_or(word)?;
            types.add(index, word.ends_with('*'));
        }
        Ok(types)
    }

    /// `index` is a position in [`DAMAGE_TYPES`].
    pub fn add(&mut self, index: usize, is_conditional: bool) {
        self.all |= 1 << index;
        self.conditional |= u16::from(is_conditional) << index;
    }

    pub fn is_empty(self) -> bool {
        self.all == 0
    }

    pub fn ids(self) -> String {
        self.list(u16::MAX, ",", |index| {
            [DAMAGE_TYPES[index].0, if self.conditional >> index & 1 == 1 { "*" } else { "" }].concat()
        })
    }

    fn list(self, mask: u16, separator: &str, name: impl Fn(usize) -> String) -> String {
        (0..DAMAGE_TYPES.len())
            .filter(|index| (self.all & mask) >> index & 1 == 1)
            .map(name)
            .collect::<Vec<_>>()
            .join(separator)
    }
}

impl From<DamageTypes> for String {
    fn from(types: DamageTypes) -> String {
        types.ids()
    }
}

impl TryFrom<String> for DamageTypes {
    type Error = String;

    fn try_from(ids: String) -> Result<DamageTypes, String> {
        DamageTypes::read(&ids).map_err(str::to_owned)
    }
}

impl Say for DamageTypes {
    fn say(&self, lang: Lang) -> String {
        let [always, sometimes] = [!self.conditional, self.conditional]
            .map(|mask| self.list(mask, ", ", |index| DAMAGE_TYPES[index].1.say(lang)));
        let mut words = Phrase::of(&always);
        if !sometimes.is_empty() {
            words.append(", ", &phrase!("при условии — {0}", "at times {0}", sometimes));
        }
        words.say(lang)
    }
}
