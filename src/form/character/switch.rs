//! Changing the rule set of a form.

use super::CharacterForm;
use crate::rules::{Class, RuleSet};
use crate::text::{Phrase, Say, trim};

impl CharacterForm {
    /// Keeps what still applies, and says what does not. A number that is now out of range stays, with its message.
    pub fn switch_rules(&mut self, id: &str) -> Phrase {
        let (before, old) = (self.clone(), self.nearest());
        (self.rules, self.typed_modifier) = (id.to_owned(), None);
        let (rules, mut dropped) = (self.rule_set(), Phrase::default());
        let mut drop = |what: &dyn Say| dropped.append(", ", what);

        let mut loses_rolls = false;
        self.classes.clear();
        for (entry, class) in before.classes.iter().zip(old.classes.iter().map(|entry| entry.class)) {
            let mut entry = entry.clone();
            // A class that only the new rules know was typed for them.
            let counterpart = rules.class(&entry.id).or_else(|| rules.counterpart(class));
            match counterpart.filter(|_| self.classes.len() < rules.most_classes()) {
                Some(new) if new.is_custom() => {}
                Some(new) => entry.id = new.id(),
                None => {
                    drop(&class.name());
                    loses_rolls |= !entry.rolls.is_empty();
                    continue;
                }
            }
            if counterpart.is_none_or(|new| new.sides != class.sides) {
                loses_rolls |= !std::mem::take(&mut entry.rolls).is_empty();
            }
            self.classes.push(entry);
        }
        if self.classes.is_empty() {
            self.classes.push(super::ClassForm {
                id: stand_in(rules).id(),
                rolls: Vec::new(),
                ..before.classes[0].clone()
            });
        }
        if !rules.has_dice() {
            old.house_rules.iter().for_each(|rule| drop(&rule.name()));
            self.house_rules.clear();
        }
        if !self.keep_rolls_at_their_levels(&before) || (loses_rolls && before.has_rolls()) {
            drop(&text!("сделанные броски", "the rolls that no longer fit"));
        }
        if !rules.methods.contains(&old.method) || old.method == old.rules.default_method() && !self.has_rolls() {
            if old.method != old.rules.default_method() {
                drop(&phrase!("способ «{0}»", "the method “{0}”", old.method.name()));
            }
            self.method.clear();
        }
        if let Some(ancestry) =
            old.ancestry.filter(|_| !trim(&self.ancestry).is_empty() && rules.ancestry(&self.ancestry).is_none())
        {
            drop(&ancestry.name.text);
            self.ancestry.clear();
        }
        for (feature, count) in &old.features {
            match rules.feature(feature.id) {
                Some(new) if new.is_counted() || *count == 1 => {}
                Some(new) => {
                    drop(&phrase!("{0} сверх первого раза", "{0} beyond the first", feature.name));
                    self.set_feature(new, "1");
                }
                None => {
                    drop(&feature.name);
                    self.set_feature(feature, "");
                }
            }
        }
        match dropped.is_empty() {
            true => dropped,
            false => phrase!("В эти правила не переносится: {0}.", "Not carried over to these rules: {0}.", dropped),
        }
    }
}

fn stand_in(rules: &RuleSet) -> Class {
    rules.class("fighter").unwrap_or(rules.classes[0])
}
