//! Characters, and the rule sets that turn them into ledgers. A rule set is one file and one entry in [`RULE_SETS`].

mod ancestry;
mod character;
mod choices;
mod class;
mod constitution;
mod feature;
mod flaw;
mod group;
mod hit_dice;
mod house;
mod monsters;
mod names;
mod notices;
mod rolls;
mod sets;
mod summary;
mod wounds;

pub use ancestry::Ancestry;
pub use character::{Character, ClassLevels, Method};
pub use choices::Choices;
pub use class::Class;
pub use constitution::{Constitution, Modifier};
pub use feature::Feature;
pub use flaw::Flaw;
pub use group::Group;
pub use hit_dice::{FirstDie, level_steps};
pub use house::HouseRule;
pub use monsters::{Attacks, BareNumber, Budget, Builder, HitDice, Kind, Monsters};
pub use names::Name;
pub use notices::{LIMITS, RULINGS, SRD_NOTICES};
pub use rolls::{ByPlace, Taken};
pub use sets::RULE_SETS;
pub use sets::dnd4::bloodied;
pub use summary::{Figure, Summary};
pub use wounds::{Death, Night, RestDice, SecondWind, Wounds};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ledger::Ledger;
use crate::text::{Lang, Phrase, Terms, Text, same_id, trim};

pub struct RuleSet {
    pub id: &'static str,
    pub name: Text,
    /// How it treats hit dice, in two or three sentences.
    pub about: Text,
    /// Whether all of it comes from secondary sources rather than the book.
    pub secondary: bool,
    /// Empty if it covers monsters alone.
    pub classes: &'static [Class],
    pub max_level: i32,
    pub multiclass: Multiclass,
    pub constitution: Constitution,
    /// The default comes first. Empty if characters roll no dice.
    pub methods: &'static [Method],
    pub first_die: FirstDie,
    pub terms: Terms,
    /// The default comes first.
    pub ancestries: &'static [Ancestry],
    pub features: &'static [Feature],
    /// Whether an ability can rise at a level: given the class, the level in it, and the character's level.
    pub ability_rises: fn(Class, i32, i32) -> bool,
    /// One row a level, without features.
    rows: fn(&Character) -> Ledger,
    /// What else follows from a character and its maximum.
    figures: fn(&Character, i32) -> Vec<Figure>,
    pub monsters: Monsters,
    pub wounds: Wounds,
}

/// Its tables would bury whatever holds it.
impl std::fmt::Debug for RuleSet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multiclass {
    No,
    /// Levels add up.
    InTurn,
    /// The classes advance side by side, and share each die.
    Together,
}

impl RuleSet {
    pub fn find(id: &str) -> Option<&'static RuleSet> {
        RULE_SETS.iter().copied().find(|rules| same_id(id, rules.id))
    }

    /// As a link names it: with no name, the standard one.
    pub fn named(typed: &str) -> Option<&'static RuleSet> {
        if trim(typed).is_empty() { Some(RuleSet::standard()) } else { RuleSet::find(typed) }
    }

    pub fn standard() -> &'static RuleSet {
        RULE_SETS[0]
    }

    pub fn label(&self) -> Phrase {
        phrase!("{0}{1}", "{0}{1}", self.name, dagger(self.secondary))
    }

    pub fn has_characters(&self) -> bool {
        !self.classes.is_empty()
    }

    pub fn has_dice(&self) -> bool {
        !self.methods.is_empty()
    }

    pub fn most_classes(&self) -> usize {
        match self.multiclass {
            Multiclass::No => 1,
            Multiclass::InTurn => self.max_level as usize,
            Multiclass::Together => 3,
        }
    }

    pub fn class(&self, id: &str) -> Option<Class> {
        self.classes.iter().copied().find(|class| class.name.is_some_and(|name| name.answers_to(id)))
    }

    /// What another rule set's class is here.
    pub fn counterpart(&self, other: Class) -> Option<Class> {
        let Some(name) = other.name else { return self.has_dice().then_some(other) };
        let kin = self.classes.iter().find(|class| class.name.is_some_and(|own| own.is_kin(name)));
        self.class(name.id).or(kin.copied())
    }

    /// What a class is listed under. A list with no classes from other books is short, and has no headings.
    pub fn heading(&self, class: &Class) -> Option<Text> {
        self.classes.iter().any(|class| class.group == Group::OtherBooks).then(|| class.group.name())
    }

    /// Its classes by group, and then by the alphabet of a language.
    pub fn listed_classes(&self, lang: Lang) -> Vec<Class> {
        let mut listed = self.classes.to_vec();
        listed.sort_unstable_by_key(|class| (class.group, class.name.map(|name| name.text.get(lang))));
        listed
    }

    pub fn last_level(&self, class: Class) -> i32 {
        self.max_level.min(class.last_level)
    }

    pub fn ancestry(&self, id: &str) -> Option<&'static Ancestry> {
        self.ancestries.iter().find(|ancestry| ancestry.name.answers_to(id))
    }

    pub fn feature(&self, id: &str) -> Option<&'static Feature> {
        self.features.iter().find(|feature| feature.answers_to(id))
    }

    pub fn default_method(&self) -> Method {
        self.methods.first().copied().unwrap_or(Method::Fixed)
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &RuleSet) -> bool {
        self.id == other.id
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RuleSet::find(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("unknown rules"))
    }
}

/// The mark of a rule that rests on secondary sources.
pub fn dagger(secondary: bool) -> &'static str {
    if secondary { "†" } else { "" }
}
