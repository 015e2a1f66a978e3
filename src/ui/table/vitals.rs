//! The target's card: who it is, and how it is.

use leptos::prelude::*;

use super::controls::Controls;
use super::desk::Desk;
use super::due::Question;
use super::dying::Dying;
use crate::text::Phrase;
use crate::tracker::{Creature, Effect, Health, Spot, Status, Usual};
use crate::ui::kit::*;

/// The class that gives a row or a card its colour.
pub fn look(health: Health) -> &'static str {
    match health {
        Health::Whole | Health::Hurt => "well",
        Health::Bloodied => "bloodied",
        Health::Grave => "grave",
        Health::Out => "out",
        Health::Fallen => "fallen",
    }
}

#[component]
pub fn Vitals() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let chosen = desk.chosen;
    let is_single = Memo::new(move |_| desk.of_chosen(|one| !one.is_lair()) && !desk.has_several_targets());
    let is_dying = Memo::new(move |_| is_single.get() && desk.of_chosen(|one| one.status() == Status::Dying));
    let percent = move |read: fn(&Creature) -> i32| {
        move || format!("{}%", desk.of_chosen(|one| one.percent_of_maximum(read(one))))
    };
    let armour_class = move || desk.of_chosen(|one| one.profile.armour_class.map(Value::whole));
    view! {
        <section
            class="vitals"
            class:dying=is_dying
            class:several=move || !is_single.get()
            data-health=move || desk.of_chosen(|one| is_single.get().then(|| look(one.health())))
        >
            <Show when=move || !desk.is_alone()>
                <Targets />
            </Show>
            <div
                class="points"
                aria-label=words_of(chosen, |one| Phrase::of(&one.rules().terms.hit_points()))
                role="group"
            >
                <Figure test_id="current-hp" value=value_of(chosen, |one| Value::whole(one.pools.hp)) />
                <span class="maximum">
                    "/" <Figure test_id="maximum" value=value_of(chosen, |one| Value::whole(one.maximum())) />
                </span>
                <span class="temporary" class:none=move || desk.of_chosen(|one| one.pools.temporary) == 0>
                    "+"
                    <Figure test_id="temp-hp" value=value_of(chosen, |one| Value::whole(one.pools.temporary)) />
                    <small>{t!("врем.", "temp")}</small>
                </span>
                <span class="standing">
                    <Figure
                        test_id="status"
                        value=value_of(
                            chosen,
                            |one| Value::named(&one.state().without_saves().words(true), one.status().id()),
                        )
                    />
                    <Show when=move || armour_class().is_some()>
                        <small>
                            {words_of(chosen, |one| Phrase::of(&one.rules().terms.ac()))} "\u{a0}"
                            <Figure test_id="ac" value=armour_class />
                        </small>
                    </Show>
                </span>
            </div>
            <div class="meter">
                <span style:width=percent(|one| one.pools.hp) />
                <span style:width=percent(|one| one.pools.temporary) />
            </div>
            <Marks />
            <Show when=move || is_single.get()>
                <Effects />
            </Show>
            <div class="prompts">
                <Show when=move || is_single.get()>
                    <Show when=move || is_dying.get() fallback=|| view! { <Controls spot=Spot::Card /> }>
                        <Dying />
                    </Show>
                </Show>
                <Question />
            </div>
        </section>
    }
}

#[component]
fn Targets() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let is_aimed_at = move || {
        !desk.has_several_targets()
            && desk.of_chosen(|one| desk.actor.read().as_ref().is_some_and(|own| own.may_attack(one)))
    };
    let names = words(move || match desk.targets() {
        names if is_aimed_at() => phrase!("Цель: {0}", "Target: {0}", names),
        names if !names.is_empty() => names,
        _ if desk.is_picking.get() => phrase!("Отметьте цели в списке", "Tap each target in the list"),
        _ => phrase!("Выберите цель в списке", "Tap a target in the list"),
    });
    view! { <h2 data-testid="targets">{names}</h2> }
}

/// Concentration has its own button.
#[component]
fn Effects() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let names = words_of(desk.chosen, |one| {
        let effects = one.effects_in_sight().filter(|effect| !effect.is(Usual::Concentration));
        Phrase::joined(" · ", effects.map(|effect| Phrase::of(effect)))
    });
    view! {
        <Show when=move || !names.read().is_empty()>
            <Button class="lasting" test_id="lasting" label=names on_press=move || desk.sheets.effects.open() />
        </Show>
    }
}

/// What is written about it, and the ways to the rest.
#[component]
fn Marks() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let can_concentrate = move || desk.of_chosen(|one| one.is_open_to(&Effect::CONCENTRATION));
    let can_be_called = move || {
        let actor = desk.actor.read().as_ref().map(|one| one.id);
        !desk.is_alone() && !desk.has_several_targets() && desk.of_chosen(|one| one.can_act() && Some(one.id) != actor)
    };
    let concentration = t!("Концентрация", "Concentrating");
    view! {
        <div class="marks">
            <Show when=move || can_concentrate() && !desk.has_several_targets()>
                <Button
                    test_id="concentrating"
                    label=concentration
                    name=concentration
                    icon=icon::EYE
                    pressed=move || desk.of_chosen(|one| one.has(&Effect::CONCENTRATION))
                    on_press=move || desk.toggle_concentration()
                />
            </Show>
            <p>{words_of(desk.chosen, Creature::marks)}</p>
            <Show when=can_be_called>
                <Button
                    test_id="act"
                    label=t!("Действует", "Acts")
                    name=t!("Его действия", "Its actions")
                    icon=icon::SWORD
                    on_press=move || {
                        desk.called.set(desk.selected.now.read().chosen());
                        desk.put_away();
                    }
                />
            </Show>
            // One who plays alone finds it under More.
            <Show when=move || !desk.is_alone()>
                <Button
                    test_id="effects"
                    label=t!("Эффект", "Effect")
                    name=t!("Эффект", "Effect")
                    icon=icon::SPARK
                    disabled=move || desk.chosen.read().is_none()
                    on_press=move || desk.sheets.effects.open()
                />
            </Show>
            <Button
                test_id="details"
                label=t!("Ещё", "More")
                name=t!("Ещё", "More")
                icon=icon::SLIDERS
                disabled=move || desk.chosen.read().is_none()
                on_press=move || desk.sheets.details.open()
            />
        </div>
    }
}
