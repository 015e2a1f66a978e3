use std::sync::Arc;

use super::{Adjustment, Unknown};
use crate::dice::die_name;
use crate::monster::Profile;
use crate::rules::{Character, RuleSet, Wounds};
use crate::text::{Lang, Phrase, Say};

pub const LONGEST_NAME: usize = 60;
/// Above any maximum that a monster and its adjustments can reach.
pub const MOST_POINTS: i32 = 100_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Creature {
    pub id: i32,
    pub name: String,
    pub stats: Stats,
    pub profile: Profile,
    pub adjustments: Vec<Adjustment>,
    pub condition: Condition,
    pub unknown: Unknown,
}

/// What a creature is when it is unhurt, apart from the hit dice that it has spent.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    pub rules: &'static RuleSet,
    /// The choices that all the rest is derived from, without a name; `None` for a monster or a plain number.
    pub character: Option<Arc<Character>>,
    pub maximum: i32,
    pub level: i32,
    pub constitution: i32,
    pub modifier: i32,
    /// The largest die comes first.
    pub pools: Vec<HitDicePool>,
}

/// Hit dice of one size, or healing surges where `sides` is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitDicePool {
    pub sides: i32,
    pub count: i32,
    pub spent: i32,
}

/// All that a fight changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Condition {
    pub hp: i32,
    pub temp: i32,
    pub successes: i32,
    /// Failed death saves, or the dying value.
    pub failures: i32,
    pub wounded: i32,
    pub exhaustion: i32,
    /// Of the concentration save that the last hit calls for, or 0.
    pub dc: i32,
    pub is_concentrating: bool,
    pub is_stable: bool,
    /// By one hit, whatever its hit points say.
    pub is_slain: bool,
    /// Whether it may sink to −10 where that is an optional rule.
    pub may_sink: bool,
}

impl HitDicePool {
    /// What one of it is called.
    pub fn name(&self) -> Phrase {
        if self.sides > 0 { die_name(self.sides) } else { phrase!("исцеление", "a surge") }
    }
}

impl Stats {
    pub fn of_number(rules: &'static RuleSet, maximum: i32) -> Stats {
        Stats { rules, character: None, maximum, level: 0, constitution: 0, modifier: 0, pools: Vec::new() }
    }

    pub fn of_character(character: &Character) -> Stats {
        let mut pools: Vec<HitDicePool> = Vec::new();
        for entry in character.classes.iter().filter(|_| character.rules.wounds.hit_die_heals.is_some()) {
            let sides = entry.class.sides;
            let at = pools.iter().take_while(|pool| pool.sides > sides).count();
            if pools.get(at).is_none_or(|pool| pool.sides != sides) {
                pools.insert(at, HitDicePool { sides, count: 0, spent: 0 });
            }
            pools[at].count += entry.levels;
        }
        if character.surges() > 0 {
            pools.push(HitDicePool { sides: 0, count: character.surges(), spent: 0 });
        }
        Stats {
            character: Some(Arc::new(Character { name: String::new(), ..character.clone() })),
            level: character.level(),
            constitution: character.constitution,
            modifier: character.modifier().value,
            pools,
            ..Stats::of_number(character.rules, character.ledger().total())
        }
    }
}

impl Creature {
    /// It gets its id when it joins the table.
    pub fn new(name: String, stats: Stats) -> Creature {
        let condition = Condition { hp: stats.maximum, ..Condition::default() };
        Creature {
            id: 0,
            name,
            stats,
            profile: Profile::default(),
            adjustments: Vec::new(),
            condition,
            unknown: Unknown::default(),
        }
    }

    /// One for each figure of hit points.
    pub fn monsters(name: &str, rules: &'static RuleSet, profile: &Profile, points: &[i32]) -> Vec<Creature> {
        let one = |points: &i32| Creature {
            profile: profile.clone(),
            ..Creature::new(name.to_owned(), Stats::of_number(rules, *points))
        };
        points.iter().map(one).collect()
    }

    /// One with no name goes by its first class.
    pub fn of_character(character: &Character, lang: Lang) -> Creature {
        let name = if character.name.is_empty() {
            character.classes[0].class.name().say(lang)
        } else {
            character.name.clone()
        };
        Creature::new(name, Stats::of_character(character))
    }

    pub fn character(&self) -> Option<Character> {
        Some(Character { name: self.name.clone(), ..Character::clone(self.stats.character.as_ref()?) })
    }

    pub fn is_character(&self) -> bool {
        self.stats.character.is_some()
    }

    /// A monster is simply down at 0, whatever its rule set.
    pub fn wounds(&self) -> &'static Wounds {
        if self.is_character() { &self.stats.rules.wounds } else { &Wounds::COUNTER }
    }

    /// `34/44 +7`.
    pub fn points_in_words(&self) -> Phrase {
        let mut words = phrase!("{0}/{1}", "{0}/{1}", self.condition.hp, self.maximum());
        if self.condition.temp > 0 {
            words.append(" +", &self.condition.temp);
        }
        words
    }

    /// Rounded up, so that whoever has a hit point shows some.
    pub fn percent_left(&self) -> u64 {
        (self.condition.hp.max(0) as u64 * 100).div_ceil(self.maximum().max(1) as u64)
    }

    pub fn rename(&mut self, name: &str) -> Phrase {
        phrase!("прежнее имя — {0}", "renamed from {0}", std::mem::replace(&mut self.name, name.to_owned()))
    }

    pub fn can_concentrate(&self) -> bool {
        self.stats.rules.wounds.concentration.is_some()
    }
}
