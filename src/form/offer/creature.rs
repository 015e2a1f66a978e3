//! One whole creature as a link's keys, without their number.

use super::effect::{read_due, read_effect, write_due, write_effect};
use super::read_rules;
use crate::form::monster::DetailsForm;
use crate::form::remedy::RemedyForm;
use crate::form::{CharacterForm, NumberField, bad_value, read_flag, read_name};
use crate::link::{Params, items};
use crate::rules::RuleSet;
use crate::text::{Phrase, Quoted, read_number, same_id};
use crate::tracker::*;

const MAXIMUM: NumberField = NumberField::new(text!("Максимум хитов", "The hit point maximum"), 1..=MOST_POINTS);
const TEMPORARY: NumberField =
    NumberField::new(text!("Временные хиты", "Temporary hit points"), 0..=MOST_POINTS).blank_means(0);
const NONLETHAL: NumberField =
    NumberField::new(text!("Несмертельный урон", "Nonlethal damage"), 0..=MOST_POINTS).blank_means(0);
const RANK: NumberField = NumberField::new(text!("Место в порядке ходов", "The rank"), 0..=i32::MAX).blank_means(0);
const FATES: [(Fate, &str); 3] = [(Fate::Open, ""), (Fate::Stable, "stable"), (Fate::Slain, "slain")];

/// `rules` are the link's, here and in reading. A creature names its own only where they differ, and likewise
/// where it goes.
pub fn write(creature: &Creature, rules: &'static RuleSet, to: Option<&Destination>) -> Params {
    let mut params = DetailsForm::of(&creature.name, &creature.profile).0;
    match creature.character() {
        Some(character) => params.nest("", &CharacterForm::of(&character).to_params()),
        None if creature.is_lair() => params.set("lair", "1"),
        None => {
            params.set("max", &creature.nature.maximum().to_string());
            write_flag(&mut params, "character", creature.is_character());
        }
    }
    params.remove("rules");
    params.set_unless_empty("rules", if creature.rules() == rules { "" } else { creature.rules().id });
    write_wounds(creature, &mut params);
    let used = creature.pools.used.iter().map(|(charge, used)| format!("{}:{used}", charge_id(*charge)));
    params.set_unless_empty("used", &used.collect::<Vec<_>>().join(","));
    for (number, effect) in (1..).zip(&creature.effects) {
        params.nest(&format!("effect{number}-"), &write_effect(effect));
    }
    for (number, due) in (1..).zip(&creature.dues) {
        params.nest(&format!("due{number}-"), &write_due(due));
    }
    for (number, remedy) in (1..).zip(&creature.remedies) {
        params.nest(&format!("heal{number}-"), &RemedyForm::of(remedy).to_params());
    }
    write_flag(&mut params, "hidden", creature.place.is_hidden);
    if let Some(number) = &creature.place.initiative {
        params.set("order", &number.to_string());
    }
    write_number(&mut params, "rank", creature.place.rank, 0);
    if let Some(Destination::Named(name) | Destination::Waiting(name)) = to {
        params.set("group", name);
    }
    write_flag(&mut params, "party", to == Some(&Destination::Party));
    write_flag(&mut params, "waiting", matches!(to, Some(Destination::Waiting(_))));
    params
}

pub fn read(mut params: Params, rules: &'static RuleSet, usual: &Destination) -> Result<Arrival, Phrase> {
    if params.get("rules").is_none() {
        params.set("rules", rules.id);
    }
    let params = &params;
    let read = || {
        let (name, profile) = DetailsForm::from_params(params).read_alone()?;
        let mut creature = Creature::new(if name.is_empty() { "?" } else { &name }, read_nature(params)?, profile);
        let under = |key: &'static str| (1..).map(move |number| params.under(&format!("{key}{number}-")));
        creature.effects = under("effect").map_while(|own| read_effect(&own)).collect::<Result<_, _>>()?;
        creature.dues = under("due").map_while(|own| read_due(&own)).collect::<Result<_, _>>()?;
        let remedies =
            under("heal").take_while(|own| own.get("f").is_some()).map(|own| RemedyForm::from_params(&own).read());
        creature.remedies = remedies.collect::<Result<_, _>>()?;
        creature.place.is_hidden = read_flag(params, "hidden")?;
        creature.place.initiative = crate::form::table::TURN.read_optional(&params.text("order"))?;
        creature.place.rank = RANK.read(&params.text("rank"))?;
        read_wounds(params, &mut creature)?;
        read_used(params, &mut creature)?;
        let creature = creature.checked().map_err(|field| bad_value(field, "…"))?;
        Ok(Arrival::new(creature, read_destination(params)?.unwrap_or_else(|| usual.clone())))
    };
    read().map_err(|error: Phrase| phrase!("{0}. {1}", "{0}. {1}", Quoted(&params.text("name")), error))
}

fn charge_id(charge: Charge) -> String {
    match charge {
        Charge::Power(at) => (at + 1).to_string(),
        Charge::LegendaryActions => "legendary".to_owned(),
        Charge::LegendaryResistance => "resistances".to_owned(),
        Charge::Attacks => "attacks".to_owned(),
    }
}

fn read_used(params: &Params, creature: &mut Creature) -> Result<(), Phrase> {
    for item in items(&params.text("used")) {
        let used = item.split_once(':').and_then(|(id, count)| {
            let charge = creature.charges().into_iter().chain([Charge::Attacks]).find(|own| charge_id(*own) == id)?;
            Some((charge, read_number(count, &(0..=creature.most_of(charge))).ok()?))
        });
        let (charge, count) = used.ok_or_else(|| bad_value("used", item))?;
        creature.set_used(charge, count);
    }
    Ok(())
}

fn read_nature(params: &Params) -> Result<Nature, Phrase> {
    if params.get("class").is_some() {
        return Ok(Nature::of_character(
            &CharacterForm::from_params(params).read().map_err(|errors| errors.message())?,
        ));
    }
    if read_flag(params, "lair")? {
        return read_rules(params).map(Nature::Lair);
    }
    let (rules, maximum) = (read_rules(params)?, MAXIMUM.read(&params.text("max"))?);
    Ok(Nature::Figures(Figures { rules, maximum, is_character: params.get("character") == Some("1") }))
}

fn read_destination(params: &Params) -> Result<Option<Destination>, Phrase> {
    Ok(match params.get("group").map(read_name).transpose()? {
        _ if read_flag(params, "party")? => Some(Destination::Party),
        Some(name) if read_flag(params, "waiting")? => Some(Destination::Waiting(name)),
        name => name.map(Destination::Named),
    })
}

fn write_wounds(creature: &Creature, params: &mut Params) {
    write_number(params, "hp", creature.pools.hp, creature.maximum());
    write_number(params, "temp", creature.pools.temporary, 0);
    write_number(params, "nonlethal", creature.pools.nonlethal, 0);
    write_number(params, "winds", creature.pools.winds, 0);
    let spent = creature.reserves().into_iter().filter(|reserve| reserve.spent > 0);
    params.set_unless_empty(
        "spent",
        &spent.map(|one| format!("{}:{}", one.sides, one.spent)).collect::<Vec<_>>().join(","),
    );
    if let Some((_, id)) = FATES.iter().find(|(fate, _)| *fate == creature.fate) {
        params.set_unless_empty("fate", id);
    }
    for counter in Counter::ALL.into_iter().filter(|counter| creature.dying.has(*counter)) {
        write_number(params, counter.id(), creature.dying.count(counter), unwritten_count(creature, counter));
    }
    write_flag(params, "sinks", creature.is_on(Switch::DiesAtMinusTen));
    write_flag(params, "fortitude", creature.dying == Dying::Third { owes_fortitude: true });
}

fn read_wounds(params: &Params, creature: &mut Creature) -> Result<(), Phrase> {
    match &mut creature.dying {
        Dying::Second { may_sink } => *may_sink = read_flag(params, "sinks")?,
        Dying::Third { owes_fortitude } => *owes_fortitude = read_flag(params, "fortitude")?,
        _ => {}
    }
    let count =
        |counter: Counter| NumberField::new(counter.label(), counter.range()).read_optional(&params.text(counter.id()));
    for counter in Counter::ALL {
        creature.dying.set(counter, count(counter)?.unwrap_or(0));
    }
    let fate = FATES.iter().find(|(_, id)| same_id(&params.text("fate"), id));
    creature.fate = fate.ok_or_else(|| bad_value("fate", &params.text("fate")))?.0;
    let hp =
        NumberField::new(text!("Хиты", "Hit points"), creature.possible_hit_points()).blank_means(creature.maximum());
    creature.pools.hp = hp.read(&params.text("hp"))?;
    creature.pools.temporary = TEMPORARY.read(&params.text("temp"))?;
    creature.pools.nonlethal = NONLETHAL.read(&params.text("nonlethal"))?;
    creature.dying.set(Counter::Dying, count(Counter::Dying)?.unwrap_or(unwritten_count(creature, Counter::Dying)));
    let winds = creature.second_wind().and_then(|wind| wind.uses).map_or(0, |uses| uses.most);
    creature.pools.winds =
        NumberField::new(RemedyName::SECOND_WIND, 0..=winds).blank_means(0).read(&params.text("winds"))?;
    for item in items(&params.text("spent")) {
        let spent = item.split_once(':').and_then(|(sides, count)| number(sides).zip(number(count)));
        let is_possible = |&(sides, spent): &(i32, i32)| {
            creature.reserves().iter().any(|reserve| reserve.sides == sides && (0..=reserve.count).contains(&spent))
        };
        let (sides, count) = spent.filter(is_possible).ok_or_else(|| bad_value("spent", item))?;
        creature.set_spent(sides, count);
    }
    Ok(())
}

/// One who is dying has a dying value of 1, unless the link says more.
fn unwritten_count(creature: &Creature, counter: Counter) -> i32 {
    (counter == Counter::Dying && creature.status() == Status::Dying).into()
}

fn number(text: &str) -> Option<i32> {
    read_number(text, &(0..=MOST_POINTS)).ok()
}

fn write_number(params: &mut Params, key: &str, number: i32, unwritten: i32) {
    if number != unwritten {
        params.set(key, &number.to_string());
    }
}

pub fn write_flag(params: &mut Params, key: &str, is_on: bool) {
    write_number(params, key, is_on.into(), 0);
}
