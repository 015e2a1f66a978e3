//! A monster's name and profile, where they are typed or come from a link. They stand over what was read.

use super::{Field, not_offered};
use crate::damage::{Ability, DamageTypes, Defences, Saves};
use crate::form::power::{self, read_powers, write_powers};
use crate::form::read_flag;
use crate::form::{Errors, NumberField, read_name};
use crate::link::Params;
use crate::monster::{Challenge, Family, Powers, Profile};
use crate::text::{Phrase, Quoted, trim};

pub const ARMOUR_CLASS: NumberField = NumberField::new(text!("Класс доспеха", "Armour class"), Profile::ARMOUR_CLASS);
pub const INITIATIVE: NumberField = NumberField::new(text!("Инициатива", "Initiative"), Profile::INITIATIVE);
pub const REGENERATION: NumberField =
    NumberField::new(text!("Регенерация", "Regeneration"), Profile::REGENERATION).blank_means(0);
pub const LEGENDARY_ACTIONS: NumberField =
    NumberField::new(text!("Легендарных действий", "Legendary actions"), Profile::LEGENDARY).blank_means(0);
pub const LEGENDARY_RESISTANCES: NumberField =
    NumberField::new(text!("Легендарных сопротивлений", "Legendary resistances"), Profile::LEGENDARY).blank_means(0);
pub const SAVE: NumberField = NumberField::new(text!("Спасбросок", "A saving throw"), Profile::SAVE);

const KEYS: [&str; 15] = [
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
    "cr",
    "type",
    "legendary",
    "resistances",
];

/// A key that is here, even empty, has been typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DetailsForm(pub Params);

impl DetailsForm {
    pub fn from_params(params: &Params) -> DetailsForm {
        let mut own = params.clone();
        own.retain(|key| KEYS.contains(&key) || power::is_key(key));
        DetailsForm(own)
    }

    pub fn of(name: &str, profile: &Profile) -> DetailsForm {
        let number = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        let values = [
            name.to_owned(),
            number(profile.armour_class),
            profile.saves.ids(),
            number(profile.initiative),
            number(Some(profile.regeneration).filter(|points| *points > 0)),
            profile.regeneration_stops.ids(),
            number(profile.is_undying.then_some(1)),
            number(profile.has_undead_fortitude.then_some(1)),
            profile.resistant.ids(),
            profile.immune.ids(),
            profile.vulnerable.ids(),
            profile.challenge.map(String::from).unwrap_or_default(),
            profile.family.map_or("", Family::id).to_owned(),
            number(Some(profile.legendary_actions).filter(|count| *count > 0)),
            number(Some(profile.legendary_resistances).filter(|count| *count > 0)),
        ];
        let mut params = Params::default();
        for (key, value) in KEYS.iter().zip(values) {
            params.set_unless_empty(key, &value);
        }
        params.nest("", &write_powers(&profile.powers));
        DetailsForm(params)
    }

    /// An empty list is typed too, and stands over one that was read.
    pub fn set_powers(&mut self, powers: &Powers) {
        self.0.retain(|key| !power::is_key(key));
        self.0.nest("", &write_powers(powers));
        if powers.all().is_empty() {
            self.0.set(power::LISTED, "");
        }
    }

    /// One of the six in `saves`, as typed.
    pub fn save(&self, ability: Ability) -> String {
        self.0.text("saves").split(',').nth(ability as usize).unwrap_or_default().to_owned()
    }

    pub fn saves_with(&self, ability: Ability, typed: &str) -> String {
        Ability::ALL.map(|own| if own == ability { typed.replace(',', ".") } else { self.save(own) }).join(",")
    }

    /// These, and where nothing is typed the others.
    pub fn over(&self, mut others: DetailsForm) -> DetailsForm {
        let has_powers = self.0.pairs().iter().any(|(key, _)| power::is_key(key));
        others.0.retain(|key| !(has_powers && power::is_key(key)));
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
            saves: errors.check(Field::Saves, read_saves(typed("saves")))?,
            initiative: errors.check(Field::Line, INITIATIVE.read_optional(typed("initiative")))?,
            regeneration: errors.check(Field::Regeneration, REGENERATION.read(typed("regeneration")))?,
            regeneration_stops: errors.check(Field::Line, DamageTypes::read(typed("stops")).map_err(no_type))?,
            is_undying: errors.check(Field::Line, read_flag(&self.0, "undying"))?,
            has_undead_fortitude: errors.check(Field::Line, read_flag(&self.0, "undead"))?,
            resistant: errors.check(Field::Line, types("resistant"))?,
            immune: errors.check(Field::Line, types("immune"))?,
            vulnerable: errors.check(Field::Line, types("vulnerable"))?,
            challenge: errors.check(Field::Challenge, read_challenge(typed("cr")))?,
            family: errors.check(Field::Line, read_family(typed("type")))?,
            powers: errors.check(Field::Line, read_powers(&self.0))?,
            legendary_actions: errors.check(Field::Legendary, LEGENDARY_ACTIONS.read(typed("legendary")))?,
            legendary_resistances: errors.check(Field::Legendary, LEGENDARY_RESISTANCES.read(typed("resistances")))?,
        };
        Some((errors.check(Field::Name, read_name(typed("name")))?, profile))
    }
}

pub fn read_challenge(typed: &str) -> Result<Option<Challenge>, Phrase> {
    let error = || {
        phrase!(
            "Опасность или уровень — это число вроде 5 или 1/4, а не {0}.",
            "A challenge or a level is a number such as 5 or 1/4, and {0} is none.",
            Quoted(trim(typed))
        )
    };
    (!trim(typed).is_empty()).then(|| Challenge::read(typed).ok_or_else(error)).transpose()
}

fn read_family(typed: &str) -> Result<Option<Family>, Phrase> {
    (!typed.is_empty()).then(|| Family::find(typed).ok_or_else(|| not_offered(text!("Тип", "Type"), typed))).transpose()
}

fn read_saves(typed: &str) -> Result<Saves, Phrase> {
    if trim(typed).is_empty() {
        return Ok(Saves::default());
    }
    let saves = typed.split(',').map(|bonus| SAVE.read_optional(bonus)).collect::<Result<Vec<_>, _>>()?;
    saves.try_into().map(Saves).map_err(|_| {
        phrase!(
            "Спасброски {0}: нужно шесть чисел через запятую, от Силы до Харизмы.",
            "The saving throws {0} must be six numbers with commas between, from Strength to Charisma.",
            Quoted(typed)
        )
    })
}
