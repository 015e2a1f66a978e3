//! Edits to a form.

use super::{CharacterForm, ClassForm, Field, feature_id};
use crate::character::Converted;
use crate::rules::{Feature, Method, Modifier, RuleSet};
use crate::text::{Phrase, read_number};

impl CharacterForm {
    /// A field's text; for a list to choose from, the id as the list spells it.
    pub fn typed(&self, field: Field) -> String {
        let rules = self.rule_set();
        let class = |index| self.classes.get(index);
        let typed = match field {
            Field::Name => &self.name,
            Field::Rules if self.named_rules().is_some() => rules.id,
            Field::Rules => &self.rules,
            Field::Class(index) => return class(index).map(|entry| entry.listed_id(rules)).unwrap_or_default(),
            Field::Sides(index) => class(index).and_then(|entry| entry.custom_sides(rules)).unwrap_or_default(),
            Field::Levels(index) => class(index).map_or("", |entry| &entry.levels),
            Field::Constitution => return self.typed_constitution(),
            Field::Ancestry => {
                return self.chosen_ancestry().map_or(self.ancestry.clone(), |ancestry| ancestry.name.id.to_owned());
            }
            Field::Count(id) => {
                return rules.feature(id).map(|feature| self.feature_count(feature)).unwrap_or_default();
            }
            Field::Method => self.chosen_method().map_or("", Method::id),
            Field::Roll(slot) => self.roll(slot),
            Field::Features | Field::HouseRules => "",
            Field::Bonus => &self.bonus,
            Field::BonusPerLevel => &self.bonus_per_level,
        };
        typed.to_owned()
    }

    pub fn type_in(&mut self, field: Field, typed: &str) {
        let typed = typed.to_owned();
        match field {
            Field::Name => self.name = typed,
            Field::Rules => drop(self.switch_rules(&typed)),
            Field::Class(index) => self.edit_class(index, |entry| entry.id.clone_from(&typed)),
            Field::Sides(index) => self.edit_class(index, |entry| entry.id = ["d", &typed].concat()),
            Field::Levels(index) => self.edit_class(index, |entry| entry.levels.clone_from(&typed)),
            Field::Constitution => self.type_constitution(typed),
            Field::Ancestry => self.ancestry = typed,
            Field::Count(id) => {
                if let Some(feature) = self.rule_set().feature(id) {
                    self.set_feature(feature, &typed);
                }
            }
            Field::Method => self.method = typed,
            Field::Roll(slot) => self.set_roll(slot, &typed),
            Field::Features | Field::HouseRules => {}
            Field::Bonus => self.bonus = typed,
            Field::BonusPerLevel => self.bonus_per_level = typed,
        }
    }

    fn edit_class(&mut self, index: usize, edit: impl Fn(&mut ClassForm)) {
        if let Some(entry) = self.classes.get_mut(index) {
            edit(entry);
        }
    }

    pub fn can_add_class(&self) -> bool {
        self.classes.len() < self.rule_set().most_classes()
    }

    /// Adds one level of a class that the character does not have yet.
    pub fn add_class(&mut self) {
        let rules = self.rule_set();
        let is_taken = |class| self.classes.iter().any(|entry| rules.class(&entry.id) == Some(class));
        let id = rules.classes.iter().find(|&&class| !is_taken(class)).map_or("d8".to_owned(), |class| class.id());
        self.classes.push(ClassForm::first_level(id));
    }

    /// Says what was removed.
    pub fn remove_class(&mut self, index: usize) -> Phrase {
        if self.classes.len() == 1 || index >= self.classes.len() {
            return Phrase::default();
        }
        let name = self.outline().classes[index].class.name();
        self.classes.remove(index);
        phrase!("Класс убран: {0}.", "The class {0} is removed.", name)
    }

    /// Each class keeps its own rolls.
    pub fn start_with(&mut self, index: usize) {
        if index < self.classes.len() {
            let class = self.classes.remove(index);
            self.classes.insert(0, class);
        }
    }

    /// Keeps what still applies, and says what does not. What is badly typed stays as it is, with its message.
    pub fn switch_rules(&mut self, id: &str) -> Phrase {
        let is_unknown = |field| matches!(field, Field::Rules | Field::Class(0));
        let can_convert = !self.read().is_err_and(|errors| errors.fields().any(is_unknown));
        // A class that these rules do not know may well have been typed for the new ones.
        let Some(rules) = RuleSet::find(id).filter(|rules| can_convert && rules.has_characters()) else {
            (self.rules, self.typed_modifier) = (id.to_owned(), None);
            return Phrase::default();
        };
        let Converted { character, origins, changes } = self.outline().under(rules);
        let old = std::mem::replace(self, CharacterForm::of(&character));
        for (class, origin) in self.classes.iter_mut().zip(origins) {
            class.levels.clone_from(&old.classes[origin].levels);
        }
        (self.name, self.constitution, self.bonus, self.bonus_per_level) =
            (old.name, old.constitution, old.bonus, old.bonus_per_level);
        changes
    }

    pub fn has_feature(&self, feature: &Feature) -> bool {
        self.features.iter().any(|entry| feature.answers_to(feature_id(entry)))
    }

    /// An empty count takes the feature away.
    pub fn set_feature(&mut self, feature: &Feature, count: &str) {
        self.features.retain(|entry| !feature.answers_to(feature_id(entry)));
        match count {
            "" => {}
            "1" => self.features.push(feature.id.to_owned()),
            _ => self.features.push([feature.id, count].join(":")),
        }
    }

    /// A link may name a feature twice.
    pub(super) fn feature_count(&self, feature: &Feature) -> String {
        let entries = self.features.iter().filter(|entry| feature.answers_to(feature_id(entry)));
        let counts: Vec<&str> = entries.map(|entry| entry.split_once(':').map_or("1", |(_, count)| count)).collect();
        let sum = counts.iter().try_fold(0, |sum, count| read_number(count, &(0..=999)).map(|count| sum + count));
        match sum {
            Ok(sum) if counts.len() > 1 => (if feature.is_counted() { sum } else { sum.min(1) }).to_string(),
            _ => counts.join("+"),
        }
    }

    /// Leaves out whatever a link brought to this field that the rules do not have.
    pub fn drop_unknown(&mut self, field: Field) {
        let rules = self.rule_set();
        match field {
            Field::Ancestry => self.ancestry.clear(),
            Field::HouseRules => {
                self.house_rules = self.outline().house_rules.iter().map(|rule| rule.id().to_owned()).collect()
            }
            Field::Method => self.method.clear(),
            _ => self.features.retain(|entry| {
                rules.feature(feature_id(entry)).is_some_and(|feature| feature.is_counted() || !entry.contains(':'))
            }),
        }
    }

    /// The field's text; a score that gives no modifier is shown as it is.
    fn typed_constitution(&self) -> String {
        let rules = &self.rule_set().constitution;
        match (&self.typed_modifier, read_number(&self.constitution, &rules.scores)) {
            (Some(typed), _) => typed.clone(),
            (None, Ok(score)) if rules.is_typed_as_modifier => Modifier::of_score(score).value.to_string(),
            _ => self.constitution.clone(),
        }
    }

    fn type_constitution(&mut self, typed: String) {
        let rules = &self.rule_set().constitution;
        if !rules.is_typed_as_modifier {
            return self.constitution = typed;
        }
        let modifier = read_number(&typed, &rules.modifiers());
        self.constitution = modifier.map_or(String::new(), |modifier| Modifier::score_for(modifier).to_string());
        self.typed_modifier = Some(typed);
    }
}

impl ClassForm {
    pub(super) fn first_level(id: String) -> ClassForm {
        ClassForm { id, levels: "1".to_owned(), rolls: Default::default() }
    }

    pub fn listed_id(&self, rules: &RuleSet) -> String {
        match (rules.class(&self.id), self.custom_sides(rules)) {
            (Some(class), _) => class.id(),
            (None, Some(sides)) => ["d", sides].concat(),
            (None, None) => self.id.clone(),
        }
    }
}
