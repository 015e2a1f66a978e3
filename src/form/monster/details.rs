//! A monster's name and profile, where they are typed or come from a link. They stand over what was read.

use super::{Field, not_offered};
use crate::damage::{DamageTypes, Defences};
use crate::form::read_flag;
use crate::form::{Errors, NumberField, read_name};
use crate::link::Params;
use crate::monster::Profile;
use crate::text::{Phrase, Quoted, trim};

pub const ARMOUR_CLASS: NumberField = NumberField::new(text!("Класс доспеха", "Armour class"), Profile::ARMOUR_CLASS);
pub const INITIATIVE: NumberField = NumberField::new(text!("Инициатива", "Initiative"), Profile::INITIATIVE);
pub const REGENERATION: NumberField =
    NumberField::new(text!("Регенерация", "Regeneration"), Profile::REGENERATION).blank_means(0);
const SAVE: NumberField = NumberField::new(text!("Спасбросок", "A saving throw"), Profile::SAVE);

const KEYS: [&str; 11] = [
    "name",
    "ac",
    "saves",
    "initiative",
    "regeneration",
    "stops",
    "undying",
    "undead",
    "resistant",
    "immune",
    "vulnerable",
];

/// A key that is here, even empty, has been typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DetailsForm(pub Params);

impl DetailsForm {
    pub fn from_params(params: &Params) -> DetailsForm {
        let mut own = Params::default();
        for key in KEYS {
            if let Some(value) = params.get(key) {
                own.set(key, value);
            }
        }
        DetailsForm(own)
    }

    pub fn of(name: &str, profile: &Profile) -> DetailsForm {
        let number = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        let values = [
            name.to_owned(),
            number(profile.armour_class),
            profile.saves.map(|saves| saves.map(|bonus| bonus.to_string()).join(",")).unwrap_or_default(),
            number(profile.initiative),
            number(Some(profile.regeneration).filter(|points| *points > 0)),
            profile.regeneration_stops.ids(),
            number(profile.is_undying.then_some(1)),
            number(profile.has_undead_fortitude.then_some(1)),
            profile.resistant.ids(),
            profile.immune.ids(),
            profile.vulnerable.ids(),
        ];
        let mut params = Params::default();
        for (key, value) in KEYS.iter().zip(values) {
            params.set_unless_empty(key, &value);
        }
        DetailsForm(params)
    }

    /// These, and where nothing is typed the others.
    pub fn over(&self, mut others: DetailsForm) -> DetailsForm {
        others.0.nest("", &self.0);
        others
    }

    /// For where there are no fields to show the messages at.
    pub fn read_alone(&self) -> Result<(String, Profile), Phrase> {
        let mut errors = Errors::default();
        self.read(&mut errors).ok_or_else(|| errors.message())
    }

    pub fn read(&self, errors: &mut Errors<Field>) -> Option<(String, Profile)> {
        let typed = |key| self.0.get(key).unwrap_or_default();
        let no_type = |word| not_offered(text!("Вид урона", "Damage type"), word);
        let types = |key| Defences::read(typed(key)).map_err(no_type);
        let profile = Profile {
            armour_class: errors.check(Field::ArmourClass, ARMOUR_CLASS.read_optional(typed("ac")))?,
            saves: errors.check(Field::Line, read_saves(typed("saves")))?,
            initiative: errors.check(Field::Line, INITIATIVE.read_optional(typed("initiative")))?,
            regeneration: errors.check(Field::Line, REGENERATION.read(typed("regeneration")))?,
            regeneration_stops: errors.check(Field::Line, DamageTypes::read(typed("stops")).map_err(no_type))?,
            is_undying: errors.check(Field::Line, read_flag(&self.0, "undying"))?,
            has_undead_fortitude: errors.check(Field::Line, read_flag(&self.0, "undead"))?,
            resistant: errors.check(Field::Line, types("resistant"))?,
            immune: errors.check(Field::Line, types("immune"))?,
            vulnerable: errors.check(Field::Line, types("vulnerable"))?,
        };
        Some((errors.check(Field::Name, read_name(typed("name")))?, profile))
    }
}

fn read_saves(typed: &str) -> Result<Option<[i32; 6]>, Phrase> {
    if trim(typed).is_empty() {
        return Ok(None);
    }
    let saves = typed.split(',').map(|bonus| SAVE.read(bonus)).collect::<Result<Vec<_>, _>>()?;
    saves.try_into().map(Some).map_err(|_| {
        phrase!(
            "Спасброски {0}: нужно шесть чисел через запятую, от Силы до Харизмы.",
            "The saving throws {0} must be six numbers with commas between, from Strength to Charisma.",
            Quoted(typed)
        )
    })
}
