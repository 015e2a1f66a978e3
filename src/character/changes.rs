//! How one version of a character differs from another, and how two sets of changes are put together.

use crate::ledger::Place;
use crate::rules::{Character, Choices, Class, Taken};
use crate::text::{Isolated, Lang, Phrase, Say, Signed};

#[derive(Clone, Debug, PartialEq)]
pub struct Changes {
    pub from: Character,
    pub to: Character,
}

/// A part of a character that changes by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    Name,
    Rules,
    /// With their levels and their order.
    Classes,
    Constitution,
    Ancestry,
    Method,
    Roll(Class, Place),
    HouseRules,
    Features,
    Bonus,
    BonusPerLevel,
}

impl Character {
    fn taken(&self, class: Class, place: Place) -> Option<Taken> {
        self.classes.iter().find(|entry| entry.class == class)?.rolls.get(place).copied()
    }

    /// Takes one aspect from another version of itself.
    fn adopt(&mut self, aspect: Aspect, other: &Character) {
        match aspect {
            Aspect::Name => self.name.clone_from(&other.name),
            Aspect::Rules => self.rules = other.rules,
            Aspect::Classes => {
                let own = std::mem::replace(&mut self.classes, other.classes.clone());
                for entry in &mut self.classes {
                    entry.rolls = own
                        .iter()
                        .find(|own| own.class == entry.class)
                        .map(|own| own.rolls.clone())
                        .unwrap_or_default();
                }
            }
            Aspect::Constitution => self.constitution = other.constitution,
            Aspect::Ancestry => self.ancestry = other.ancestry,
            Aspect::Method => self.method = other.method,
            Aspect::Roll(class, place) => {
                if let Some(entry) = self.classes.iter_mut().find(|entry| entry.class == class) {
                    entry.rolls.set(place, other.taken(class, place));
                }
            }
            Aspect::HouseRules => self.house_rules.clone_from(&other.house_rules),
            Aspect::Features => self.features.clone_from(&other.features),
            Aspect::Bonus => self.bonus = other.bonus,
            Aspect::BonusPerLevel => self.bonus_per_level = other.bonus_per_level,
        }
    }
}

impl Changes {
    pub fn new(from: &Character, to: &Character) -> Changes {
        Changes { from: from.clone(), to: to.clone() }
    }

    pub fn aspects(&self) -> Vec<Aspect> {
        let Changes { from, to } = self;
        let levels = |one: &Character| one.classes.iter().map(|entry| (entry.class, entry.levels)).collect::<Vec<_>>();
        let whole = [
            (Aspect::Name, from.name != to.name),
            (Aspect::Rules, from.rules != to.rules),
            (Aspect::Classes, levels(from) != levels(to)),
            (Aspect::Constitution, from.constitution != to.constitution),
            (Aspect::Ancestry, from.ancestry != to.ancestry),
            (Aspect::Method, from.method != to.method),
            (Aspect::HouseRules, from.house_rules != to.house_rules),
            (Aspect::Features, from.features != to.features),
            (Aspect::Bonus, from.bonus != to.bonus),
            (Aspect::BonusPerLevel, from.bonus_per_level != to.bonus_per_level),
        ];
        let mut aspects: Vec<Aspect> =
            whole.into_iter().filter_map(|(aspect, differs)| differs.then_some(aspect)).collect();
        for entry in from.classes.iter().chain(&to.classes) {
            for &(place, _) in entry.rolls.entries() {
                let roll = Aspect::Roll(entry.class, place);
                if from.taken(entry.class, place) != to.taken(entry.class, place) && !aspects.contains(&roll) {
                    aspects.push(roll);
                }
            }
        }
        aspects
    }

    /// The character with these changes and others from the same start, unless they clash or one of them would be lost.
    pub fn together_with(&self, others: &Changes) -> Option<Character> {
        let mut both = others.to.clone();
        for aspect in self.aspects() {
            both.adopt(aspect, &self.to);
        }
        let both = Character::try_from(Choices::from(both)).ok()?;
        let is_kept = |changes: &Changes| {
            let lost = Changes::new(&changes.to, &both).aspects();
            changes.aspects().iter().all(|aspect| !lost.contains(aspect))
        };
        (self.to.rules == others.to.rules && is_kept(self) && is_kept(others)).then_some(both)
    }

    /// Nothing for a level that has neither had a roll nor has one now.
    fn aspect_in_words(&self, aspect: Aspect) -> Option<Phrase> {
        let side = |one: &Character| match aspect {
            Aspect::Name => Phrase::of(&Isolated(&one.name)),
            Aspect::Rules => Phrase::of(&one.rules.name),
            Aspect::Classes => one.title(),
            Aspect::Constitution => one.constitution_as_written(),
            Aspect::Ancestry => Phrase::of(&one.ancestry.map(|ancestry| ancestry.name.text)),
            Aspect::Method => Phrase::of(&one.method.name()),
            Aspect::Roll(class, place) => match one.taken(class, place) {
                Some(Taken::Roll(face)) => Phrase::of(&face),
                _ => Phrase::default(),
            },
            Aspect::HouseRules => listed(one.house_rules.iter().map(|rule| Phrase::of(&rule.name()))),
            Aspect::Features => Character { bonus: 0, bonus_per_level: 0, ..one.clone() }.extras(),
            Aspect::Bonus => Phrase::of(&Signed(one.bonus)),
            Aspect::BonusPerLevel => Phrase::of(&Signed(one.bonus_per_level)),
        };
        let label = match aspect {
            Aspect::Constitution => Phrase::of(&self.to.rules.terms.con()),
            Aspect::Roll(class, place) => {
                phrase!("{0}\u{a0}{1}, бросок", "{0}\u{a0}{1}, roll", class.name(), place.level)
            }
            Aspect::Bonus => phrase!("Разовый бонус", "One-time bonus"),
            Aspect::BonusPerLevel => phrase!("Бонус за уровень", "Bonus per level"),
            _ => Phrase::default(),
        };
        let (from, to, mut words) = (side(&self.from), side(&self.to), label);
        words.append(
            " ",
            &match (from.is_empty(), to.is_empty()) {
                (true, true) => return None,
                (true, false) if matches!(aspect, Aspect::Roll(..)) => to,
                (true, false) => phrase!("+\u{a0}{0}", "+\u{a0}{0}", to),
                (false, true) => phrase!("{0}\u{a0}→\u{a0}нет", "{0}\u{a0}→\u{a0}none", from),
                (false, false) => phrase!("{0}\u{a0}→ {1}", "{0}\u{a0}→ {1}", from, to),
            },
        );
        Some(words)
    }

    /// A line for each.
    pub fn lines(&self) -> Vec<Phrase> {
        self.aspects().into_iter().filter_map(|aspect| self.aspect_in_words(aspect)).collect()
    }
}

impl Say for Changes {
    fn say(&self, lang: Lang) -> String {
        self.lines().iter().map(|line| line.get(lang)).collect::<Vec<_>>().join("; ")
    }
}

fn listed(items: impl Iterator<Item = Phrase>) -> Phrase {
    let mut list = Phrase::default();
    for item in items {
        list.append(", ", &item);
    }
    list
}
