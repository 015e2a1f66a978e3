//! Effects and what is due, as a link's keys. A creature that one goes by has its number in the link for an id.

use crate::damage::{Defences, MOST_AMOUNT};
use crate::form::bad_value;
use crate::link::Params;
use crate::text::{Phrase, read_number, trim};
use crate::tracker::*;

pub fn write_effect(effect: &Effect) -> Params {
    let mut params = Params::default();
    match &effect.name {
        EffectName::Usual(name) => params.set("id", name.id()),
        EffectName::Own(name) => params.set("name", name),
    }
    params.set_unless_empty("end", &write_end(effect.end));
    params.set_unless_empty("does", &effect.consequence.as_ref().map(write_consequence).unwrap_or_default());
    params
}

/// `None` if the keys name no effect.
pub fn read_effect(params: &Params) -> Option<Result<Effect, Phrase>> {
    let name = match (params.get("id"), params.get("name")) {
        (Some(id), _) => Usual::find(id).map(EffectName::Usual).ok_or_else(|| bad_value("effect-id", id)),
        (None, name) => Ok(EffectName::Own(trim(name?).to_owned())),
    };
    let (end, does) = (params.text("end"), params.text("does"));
    let consequence =
        (!trim(&does).is_empty()).then(|| read_consequence(&does).ok_or_else(|| bad_value("effect-does", &does)));
    Some(name.and_then(|name| {
        let end = read_end(&end).ok_or_else(|| bad_value("effect-end", &end))?;
        Ok(Effect { name, end, consequence: consequence.transpose()? })
    }))
}

pub fn write_due(due: &Due) -> Params {
    let (mut params, what) = match due {
        Due::Concentration(difficulty_class) => (Params::default(), format!("concentration:{difficulty_class}")),
        Due::UndeadFortitude(difficulty_class) => (Params::default(), format!("fortitude:{difficulty_class}")),
        Due::Tick(effect) => (write_effect(effect), "tick".to_owned()),
        Due::Ending(effect) => (write_effect(effect), "ending".to_owned()),
    };
    params.set("is", &what);
    params
}

pub fn read_due(params: &Params) -> Option<Result<Due, Phrase>> {
    let what = params.get("is")?;
    let due = match (split(what), read_effect(params)) {
        (_, Some(Err(error))) => return Some(Err(error)),
        ((kind, rest), None) if kind == "concentration" => number(rest).map(Due::Concentration),
        ((kind, rest), None) if kind == "fortitude" => number(rest).map(Due::UndeadFortitude),
        ((kind, ""), Some(Ok(effect))) if kind == "tick" => Some(Due::Tick(effect)),
        ((kind, ""), Some(Ok(effect))) if kind == "ending" => Some(Due::Ending(effect)),
        _ => None,
    };
    Some(due.ok_or_else(|| bad_value("due-is", what)))
}

const PLAIN_ENDS: [(End, &str); 6] = [
    (End::Never, ""),
    (End::Save, "save"),
    (End::FlatCheck, "check"),
    (End::Fight, "fight"),
    (End::ShortRest, "short"),
    (End::LongRest, "long"),
];

fn write_end(end: End) -> String {
    match end {
        End::Turns { of, edge, left } => {
            let whose = of.map(|id| format!(":{id}")).unwrap_or_default();
            format!("{}:{left}{whose}", if edge == Edge::Start { "start" } else { "end" })
        }
        End::Concentration(of) => format!("concentration:{of}"),
        _ => PLAIN_ENDS.iter().find(|(own, _)| *own == end).map_or("", |(_, id)| id).to_owned(),
    }
}

fn read_end(text: &str) -> Option<End> {
    let (kind, rest) = split(text);
    let edge = match kind.as_str() {
        "start" => Edge::Start,
        "end" => Edge::End,
        "concentration" => return rest.parse().ok().map(End::Concentration),
        _ => return PLAIN_ENDS.iter().find(|(_, id)| *id == kind && rest.is_empty()).map(|(end, _)| *end),
    };
    let (left, whose) = split(rest);
    Some(End::Turns { of: (!whose.is_empty()).then(|| whose.parse()).transpose().ok()?, edge, left: number(&left)? })
}

fn write_consequence(consequence: &Consequence) -> String {
    match consequence {
        Consequence::Resistance(defences) => format!("resists:{}", defences.ids()),
        Consequence::Maximum(points) => format!("maximum:{points}"),
        Consequence::Form { left, maximum } => format!("form:{left}:{maximum}"),
        Consequence::TemporaryForm => "form".to_owned(),
        Consequence::Damage(formula) => format!("damage:{formula}"),
        Consequence::Healing(formula) => format!("healing:{formula}"),
        Consequence::Regeneration => "regeneration".to_owned(),
    }
}

fn read_consequence(text: &str) -> Option<Consequence> {
    let (kind, rest) = split(text);
    Some(match (kind.as_str(), split(rest)) {
        ("resists", _) => Consequence::Resistance(Defences::read(rest).ok()?),
        ("maximum", _) => Consequence::Maximum(read_number(rest, &(-MOST_AMOUNT..=MOST_AMOUNT)).ok()?),
        ("form", _) if rest.is_empty() => Consequence::TemporaryForm,
        ("form", (left, maximum)) => Consequence::Form { left: number(&left)?, maximum: number(maximum)? },
        ("damage", _) => Consequence::Damage(rest.to_owned()),
        ("healing", _) => Consequence::Healing(rest.to_owned()),
        ("regeneration", _) if rest.is_empty() => Consequence::Regeneration,
        _ => return None,
    })
}

/// At the first colon. What comes before it is an id, in any case.
fn split(text: &str) -> (String, &str) {
    let (first, rest) = text.split_once(':').unwrap_or((text, ""));
    (trim(first).to_ascii_lowercase(), trim(rest))
}

fn number(text: &str) -> Option<i32> {
    read_number(text, &(0..=i32::MAX)).ok()
}
