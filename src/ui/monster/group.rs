//! Rolling hit points for several monsters at once.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::entropy;
use crate::form::monster::GROUP;
use crate::tracker::{Creature, Stats};
use crate::ui::context::{Route, Selected};
use crate::ui::kit::*;

#[component]
pub fn Group(inputs: MonsterInputs) -> impl IntoView {
    let (route, selected) = (expect_context::<Route>(), expect_context::<Selected>());
    let count = Input::number(inputs.fields.group, GROUP);
    let group = move || inputs.monster.get().zip(count.get());
    let is_off = derive(move || group().is_none());
    // Empty unless the page still shows what was rolled.
    let totals = move || match inputs.rolled.get() {
        Some((monster, totals)) if group() == Some((monster.clone(), totals.len() as i32)) => totals,
        _ => Vec::new(),
    };
    let roll = press(move || {
        if let Some((monster, count)) = group() {
            let (ledger, roller) = (monster.ledger(), &mut entropy::roller());
            inputs.rolled.set(Some((monster, (0..count).map(|_| ledger.roll(roller)).collect())));
        }
    });
    let bring = press(move || {
        let Some((monster, count)) = group() else { return };
        let heading = inputs
            .form
            .with(|form| form.stat_line().ok().filter(|line| form.builder_in_use().is_none() && !line.name.is_empty()));
        let name = heading.map_or_else(|| say(&text!("Монстр", "Monster")), |line| line.name);
        let points = totals().into_iter().chain(std::iter::repeat(monster.ledger().total())).take(count as usize);
        selected
            .bring(points.map(|points| Creature::new(name.clone(), Stats::of_number(monster.rules, points))).collect());
    });
    let label = words(move || match totals().is_empty() {
        true => text!("На стол, со средними хитами", "To the table, with average hit points"),
        false => text!("На стол, с этими хитами", "To the table, with these rolls"),
    });
    let total = |total: i32| {
        view! {
            <span class="die" data-testid="group-hp" data-value=total.to_string()>
                {say(&total)}
            </span>
        }
    };
    view! {
        <OnEnter class="card fields" action=roll>
            <Stepper field=GROUP binding=count.binding("group") />
            <Button
                label=t!("Бросить хиты", "Roll for them")
                icon=icon::D20
                disabled=is_off
                repeats=true
                on_press=roll
            />
            <Alert text=count.error() />
            <div class="rolled" role="status">
                {live(move || totals().into_iter().map(total).collect_view())}
            </div>
            <When is=derive(move || !route.is_embed.get())>
                <Button class="wide quiet" test_id="to-table" label icon=icon::PARTY disabled=is_off on_press=bring />
            </When>
        </OnEnter>
    }
}
