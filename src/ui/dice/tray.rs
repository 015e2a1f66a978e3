//! The dice page's signals: its fields, what they read as, and the last roll.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::dice::{Distribution, Formula, Odds, PastRoll, Roll};
use crate::export::Report;
use crate::form::dice::{Field, TARGET, TIMES};
use crate::form::{AttackForm, DiceForm, Errors, FormulaForm, read_optional_formula};
use crate::link::{Page, Panel, Params};
use crate::text::Phrase;
use crate::ui::context::{PageInputs, RollHistory, Route};
use crate::ui::kit::*;

#[derive(Clone, PartialEq)]
pub struct LastRoll {
    /// Counts the rolls of this visit, so that the same total twice is seen to be a new roll.
    pub number: u32,
    pub formula: Formula,
    times: i32,
    pub outcome: Result<Vec<Roll>, Phrase>,
}

#[derive(Clone, Copy)]
pub struct DiceTray {
    pub form: RwSignal<DiceForm>,
    pub typed_formula: MappedSignal<FormulaForm>,
    pub attack: MappedSignal<AttackForm>,
    pub reading: Memo<Result<Formula, Errors<Field>>>,
    pub formula: Memo<Option<Formula>>,
    pub odds: Memo<Option<Odds>>,
    pub times: Memo<Result<i32, Phrase>>,
    pub target: Input<Option<i32>>,
    pub rival: Input<Option<Formula>>,
    pub rival_odds: Memo<Option<Odds>>,
    /// Whether a tap on a die adds it to a handful.
    pub is_gathering: RwSignal<bool>,
    last: RwSignal<Option<LastRoll>>,
}

impl DiceTray {
    pub fn connect() -> DiceTray {
        let route = expect_context::<Route>();
        let form = RwSignal::new(DiceForm::from_params(&route.params(Page::Dice)));
        let reading = Memo::new(move |_| form.read().formula.read());
        let formula = Memo::new(move |_| reading.get().ok().filter(|_| route.error.read().is_none()));
        let rival = Input::within(field!(form.rival), read_optional_formula);
        let tray = DiceTray {
            form,
            typed_formula: field!(form.formula),
            attack: field!(form.attack),
            reading,
            formula,
            odds: Memo::new(move |_| formula.read().as_ref().map(Formula::odds)),
            times: Memo::new(move |_| TIMES.read(form.read().times.as_deref().unwrap_or_default())),
            target: Input::number_within(field!(form.target), TARGET),
            rival,
            rival_odds: Memo::new(move |_| Some(rival.value()??.odds())),
            is_gathering: RwSignal::new(false),
            last: RwSignal::new(None),
        };
        route.connect(Page::Dice, tray);
        tray
    }

    /// The formula, and how many times one tap rolls it.
    pub fn to_roll(self) -> Option<(Formula, i32)> {
        self.formula.get().zip(self.times.get().ok())
    }

    pub fn roll(self) {
        let Some((formula, times)) = self.to_roll() else { return };
        let roller = &mut entropy::roller();
        let outcome: Result<Vec<Roll>, _> = (0..times).map(|_| formula.roll(roller)).collect();
        if let (Ok(rolls), false) = (&outcome, expect_context::<Route>().is_embed.get()) {
            let past =
                PastRoll { formula: formula.text().to_owned(), totals: rolls.iter().map(|roll| roll.total).collect() };
            expect_context::<RollHistory>().add(past);
        }
        let outcome = outcome.map_err(|error| error.message(formula.text()));
        let number = self.last.read().as_ref().map_or(1, |last| last.number + 1);
        self.last.set(Some(LastRoll { number, formula, times, outcome }));
    }

    pub fn roll_again(self, formula: &str, times: i32) {
        self.form.write().load(formula, times);
        self.roll();
    }

    /// Why there is nothing to roll.
    pub fn error(self) -> Option<Phrase> {
        self.reading.read().as_ref().err().map(Errors::message).or(self.times.get().err())
    }

    /// The last roll, as long as the page still shows what was rolled.
    pub fn roll_on_show(self) -> Option<LastRoll> {
        let (formula, times) = self.to_roll()?;
        self.last.get().filter(|last| last.formula == formula && last.times == times)
    }

    pub fn report(self) -> Option<Report> {
        let formula = self.formula.get()?;
        let report = Report::of_formula(&formula, exact(&self.odds.read()), self.target.get());
        Some(report.with_attack(&self.attack.read(), &formula))
    }
}

impl LastRoll {
    pub fn rolls(&self) -> &[Roll] {
        self.outcome.as_deref().unwrap_or_default()
    }
}

/// The distribution, if there is a formula and it has one.
pub fn exact(odds: &Option<Odds>) -> Option<&Distribution> {
    odds.as_ref()?.as_ref().ok()
}

impl PageInputs for DiceTray {
    fn params(&self) -> Params {
        self.form.read().to_params()
    }

    fn open(&self, params: &Params) {
        self.form.set(DiceForm::from_params(params));
    }

    fn panels_in_use(&self) -> Vec<Panel> {
        self.form.read().panels_in_use()
    }
}
