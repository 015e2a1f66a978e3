use leptos::prelude::*;

use super::Example;
use crate::character::Fragility;
use crate::form::read_optional_formula;
use crate::text::Phrase;
use crate::ui::context::Calculator;
use crate::ui::kit::*;

const GOBLIN: &str = "1d6+2";
const CAT_AND_COMMONER: &str = "#/hp?rules=3.5&class=commoner:1&con=10&damage=1";

#[component]
pub fn FragilityPanel(calculator: Calculator) -> impl IntoView {
    let form = calculator.form;
    let damage = Input::within(field!(form.damage), read_optional_formula);
    let odds = Memo::new(move |_| Some(damage.value()??.odds()));
    let fragility = Memo::new(move |_| {
        Some(Fragility::of(calculator.draft.character.read().as_ref()?, odds.read().as_ref()?.as_ref().ok()?))
    });
    let as_roll = words_of(fragility, |fragility| {
        let Some((min, max)) = fragility.rolled_between else { return Phrase::default() };
        phrase!(
            "На 1-м уровне — тоже бросок, от {0} до {1}, и это учтено.",
            "First-level hit points are a roll too, from {0} to {1}, and that is counted.",
            min,
            max
        )
    });
    view! {
        <div class="stack tight">
            <TextField
                label=t!("Урон одного удара", "Damage of one hit")
                placeholder=GOBLIN
                binding=damage.binding("damage")
            />
            <Alert text=damage.error() />
            <Hint text=words_of(odds, |odds| Phrase::of(&odds.as_ref().err())) />
            <dl class="stats">
                <Stat
                    label=t!("Свалит с одного удара", "One hit drops it")
                    test_id="drop-chance"
                    value=value_of(fragility, |all| Value::chance(all.one_hit))
                />
                <Stat
                    label=t!("Ударов в среднем", "Hits on average")
                    test_id="hits-to-drop"
                    value=value_of(fragility, |all| Value::decimal(all.mean_hits))
                />
            </dl>
            <Hint text=as_roll />
            <Button
                class="quiet"
                label=t!("Пример: гоблин, 1к6+2", "Example: a goblin’s 1d6+2")
                on_press=move || damage.text.set(GOBLIN.to_owned())
            />
            <Example
                calculator
                label=t!(
                    "Пример: коготь кошки против простолюдина", "Example: a cat’s claw against a commoner"
                )
                link=CAT_AND_COMMONER
            />
        </div>
    }
}
