//! The choices of the monster builder, as typed.

use super::{Field, not_offered};
use crate::form::{Errors, NumberField};
use crate::link::Params;
use crate::monster::{Build, MOST_DICE, Monster};
use crate::rules::{Builder, Constitution, Kind, RuleSet};
use crate::text::{same_id, trim};

pub const LEVELS: NumberField = NumberField::new(text!("Уровней", "Levels"), 1..=30).blank_means(1);
pub const DICE: NumberField =
    NumberField::new(text!("Костей хитов", "Hit dice"), 0..=MOST_DICE - 2 * LEVELS.most).blank_means(0);
pub const SCORE: NumberField = NumberField::new(Constitution::NAME, 1..=99);
pub const TOUGHNESS: NumberField =
    NumberField::new(text!("Живучесть (раз)", "Toughness (times)"), 0..=20).blank_means(0);

const CLASS_KEYS: [[&str; 2]; 2] = [["class", "levels"], ["class2", "levels2"]];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BuilderForm {
    pub kind: String,
    /// Each builder has its own list, so the choices from the others wait here, the latest first.
    pub earlier_kinds: Vec<String>,
    pub size: String,
    pub dice: String,
    pub score: String,
    pub toughness: String,
    pub classes: [String; 2],
    pub levels: [String; 2],
    /// `max` or `average`: what the first class die gives.
    pub first_die: String,
}

impl BuilderForm {
    pub(super) fn from_params(params: &Params) -> BuilderForm {
        BuilderForm {
            kind: params.text("kind"),
            earlier_kinds: Vec::new(),
            size: params.text("size"),
            dice: params.text("dice"),
            score: params.text("con"),
            toughness: params.text("toughness"),
            classes: CLASS_KEYS.map(|[class, _]| params.text(class)),
            levels: CLASS_KEYS.map(|[_, levels]| params.text(levels)),
            first_die: params.text("first"),
        }
    }

    pub(super) fn write(&self, builder: &'static Builder, params: &mut Params) {
        params.set("kind", self.chosen_kind(builder).map_or(&self.kind, |kind| kind.name.id));
        params.set_unless_empty("size", &self.size);
        params.set_unless_empty("dice", &self.dice);
        params.set_unless_empty("con", &self.score);
        params.set_unless_empty("toughness", &self.toughness);
        for (index, [class, levels]) in CLASS_KEYS.iter().enumerate() {
            params.set_unless_empty(class, &self.classes[index]);
            params.set_unless_empty(levels, &self.levels[index]);
        }
        params.set_unless_empty("first", &self.first_die);
    }

    pub fn chosen_kind(&self, builder: &'static Builder) -> Option<&'static Kind> {
        let id = if trim(&self.kind).is_empty() { builder.usual_kind.id } else { &self.kind };
        builder.kinds.iter().find(|kind| kind.name.answers_to(id))
    }

    /// Keeps the choices as far as another builder has them.
    pub(super) fn move_to(&mut self, builder: &'static Builder) {
        if !trim(&self.kind).is_empty() {
            self.earlier_kinds.retain(|id| *id != self.kind);
            self.earlier_kinds.insert(0, self.kind.clone());
        }
        let is_offered = |id: &&String| builder.kinds.iter().any(|kind| kind.name.answers_to(id));
        self.kind = self.earlier_kinds.iter().find(is_offered).cloned().unwrap_or_default();
    }

    pub fn size_id(&self) -> &str {
        if trim(&self.size).is_empty() { "medium" } else { &self.size }
    }

    /// `None` if the link says neither.
    pub fn maximises_class_die(&self, builder: &Builder) -> Option<bool> {
        match trim(&self.first_die) {
            "" => Some(builder.maximises_by_default(DICE.read(&self.dice).unwrap_or(0))),
            typed => ["average", "max"].iter().position(|id| same_id(typed, id)).map(|at| at == 1),
        }
    }

    pub fn set_maximises_class_die(&mut self, is_on: bool) {
        self.first_die = (if is_on { "max" } else { "average" }).to_owned();
    }

    pub(super) fn read(
        &self,
        rules: &'static RuleSet,
        builder: &'static Builder,
        errors: &mut Errors<Field>,
    ) -> Option<Monster> {
        let kind = self.chosen_kind(builder).ok_or_else(|| not_offered(builder.kind_label, &self.kind));
        let kind = errors.check(Field::Kind, kind)?;
        let score = kind.ability.map_or(Ok(None), |name| NumberField { name, ..SCORE }.read_optional(&self.score));
        let mut build = Build {
            rules,
            kind,
            racial_dice: errors.check(Field::Dice, DICE.read(&self.dice))?,
            classes: Vec::new(),
            score: errors.check(Field::Score, score)?,
            toughness: 0,
            size_points: 0,
            maximises_class_die: false,
        };
        if !kind.sizes.is_empty() {
            let size = kind.sizes.iter().find(|(name, _)| name.answers_to(self.size_id()));
            build.size_points =
                errors.check(Field::Size, size.ok_or_else(|| not_offered(text!("Размер", "Size"), &self.size)))?.1;
        }
        if builder.has_class_levels {
            build.toughness = errors.check(Field::Toughness, TOUGHNESS.read(&self.toughness))?;
            for (index, id) in self.classes.iter().enumerate().filter(|(_, id)| !trim(id).is_empty()) {
                let class = rules.class(id).ok_or_else(|| not_offered(text!("Класс", "Class"), id));
                let class = errors.check(Field::Class(index), class)?;
                build.classes.push((class, errors.check(Field::Levels(index), LEVELS.read(&self.levels[index]))?));
            }
            let unknown = || not_offered(text!("Первая кость", "First die"), &self.first_die);
            build.maximises_class_die =
                errors.check(Field::FirstDie, self.maximises_class_die(builder).ok_or_else(unknown))?;
        }
        let no_dice = || phrase!("Нужна хотя бы одна кость.", "It needs at least one hit die.");
        errors.check(Field::Dice, build.monster().ok_or_else(no_dice))
    }
}
