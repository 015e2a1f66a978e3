//! A monster's actions: what they are, and changing them.

use leptos::prelude::*;

use crate::attack::{Limit, MOST_POWERS, Power, Timing, routine_in_words};
use crate::form::power::{BONUS, PowerForm, ROUTINE, THAC0, edited};
use crate::form::table::DIFFICULTY;
use crate::monster::Powers;
use crate::rules::RuleSet;
use crate::ui::kit::*;

#[component]
fn Entry(power: Power, rules: &'static RuleSet) -> impl IntoView {
    let name = power.name.clone();
    let figures = power.figures(rules.wounds.damage, rules.wounds.has_descending_armour, false);
    view! {
        <span class="power" data-testid="action" data-value=say(&name)>
            <b>{say(&power.title())}</b>
            " "
            {say(&figures)}
            " "
            <small>{say(&power.terms())}</small>
        </span>
    }
}

#[component]
fn Routine(powers: Signal<Powers>) -> impl IntoView {
    let text = words(move || {
        let routine = routine_in_words(powers.read().all());
        (!routine.is_empty()).then(|| phrase!("За ход: {0}", "A turn: {0}", routine))
    });
    view! { <Hint text /> }
}

/// With `on_change`, each can be corrected and others added.
#[component]
pub fn PowerList(
    #[prop(into)] powers: Signal<Powers>,
    #[prop(into)] rules: Signal<&'static RuleSet>,
    #[prop(into)] on_change: Callback<Powers>,
    #[prop(into)] is_editable: Signal<bool>,
) -> impl IntoView {
    // The place of the one that is being changed, which a new one lacks.
    let (open, form) = (RwSignal::new(None::<Option<usize>>), RwSignal::new(PowerForm::default()));
    let powers = Memo::new(move |_| powers.get());
    Effect::new(move || {
        powers.track();
        open.set_if_changed(None);
    });
    let start = move |at: Option<usize>| {
        let all = powers.get();
        let blank = Power { routine: all.all().is_empty().into(), ..Power::default() };
        let power = at.and_then(|at| all.all().get(at)).unwrap_or(&blank);
        form.set(PowerForm::of(power, Language::current(), rules.get().wounds.has_descending_armour));
        open.set(Some(at));
        crate::browser::screen::reveal_soon(".power-form".to_owned());
    };
    let finish = move |power: Option<Power>| {
        on_change.run(edited(powers.get().all(), open.get().flatten(), power, Language::current()));
        open.set(None);
    };
    let keep = move || _ = form.get().read().map(|power| finish(Some(power)));
    let item = move |(at, power): (usize, &Power)| {
        let title = power.title();
        view! {
            <li>
                <p>
                    <Entry power=power.clone() rules=rules.get() />
                </p>
                {is_editable
                    .get()
                    .then(|| {
                        let name = t!("Изменить: {0}", "Change {0}", title);
                        view! { <IconButton icon=icon::PENCIL name on_press=move || start(Some(at)) /> }
                    })}
            </li>
        }
    };
    view! {
        <div class="powers">
            <ul class="list">{move || powers.get().all().iter().enumerate().map(item).collect_view()}</ul>
            <Routine powers=powers.into() />
            <Show when=move || {
                open.read().is_none() && is_editable.get() && { powers.read().all().len() < MOST_POWERS }
            }>
                <Button
                    class="quiet"
                    test_id="add-action"
                    icon=icon::PLUS
                    label=t!("Добавить действие", "Add an action")
                    on_press=move || start(None)
                />
            </Show>
            <Show when=move || open.read().is_some()>
                <OnEnter class="fields power-form" action=keep>
                    <PowerFields form rules />
                    <div class="keys">
                        <Show when=move || open.get().flatten().is_some()>
                            <Button
                                test_id="drop-action"
                                label=t!("Удалить", "Delete")
                                on_press=move || finish(None)
                            />
                        </Show>
                        <Button label=t!("Отмена", "Cancel") on_press=move || open.set(None) />
                        <Button
                            class="primary"
                            test_id="keep-action"
                            label=t!("Готово", "Done")
                            disabled=move || form.get().read().is_err()
                            on_press=keep
                        />
                    </div>
                </OnEnter>
            </Show>
        </div>
    }
}

#[component]
fn PowerFields(form: RwSignal<PowerForm>, rules: Signal<&'static RuleSet>) -> impl IntoView {
    let style = move || rules.get().wounds.damage;
    let none = || Choice::new("", &text!("нет", "none"));
    let abilities = move || {
        let all = style().abilities().iter().map(|own| Choice::new(own.id(), &own.save_name(style().has_three_saves)));
        [none()].into_iter().chain(all).collect::<Vec<_>>()
    };
    let limits = move || {
        let all = Limit::RECHARGE.rev().map(Limit::Recharge).chain(Limit::DAILY.map(Limit::Daily));
        [none()].into_iter().chain(all.map(|own| Choice::new(&own.id(), &own))).collect::<Vec<_>>()
    };
    let timings = || Timing::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    let flag = move |label: Words, of: fn(&mut PowerForm) -> &mut bool| {
        view! { <Switch label is_on=move || *of(&mut form.get()) on_flip=move || { *of(&mut form.write()) ^= true } /> }
    };
    // A form that has only just been opened lacks its damage, and that is no mistake yet.
    let error = words(move || {
        let form = form.get();
        form.read().err().filter(|_| !(form.damage.is_empty() && form.save_damage.is_empty())).unwrap_or_default()
    });
    view! {
        <TextField label=t!("Название", "Name") binding=Binding::to(field!(form.name)).test_id("action-name") />
        <TextField
            label=words(move || if form.read().is_descending { THAC0.name } else { BONUS.name })
            placeholder=t!("без броска", "no roll")
            binding=Binding::to(field!(form.bonus)).test_id("action-bonus")
        />
        <TextField
            class="wide"
            label=t!("Урон при попадании", "Damage on a hit")
            placeholder=t!("2к6+4 рубящего", "2d6+4 slashing")
            binding=Binding::to(field!(form.damage)).test_id("action-damage")
        />
        <Stepper field=ROUTINE binding=Binding::to(field!(form.routine)).test_id("action-routine") />
        <Select
            label=t!("Спасбросок", "A save")
            choices=abilities
            binding=Binding::to(field!(form.ability)).test_id("action-save")
        />
        <Show when=move || !form.read().ability.is_empty()>
            <TextField
                label=t!("Урон при провале", "Damage if it fails")
                placeholder=t!("8к6 огнём", "8d6 fire")
                binding=Binding::to(field!(form.save_damage)).test_id("action-save-damage")
            />
            <TextField
                label=fixed(DIFFICULTY.name)
                digits=true
                binding=Binding::to(field!(form.difficulty)).test_id("action-dc")
            />
            {flag(t!("При успехе урона нет", "A success takes no damage"), |form| &mut form.negates)}
            {flag(t!("По области", "It strikes an area"), |form| &mut form.is_area)}
        </Show>
        <Select label=t!("Ограничение", "Limit") choices=limits binding=Binding::to(field!(form.limit)) />
        <Select label=t!("Когда", "When") choices=timings binding=Binding::to(field!(form.timing)) />
        <Show when=move || {
            style().has_four_degrees
        }>{flag(t!("Быстрое", "Agile"), |form| &mut form.is_agile)}</Show>
        <Alert text=error />
    }
}
