//! A block's immunities, resistances and vulnerabilities, its damage reduction and its regeneration.

use super::sum::sees_die;
use super::words::*;
use crate::damage::{Condition, DamageType, DamageTypes, Defence, Defences, Scope, Stance};
use crate::dice::Scanner;
use crate::monster::Profile;
use crate::text::trim;

const NONMAGICAL: &str = "nonmagic*|non-magic*|немагич*";
const CONDITIONAL: &str = "from|while|against|от|пока";
const EXCEPT: &str = "except|кроме|за исключением";
const OR: &str = "or|and|или|и";
const ALL: &str = "all|весь|всему|всем|любой|любому";
const PHYSICAL: &str = "physical|физическ*";
const DAMAGE_REDUCTION: &str = "damage reduction|dr|снижение урона|су";
const FAST_HEALING: &str = "fast healing|быстрое лечение|быстрое исцеление";
const UNDYING: &str = "dies only|умирает только|умирает лишь|погибает только|только если начинает|только если начнет";
const UNDEAD_FORTITUDE: &str = "undead fortitude|стойкость нежити|живучесть нежити|выносливость нежити";

pub fn read_into(profile: &mut Profile, block: &str) {
    for ((stance, ..), label) in Stance::ALL.into_iter().zip(DEFENCES) {
        *profile.defences_mut(stance) = listed(block, label, stance);
    }
    for defence in mentions(block, DAMAGE_REDUCTION).iter().filter_map(|(_, rest)| damage_reduction(rest)) {
        profile.resistant.add(defence);
    }
    profile.has_undead_fortitude = has(block, UNDEAD_FORTITUDE);
    read_regeneration(profile, block);
}

fn listed(block: &str, label: &str, stance: Stance) -> Defences {
    let mut defences = Defences::default();
    for (mark, rest) in mentions(block, label) {
        // After a word it is prose, and before a full stop the name of a trait.
        if !matches!(mark, None | Some(',' | ';' | ':')) || rest.starts_with('.') {
            continue;
        }
        let list = before_label(outside_brackets(unwrapped(value(rest)), &['.'])[0]);
        for defence in outside_brackets(list, &[';']).into_iter().flat_map(|clause| in_clause(clause, stance)) {
            defences.add(defence);
        }
    }
    defences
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
    let (points, past) = value(rest).split([';', ',', '\n', '.']).next()?.split_once('/')?;
    let points = trim(points).parse().ok().filter(|points| Defence::POINTS.contains(points))?;
    let (defence, past) = (Defence { points: Some(points), ..Defence::against(Scope::Physical) }, before_label(past));
    // Where a hit must be two things, neither gets past alone.
    Some(match has(past, "and|и") {
        true => Defence { condition: Some(Condition::named(past)), ..defence },
        false => defence.excepting(alternatives(past)),
    })
}

fn read_regeneration(profile: &mut Profile, block: &str) {
    let mentions = mentions(block, REGENERATION);
    let Some((rest, points)) = mentions.iter().find_map(|(_, rest)| Some((rest, regained(rest)?))) else { return };
    let is_fast_healing = find(block, 0, FAST_HEALING).is_some_and(|(_, end)| end == block.len() - rest.len());
    profile.regeneration = points;
    if is_fast_healing {
        return;
    }
    // Its figure may stand in one place and its rule in another.
    let rules: Vec<&str> = mentions.iter().map(|(_, rest)| regeneration_rule(rest)).collect();
    profile.is_undying = signed(value(rest)).is_some() || rules.iter().any(|rule| has(&rule.replace(',', ""), UNDYING));
    profile.regeneration_stops = DamageTypes(DamageType::named_in(&rules.join(" ")));
}

/// `Regeneration 5`, or `Regeneration. The troll regains 10 hit points`.
fn regained(rest: &str) -> Option<i32> {
    let sentence = value(rest).split('.').next().unwrap_or_default();
    let from = find(sentence, 0, "regains|восстанавлива*").filter(|_| signed(sentence).is_none());
    let mut scanner = Scanner::new(&sentence[from.map_or(0, |(_, end)| end)..]);
    scanner.number().filter(|&points| points < 1000 && !sees_die(scanner))
}

/// The brackets after a figure, or else the trait's paragraph, which is three sentences at most.
fn regeneration_rule(rest: &str) -> &str {
    let rest = value(rest);
    if signed(rest).is_some() {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        return after.strip_prefix('(').and_then(|inside| inside.split(')').next()).unwrap_or_default();
    }
    let end = rest.match_indices('.').nth(2).map_or(rest.len(), |(at, _)| at);
    &rest[..rest.find(".\n").map_or(end, |at| at.min(end))]
}

fn first_number(text: &str) -> Option<i32> {
    Scanner::new(&text[text.find(|c: char| c.is_ascii_digit())?..]).number()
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
