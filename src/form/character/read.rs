//! The one way from a form to a character, or to what is wrong with each field.

use super::rolls::{RollField, roll_fields};
use super::{BONUS, BONUS_PER_LEVEL, CharacterForm, ClassForm, Field, SIDES, count_field, feature_id};
use crate::dice::is_die_letter;
use crate::form::{Errors, NumberField, read_name};
use crate::rules::{
    Ancestry, Character, Class, ClassLevels, Feature, Flaw, HouseRule, Method, Modifier, RuleSet, Taken,
};
use crate::text::{Lang, Phrase, Quoted, is_minus, same_id, trim};

impl CharacterForm {
    pub fn read(&self) -> Result<Character, Errors<Field>> {
        let mut reader = Reader::default();
        let character = reader.character(self);
        reader.check_rolls(self, &character);
        if reader.errors.is_empty() { Ok(character) } else { Err(reader.errors) }
    }

    /// With a stand-in for each bad field, and its rolls unchecked.
    pub(super) fn outline(&self) -> Character {
        Reader::default().character(self)
    }

    /// Without dice, every method comes to the same.
    pub fn chosen_method(&self) -> Option<Method> {
        let rules = self.rule_set();
        let id = if trim(&self.method).is_empty() { self.implied_method().id() } else { &self.method };
        let method = Method::ALL.into_iter().find(|method| same_id(id, method.id()))?;
        if rules.has_dice() { rules.methods.contains(&method).then_some(method) } else { Some(rules.default_method()) }
    }

    pub(super) fn chosen_ancestry(&self) -> Option<&'static Ancestry> {
        let rules = self.rule_set();
        if trim(&self.ancestry).is_empty() { rules.ancestries.first() } else { rules.ancestry(&self.ancestry) }
    }

    pub fn constitution_field(&self) -> NumberField {
        let RuleSet { constitution: rules, terms, .. } = self.rule_set();
        match rules.is_typed_as_modifier {
            true => NumberField::new(terms.con_modifier(), rules.modifiers()),
            false => NumberField::new(terms.constitution(), rules.scores.clone()),
        }
    }
}

impl ClassForm {
    /// What the list of classes offers, the custom die that is there now included.
    pub fn choices(&self, rules: &RuleSet, lang: Lang) -> Vec<Class> {
        let mut classes = rules.listed_classes(lang);
        if rules.has_dice() {
            classes.extend(Class::USUAL_SIDES.map(Class::custom));
        }
        let own = self.custom_sides(rules).and_then(|sides| SIDES.read(sides).ok());
        classes.extend(own.filter(|sides| !Class::USUAL_SIDES.contains(sides)).map(Class::custom));
        classes
    }

    pub fn levels_field(&self, rules: &RuleSet) -> NumberField {
        let last = rules.class(&self.id).map_or(rules.max_level, |class| rules.last_level(class));
        NumberField::new(text!("Уровень", "Level"), 1..=last)
    }

    /// What was typed for the sides, if this is a custom class.
    pub fn custom_sides(&self, rules: &RuleSet) -> Option<&str> {
        let sides = self.id.strip_prefix(is_die_letter)?;
        let is_a_word = sides.chars().count() > 2 && !sides.starts_with(|c: char| c.is_ascii_digit());
        (!is_a_word && rules.has_dice() && rules.class(&self.id).is_none()).then_some(sides)
    }
}

/// Notes each error and goes on with a stand-in.
#[derive(Default)]
struct Reader {
    errors: Errors<Field>,
}

impl Reader {
    fn number(&mut self, field: Field, number: NumberField, typed: &str) -> i32 {
        self.errors.check(field, number.read(typed)).unwrap_or(number.blank.unwrap_or(number.least))
    }

    fn unknown(&mut self, field: Field, typed: &str) {
        let message = match field {
            Field::Rules => template!(
                "Правил {0} для этой страницы нет. Выберите из списка.",
                "This page has no rules called {0}. Pick from the list."
            ),
            Field::Class(_) => template!(
                "В этих правилах нет класса {0}. Выберите из списка.",
                "These rules have no class {0}. Pick from the list."
            ),
            Field::Method => template!(
                "В этих правилах нет способа {0}. Выберите другой.",
                "These rules have no method {0}. Pick another."
            ),
            Field::Ancestry => template!("В этих правилах нет народа {0}.", "These rules have no ancestry {0}."),
            Field::HouseRules => template!("Домашнего правила {0} мы не знаем.", "We have no house rule {0}."),
            _ => template!("В этих правилах нет особенности {0}.", "These rules have no feature {0}."),
        };
        self.errors.add(field, message.fill(&[&Quoted(typed)]));
    }

    fn character(&mut self, form: &CharacterForm) -> Character {
        let rules = form.rule_set();
        if form.named_rules().is_none() {
            self.unknown(Field::Rules, &form.rules);
        }
        let method = form.chosen_method().unwrap_or_else(|| {
            self.unknown(Field::Method, &form.method);
            rules.default_method()
        });
        let ancestry = form.chosen_ancestry();
        if ancestry.is_none() && !trim(&form.ancestry).is_empty() {
            self.unknown(Field::Ancestry, &form.ancestry);
        }
        let mut character = Character {
            name: self.errors.check(Field::Name, read_name(&form.name)).unwrap_or_default(),
            rules,
            classes: self.classes(form),
            constitution: self.constitution(form),
            method,
            house_rules: self.house_rules(form),
            ancestry,
            features: Vec::new(),
            bonus: self.number(Field::Bonus, BONUS, &form.bonus),
            bonus_per_level: self.number(Field::BonusPerLevel, BONUS_PER_LEVEL, &form.bonus_per_level),
        };
        // While the level is being retyped, no count is held against it.
        let level = if self.errors.is_empty() { character.level() } else { rules.max_level };
        character.features = self.features(form, level);
        character
    }

    fn classes(&mut self, form: &CharacterForm) -> Vec<ClassLevels> {
        let rules = form.rule_set();
        let mut classes: Vec<ClassLevels> = Vec::new();
        for (index, entry) in form.classes.iter().enumerate() {
            let class = self.class(index, entry, rules);
            let levels = self.number(Field::Levels(index), entry.levels_field(rules), &entry.levels);
            classes.push(ClassLevels { class, levels, rolls: entry.rolls.filter_map(|_, typed| Taken::read(typed)) });
        }
        for flaw in Flaw::of_classes(rules, &classes) {
            let field = match flaw {
                Flaw::RepeatedClass { position, .. } => Field::Class(position),
                Flaw::TooManyLevels { .. } => Field::Levels(classes.len() - 1),
                _ => Field::Class(classes.len() - 1),
            };
            self.errors.add(field, Phrase::of(&flaw));
        }
        classes
    }

    fn class(&mut self, index: usize, entry: &ClassForm, rules: &RuleSet) -> Class {
        if let Some(sides) = entry.custom_sides(rules) {
            return Class::custom(self.number(Field::Sides(index), SIDES, sides));
        }
        rules.class(&entry.id).unwrap_or_else(|| {
            self.unknown(Field::Class(index), &entry.id);
            Class::custom(SIDES.most)
        })
    }

    fn constitution(&mut self, form: &CharacterForm) -> i32 {
        if let Some(typed) = &form.typed_modifier {
            return Modifier::score_for(self.number(Field::Constitution, form.constitution_field(), typed));
        }
        let rules = form.rule_set();
        let score = NumberField::new(rules.terms.constitution(), rules.constitution.scores.clone());
        if trim(&form.constitution).starts_with(|c| c == '+' || is_minus(c)) {
            let not_a_score = phrase!(
                "Введите значение {2} (от {0} до {1}), а не модификатор: например, 14 вместо +2.",
                "Enter the {2} score ({0} to {1}), not the modifier: 14, say, rather than +2.",
                score.least,
                score.most,
                rules.terms.of_constitution()
            );
            self.errors.add(Field::Constitution, not_a_score);
            return score.least;
        }
        self.number(Field::Constitution, score, &form.constitution)
    }

    fn house_rules(&mut self, form: &CharacterForm) -> Vec<HouseRule> {
        let is_named = |rule: &HouseRule, id: &String| same_id(id, rule.id());
        for unknown in form.house_rules.iter().filter(|id| !HouseRule::ALL.iter().any(|rule| is_named(rule, id))) {
            self.unknown(Field::HouseRules, unknown);
        }
        let mut rules = HouseRule::ALL.to_vec();
        rules.retain(|rule| form.house_rules.iter().any(|id| is_named(rule, id)));
        if HouseRule::are_at_odds(&rules) {
            let both = phrase!(
                "В ссылке сразу max-first и roll-first: нужно одно из двух.",
                "The link has both max-first and roll-first: pick one."
            );
            self.errors.add(Field::HouseRules, both);
            rules.remove(1);
        }
        rules
    }

    /// In the rule set's own order, whatever the link's.
    fn features(&mut self, form: &CharacterForm, level: i32) -> Vec<(&'static Feature, i32)> {
        let rules = form.rule_set();
        for unknown in form.features.iter().filter(|entry| rules.feature(feature_id(entry)).is_none()) {
            self.unknown(Field::Features, unknown);
        }
        let mut features = Vec::new();
        for feature in rules.features.iter().filter(|feature| form.has_feature(feature)) {
            let field = if feature.is_counted() { Field::Count(feature.id) } else { Field::Features };
            match self.number(field, count_field(feature, level), &form.feature_count(feature)) {
                0 => {}
                count => features.push((feature, count)),
            }
        }
        features
    }

    /// Only those that count are looked at.
    fn check_rolls(&mut self, form: &CharacterForm, character: &Character) {
        if character.method != Method::Rolled {
            return;
        }
        for RollField { slot, label, die } in roll_fields(character) {
            let (typed, field) = (form.roll(slot), NumberField::new(text!("Бросок", "Roll"), die.lowest..=die.sides));
            if !typed.is_empty() {
                self.errors.check(Field::Roll(slot), field.read_as(&phrase!("{0}, бросок", "{0} roll", label), typed));
            }
        }
    }
}
