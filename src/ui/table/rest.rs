use leptos::prelude::*;

use super::{Chosen, chosen_is};
use crate::form::table::face_field;
use crate::link::Panel;
use crate::text::Phrase;
use crate::tracker::{Creature, HitDicePool};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn RestPanel(chosen: Chosen) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let can_rest = move || {
        saved.with(|tracker| selected.ids().iter().filter_map(|id| tracker.creature(*id)).any(Creature::can_rest))
    };
    let may_sink = chosen_is(chosen, |creature| creature.condition.may_sink);
    let flip = press(move || {
        let may_sink = !may_sink.get();
        selected.act(Phrase::default(), move |creature, _| creature.allow_sinking(may_sink));
    });
    view! {
        <Fold panel=Panel::Rest title=t!("Отдых", "Rest")>
            <div class="stack">
                <Hint text=words_of(chosen, |creature| Phrase::of(&creature.wounds().about)) />
                <When is=chosen_is(chosen, Creature::may_choose_to_sink)>
                    <Switch
                        label=t!("Смерть только на −10", "Dies only at −10")
                        is_on=may_sink
                        on_flip=flip
                    />
                </When>
                <When is=chosen_is(chosen, |creature| !creature.stats.pools.is_empty())>
                    <ShortRest chosen />
                </When>
                <Button
                    label=t!("Продолжительный отдых", "A long rest for the selected")
                    disabled=derive(move || !can_rest())
                    on_press=press(move || {
                        selected.act(phrase!("Отдых", "Rest"), |creature, roller| creature.rest(roller))
                    })
                />
            </div>
        </Fold>
    }
}

#[component]
fn ShortRest(chosen: Chosen) -> impl IntoView {
    let selected = expect_context::<Selected>();
    let pools = move || chosen.read().as_ref().map(|creature| creature.stats.pools.clone()).unwrap_or_default();
    let largest = move || pools().first().map_or(0, |pool| pool.sides);
    let face = Input::number(RwSignal::default(), derive(move || face_field(largest())));
    let button = move |sides: i32| {
        let label = words(move || {
            let pool @ HitDicePool { count, spent, .. } = pools().into_iter().find(|pool| pool.sides == sides)?;
            Some(phrase!(
                "Потратить {0} (осталось {1} из {2})",
                "Spend {0} ({1} of {2} left)",
                pool.name(),
                count - spent,
                count
            ))
        });
        let can_spend =
            move || face.value().zip(chosen.get()).is_some_and(|(face, creature)| creature.can_spend(sides, face));
        let spend = press(move || {
            let typed = face.get();
            selected.act_on_chosen(move |creature, roller| creature.spend(sides, typed, roller));
            face.clear();
        });
        view! { <Button label disabled=derive(move || !can_spend()) on_press=spend /> }
    };
    let sizes = memo(move || pools().iter().map(|pool| pool.sides).collect::<Vec<_>>());
    view! {
        <div class="stack tight">
            <h3>{t!("Короткий отдых", "Short rest")}</h3>
            <When is=derive(move || largest() > 0)>
                <TextField
                    label=fixed(face_field(1).name)
                    placeholder=t!("пусто — бросим за вас", "left empty, we roll")
                    digits=true
                    binding=face.binding("hit-die-face")
                />
            </When>
            <Alert text=face.error() />
            <div class="keys">{live(move || sizes.get().into_iter().map(button).collect_view())}</div>
        </div>
    }
}
