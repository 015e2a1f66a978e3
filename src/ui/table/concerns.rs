//! What matters to the targets of a hit: its type, what it overcomes, and their saves.

use leptos::prelude::*;

use super::desk::Desk;
use crate::damage::{Ability, Condition, DamageType, Degree, Save};
use crate::form::table::DIFFICULTY;
use crate::text::Quoted;
use crate::tracker::SaveResult;
use crate::ui::kit::*;

/// None where nothing matters.
#[component]
pub fn HitChips() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (pending, concerns) = (desk.pad.pending, desk.pad.concerns);
    let kind = move |kind: DamageType| {
        let is_on = move || pending.read().kind == Some(kind);
        let choose = move || pending.update(|pending| pending.kind = (pending.kind != Some(kind)).then_some(kind));
        view! { <Button test_id="damage-type" label=words(move || kind) pressed=is_on on_press=choose /> }
    };
    let condition = move |condition: Condition| {
        let condition = StoredValue::new(condition);
        let is_on = move || pending.read().options.meets.contains(&condition.read_value());
        let flip = move || {
            let (was_on, meets) = (is_on(), &mut pending.write().options.meets);
            meets.retain(|other| *other != *condition.read_value());
            meets.extend((!was_on).then(|| condition.get_value()));
        };
        view! {
            <Button
                test_id="overcomes"
                icon=icon::SPARK
                label=words(move || condition.get_value())
                pressed=is_on
                on_press=flip
            />
        }
    };
    view! {
        <div class="chips concerns">
            <Show when=move || pending.read().asks_for_saves(&desk.selected.now.read())>
                <SaveButton />
            </Show>
            <For each=move || concerns.get().conditions key=Condition::clone children=condition />
            <For each=move || concerns.get().kinds key=|kind| *kind children=kind />
        </div>
    }
}

/// A word in the amount that is no type changes nothing, and must not seem to. A blast says how it is dealt.
#[component]
pub fn Reminder() -> impl IntoView {
    let Desk { pad, saved, .. } = expect_context();
    let blast = move || {
        let (source, _) = pad.pending.get().source?;
        let title = saved.campaign(|now| Some(now.creature(source.by)?.powers().get(source.at)?.title()))?;
        Some(phrase!(
            "{0}: отметьте, кто прошёл спасбросок. Без отметки — провал.",
            "{0}: mark those who save. No mark is a failure.",
            title
        ))
    };
    let text = words(move || {
        let Some(label) = pad.typed.get()?.labels.into_iter().next() else { return blast() };
        Some(phrase!(
            "{0} — не вид урона, а просто подпись.",
            "{0} is no type of damage, only a label.",
            Quoted(&label)
        ))
    });
    view! {
        <p class="reminder" role="status" data-testid="reminder">
            {text}
        </p>
    }
}

#[component]
pub fn SaveButton() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let save = move || desk.pad.pending.read().options.save;
    let label = words(move || match save() {
        Some(save) => {
            phrase!("{0} {1}", "{0} {1}", save.ability.save_name(has_three_saves(desk)), save.difficulty_class)
        }
        None => phrase!("Спасбросок", "A save"),
    });
    view! { <Button test_id="hit-save" label pressed=move || save().is_some() on_press=move || desk.sheets.save.open() /> }
}

fn has_three_saves(desk: Desk) -> bool {
    desk.of_chosen(|one| one.rules().wounds.damage.has_three_saves)
}

#[component]
pub fn SaveSheet() -> impl IntoView {
    let desk = expect_context::<Desk>();
    // The same caster's DC is likely to come again.
    let (ability, typed, negates) = (RwSignal::new(Ability::Dex), RwSignal::new("15".to_owned()), RwSignal::new(false));
    let difficulty = Input::number(typed, DIFFICULTY);
    let set = move |save| {
        desk.pad.set_save(save);
        desk.sheets.save.close();
    };
    let roll = move || {
        if let Some(difficulty_class) = difficulty.get() {
            set(Some(Save { ability: ability.get(), difficulty_class, negates: negates.get() }));
        }
    };
    let abilities = move || {
        let all: &[Ability] = if has_three_saves(desk) { &Ability::OF_THREE_SAVES } else { &Ability::ALL };
        all.iter().map(|own| Choice::new(own.id(), &own.save_name(has_three_saves(desk)))).collect::<Vec<_>>()
    };
    let binding = Binding::new(
        move || ability.get().id().to_owned(),
        move |id| _ = Ability::ALL.into_iter().find(|own| own.id() == id).map(|own| ability.set(own)),
    );
    view! {
        <Sheet handle=desk.sheets.save title=t!("Спасбросок от урона", "A save against the damage")>
            <Segments label=t!("Характеристика", "Ability") choices=abilities binding />
            <OnEnter class="fields" action=roll>
                <Stepper field=DIFFICULTY binding=difficulty.binding("save-dc") />
                <Alert text=difficulty.error() />
            </OnEnter>
            <Switch
                label=t!("При успехе урона нет", "A success takes no damage")
                hint=t!("иначе половина", "otherwise half")
                is_on=negates
                on_flip=move || negates.set(!negates.get())
            />
            <div class="keys pinned">
                <Show when=move || desk.pad.pending.read().options.save.is_some()>
                    <Button label=t!("Без спасброска", "No save") on_press=move || set(None) />
                </Show>
                <Button
                    class="primary"
                    test_id="roll-saves"
                    label=t!("Бросить за монстров", "Roll for the monsters")
                    icon=icon::D20
                    disabled=move || difficulty.get().is_none()
                    on_press=roll
                />
            </div>
        </Sheet>
    }
}

/// Beside a row. With no DC there is only the success, and nothing is pressed until somebody has saved.
#[component]
pub fn SaveResults(
    #[prop(into)] on_choose: Callback<Degree>,
    name: Memo<String>,
    degrees: &'static [Degree],
    result: Memo<Option<SaveResult>>,
) -> impl IntoView {
    let button = move |&degree: &Degree| {
        let (test_id, shape) = match degree {
            Degree::CriticalSuccess => ("save-critical-success", icon::CHECKS),
            Degree::Success => ("save-success", icon::CHECK),
            Degree::Failure => ("save-failure", icon::CLOSE),
            Degree::CriticalFailure => ("save-critical-failure", icon::SKULL),
        };
        view! {
            <Button
                test_id
                icon=shape
                name=t!("{0}: спасбросок — {1}", "{0}: the save is {1}", name.get(), degree)
                pressed=move || result.get().is_some_and(|result| result.degree == degree)
                on_press=move || on_choose.run(degree)
            >
                {words(move || result.get().filter(|result| result.degree == degree)?.total)}
            </Button>
        }
    };
    view! { <div class="saves">{degrees.iter().map(button).collect_view()}</div> }
}
