//! A block's immunities, resistances and vulnerabilities, its damage reduction and its regeneration.

use super::block::{Block, Entries};
use super::label::{Label, REGENERATION};
use super::sum::sees_die;
use super::words::*;
use crate::damage::{Condition, DamageType, DamageTypes, Defence, Scope, Stance};
use crate::dice::Scanner;
use crate::monster::Profile;
use crate::text::trim;

const NONMAGICAL: &str = "nonmagic*|non-magic*|немагич*";
const CONDITIONAL: &str = "from|while|against|от|пока";
const EXCEPT: &str = "except|кроме|за исключением";
const OR: &str = "or|and|или|и";
const ALL: &str = "all|весь|всему|всем|любой|любому";
const PHYSICAL: &str = "physical|физическ*";
const UNDYING: &str = "dies only|умирает только|умирает лишь|погибает только|только если начинает|только если начнет";
const UNDEAD_FORTITUDE: &str = "undead fortitude|стойкость нежити|живучесть нежити|выносливость нежити";

pub fn read_into(profile: &mut Profile, block: &Block, entries: &Entries) {
    for (stance, ..) in Stance::ALL {
        let lists = entries.of_label(Label::Defence(stance)).map(|list| outside_brackets(list, &['.'])[0]);
        for defence in
            lists.flat_map(|list| outside_brackets(list, &[';'])).flat_map(|clause| in_clause(clause, stance))
        {
            profile.defences_mut(stance).add(defence);
        }
    }
    for defence in entries.of_label(Label::DamageReduction).filter_map(damage_reduction) {
        profile.resistant.add(defence);
    }
    profile.has_undead_fortitude = block.features.iter().any(|feature| has(&feature.title, UNDEAD_FORTITUDE));
    read_regeneration(profile, block, entries);
}

/// `cold, fire`, `acid 5, fire 10`, `all damage 4 (except force)` or `piercing and slashing from nonmagical attacks`.
fn in_clause(clause: &str, stance: Stance) -> Vec<Defence> {
    let condition = condition_in(clause);
    let has_weapons = DamageType::named_in(clause).iter().any(|kind| DamageType::PHYSICAL.contains(kind));
    let mut defences = Vec::new();
    for item in outside_brackets(clause, &[',']) {
        let (head, except) = match find(item, 0, EXCEPT) {
            Some((start, end)) => (&item[..start], item[end..].split([')', ';']).next().unwrap_or_default()),
            None => (item.split('(').next().unwrap_or_default(), ""),
        };
        let points = first_number(head).filter(|points| stance != Stance::Immune && Defence::POINTS.contains(points));
        let mut scopes: Vec<Scope> = DamageType::named_in(head).into_iter().map(Scope::Only).collect();
        scopes.extend(has(head, PHYSICAL).then_some(Scope::Physical));
        scopes.extend((scopes.is_empty() && sees_word(Scanner::new(head), ALL)).then_some(Scope::All));
        for scope in scopes {
            let is_weapon = !matches!(scope, Scope::Only(kind) if !DamageType::PHYSICAL.contains(&kind));
            let condition = condition.clone().filter(|_| is_weapon || !has_weapons);
            defences.push(Defence { points, condition, ..Defence::against(scope) }.excepting(alternatives(except)));
        }
    }
    defences
}

/// The fifth edition's, which ends its clause.
fn condition_in(clause: &str) -> Option<Condition> {
    let clause = &clause[..find(clause, 0, EXCEPT).map_or(clause.len(), |(start, _)| start)];
    if !has(clause, NONMAGICAL) {
        return find(clause, 0, CONDITIONAL).map(|(_, end)| Condition::named(&clause[end..]));
    }
    Some(Condition::named(match () {
        _ if has(clause, "silver*|серебр*|посеребр*") => "magic-or-silver",
        _ if has(clause, "adamant*|адамант*") => "magic-or-adamantine",
        _ => "magic",
    }))
}

/// `5/silver`, `10/bludgeoning and magic` or `2/—`.
fn damage_reduction(rest: &str) -> Option<Defence> {
    let (points, past) = rest.split([';', ',', '\n', '.']).next()?.split_once('/')?;
    let points = trim(points).parse().ok().filter(|points| Defence::POINTS.contains(points))?;
    let (defence, past) = (Defence { points: Some(points), ..Defence::against(Scope::Physical) }, past);
    // Where a hit must be two things, neither gets past alone.
    Some(match has(past, "and|и") {
        true => Defence { condition: Some(Condition::named(past)), ..defence },
        false => defence.excepting(alternatives(past)),
    })
}

/// Its figure may stand in an entry, and its rule in the brackets after that or in a trait.
fn read_regeneration(profile: &mut Profile, block: &Block, entries: &Entries) {
    let entry = entries.first(Label::Regeneration).filter(|value| points(value).is_some());
    let feature = block.features.iter().find(|feature| has(&feature.title, REGENERATION));
    let rule =
        feature.map_or("", |own| &own.text[..own.text.match_indices('.').nth(2).map_or(own.text.len(), |(at, _)| at)]);
    let regained = || points(&rule[find(rule, 0, "regains|восстанавлива*")?.1..]);
    let Some(points) = entry.and_then(points).or_else(regained) else {
        profile.regeneration = entries.first(Label::FastHealing).and_then(points).unwrap_or(0);
        return;
    };
    let in_brackets = entry
        .and_then(|value| value.split([',', ';']).next()?.contains('(').then(|| value.split(['(', ')']).nth(1))?);
    profile.regeneration = points;
    profile.is_undying = entry.is_some() || has(&rule.replace(',', ""), UNDYING);
    profile.regeneration_stops = DamageTypes(DamageType::named_in(&[in_brackets.unwrap_or_default(), rule].join(" ")));
}

fn points(text: &str) -> Option<i32> {
    let mut scanner = Scanner::new(text);
    scanner.number().filter(|&points| points < 1000 && !sees_die(scanner))
}

/// The items of `force, ghost touch or vitality`.
fn alternatives(list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    for mut rest in list.split(',') {
        while let Some((start, end)) = find(rest, 0, OR) {
            items.push(&rest[..start]);
            rest = &rest[end..];
        }
        items.push(rest);
    }
    items
}

/// There is always a first piece.
fn outside_brackets<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut depth = 0;
    let is_mark = |c: char| {
        depth = (depth + i32::from(c == '(') - i32::from(c == ')')).max(0);
        depth == 0 && marks.contains(&c)
    };
    text.split(is_mark).collect()
}
