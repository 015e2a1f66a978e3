//! The dice page as typed.

use super::{AttackForm, Errors, NumberField, read_formula};
use crate::dice::MOST_TIMES;
use crate::dice::{Formula, MOST_DICE, MOST_SIDES, Part, Tweak};
use crate::link::{Panel, Params};
use crate::text::{is_minus, trim};

const BILLION: i32 = 1_000_000_000;
const EXAMPLE: &str = "2d6+3";

pub const TIMES: NumberField = NumberField::new(text!("Сколько раз", "Times"), 1..=MOST_TIMES).blank_means(1);
pub const TARGET: NumberField = NumberField::new(text!("Нужно выбросить", "Target"), -BILLION..=BILLION);

pub fn part_field(part: Part) -> NumberField {
    match part {
        Part::Count => NumberField::new(text!("Костей", "Dice"), 1..=MOST_DICE),
        Part::Sides => NumberField::new(text!("Граней", "Sides"), 1..=MOST_SIDES),
        Part::Modifier => NumberField::new(text!("Модификатор", "Modifier"), -BILLION..=BILLION).blank_means(0),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiceForm {
    pub formula: FormulaForm,
    /// `None` while the field is put away.
    pub times: Option<String>,
    pub target: String,
    /// The formula to compare with.
    pub rival: String,
    pub attack: AttackForm,
}

impl DiceForm {
    pub const KEYS: &[&str] =
        &["f", "times", "target", "vs", "attack", "ac", "attacks", "hp", "with", "f2", "attack2", "attacks2"];

    pub fn from_params(params: &Params) -> DiceForm {
        let params = params.within_limits();
        DiceForm {
            formula: FormulaForm::new(params.get("f").unwrap_or(EXAMPLE)),
            times: params.get("times").map(str::to_owned),
            target: params.text("target"),
            rival: params.text("vs"),
            attack: AttackForm::from_params(&params),
        }
    }

    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        params.set("f", &self.formula.text());
        params.set_unless_empty("times", self.times.as_deref().unwrap_or_default());
        params.set_unless_empty("target", &self.target);
        params.set_unless_empty("vs", &self.rival);
        self.attack.write(&mut params);
        params.within_limits()
    }

    pub fn panels_in_use(&self) -> Vec<Panel> {
        let rival = (!trim(&self.rival).is_empty()).then_some(Panel::Rival);
        self.attack.is_in_use().then_some(Panel::Attack).into_iter().chain(rival).collect()
    }

    /// The example is nobody's dice, so a handful starts without it.
    pub fn start_handful(&mut self) {
        if self.formula.text() == EXAMPLE {
            self.formula = FormulaForm::new("");
        }
    }

    /// Six times, as for ability scores, or once again.
    pub fn toggle_repeats(&mut self) {
        self.times = self.times.is_none().then(|| "6".to_owned());
    }

    /// Takes up a roll from the history or the saved ones.
    pub fn load(&mut self, formula: &str, times: i32) {
        self.formula = FormulaForm::new(formula);
        self.times = (times > 1).then(|| times.to_string());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Part(Part),
    Whole,
}

/// The formula field and the three fields of its parts, which are two views of one expression.
#[derive(Clone, Debug, PartialEq)]
pub struct FormulaForm {
    /// The formula as it was last typed whole.
    base: String,
    /// What has been typed for each part since, in the order of [`Part::ALL`].
    parts: [Option<String>; 3],
}

impl FormulaForm {
    pub fn new(typed: &str) -> FormulaForm {
        FormulaForm { base: typed.to_owned(), parts: Default::default() }
    }

    pub fn part(&self, part: Part) -> String {
        self.parts[part as usize].clone().or_else(|| Some(self.base()?.part(part))).unwrap_or_default()
    }

    pub fn set_part(&mut self, part: Part, typed: &str) {
        if !self.base().is_some_and(|base| base.has_dice()) {
            self.base = "1d20".to_owned();
        }
        self.parts[part as usize] = Some(typed.to_owned());
    }

    /// For number pads that have no minus key.
    pub fn flip_sign(&mut self) {
        let typed = self.part(Part::Modifier);
        let typed = trim(&typed).trim_start_matches('+');
        self.set_part(Part::Modifier, typed.strip_prefix(is_minus).unwrap_or(&["-", typed].concat()));
    }

    pub fn has(&self, tweak: Tweak) -> bool {
        self.read().is_ok_and(|formula| tweak.is_on(&formula))
    }

    /// `None` where the tweak has nothing to act on.
    pub fn toggled(&self, tweak: Tweak) -> Option<FormulaForm> {
        Some(FormulaForm::new(&tweak.toggled(&self.read().ok()?)?))
    }

    /// A tap on a die: that die alone, unless the formula is a roll of one such die already, as `2d20kh1+5` is.
    pub fn pick_die(&mut self, sides: i32) {
        let keeps_one = self.part(Part::Count) == "1" || self.has(Tweak::Advantage) || self.has(Tweak::Disadvantage);
        let is_one_term = self.read().is_ok_and(|formula| formula.terms().len() == 1);
        if !(is_one_term && keeps_one && self.part(Part::Sides) == sides.to_string()) {
            *self = FormulaForm::new(&format!("1d{sides}"));
        }
    }

    /// A tap on a die while a handful is being gathered.
    pub fn add_die(&mut self, sides: i32) {
        *self = FormulaForm::new(&self.read().map_or_else(|_| format!("1d{sides}"), |formula| formula.with_die(sides)));
    }

    pub fn text(&self) -> String {
        self.compose(&mut Errors::default())
    }

    pub fn read(&self) -> Result<Formula, Errors<Field>> {
        let mut errors = Errors::default();
        let text = self.compose(&mut errors);
        if errors.is_empty() { errors.check(Field::Whole, read_formula(&text)).ok_or(errors) } else { Err(errors) }
    }

    fn base(&self) -> Option<Formula> {
        Formula::read(&self.base).ok()
    }

    /// A part that is badly typed shows as `?`, so that the formula is as bad as the form.
    fn compose(&self, errors: &mut Errors<Field>) -> String {
        let Some(base) = self.base() else { return self.base.clone() };
        let parts = Part::ALL.map(|part| {
            let typed = self.parts[part as usize].as_deref()?;
            let is_modifier = part == Part::Modifier;
            let is_bare_sign = trim(typed).trim_start_matches(|c| c == '+' || is_minus(c)).is_empty();
            let typed = if is_modifier && is_bare_sign { "" } else { typed };
            let number = errors.check(Field::Part(part), part_field(part).read(typed));
            let sign = if is_modifier && number.is_none_or(|number| number > 0) { "+" } else { "" };
            Some(match number {
                Some(0) => String::new(),
                Some(number) => [sign, &number.to_string()].concat(),
                None => [sign, "?"].concat(),
            })
        });
        // What is pasted stays in the field as it came, until a part is changed.
        if self.parts.iter().all(Option::is_none) { self.base.clone() } else { base.with_parts(&parts) }
    }
}
