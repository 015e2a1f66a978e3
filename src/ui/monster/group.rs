//! Several monsters at once, and the way to the table.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::browser::entropy;
use crate::form::monster::{Described, GROUP};
use crate::monster::{Monster, Points};
use crate::tracker::{Action, Creature, Destination};
use crate::ui::context::{Preparing, Route, Selected, Slot};
use crate::ui::kit::*;
use crate::ui::shared::{Keeping, Late, PointsChoice, ReplaceChoice};

#[component]
pub fn Group(inputs: MonsterInputs) -> impl IntoView {
    let route = expect_context::<Route>();
    let group = move || inputs.form.read().group.read();
    let error = words(move || group().err());
    let roll = move || {
        if let Some(monster) = inputs.monster.get() {
            inputs.edit(|form| form.group.roll(&monster, &mut entropy::roller()));
        }
    };
    let count = Binding::new(
        move || inputs.form.read().group.count.clone(),
        move |typed| inputs.edit(|form| form.group.set_count(typed.clone())),
    );
    let method = Binding::new(
        move || group().map_or("", |group| group.points.id()).to_owned(),
        move |id| {
            inputs.edit(|form| form.group.method = id.clone());
            if group().is_ok_and(|group| group.points == Points::Rolled && group.rolls.is_empty()) {
                roll();
            }
        },
    );
    let total = |total: i32| {
        view! {
            <span class="die" data-testid="group-hp" data-value=total.to_string()>
                {say(&total)}
            </span>
        }
    };
    let totals = move || {
        group().ok().zip(inputs.monster.get()).map(|(group, monster)| group.shown(&monster)).unwrap_or_default()
    };
    view! {
        <OnEnter class="card fields" action=roll>
            <Stepper
                field=GROUP
                dice=true
                label=t!("Количество", "How many: 3 or 2d4")
                binding=count.with_error(error).test_id("group")
            />
            <Button
                label=t!("Бросить", "Roll for them")
                icon=icon::D20
                disabled=move || inputs.monster.read().is_none()
                repeats=true
                on_press=roll
            />
            <Alert text=error />
            <div class="rolled" role="status">
                {move || totals().into_iter().map(total).collect_view()}
            </div>
            <Show when=move || !route.is_embed.get()>
                <PointsChoice
                    binding=method
                    has_own_figure=move || inputs.monster.read().as_ref().is_some_and(Monster::has_own_figure)
                />
                <Late at=Slot::MonsterToTable />
            </Show>
        </OnEnter>
    }
}

#[component]
pub fn MonsterToTable() -> impl IntoView {
    let (inputs, selected) = (expect_context::<MonsterInputs>(), expect_context::<Selected>());
    let keeping = Keeping::new(Memo::new(move |_| inputs.described.get()?.worth_keeping(Language::current())));
    let group = move || inputs.form.read().group.read();
    let preparing = expect_context::<Preparing>();
    let prepared = move || preparing.group.get().filter(|group| group.is_waiting);
    let bring = move |to: Destination| {
        let (Some(Described { monster, name, profile, .. }), Ok(group)) = (inputs.described.get(), group()) else {
            return;
        };
        let shown_name = if name.is_empty() { say(&text!("Монстр", "Monster")) } else { say(&name) };
        let points = group.muster(&monster, &mut entropy::roller());
        let mut creatures = Creature::monsters(&shown_name, monster.rules, &profile, &points);
        for kind in inputs.form.read().company().into_iter().flatten() {
            creatures.extend(kind.creatures(group.points, Language::current(), &mut entropy::roller()));
        }
        if keeping.bring(selected, Action::add(&to, creatures)) && matches!(to, Destination::Waiting(_)) {
            preparing.sheet.open();
        }
    };
    let is_off = move || inputs.monster.read().is_none() || group().is_err();
    view! {
        <ReplaceChoice keeping />
        <Button
            class="wide"
            test_id="to-table"
            label=t!("На стол", "To the table")
            icon=icon::PARTY
            disabled=is_off
            on_press=move || bring(Destination::Usual)
        />
        <Show when=move || prepared().is_some()>
            <Button
                class="wide"
                test_id="to-prepared"
                label=t!("В группу «{0}»", "Add to “{0}”", prepared().map(|group| group.title()))
                icon=icon::PLUS
                disabled=is_off
                on_press=move || _ = prepared().map(|group| bring(Destination::Waiting(group.name)))
            />
        </Show>
    }
}
