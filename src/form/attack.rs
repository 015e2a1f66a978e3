//! An attack as typed. Its damage is the dice page's formula.

use super::{Errors, NumberField, bad_value, read_optional_formula};
use crate::attack::{Attack, Defender, Edge};
use crate::damage::{Defences, Guard, Terms};
use crate::dice::Formula;
use crate::link::Params;
use crate::rules::RuleSet;
use crate::text::{Phrase, Quoted, same_id, trim};
use crate::tracker::Creature;

pub const BONUS: NumberField = NumberField::new(text!("Бонус атаки", "Attack bonus"), -99..=99).blank_means(0);
const THAC0: NumberField = NumberField::new(text!("THAC0", "THAC0"), -20..=30).blank_means(20);
const ATTACKS: NumberField = NumberField::new(text!("Атак за раунд", "Attacks a round"), 1..=20).blank_means(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bonus,
    ArmourClass,
    Attacks,
    HitPoints,
    Edge,
    Rules,
    Thac0,
    Name,
    Resistant,
    Immune,
    Vulnerable,
    Overcomes,
    SecondDamage,
    SecondBonus,
    SecondAttacks,
}

/// The text of each [`Field`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackForm([String; AttackForm::KEYS.len()]);

/// What the fields read as.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    pub first: Attack,
    /// The second weapon's attack and damage.
    pub second: Option<(Attack, Formula)>,
    pub hit_points: Option<i32>,
    /// As the target's rules write it.
    pub armour_class: i32,
    pub defender: Defender,
}

/// A monster or a creature at the table, as an attack's target.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    pub name: String,
    pub rules: &'static RuleSet,
    pub hit_points: i32,
    pub armour_class: Option<i32>,
    pub guard: Guard,
}

impl Foe {
    pub fn of(creature: &Creature) -> Foe {
        let Creature { name, profile, .. } = creature;
        let (rules, hit_points, guard) = (creature.rules(), creature.points_to_drop(), creature.guard());
        Foe { name: name.clone(), rules, hit_points, armour_class: profile.armour_class, guard }
    }
}

impl AttackForm {
    /// In the order of [`Field`].
    pub const KEYS: [&str; 15] = [
        "attack",
        "ac",
        "attacks",
        "hp",
        "with",
        "rules",
        "thac0",
        "name",
        "resistant",
        "immune",
        "vulnerable",
        "overcomes",
        "f2",
        "attack2",
        "attacks2",
    ];

    pub fn from_params(params: &Params) -> AttackForm {
        AttackForm(AttackForm::KEYS.map(|key| params.text(key)))
    }

    pub fn write(&self, params: &mut Params) {
        for (key, typed) in AttackForm::KEYS.iter().zip(&self.0) {
            params.set_unless_empty(key, typed);
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.0.iter().any(|typed| !trim(typed).is_empty())
    }

    pub fn text(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub fn set(&mut self, field: Field, typed: String) {
        self.0[field as usize] = typed;
    }

    /// An armour class that is not known stays as it was typed.
    pub fn aim_at(&mut self, foe: Foe) {
        self.set(Field::HitPoints, foe.hit_points.to_string());
        if let Some(class) = foe.armour_class {
            self.set(Field::ArmourClass, class.to_string());
        }
        self.set(Field::Rules, foe.rules.id.to_owned());
        self.name_target(foe.name, &foe.guard);
    }

    /// Its figures stay, as if they had been typed.
    pub fn forget_target(&mut self) {
        self.name_target(String::new(), &Guard::default());
    }

    fn name_target(&mut self, name: String, Guard { resistant, immune, vulnerable, .. }: &Guard) {
        self.set(Field::Name, name);
        self.set(Field::Overcomes, String::new());
        for (field, defences) in
            [(Field::Resistant, resistant), (Field::Immune, immune), (Field::Vulnerable, vulnerable)]
        {
            self.set(field, defences.ids());
        }
    }

    /// Those that were chosen, or that came with a target.
    pub fn rules(&self) -> Option<&'static RuleSet> {
        RuleSet::find(self.text(Field::Rules))
    }

    pub fn terms(&self) -> crate::text::Terms {
        self.rules().unwrap_or(RuleSet::standard()).terms
    }

    pub fn is_descending(&self) -> bool {
        self.rules().is_some_and(|rules| rules.wounds.has_descending_armour)
    }

    /// Whether the weapon meets the conditions of the target's defences.
    pub fn overcomes(&self) -> bool {
        trim(self.text(Field::Overcomes)) == "1"
    }

    /// A field's name and range. The second weapon's empty fields stand for the first one's.
    pub fn number(&self, field: Field) -> NumberField {
        let like = |first: NumberField, field, name| NumberField {
            name,
            blank: first.read(self.text(field)).ok().or(first.blank),
            ..first
        };
        match field {
            Field::Bonus => BONUS,
            Field::ArmourClass => {
                let least = if self.is_descending() { -20 } else { 0 };
                NumberField::new(self.terms().armour_class(), least..=99).blank_means(10)
            }
            Field::Thac0 => THAC0,
            Field::Attacks => ATTACKS,
            Field::SecondBonus => like(BONUS, Field::Bonus, text!("Бонус второго", "Second’s bonus")),
            Field::SecondAttacks => like(ATTACKS, Field::Attacks, text!("Атак вторым", "Second’s attacks")),
            _ => NumberField::new(self.terms().target_points(), 1..=100_000),
        }
    }

    pub fn has_second(&self) -> bool {
        !trim(self.text(Field::SecondDamage)).is_empty()
    }

    pub fn read(&self) -> Result<Matchup, Errors<Field>> {
        let mut errors = Errors::default();
        let edge = errors.check(Field::Edge, read_edge(self.text(Field::Edge))).unwrap_or(Edge::None);
        let hit_points =
            errors.check(Field::HitPoints, self.number(Field::HitPoints).read_optional(self.text(Field::HitPoints)));
        let damage = errors.check(Field::SecondDamage, read_optional_formula(self.text(Field::SecondDamage)));
        let defender = self.read_defender(&mut errors).unwrap_or_default();
        let mut number = |field| errors.check(field, self.number(field).read(self.text(field))).unwrap_or_default();
        let (armour_class, is_descending) = (number(Field::ArmourClass), self.is_descending());
        let first = Attack {
            bonus: number(Field::Bonus),
            armour_class: if is_descending { number(Field::Thac0) - armour_class } else { armour_class },
            count: number(Field::Attacks),
            edge,
            criticals: self.rules().unwrap_or(RuleSet::standard()).wounds.criticals,
        };
        let second = damage.flatten().map(|damage| {
            (Attack { bonus: number(Field::SecondBonus), count: number(Field::SecondAttacks), ..first }, damage)
        });
        if errors.is_empty() {
            Ok(Matchup { first, second, hit_points: hit_points.flatten(), armour_class, defender })
        } else {
            Err(errors)
        }
    }

    fn read_defender(&self, errors: &mut Errors<Field>) -> Option<Defender> {
        let rules = RuleSet::named(self.text(Field::Rules)).ok_or_else(|| bad_value("rules", self.text(Field::Rules)));
        let style = errors.check(Field::Rules, rules)?.wounds.damage;
        let [resistant, immune, vulnerable] = [Field::Resistant, Field::Immune, Field::Vulnerable].map(|field| {
            errors.check(
                field,
                Defences::read(self.text(field)).map_err(|item| bad_value(AttackForm::KEYS[field as usize], item)),
            )
        });
        let guard = Guard { style, resistant: resistant?, immune: immune?, vulnerable: vulnerable? };
        let meets = guard.conditions().filter(|_| self.overcomes()).cloned().collect();
        Some(Defender { guard, terms: Terms { meets, ..Terms::default() } })
    }
}

fn read_edge(typed: &str) -> Result<Edge, Phrase> {
    Edge::ALL.iter().find(|(_, id, _)| same_id(trim(typed), id)).map(|(edge, ..)| *edge).ok_or_else(|| {
        phrase!(
            "{0}: атака бывает обычной, с преимуществом (advantage) или с помехой (disadvantage).",
            "{0}: an attack is normal, or with advantage or disadvantage.",
            Quoted(typed)
        )
    })
}
