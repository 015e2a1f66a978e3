//! The same character under another rule set.

use crate::rules::{Character, ClassLevels, Method, RuleSet, Taken};
use crate::text::{Phrase, Say};

pub struct Converted {
    /// A level or a score may be out of the new rules' range: its form then says so.
    pub character: Character,
    /// For each of its classes, the position that it had before.
    pub origins: Vec<usize>,
    /// All that could not stay as it was.
    pub changes: Phrase,
}

impl Character {
    pub fn under(&self, rules: &'static RuleSet) -> Converted {
        let mut new = Character { rules, classes: Vec::new(), features: Vec::new(), ..self.clone() };
        let (mut origins, mut dropped) = (Vec::new(), Phrase::default());
        let mut drop = |what: &dyn Say| dropped.append(", ", what);

        for (origin, entry) in self.classes.iter().enumerate() {
            let class = rules.counterpart(entry.class).filter(|_| new.classes.len() < rules.most_classes());
            let Some(class) = class else {
                drop(&entry.class.name());
                continue;
            };
            // A roll of one die says nothing of another.
            let fits = |die, taken| {
                die < class.first_level_dice && (class.sides == entry.class.sides || matches!(taken, Taken::By(_)))
            };
            let rolls =
                entry.rolls.filter_map(|place, taken| (class.sides > 0 && fits(place.die, *taken)).then_some(*taken));
            new.classes.push(ClassLevels { class, levels: entry.levels, rolls });
            origins.push(origin);
        }
        if new.classes.is_empty() {
            new.classes
                .push(ClassLevels::new(rules.class("fighter").unwrap_or(rules.classes[0]), self.classes[0].levels));
            origins.push(0);
        }
        let rolls = |character: &Character| character.classes.iter().flat_map(ClassLevels::faces).count();
        if rolls(&new) < rolls(self) {
            drop(&text!("сделанные броски", "the rolls that no longer fit"));
        }
        if !rules.has_dice() {
            for rule in std::mem::take(&mut new.house_rules) {
                drop(&rule.name());
            }
        }
        let is_chosen = self.ancestry != self.rules.ancestries.first();
        new.ancestry = self.ancestry.filter(|_| is_chosen).and_then(|old| {
            rules.ancestry(old.name.id).or_else(|| {
                drop(&old.name.text);
                None
            })
        });
        new.ancestry = new.ancestry.or(rules.ancestries.first());
        for &(old, count) in &self.features {
            match rules.feature(old.id) {
                Some(feature) if feature.is_counted() || count == 1 => new.features.push((feature, count)),
                Some(feature) => {
                    drop(&phrase!("{0} сверх первого раза", "{0} beyond the first", old.name));
                    new.features.push((feature, 1));
                }
                None => drop(&old.name),
            }
        }

        let mut changes = Phrase::default();
        if !dropped.is_empty() {
            changes = phrase!("В эти правила не переносится: {0}.", "Not carried over to these rules: {0}.", dropped);
        }
        if self.method == self.rules.default_method() || !rules.methods.contains(&self.method) {
            new.method = rules.default_method();
        }
        if let Some(method) = method_change(self, &new) {
            changes.append(" ", &method);
        }
        Converted { character: new, origins, changes }
    }
}

fn method_change(old: &Character, new: &Character) -> Option<Phrase> {
    let (was, is) = (Method::name(old.method), Method::name(new.method));
    match (old.rules.has_dice() && old.method != new.method, new.rules.has_dice()) {
        (true, true) => {
            Some(phrase!("Способ теперь «{0}», а не «{1}».", "The method is now “{0}”, not “{1}”.", is, was))
        }
        (true, false) if old.method != old.rules.default_method() => Some(phrase!(
            "В этих правилах нет костей, поэтому способ «{0}» сброшен.",
            "There are no dice here, so the method “{0}” goes.",
            was
        )),
        _ => None,
    }
}
