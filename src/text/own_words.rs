//! For saving a name that a player wrote, which is the same in both languages.

use serde::{Deserialize, Deserializer, Serializer};

use super::{Lang, Phrase};

pub fn serialize<S: Serializer>(name: &Phrase, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.get(Lang::En))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Phrase, D::Error> {
    String::deserialize(deserializer).map(|name| Phrase::of(&name))
}
