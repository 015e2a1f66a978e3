mod files;
mod table;

pub use files::*;
pub use table::*;

use std::collections::BTreeMap;

use hitdice::dice::{Distribution, Roller};
use hitdice::form::character::Field;
use hitdice::form::{CharacterForm, HpForm};
use hitdice::ledger::{Place, Slot};
use hitdice::link::{Link, Page, Params};
use hitdice::rules::{Character, RULE_SETS};
use hitdice::text::{Lang, Say};
use hitdice::tracker::ID_SIDES;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn params(query: &str) -> Params {
    Link::parse(&format!("#/hp?{query}")).params
}

/// What is left of them once they are written in a link and read again.
pub fn reloaded(params: Params) -> Params {
    Link::parse(&Link::new(Page::Hp, params).fragment()).params
}

pub fn hp_form(query: &str) -> HpForm {
    HpForm::from_params(&params(query))
}

pub fn form(query: &str) -> CharacterForm {
    hp_form(query).character
}

pub fn character(query: &str) -> Character {
    form(query).read().unwrap_or_else(|errors| panic!("{query}: {errors:?}"))
}

/// That field alone is refused, with those words.
#[track_caller]
pub fn assert_refused(query: &str, field: Field, words: &str) {
    let errors = form(query).read().expect_err(query);
    assert_eq!(errors.fields().collect::<Vec<_>>(), [field], "{query}");
    assert!(en(&errors.message()).contains(words), "{query}: {errors:?}");
}

/// The die of a level in the class at a position.
pub fn slot(class: usize, level: i32) -> Slot {
    Slot { class, place: Place::at(level) }
}

/// Also checks that the level table adds up to it, and that the form survives its own link.
pub fn max_hp(query: &str) -> i32 {
    let character = character(query);
    let ledger = character.ledger();
    assert_eq!(ledger.level_table().lines.iter().map(|line| line.gain).sum::<i32>(), ledger.total(), "{query}");
    let shared = HpForm::from_params(&reloaded(hp_form(query).to_params()));
    assert_eq!(shared.character.read().as_ref(), Ok(&character), "{query}");
    ledger.total()
}

pub fn en(words: &dyn Say) -> String {
    words.say(Lang::En).replace('\u{a0}', " ")
}

pub fn ru(words: &dyn Say) -> String {
    words.say(Lang::Ru).replace('\u{a0}', " ")
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

/// The query of a valid character, under any rules.
pub fn any_build() -> impl Strategy<Value = String> {
    let rules = prop::sample::select(RULE_SETS).prop_filter("has characters", |rules| rules.has_characters());
    (rules, any::<[u8; 4]>(), 1..=8, 0..=6, 3..=18).prop_map(|(rules, picks, levels, more, con)| {
        let class = |offset: usize| rules.classes[(usize::from(picks[0]) + offset) % rules.classes.len()].id();
        let second = if more > 0 && rules.most_classes() > 1 { format!(",{}:{more}", class(1)) } else { String::new() };
        let features = rules.features.iter().enumerate().filter(|(at, _)| picks[1] >> at & 1 == 1);
        let features: Vec<&str> = features.map(|(_, feature)| feature.id).collect();
        let method = ["", "", "max", "rolled&rolls=2,3"][usize::from(picks[2] % 4)];
        format!(
            "rules={}&class={}:{levels}{second}&con={con}&with={}&method={method}",
            rules.id,
            class(0),
            features.join(",")
        )
    })
}

/// Shows the given faces in turn. Ids count from 1, so a newcomer gets the lowest that is free.
pub struct Scripted {
    faces: std::vec::IntoIter<i32>,
    last_id: i32,
}

pub fn faces(faces: &[i32]) -> Scripted {
    Scripted { faces: Vec::from(faces).into_iter(), last_id: 0 }
}

impl Roller for Scripted {
    fn roll(&mut self, sides: i32) -> i32 {
        if sides == ID_SIDES {
            self.last_id += 1;
            return self.last_id;
        }
        let face = self.faces.next().expect("the script has run out of faces");
        assert!((1..=sides).contains(&face), "a d{sides} cannot show {face}");
        face
    }
}

/// Within a relative error, so that tails are held to the same standard as the middle.
#[track_caller]
pub fn assert_close(got: f64, want: f64, what: &str) {
    let tolerance = if want == 0.0 { 1e-12 } else { 1e-9 * want.abs() };
    assert!(got == want || (got - want).abs() <= tolerance, "{what}: {got:e} is not {want:e}");
}

/// Tries every face of every die in turn, like an odometer.
struct Odometer {
    /// Each die's face and sides.
    dice: Vec<(i32, i32)>,
    next: usize,
}

impl Roller for Odometer {
    fn roll(&mut self, sides: i32) -> i32 {
        if self.next == self.dice.len() {
            self.dice.push((1, sides));
        }
        self.next += 1;
        self.dice[self.next - 1].0
    }
}

/// The chance of each outcome, by brute force. `play` must throw a bounded number of dice.
pub fn enumerate(mut play: impl FnMut(&mut dyn Roller) -> i64) -> BTreeMap<i64, f64> {
    let mut chances = BTreeMap::new();
    let mut odometer = Odometer { dice: Vec::new(), next: 0 };
    loop {
        let outcome = play(&mut odometer);
        *chances.entry(outcome).or_default() += odometer.dice.iter().map(|die| 1.0 / f64::from(die.1)).product::<f64>();
        while odometer.dice.pop_if(|(face, sides)| face == sides).is_some() {}
        let Some((face, _)) = odometer.dice.last_mut() else { return chances };
        *face += 1;
        odometer.next = 0;
    }
}

#[track_caller]
pub fn assert_same_odds(odds: &Distribution, counted: &BTreeMap<i64, f64>, what: &str) {
    let ends = (*counted.keys().next().unwrap() as f64, *counted.keys().last().unwrap() as f64);
    assert_eq!((odds.min(), odds.max()), ends, "{what}");
    for (total, chance) in counted {
        assert_close(odds.exactly(*total), *chance, &format!("{what} = {total}"));
    }
    assert_close(odds.expect(&|_| 1.0), 1.0, what);
}
