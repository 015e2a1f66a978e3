//! An attack as typed. Its damage is the dice page's formula.

use super::{Errors, NumberField, read_optional_formula};
use crate::attack::{Attack, Edge};
use crate::dice::Formula;
use crate::link::Params;
use crate::text::{Phrase, Quoted, same_id, trim};

pub const BONUS: NumberField = NumberField::new(text!("Бонус атаки", "Attack bonus"), -99..=99).blank_means(0);
pub const ARMOUR_CLASS: NumberField = NumberField::new(text!("Класс доспеха", "Armour class"), 0..=99).blank_means(10);
const ATTACKS: NumberField = NumberField::new(text!("Атак за раунд", "Attacks a round"), 1..=20).blank_means(1);
pub const HIT_POINTS: NumberField = NumberField::new(text!("Хиты цели", "Target’s hit points"), 1..=100_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bonus,
    ArmourClass,
    Attacks,
    HitPoints,
    Edge,
    SecondDamage,
    SecondBonus,
    SecondAttacks,
}

/// The text of each [`Field`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackForm([String; 8]);

/// What the fields read as.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    pub first: Attack,
    /// The second weapon's attack and damage.
    pub second: Option<(Attack, Formula)>,
    pub hit_points: Option<i32>,
}

impl AttackForm {
    /// In the order of [`Field`].
    pub const KEYS: [&str; 8] = ["attack", "ac", "attacks", "hp", "with", "f2", "attack2", "attacks2"];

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
    pub fn aim_at(&mut self, hit_points: i32, armour_class: Option<i32>) {
        self.set(Field::HitPoints, hit_points.to_string());
        if let Some(class) = armour_class {
            self.set(Field::ArmourClass, class.to_string());
        }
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
            Field::ArmourClass => ARMOUR_CLASS,
            Field::Attacks => ATTACKS,
            Field::SecondBonus => like(BONUS, Field::Bonus, text!("Бонус второго", "Second’s bonus")),
            Field::SecondAttacks => like(ATTACKS, Field::Attacks, text!("Атак вторым", "Second’s attacks")),
            _ => HIT_POINTS,
        }
    }

    pub fn has_second(&self) -> bool {
        !trim(self.text(Field::SecondDamage)).is_empty()
    }

    pub fn read(&self) -> Result<Matchup, Errors<Field>> {
        let mut errors = Errors::default();
        let edge = errors.check(Field::Edge, read_edge(self.text(Field::Edge))).unwrap_or(Edge::None);
        let hit_points = errors.check(Field::HitPoints, HIT_POINTS.read_optional(self.text(Field::HitPoints)));
        let damage = errors.check(Field::SecondDamage, read_optional_formula(self.text(Field::SecondDamage)));
        let mut number = |field| errors.check(field, self.number(field).read(self.text(field))).unwrap_or_default();
        let first = Attack {
            bonus: number(Field::Bonus),
            armour_class: number(Field::ArmourClass),
            count: number(Field::Attacks),
            edge,
        };
        let second = damage.flatten().map(|damage| {
            (Attack { bonus: number(Field::SecondBonus), count: number(Field::SecondAttacks), ..first }, damage)
        });
        if errors.is_empty() { Ok(Matchup { first, second, hit_points: hit_points.flatten() }) } else { Err(errors) }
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
