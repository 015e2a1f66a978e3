//! The types of damage of all the editions, and how people write them.

use serde::{Deserialize, Serialize};

use crate::text::{Lang, Phrase, Say, Text, fold_case, is_letter, same_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum DamageType {
    Bludgeoning,
    Piercing,
    Slashing,
    Acid,
    Cold,
    Fire,
    Force,
    Lightning,
    Necrotic,
    Poison,
    Psychic,
    Radiant,
    Thunder,
    Vitality,
    Void,
    Spirit,
    Holy,
    Unholy,
    Bleed,
    Precision,
}

/// Each with its name, whose English is its id, and its other spellings. One that ends in `*` takes any ending.
const TYPES: [(DamageType, Text, &str); 20] = [
    (DamageType::Bludgeoning, text!("дробящий", "bludgeoning"), "дробящ*"),
    (DamageType::Piercing, text!("колющий", "piercing"), "колющ*"),
    (DamageType::Slashing, text!("рубящий", "slashing"), "рубящ*|режущ*"),
    (DamageType::Acid, text!("кислота", "acid"), "кислот*"),
    (DamageType::Cold, text!("холод", "cold"), "холод*"),
    (DamageType::Fire, text!("огонь", "fire"), "огонь|огн*"),
    (DamageType::Force, text!("силовое поле", "force"), "силов*|силой"),
    (DamageType::Lightning, text!("электричество", "lightning"), "electric*|электр*|молни*"),
    (DamageType::Necrotic, text!("некротический", "necrotic"), "некрот*"),
    (DamageType::Poison, text!("яд", "poison"), "яд|яда|яду|ядом|яды|ядам|ядовит*"),
    (DamageType::Psychic, text!("психический", "psychic"), "mental|психи*|ментальн*"),
    (DamageType::Radiant, text!("излучение", "radiant"), "излучен*|лучист*|сиян*|сияющ*"),
    (DamageType::Thunder, text!("звук", "thunder"), "sonic|звук*|гром*"),
    (DamageType::Vitality, text!("жизненная энергия", "vitality"), "positive|жизненн*|позитивн*|положительн*"),
    (DamageType::Void, text!("пустота", "void"), "negative|пустот*|негативн*|отрицательн*"),
    (DamageType::Spirit, text!("духовный", "spirit"), "духовн*"),
    (DamageType::Holy, text!("святой", "holy"), "свят*"),
    (DamageType::Unholy, text!("нечестивый", "unholy"), "нечестив*"),
    (DamageType::Bleed, text!("кровотечение", "bleed"), "bleeding|кровотечен*"),
    (DamageType::Precision, text!("точный", "precision"), "точный|точному|точного|точным"),
];

impl DamageType {
    pub const PHYSICAL: [DamageType; 3] = [DamageType::Bludgeoning, DamageType::Piercing, DamageType::Slashing];

    pub fn all() -> impl Iterator<Item = DamageType> {
        TYPES.iter().map(|(own, ..)| *own)
    }

    pub fn id(self) -> &'static str {
        TYPES[self as usize].1.get(Lang::En)
    }

    pub fn find(id: &str) -> Option<DamageType> {
        DamageType::all().find(|own| same_id(id, own.id()))
    }

    /// Those that a text names, in either language and in any grammatical case. Cold iron is no cold.
    pub fn named_in(text: &str) -> Vec<DamageType> {
        let words: Vec<String> = text
            .split(|c| !is_letter(c))
            .filter(|word| !word.is_empty())
            .map(|word| word.chars().map(fold_case).collect())
            .collect();
        let is_iron = |at: usize| words.get(at + 1).is_some_and(|next| next == "iron" || next.starts_with("желез"));
        let mut named = Vec::new();
        for (_, word) in words.iter().enumerate().filter(|(at, _)| !is_iron(*at)) {
            let fits =
                |spelling: &str| spelling.strip_suffix('*').map_or(word == spelling, |stem| word.starts_with(stem));
            let found = TYPES.iter().find(|(own, _, others)| own.id() == word || others.split('|').any(fits));
            named.extend(found.map(|(own, ..)| *own).filter(|own| !named.contains(own)));
        }
        named
    }
}

impl From<DamageType> for &str {
    fn from(own: DamageType) -> &'static str {
        own.id()
    }
}

impl TryFrom<String> for DamageType {
    type Error = String;

    fn try_from(id: String) -> Result<DamageType, String> {
        DamageType::find(&id).ok_or(id)
    }
}

impl Say for DamageType {
    fn say(&self, lang: Lang) -> String {
        TYPES[*self as usize].1.say(lang)
    }
}

/// Links and saved data have them as ids with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DamageTypes(pub Vec<DamageType>);

impl DamageTypes {
    /// Gives back the first word that is no id.
    pub fn read(list: &str) -> Result<DamageTypes, &str> {
        let words = list.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(|word| DamageType::find(word).ok_or(word)).collect::<Result<_, _>>().map(DamageTypes)
    }

    pub fn ids(&self) -> String {
        self.0.iter().map(|own| own.id()).collect::<Vec<_>>().join(",")
    }

    /// A part with no type is none of them.
    pub fn has(&self, kind: Option<DamageType>) -> bool {
        kind.is_some_and(|kind| self.0.contains(&kind))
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
        Phrase::joined(", ", self.0.iter().map(|own| Phrase::of(own))).say(lang)
    }
}
