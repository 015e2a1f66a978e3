//! What the pad offers only when the chosen creature calls for it.

use leptos::prelude::*;

use super::controls::Controls;
use super::{Chosen, Pad, chosen_is};
use crate::text::Phrase;
use crate::tracker::{Creature, Hit, Spot};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Options(chosen: Chosen, pad: Pad) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let action = move |label, applies, change: fn(&mut Creature) -> Phrase| {
        view! {
            <When is=chosen_is(chosen, applies)>
                <Button label on_press=press(move || selected.act_on_chosen(move |creature, _| change(creature))) />
            </When>
        }
    };
    let any_resists = derive(move || {
        saved.with(|tracker| {
            tracker.creatures.iter().any(|one| one.condition.is_resistant && selected.now.read().has(one.id))
        })
    });
    // A switch that is out of sight must not count.
    effect(move || {
        let hit = pad.hit.get();
        let hit = chosen.read().as_ref().map_or(hit, |one| one.sift(hit));
        put(pad.hit, Hit { is_unresisted: hit.is_unresisted && any_resists.get(), ..hit });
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
                words_of(
                    chosen,
                    |one| {
                        phrase!(
                            "Концентрация (Сл {0}) удержана", "Concentration (DC {0}) kept", one.condition.dc
                        )
                    },
                ),
                is_tested,
                |one| one.concentrate(true),
            )} {action(t!("Сбита", "Lost"), is_tested, |one| one.concentrate(false))} <When is=any_resists>
                <Switch
                    label=t!("Сопротивление", "Resisted")
                    test_id="resisted"
                    is_on=derive(move || !pad.hit.get().is_unresisted)
                    on_flip=press(move || pad.hit.write().is_unresisted ^= true)
                />
            </When> <Controls spot=Spot::Pad chosen pad /> <Controls spot=Spot::Turn chosen pad />
        </div>
    }
}
