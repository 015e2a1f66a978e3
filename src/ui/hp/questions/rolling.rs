//! What rolling for hit points can give, against the value that needs no roll.

use leptos::prelude::*;

use crate::character::RollingOdds;
use crate::rules::Method;
use crate::text::{Chance, Phrase};
use crate::ui::context::Draft;
use crate::ui::kit::*;
use crate::ui::shared::{BarChart, Bars};

#[component]
pub fn RollingPanel(draft: Draft) -> impl IntoView {
    let is_fixed = move || draft.rules.get().default_method() == Method::Fixed;
    let sure_name = move || {
        if is_fixed() {
            text!("без бросков", "fixed")
        } else {
            text!("по среднему", "by the average")
        }
    };
    let odds = Memo::new(move |_| RollingOdds::of(draft.character.read().as_ref()?).ok());
    let middle = words(move || {
        odds.read().as_ref().map(|RollingOdds { middle_90: (low, high), sure, .. }| {
            phrase!(
                "Девять персонажей из десяти выбросят от {0} до {1}. По сравнению с вариантом «{3}» ({2}) броски дадут:",
                "Nine characters in ten roll from {0} to {1}. Against {3} ({2}), rolling gives:",
                low,
                high,
                sure_name(),
                sure
            )
        })
    });
    let bars = move || {
        odds.read().as_ref().map(|RollingOdds { odds, sure, own, .. }| {
            let marked = match own {
                Some((total, ..)) => (*total, phrase!("у вас {0}", "yours, {0}", total)),
                None => (*sure, phrase!("{0} {1}", "{0}, {1}", sure_name(), sure)),
            };
            Bars::of(&[odds], Vec::new(), Some(marked))
        })
    };
    view! {
        <div class="stack">
            <dl class="stats">
                <Stat
                    label=t!("Мин.", "Min")
                    test_id="hp-min"
                    value=value_of(odds, |all| Value::decimal(all.odds.min()))
                />
                <Stat
                    label=t!("Среднее", "Mean")
                    test_id="hp-mean"
                    value=value_of(odds, |all| Value::decimal(all.odds.mean()))
                />
                <Stat
                    label=t!("Макс.", "Max")
                    test_id="hp-max"
                    value=value_of(odds, |all| Value::decimal(all.odds.max()))
                />
            </dl>
            <Hint text=middle />
            <dl class="stats">
                <Stat
                    label=t!("Меньше", "Less")
                    test_id="hp-below"
                    value=value_of(odds, |all| Value::chance(all.chances[0]))
                />
                <Stat
                    label=t!("Столько же", "The same")
                    test_id="hp-same"
                    value=value_of(odds, |all| Value::chance(all.chances[1]))
                />
                <Stat
                    label=t!("Больше", "More")
                    test_id="hp-above"
                    value=value_of(odds, |all| Value::chance(all.chances[2]))
                />
            </dl>
            <Note text=words_of(odds, standing) />
            <BarChart bars />
            <p class="note verdict" data-testid="hp-advice">
                {words_of(odds, |all| Phrase::of(&all.advice()))}
            </p>
        </div>
    }
}

fn standing(odds: &RollingOdds) -> Phrase {
    let Some((total, below, above)) = odds.own else { return Phrase::default() };
    phrase!(
        "Ваши броски дали {0}. Шанс выбросить меньше — {1}, больше — {2}.",
        "Your rolls gave {0}. The chance of rolling less is {1}, and of more {2}.",
        total,
        Chance(below),
        Chance(above)
    )
}
