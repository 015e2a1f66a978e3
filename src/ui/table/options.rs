//! What the pad offers only when the chosen creature calls for it.

use leptos::prelude::*;

use super::{Chosen, Pad, chosen_is};
use crate::dice::Roller;
use crate::form::table::face_field;
use crate::text::Phrase;
use crate::tracker::{Creature, Status};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Options(chosen: Chosen, pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let action = move |label, applies, change: fn(&mut Creature) -> Phrase| {
        view! {
            <When is=chosen_is(chosen, applies)>
                <Button
                    class="quiet"
                    label
                    on_press=press(move || selected.act_on_chosen(move |creature, _| change(creature)))
                />
            </When>
        }
    };
    let any_resists = derive(move || {
        saved.with(|tracker| {
            tracker.creatures.iter().any(|one| one.condition.is_resistant && selected.now.read().has(one.id))
        })
    });
    let fears_criticals = chosen_is(chosen, Creature::fears_criticals);
    // A switch that is out of sight must not count.
    effect(move || {
        let hit = pad.hit.get();
        put(
            pad.hit,
            crate::tracker::Hit {
                is_critical: hit.is_critical && fears_criticals.get(),
                is_unresisted: hit.is_unresisted && any_resists.get(),
                ..hit
            },
        );
    });
    let is_tested = |creature: &Creature| creature.condition.dc > 0;
    let roll = move |(name, formula): (String, String)| {
        view! { <Button label=Signal::stored(name) on_press=press(move || pad.amount.text.set(formula.clone())) /> }
    };
    let rolls = move || {
        saved.with(|tracker| tracker.rolls.iter().map(|roll| (roll.title().to_owned(), roll.formula.clone())).collect())
    };
    view! {
        <div class="chips">
            <Each each=rolls key=|roll: &(String, String)| roll.clone() children=roll />
        </div>
        <div class="options">
            {action(
                words_of(chosen, |one| phrase!("Сл {0}: удержана", "DC {0}: kept", one.condition.dc)),
                is_tested,
                |one| one.concentrate(true),
            )}
            {action(
                t!("Концентрация сбита", "Concentration lost"),
                is_tested,
                |one| one.concentrate(false),
            )} <When is=any_resists>
                <Switch
                    label=t!("Сопротивление", "Resisted")
                    test_id="resisted"
                    is_on=derive(move || !pad.hit.get().is_unresisted)
                    on_flip=press(move || pad.hit.write().is_unresisted ^= true)
                />
            </When> <When is=fears_criticals>
                <Switch
                    label=t!("Крит. удар", "A critical hit")
                    is_on=derive(move || pad.hit.get().is_critical)
                    on_flip=press(move || pad.hit.write().is_critical ^= true)
                />
            </When>
            {action(
                t!("Стабилизировать", "Stabilise"),
                |one| one.status() == Status::Dying,
                Creature::stabilise,
            )}
            {action(
                t!("Вернуть к жизни", "Bring back to life"),
                |one| one.status() == Status::Dead,
                Creature::revive,
            )}
        </div>
        <When is=chosen_is(chosen, Creature::rolls_death_saves)>
            <DeathSave />
        </When>
    }
}

#[component]
fn DeathSave() -> impl IntoView {
    let (selected, field) = (expect_context::<Selected>(), face_field(Creature::SAVE_SIDES));
    let face = Input::number(RwSignal::default(), field);
    let save = press(move || {
        if let Some(typed) = face.value() {
            selected.act_on_chosen(move |creature, roller| {
                creature.death_save(typed.unwrap_or_else(|| roller.roll(field.most)))
            });
            face.clear();
        }
    });
    view! {
        <OnEnter class="fields death-save" action=save>
            <TextField
                label=fixed(field.name)
                placeholder=t!("свой к20", "your own d20")
                digits=true
                binding=face.binding("save-face")
            />
            <Button
                label=t!("Спасбросок", "Death save")
                icon=icon::D20
                disabled=derive(move || face.value().is_none())
                on_press=save
            />
            <Alert text=face.error() />
        </OnEnter>
    }
}
