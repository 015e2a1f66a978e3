//! One of a monster's powers, as typed or as a link's keys.

use super::table::DIFFICULTY;
use super::{NumberField, bad_value, read_flag, read_name, read_optional_formula};
use crate::attack::{Limit, MOST_POWERS, PLAIN_THAC0, Power, Timing};
use crate::damage::{Amount, Save};
use crate::link::Params;
use crate::monster::Powers;
use crate::text::{Lang, Phrase, Quoted, same_id, trim};

pub const BONUS: NumberField = NumberField::new(text!("Бонус атаки", "To hit"), Power::BONUS);
pub const THAC0: NumberField = NumberField::new(text!("THAC0", "THAC0"), -20..=30);
pub const ROUTINE: NumberField = NumberField::new(text!("Раз за ход", "Times a turn"), Power::ROUTINE).blank_means(0);

/// The key of a list that the index has.
pub const LISTED: &str = "actions";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PowerForm {
    pub name: String,
    /// With `is_descending`, a THAC0.
    pub bonus: String,
    pub is_descending: bool,
    pub damage: String,
    /// The id of an ability, or empty for no save.
    pub ability: String,
    pub difficulty: String,
    pub negates: bool,
    pub save_damage: String,
    pub routine: String,
    pub is_area: bool,
    pub is_agile: bool,
    pub limit: String,
    pub timing: String,
}

impl PowerForm {
    pub fn of(power: &Power, lang: Lang, is_descending: bool) -> PowerForm {
        let number = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
        let [damage, save_damage] = power.amounts().map(|own| own.map(|own| own.typed(lang)).unwrap_or_default());
        PowerForm {
            name: power.name.get(lang).to_owned(),
            bonus: number(power.bonus.map(|bonus| if is_descending { PLAIN_THAC0 - bonus } else { bonus })),
            is_descending,
            damage,
            ability: power.save.map_or("", |save| save.ability.id()).to_owned(),
            difficulty: number(power.save.map(|save| save.difficulty_class)),
            negates: power.save.is_some_and(|save| save.negates),
            save_damage,
            routine: number(Some(power.routine).filter(|times| *times > 0)),
            is_area: power.is_area,
            is_agile: power.is_agile,
            limit: power.limit.map(Limit::id).unwrap_or_default(),
            timing: Timing::ALL[power.timing as usize].1.to_owned(),
        }
    }

    pub fn read(&self) -> Result<Power, Phrase> {
        let bonus = match self.is_descending {
            true => THAC0.read_optional(&self.bonus)?.map(|thac0| PLAIN_THAC0 - thac0),
            false => BONUS.read_optional(&self.bonus)?,
        };
        let save = (!self.ability.is_empty()).then(|| self.read_save()).transpose()?;
        let (damage, save_damage) = (read_damage(&self.damage)?, read_damage(save.map_or("", |_| &self.save_damage))?);
        if if save.is_some() { &save_damage } else { &damage }.is_empty() {
            return Err(phrase!("Введите урон, например 2к6+4 рубящего.", "Enter the damage, such as 2d6+4 slashing."));
        }
        let limit = Some(trim(&self.limit)).filter(|id| !id.is_empty());
        let timing = Timing::ALL.iter().find(|(_, id, _)| same_id(&self.timing, id));
        Ok(Power {
            name: Phrase::of(&read_name(&self.name)?),
            routine: ROUTINE.read(&self.routine)?,
            bonus,
            damage,
            save,
            save_damage,
            is_area: self.is_area,
            is_agile: self.is_agile,
            limit: limit.map(|id| Limit::read(id).ok_or_else(|| bad_value("limit", id))).transpose()?,
            timing: timing.ok_or_else(|| bad_value("use", &self.timing))?.0,
        })
    }

    fn read_save(&self) -> Result<Save, Phrase> {
        let id = format!("{} {}", self.ability, DIFFICULTY.read(&self.difficulty)?);
        Save::read(&id).map(|save| Save { negates: self.negates, ..save }).ok_or_else(|| bad_value("save", &id))
    }

    fn from_params(params: &Params) -> Result<PowerForm, Phrase> {
        let [name, bonus, damage, save, save_damage, routine, limit, timing] =
            ["name", "hit", "damage", "save", "save-damage", "routine", "limit", "use"].map(|key| params.text(key));
        let save = (!trim(&save).is_empty()).then(|| Save::read(&save).ok_or_else(|| bad_value("save", &save)));
        let (is_area, is_agile) = (read_flag(params, "area")?, read_flag(params, "agile")?);
        let flags =
            PowerForm::of(&Power { save: save.transpose()?, is_area, is_agile, ..Power::default() }, Lang::En, false);
        Ok(PowerForm { name, bonus, damage, save_damage, routine, limit, timing, ..flags })
    }
}

/// A word that is no type would seem to count.
fn read_damage(typed: &str) -> Result<String, Phrase> {
    match read_optional_formula(typed)?.and_then(|formula| Amount::of(formula, None).labels.into_iter().next()) {
        Some(label) => Err(phrase!("{0} — не вид урона.", "{0} is no type of damage.", Quoted(&label))),
        None => Ok(trim(typed).to_owned()),
    }
}

/// Whether a link's key is one of those of [`write_powers`].
pub fn is_key(key: &str) -> bool {
    key.starts_with("action")
}

/// `actions=5e/troll`, or `action1-name=Bite&action1-hit=7&…`.
pub fn write_powers(powers: &Powers) -> Params {
    let mut params = Params::default();
    if let Powers::Listed(key) = powers {
        params.set(LISTED, key);
        return params;
    }
    for (number, power) in (1..).zip(powers.all()) {
        let (form, flag) = (PowerForm::of(power, Lang::En, false), |is_on| if is_on { "1" } else { "" });
        let values: [(&str, &str); _] = [
            ("name", &form.name),
            ("routine", &form.routine),
            ("hit", &form.bonus),
            ("damage", &form.damage),
            ("save", &power.save.map(Save::id).unwrap_or_default()),
            ("save-damage", &form.save_damage),
            ("area", flag(form.is_area)),
            ("agile", flag(form.is_agile)),
            ("limit", &form.limit),
            ("use", &form.timing),
        ];
        for (key, value) in values {
            params.set_unless_empty(&format!("action{number}-{key}"), value);
        }
    }
    params
}

pub fn read_powers(params: &Params) -> Result<Powers, Phrase> {
    if let Some(key) = params.get(LISTED).filter(|key| !key.is_empty()) {
        return Powers::listed(key).ok_or_else(|| bad_value(LISTED, key));
    }
    let each = (1..).map(|number| params.under(&format!("action{number}-"))).take_while(|own| !own.pairs().is_empty());
    let all: Vec<Power> =
        each.take(MOST_POWERS + 1).map(|own| PowerForm::from_params(&own)?.read()).collect::<Result<_, _>>()?;
    if all.len() > MOST_POWERS {
        return Err(phrase!("Действий может быть не больше {0}.", "There can be at most {0} actions.", MOST_POWERS));
    }
    Ok(Powers::Own(all.into()))
}

/// The list with one power changed, added if it has no place yet, or removed. Their names become the player's own.
pub fn edited(powers: &[Power], at: Option<usize>, power: Option<Power>, lang: Lang) -> Powers {
    let own = |power: &Power| Power { name: Phrase::of(&power.name.get(lang)), ..power.clone() };
    let mut all: Vec<Power> = powers.iter().map(own).collect();
    let place = at.filter(|at| *at < all.len()).map_or(all.len()..all.len(), |at| at..at + 1);
    all.splice(place, power);
    all.truncate(MOST_POWERS);
    Powers::Own(all.into())
}
