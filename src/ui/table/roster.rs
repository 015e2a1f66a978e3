//! Who is there, and adding someone by name and number.

use leptos::prelude::*;

use super::Pad;
use crate::form::read_name;
use crate::form::table::NEW_HP;
use crate::rules::RuleSet;
use crate::tracker::{Creature, Stats, Status};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Roster(pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let ids =
        memo(move || saved.with(|tracker| tracker.creatures.iter().map(|creature| creature.id).collect::<Vec<_>>()));
    let are_all_selected = derive(move || selected.now.read().0.len() == ids.read().len());
    view! {
        <div class="card roster">
            <ul class="list">
                <Each each=move || ids.get() key=|id| *id let:id>
                    <Row id pad />
                </Each>
            </ul>
            <When is=derive(move || ids.read().len() > 1)>
                <Switch
                    label=t!("Выбрать всех", "Select all")
                    is_on=are_all_selected
                    on_flip=press(move || selected.set(if are_all_selected.get() { Vec::new() } else { ids.get() }))
                />
            </When>
        </div>
    }
}

#[component]
fn Row(id: i32, pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let creature = memo(move || saved.with(|tracker| tracker.creature(id).cloned()));
    let name: Words =
        memo(move || creature.read().as_ref().map(|creature| creature.name.clone()).unwrap_or_default()).into();
    let is_selected = memo(move || selected.now.read().has(id));
    let status = words(move || {
        creature.read().as_ref().map(Creature::status).filter(|status| *status != Status::Up).map(Status::name)
    });
    let health = derive(move || format!("{}%", creature.read().as_ref().map_or(0, Creature::percent_left)));
    view! {
        <li class=derive(move || (if is_selected.get() { "selected" } else { "" }).to_owned())>
            <Switch name is_on=is_selected.into() on_flip=press(move || selected.toggle(id)) />
            <button data-testid="creature" data-value=name on:click=move |_| selected.set(vec![id])>
                <span>{name}</span>
                <small>{status}</small>
                <b>{words_of(creature, Creature::points_in_words)}</b>
                <span class="health">
                    <span style:width=health />
                </span>
            </button>
            <When is=derive(move || is_selected.get() && selected.now.read().0.len() > 1)>
                <Button
                    label=t!("спас", "saved")
                    name=t!("{0}: спас, половина урона", "{0} saved, for half damage", name.get())
                    pressed=derive(move || pad.saved.read().has(id))
                    on_press=press(move || pad.saved.write().toggle(id))
                />
            </When>
        </li>
    }
}

#[component]
pub fn Newcomer() -> impl IntoView {
    let selected = expect_context::<Selected>();
    let (name, points) = (Input::new(RwSignal::default(), read_name), Input::number(RwSignal::default(), NEW_HP));
    let unnamed = t!("Существо", "Creature");
    let newcomer = move || {
        let name = Some(name.value()?).filter(|name| !name.is_empty()).unwrap_or_else(|| unnamed.get());
        Some(Creature::new(name, Stats::of_number(RuleSet::standard(), points.get()?)))
    };
    let add = press(move || {
        if let Some(newcomer) = newcomer() {
            name.clear();
            points.clear();
            selected.bring(vec![newcomer]);
        }
    });
    view! {
        <OnEnter class="fields" action=add>
            <TextField label=t!("Имя", "Name") placeholder=unnamed binding=name.binding("new-name") />
            <TextField label=fixed(NEW_HP.name) digits=true binding=points.binding("new-hp") />
            <Alert text=name.error() />
            <Alert text=points.error() />
            <Button
                class="wide"
                label=t!("Добавить на стол", "Add to the table")
                icon=icon::PLUS
                disabled=derive(move || newcomer().is_none())
                on_press=add
            />
        </OnEnter>
    }
}
