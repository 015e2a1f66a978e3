//! The exact odds of the formula, and of a second one beside it.

use leptos::prelude::*;

use super::tray::{DiceTray, LastRoll, exact};
use crate::dice::{Distribution, Odds};
use crate::form::dice::TARGET;
use crate::link::Panel;
use crate::text::Phrase;
use crate::ui::kit::*;
use crate::ui::shared::{BarChart, Bars};

fn why_none(odds: &Odds) -> Phrase {
    Phrase::of(&odds.as_ref().err())
}

#[component]
pub fn OddsCard(tray: DiceTray, last: Memo<Option<LastRoll>>) -> impl IntoView {
    let DiceTray { formula, odds, target, rival, rival_odds, .. } = tray;
    let figure = move |read: fn(&Distribution) -> f64| move || exact(&odds.read()).map(read).map(Value::decimal);
    let range =
        move || exact(&odds.read()).map(|odds| (odds.min(), odds.max())).or_else(|| formula.read().as_ref()?.range());
    let chance = move || Some(Value::chance(exact(&odds.read())?.at_least(target.get()?.into())));
    let bars = move || {
        let (odds, rival_odds) = (odds.read(), rival_odds.read());
        let marked = match last.read().as_ref().map(LastRoll::rolls) {
            Some([roll]) => Some((roll.total, Phrase::of(&roll.total))),
            _ => target.get().map(|target| (target, phrase!("нужно {0}", "target {0}", target))),
        };
        Some(match exact(&rival_odds) {
            Some(other) => {
                let names = [formula.get()?, rival.value()??].map(|formula| formula.text().to_owned());
                Bars::of(&[exact(&odds)?, other], names.into(), marked)
            }
            None => Bars::of(&[exact(&odds)?], Vec::new(), marked),
        })
    };
    view! {
        <div class="card stack">
            <h2>
                {words(move || match tray.times.get() {
                    Ok(2..) => text!("Точные шансы одного броска", "Exact odds of one roll"),
                    _ => text!("Точные шансы", "Exact odds"),
                })}
            </h2>
            <dl class="stats">
                <Stat label=t!("Мин.", "Min") test_id="min" value=move || Some(Value::decimal(range()?.0)) />
                <Stat label=t!("Среднее", "Mean") test_id="mean" value=figure(Distribution::mean) />
                <Stat label=t!("Макс.", "Max") test_id="max" value=move || Some(Value::decimal(range()?.1)) />
                <Stat
                    label=t!("Разброс σ", "Std dev")
                    test_id="sd"
                    value=figure(Distribution::standard_deviation)
                />
            </dl>
            <p class="formula">{words_of(formula, |formula| formula.mean_working().unwrap_or_default())}</p>
            <div class="fields">
                <Stepper field=TARGET binding=target.binding("target") />
                <dl class="stats">
                    <Stat
                        label=t!("Столько или больше", "That or more")
                        test_id="chance"
                        value=chance
                    />
                </dl>
                <Alert text=target.error() />
            </div>
            <Note text=words_of(odds, why_none) />
            <Show when=move || !matches!(*odds.read(), Some(Err(_)))>
                <BarChart bars />
            </Show>
        </div>
    }
}

#[component]
pub fn RivalPanel(tray: DiceTray) -> impl IntoView {
    let DiceTray { odds, rival, rival_odds, .. } = tray;
    let mean = |odds: Memo<Option<Odds>>| move || Some(Value::decimal(exact(&odds.read())?.mean()));
    let chance = move |of: fn(&Distribution, &Distribution) -> f64| {
        move || Some(Value::chance(of(exact(&odds.read())?, exact(&rival_odds.read())?)))
    };
    view! {
        <Fold
            panel=Panel::Rival
            title=t!("Сравнить формулы", "Compare")
            status=words(move || rival.value().flatten().map(|rival| rival.text().to_owned()))
        >
            <div class="stack">
                <TextField
                    label=t!("Вторая формула", "Second formula")
                    placeholder="1d12"
                    binding=rival.binding("vs")
                />
                <Alert text=rival.error() />
                <Hint text=words(move || Some(rival.value()??.words())) />
                <Hint text=words_of(rival_odds, why_none) />
                <dl class="stats">
                    <Stat
                        label=t!("Среднее первой", "First’s mean")
                        test_id="first-mean"
                        value=mean(odds)
                    />
                    <Stat
                        label=t!("Среднее второй", "Second’s mean")
                        test_id="vs-mean"
                        value=mean(rival_odds)
                    />
                </dl>
                <dl class="stats">
                    <Stat
                        label=t!("Первая больше", "First higher")
                        test_id="beats"
                        value=chance(Distribution::beats)
                    />
                    <Stat label=t!("Равны", "A tie") test_id="ties" value=chance(Distribution::ties) />
                    <Stat
                        label=t!("Вторая больше", "Second higher")
                        test_id="loses"
                        value=chance(|first, second| second.beats(first))
                    />
                </dl>
            </div>
        </Fold>
    }
}
