use leptos::prelude::*;

use super::Chosen;
use crate::text::Phrase;
use crate::ui::context::{Pad, Selected};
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
        1 => phrase!("{0} сейчас", "{0} now", chosen.read().as_ref().map(|one| one.rules().terms.of_points())),
        count => phrase!("выбрано: {0}", "{0} selected", count),
    });
    let drops = move || pad.risk(chosen.read().as_ref()?)?.drops.map(Value::chance);
    let save_dc = move || chosen.read().as_ref()?.concentration_dc().map(Value::whole);
    let armour_class = move || chosen.read().as_ref()?.profile.armour_class.map(Value::whole);
    view! {
        <div class="result">
            <Headline
                title
                caption
                test_id="current-hp"
                value=value_of(chosen, |creature| Value::whole(creature.pools.hp))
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
                        value=value_of(chosen, |creature| Value::named(&creature.state(), creature.status().id()))
                    />
                    <Stat
                        label=t!("Временные", "Temporary")
                        test_id="temp-hp"
                        value=value_of(chosen, |creature| Value::whole(creature.pools.temporary))
                    />
                    <StatIfAny label=t!("Сл конц.", "Conc. DC") test_id="concentration-dc" value=save_dc />
                    <StatIfAny label=t!("КД", "AC") test_id="ac" value=armour_class />
                    <StatIfAny label=t!("Упадёт", "Drops") test_id="drop-chance" value=drops />
                </dl>
            </div>
        </div>
    }
}
