use leptos::prelude::*;

use super::{Chosen, Pad, chosen_is};
use crate::text::Phrase;
use crate::tracker::{Creature, Status};
use crate::ui::context::Selected;
use crate::ui::kit::*;

#[component]
pub fn ChosenCard(chosen: Chosen, pad: Pad) -> impl IntoView {
    let selected = expect_context::<Selected>();
    let title = words(move || {
        chosen.read().as_ref().map_or(phrase!("Никто не выбран", "Nobody is selected"), |creature| {
            Phrase::of(&creature.name)
        })
    });
    let caption = words(move || match selected.now.read().0.len() {
        0 => phrase!("Нажмите на строку", "Tap a row"),
        1 => phrase!("хитов сейчас", "hit points now"),
        count => phrase!("выбрано: {0}", "{0} selected", count),
    });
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
    view! {
        <div class="result">
            <Headline
                title
                caption
                test_id="current-hp"
                value=value_of(chosen, |creature| Value::whole(creature.condition.hp))
            />
            <div class="answer">
                <dl class="stats">
                    <Stat
                        label=t!("Максимум", "Maximum")
                        test_id="maximum"
                        value=value_of(chosen, |creature| Value::whole(creature.maximum()))
                    />
                    <Stat
                        label=t!("Состояние", "Status")
                        test_id="status"
                        value=value_of(
                            chosen,
                            |creature| Value::named(&creature.state_in_words(), creature.status().id()),
                        )
                    />
                    <Stat
                        label=t!("Временные", "Temporary")
                        test_id="temp-hp"
                        value=value_of(chosen, |creature| Value::whole(creature.condition.temp))
                    />
                    <When is=chosen_is(chosen, |creature| creature.condition.dc > 0)>
                        <Stat
                            label=t!("Сл концентрации", "Concentration DC")
                            test_id="concentration-dc"
                            value=value_of(chosen, |creature| Value::whole(creature.condition.dc))
                        />
                    </When>
                </dl>
                <div class="options">
                    <When is=chosen_is(
                        chosen,
                        |creature| creature.can_concentrate() && creature.status() == Status::Up,
                    )>
                        <Switch
                            label=t!("Концентрация", "Concentrating")
                            test_id="concentrating"
                            is_on=chosen_is(chosen, |creature| creature.condition.is_concentrating)
                            on_flip=press(move || {
                                selected
                                    .act_on_chosen(|creature, _| {
                                        creature.concentrate(!creature.condition.is_concentrating)
                                    })
                            })
                        />
                    </When>
                    <When is=chosen_is(chosen, Creature::fears_criticals)>
                        <Switch
                            label=t!("Крит. удар", "A critical hit")
                            is_on=derive(move || pad.hit.get().is_critical)
                            on_flip=press(move || pad.hit.write().is_critical ^= true)
                        />
                    </When>
                    {action(
                        t!("Снять временные", "Drop temporary"),
                        |creature| creature.condition.temp > 0,
                        Creature::drop_temp,
                    )}
                    {action(
                        t!("Стабилизировать", "Stabilise"),
                        |creature| creature.status() == Status::Dying,
                        Creature::stabilise,
                    )}
                    {action(
                        t!("Вернуть к жизни", "Bring back to life"),
                        |creature| creature.status() == Status::Dead,
                        Creature::revive,
                    )}
                </div>
            </div>
        </div>
    }
}
