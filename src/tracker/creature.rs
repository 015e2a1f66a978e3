use std::sync::Arc;

use super::{Adjustment, Unknown, Way};
use crate::dice::die_name;
use crate::monster::Profile;
use crate::rules::{Character, RuleSet};
use crate::text::{Isolated, Lang, Phrase, Say};

pub const LONGEST_NAME: usize = 60;
pub const LONGEST_NOTE: usize = 120;
/// Above any maximum that a monster and its adjustments can reach.
pub const MOST_POINTS: i32 = 100_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Creature {
    pub id: i32,
    /// The id of its group.
    pub group: i32,
    pub name: String,
    pub note: String,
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
    /// Whether it dies and rests as a character does, though it may be just a number.
    pub is_character: bool,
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
    pub doomed: i32,
    pub drained: i32,
    pub nonlethal: i32,
    /// Whether massive damage calls for a save that is not answered yet.
    pub owes_fortitude: bool,
    pub exhaustion: i32,
    /// Of the concentration save that the last hit calls for, or 0.
    pub dc: i32,
    pub is_concentrating: bool,
    pub is_stable: bool,
    /// By one hit, whatever its hit points say.
    pub is_slain: bool,
    /// Whether it may sink to −10 where that is an optional rule.
    pub may_sink: bool,
    /// Whether it takes half of every hit, as in a rage.
    pub is_resistant: bool,
    /// The hit points of another form, which are lost first, and that form's maximum.
    pub shape: i32,
    pub shape_maximum: i32,
    pub initiative: Option<i32>,
    /// Its place among those with the same initiative.
    pub rank: i32,
    /// What helps its hit dice: the Periapt of Wound Closure, and the feat Durable.
    pub has_periapt: bool,
    pub is_durable: bool,
}

impl Condition {
    /// Just what neither death nor a change of rules takes away.
    pub(super) fn lasting(self) -> Condition {
        let Condition { may_sink, is_resistant, initiative, rank, has_periapt, is_durable, .. } = self;
        Condition { may_sink, is_resistant, initiative, rank, has_periapt, is_durable, ..Condition::default() }
    }

    /// The counts of one way of dying mean something else in another, so only the points come along.
    pub(super) fn in_another_way(self) -> Condition {
        Condition { hp: self.hp.max(0), temp: self.temp, ..self.lasting() }
    }
}

impl HitDicePool {
    /// What one of it is called.
    pub fn name(&self) -> Phrase {
        if self.sides > 0 { die_name(self.sides) } else { phrase!("исцеление", "a surge") }
    }
}

impl Stats {
    /// Should it be marked as a character, it counts as an average one of level 1.
    pub fn of_number(rules: &'static RuleSet, maximum: i32) -> Stats {
        Stats {
            rules,
            character: None,
            is_character: false,
            maximum,
            level: 1,
            constitution: 10,
            modifier: 0,
            pools: Vec::new(),
        }
    }

    pub fn of_character(character: &Character) -> Stats {
        let mut pools: Vec<HitDicePool> = Vec::new();
        for entry in character.classes.iter().filter(|_| Way::of(character.rules).hit_die_heals.is_some()) {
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
            is_character: true,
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
            group: 0,
            note: String::new(),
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
        self.stats.is_character
    }

    /// Only one that is just a number has the choice.
    pub fn mark_as_character(&mut self, is_character: bool) -> Phrase {
        if self.stats.character.is_some() {
            return Phrase::default();
        }
        self.stats.is_character = is_character;
        self.condition = self.condition.in_another_way();
        if is_character {
            phrase!("теперь это персонаж", "now a character")
        } else {
            phrase!("больше не персонаж", "no longer a character")
        }
    }

    /// Another like it, unhurt.
    pub fn twin(&self) -> Creature {
        let mut twin =
            Creature { profile: self.profile.clone(), ..Creature::new(self.name.clone(), self.stats.clone()) };
        twin.stats.pools.iter_mut().for_each(|pool| pool.spent = 0);
        twin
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

    /// How hurt it looks: `whole`, `hurt`, `grave` or `down`.
    pub fn health(&self) -> &'static str {
        match self.percent_left() {
            _ if self.status() == super::Status::Dead => "down",
            0 => "down",
            1..=25 => "grave",
            26..=50 => "hurt",
            _ => "whole",
        }
    }

    /// What a game master must keep in mind about it, besides its hit points.
    pub fn remarks(&self) -> Phrase {
        let (condition, mut words) = (&self.condition, self.state_in_brief());
        let mut remark = |applies: bool, remark: &dyn Fn() -> Phrase| {
            if applies {
                words.append(" · ", &remark());
            }
        };
        remark(condition.dc > 0, &|| phrase!("концентрация: Сл {0}", "concentration: DC {0}", condition.dc));
        remark(condition.is_concentrating && condition.dc == 0, &|| phrase!("концентрация", "concentrating"));
        remark(condition.shape > 0, &|| {
            phrase!("облик {0}/{1}", "form {0}/{1}", condition.shape, condition.shape_maximum)
        });
        remark(condition.is_resistant, &|| phrase!("сопротивление", "resistant"));
        remark(!self.note.is_empty(), &|| Phrase::of(&Isolated(&self.note)));
        words
    }

    pub fn can_concentrate(&self) -> bool {
        self.edition().concentration.is_some()
    }
}
