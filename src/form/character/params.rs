//! A character's form in a link.

use super::{CharacterForm, ClassForm};
use crate::ledger::Place;
use crate::link::{Params, items};
use crate::rules::{ByPlace, Character, FirstDie, RuleSet};
use crate::text::{same_id, trim};

/// One more than any rule set allows: enough to refuse a longer list.
const MOST_CLASSES_SHOWN: usize = 21;
const MOST_FIRST_DICE: i32 = 2;
const EXAMPLE_CLASS: &str = "fighter:5";
const EXAMPLE_CONSTITUTION: &str = "14";
/// The key of the usual rolls, and that of the first level's other dice, such as a maximised one.
const ROLL_KEYS: [&str; 2] = ["rolls", "first-rolls"];

impl CharacterForm {
    /// What a link leaves out is taken from the worked example.
    pub fn from_params(params: &Params) -> CharacterForm {
        let classes = params.get("class").filter(|list| items(list).next().is_some()).unwrap_or(EXAMPLE_CLASS);
        let class = |entry: &str| {
            let (id, levels) = entry.split_once(':').unwrap_or((entry, "1"));
            ClassForm { id: trim(id).to_owned(), levels: levels.to_owned(), rolls: ByPlace::default() }
        };
        let mut form = CharacterForm {
            name: params.text("name"),
            rules: params.text("rules"),
            classes: items(classes).take(MOST_CLASSES_SHOWN).map(class).collect(),
            constitution: params.get("con").unwrap_or(EXAMPLE_CONSTITUTION).to_owned(),
            typed_modifier: None,
            ancestry: params.text("ancestry"),
            house_rules: items(&params.text("house")).map(str::to_owned).collect(),
            method: params.text("method"),
            features: items(&params.text("with")).map(str::to_owned).collect(),
            bonus: params.text("bonus"),
            bonus_per_level: params.text("perlevel"),
        };
        let outline = form.outline();
        for key in ROLL_KEYS {
            for (index, (class, group)) in form.classes.iter_mut().zip(params.text(key).split('/')).enumerate() {
                for (place, typed) in places(&outline, index, key).zip(group.split(',')) {
                    class.set_roll(place, typed);
                }
            }
        }
        form
    }

    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        params.set_unless_empty("name", &self.name);
        if !same_id(&self.rules, RuleSet::standard().id) {
            params.set_unless_empty("rules", &self.rules);
        }
        let classes: Vec<String> =
            self.classes.iter().map(|class| [item(&class.id), item(&class.levels)].join(":")).collect();
        params.set("class", &classes.join(","));
        params.set("con", trim(&self.constitution));
        params.set_unless_empty("ancestry", &self.ancestry);
        if !same_id(&self.method, self.implied_method().id()) {
            params.set_unless_empty("method", &self.method);
        }
        if self.has_rolls() {
            let outline = self.outline();
            for key in ROLL_KEYS {
                let groups: Vec<String> = self
                    .classes
                    .iter()
                    .enumerate()
                    .map(|(index, class)| class.group(places(&outline, index, key)))
                    .collect();
                params.set_unless_empty(key, groups.join("/").trim_end_matches('/'));
            }
        }
        params.set_unless_empty("house", &self.house_rules.join(","));
        let features: Vec<String> = self.features.iter().map(|feature| feature.replace(',', ".")).collect();
        params.set_unless_empty("with", &features.join(","));
        params.set_unless_empty("bonus", &self.bonus);
        params.set_unless_empty("perlevel", &self.bonus_per_level);
        params
    }
}

/// The dice of a class that a key lists, in order. They go on past its level, as such rolls are kept.
fn places(character: &Character, class: usize, key: &str) -> impl Iterator<Item = Place> + use<> {
    let lists_usual = key == ROLL_KEYS[0];
    // Pathfinder's links were first written under the rule of 3.5, and their rolls must stay at their levels.
    let rule = match character.rules.first_die {
        FirstDie::MaximisedIfPlayerClass => FirstDie::MaximisedWithPlayerClass,
        rule => rule,
    };
    let counted =
        if character.maximises_under(rule, class) { 0 } else { character.classes[class].class.first_level_dice };
    let first_dice = if lists_usual { 0..counted } else { counted..MOST_FIRST_DICE };
    first_dice.map(|die| Place { level: 1, die }).chain((2..).map(Place::at).take_while(move |_| lists_usual))
}

impl ClassForm {
    fn group(&self, places: impl Iterator<Item = Place>) -> String {
        let last = self.rolls.entries().last().map_or(0, |(place, _)| place.level);
        let rolls = places
            .take_while(|place| place.level <= last)
            .map(|place| item(self.rolls.get(place).map_or("", String::as_str)));
        rolls.collect::<Vec<_>>().join(",").trim_end_matches(',').to_owned()
    }
}

/// A separator typed into a field must not split it: `2,5` stays one bad roll and never becomes two good ones.
fn item(typed: &str) -> String {
    trim(typed).chars().map(|c| if matches!(c, ',' | '/' | ':') { '.' } else { c }).collect()
}
