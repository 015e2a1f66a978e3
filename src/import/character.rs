//! The character that a sheet describes, brought within what the calculator takes.

use std::ops::RangeInclusive;

use super::classes::die_in;
use super::{Sheet, SheetClass};
use crate::character::{SheetCheck, Verdict};
use crate::dice::die_name;
use crate::form::Guess;
use crate::ledger::Place;
use crate::rules::{Character, Class, ClassLevels, Group, Method, Modifier, RuleSet, Taken};
use crate::text::{Phrase, Quoted, Say, clipped};
use crate::tracker::LONGEST_NAME;

const USUAL_SIDES: i32 = 8;
const USUAL_SCORE: i32 = 10;

impl Sheet {
    pub(super) fn guess(&mut self, guess: Guess) {
        if !self.guesses.contains(&guess) {
            self.guesses.push(guess);
        }
    }

    pub(super) fn rule_set(&self) -> &'static RuleSet {
        RuleSet::find(self.rules).filter(|rules| rules.has_characters()).unwrap_or(RuleSet::standard())
    }

    pub(super) fn modifier(&self) -> i32 {
        Modifier::of_score(self.constitution.unwrap_or(USUAL_SCORE)).value
    }

    /// The other fifth edition, if the file leaves that open.
    pub(super) fn other_rules(&self) -> Option<&'static str> {
        let other = [("5e", "5e24"), ("5e24", "5e")].into_iter().find(|(own, _)| *own == self.rules);
        other.filter(|_| self.guesses.contains(&Guess::Rules)).map(|(_, other)| other)
    }

    pub(super) fn under_likelier_rules(self) -> Sheet {
        let other = self.other_rules().map(|rules| Sheet { rules, ..self.clone() });
        self.or_if_likelier(other)
    }

    /// Of two readings, the one under which the maximum is nearer to right.
    pub(super) fn or_if_likelier(self, other: Option<Sheet>) -> Sheet {
        let doubt = |sheet: &Sheet| sheet.verdict().map(|verdict| verdict as u8);
        other.filter(|other| doubt(other) < doubt(&self)).unwrap_or(self)
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        Some(SheetCheck::of(&self.clone().character()?, self.checkable_maximum()?).verdict)
    }

    pub(super) fn checkable_maximum(&self) -> Option<i32> {
        let field = crate::form::hp::SHEET;
        self.maximum.filter(|maximum| (field.least..=field.most).contains(maximum))
    }

    /// What its features add to the maximum.
    pub(super) fn feature_points(&self) -> i32 {
        let total = |mut sheet: Sheet| sheet.character().map_or(0, |character| character.ledger().total());
        total(self.clone()) - total(Sheet { features: Vec::new(), is_dwarf: false, ..self.clone() })
    }

    pub(super) fn short_name(&self) -> String {
        let words = self.name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.chars().count() > LONGEST_NAME { clipped(&name, LONGEST_NAME - 1) } else { name }
    }

    /// Whatever has to change becomes one of the sheet's guesses or notes. A monster gives nothing.
    pub(super) fn character(&mut self) -> Option<Character> {
        let rules = self.rule_set();
        let ancestry = self.ancestry_points.and_then(|points| {
            let named = rules.ancestry(&self.ancestry).filter(|ancestry| ancestry.points == points);
            let numbered = rules.ancestries.iter().filter(|ancestry| ancestry.group == Group::Custom);
            named.or(numbered.min_by_key(|ancestry| ancestry.points.abs_diff(points))).zip(Some(points))
        });
        let needs_no_rolls = |method: &Method| *method != Method::Rolled && rules.methods.contains(method);
        let mut character = Character {
            name: self.short_name(),
            rules,
            classes: Vec::new(),
            constitution: self.score(),
            method: self.method.filter(needs_no_rolls).unwrap_or(rules.default_method()),
            house_rules: Vec::new(),
            ancestry: ancestry.map(|(ancestry, _)| ancestry).or(rules.ancestries.first()),
            features: rules.features.iter().filter(|own| self.has_feature(own.id)).map(|own| (own, 1)).collect(),
            bonus: self.bonus.saturating_add(ancestry.map_or(0, |(ours, points)| points.saturating_sub(ours.points))),
            bonus_per_level: self.bonus_per_level,
        };
        for class in self.classes.clone() {
            self.add_class(&class, &mut character);
        }
        if character.classes.iter().any(|entry| entry.faces().next().is_some()) {
            character.method = Method::Rolled;
        } else {
            for entry in &mut character.classes {
                entry.rolls = Default::default();
            }
        }
        character.bonus = self.within(&text!("Разовый бонус", "One-time bonus"), character.bonus, &Character::BONUS);
        character.bonus_per_level = self.within(
            &text!("Бонус за уровень", "Bonus per level"),
            character.bonus_per_level,
            &Character::BONUS_PER_LEVEL,
        );
        (!character.classes.is_empty()).then_some(character)
    }

    fn has_feature(&self, id: &str) -> bool {
        self.features.contains(&id) || (id == "dwarf" && self.is_dwarf && self.rules == "5e24")
    }

    fn score(&mut self) -> i32 {
        let score = self.constitution.unwrap_or(USUAL_SCORE);
        let kept = self.within(&self.rule_set().terms.constitution(), score, &self.rule_set().constitution.scores);
        if self.constitution != Some(kept) {
            self.guess(Guess::Constitution);
        }
        kept
    }

    fn within(&mut self, name: &dyn Say, value: i32, range: &RangeInclusive<i32>) -> i32 {
        let kept = value.clamp(*range.start(), *range.end());
        if kept != value {
            self.notes.push(phrase!(
                "{0}: в файле {1}, мы взяли {2}.",
                "{0}: the file has {1}, and we took {2}.",
                name,
                value,
                kept
            ));
        }
        kept
    }

    fn add_class(&mut self, written: &SheetClass, character: &mut Character) {
        let rules = character.rules;
        let room = rules.max_level - character.level();
        if room < 1 || character.classes.len() == rules.most_classes() {
            self.notes
                .push(phrase!("Классы сверх допустимого не учтены.", "The classes beyond the limit are not counted."));
            return self.guess(Guess::Levels);
        }
        let class = self.class(&written.id, character);
        let levels = self.within(&text!("Уровень", "Level"), written.levels, &(1..=room));
        if levels != written.levels {
            self.guess(Guess::Levels);
        }
        // A class may be listed once, so a second entry is known by its die alone.
        let is_listed = character.classes.iter().any(|entry| entry.class == class);
        let mut entry = ClassLevels::new(if is_listed { Class::custom(class.sides) } else { class }, levels);
        let first_rolled = if character.classes.is_empty() { 2 } else { 1 };
        for level in (1..=levels).filter(|_| rules.has_dice()) {
            let roll = written.rolls.get(level as usize - 1).copied().flatten();
            let face = roll.filter(|face| (1..=class.sides).contains(face));
            self.notes.extend(roll.filter(|_| face.is_none()).map(|roll| impossible_roll(class, level, roll)));
            if level >= first_rolled {
                entry.rolls.set(Place::at(level), Some(face.map_or(Taken::By(Method::Fixed), Taken::Roll)));
            }
        }
        character.classes.push(entry);
    }

    /// Where classes roll no dice, `d8` stands for one that gives 8 points a level.
    fn class(&mut self, id: &str, character: &mut Character) -> Class {
        let rules = character.rules;
        if let Some(class) = rules.class(id) {
            return class;
        }
        let sides = die_in(id).filter(|sides| Class::CUSTOM_SIDES.contains(sides));
        if sides.is_none() {
            self.notes.push(phrase!("Класса {0} мы не знаем.", "We do not know the class {0}.", Quoted(id)));
            self.guess(Guess::Class);
        }
        let sides = sides.unwrap_or(USUAL_SIDES);
        match rules.classes.iter().min_by_key(|class| class.gain.abs_diff(sides)).filter(|_| !rules.has_dice()) {
            None => Class::custom(sides),
            Some(nearest) => {
                character.bonus_per_level = character.bonus_per_level.saturating_add(sides - nearest.gain);
                self.guess(Guess::Class);
                *nearest
            }
        }
    }
}

fn impossible_roll(class: Class, level: i32, roll: i32) -> Phrase {
    phrase!(
        "{0}, уровень {1}: записан бросок {2}, а на {3} столько не выпадает. Он не учтён.",
        "{0}, level {1}: a roll of {2} is recorded, which a {3} cannot show. It is left out.",
        class.name(),
        level,
        roll,
        die_name(class.sides)
    )
}
