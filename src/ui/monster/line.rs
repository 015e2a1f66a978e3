//! The field for a stat line, and how it was read.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::form::MonsterForm;
use crate::form::monster::{DICE, Field, pick_field};
use crate::monster::LineError;
use crate::rules::{BareNumber, RULE_SETS, RuleSet};
use crate::ui::kit::*;

#[component]
pub fn LineFields(inputs: MonsterInputs) -> impl IntoView {
    let line = memo(move || inputs.form.read().stat_line());
    let pick = move || pick_field(line.read().as_ref().ok()?);
    let read_as = words(move || {
        let monster = inputs.monster.get()?;
        let mut words = phrase!("Прочитано как {0}", "Read as {0}", monster);
        if let Some(printed) = monster.printed {
            words.append("; ", &phrase!("в строке указано {0}", "the line says {0}", printed));
        }
        if let Some(pick) = pick() {
            words.append(
                "; ",
                &phrase!("выберите от {0} до {1} костей", "choose from {0} to {1} dice", pick.least, pick.most),
            );
        }
        Some(words)
    });
    let offer = move |rules: &&'static RuleSet| {
        let id = rules.id;
        view! { <Button label=fixed(rules.name) on_press=press(move || inputs.edit(&|form| form.set_rules(id.to_owned()))) /> }
    };
    let old_school = || RULE_SETS.iter().filter(|rules| matches!(rules.monsters.bare_number, BareNumber::Dice(_)));
    view! {
        <TextArea
            label=t!(
                "Строка с хитами или всё описание", "A hit point line, or a whole stat block"
            )
            binding=inputs.bind(Field::Line, "hd", |form| form.line.clone(), MonsterForm::set_line)
        />
        <div class="reserved">
            <Alert text=inputs.message() />
            <Hint text=read_as />
        </div>
        <When is=derive(move || *line.read() == Err(LineError::NoDice))>
            <div class="keys">{old_school().map(offer).collect_view()}</div>
        </When>
        <When is=derive(move || pick().is_some())>
            <Stepper
                field=derive(move || pick().unwrap_or(DICE))
                binding=inputs.bind(Field::Pick, "pick", |form| form.pick.clone(), |form, typed| form.pick = typed)
            />
        </When>
    }
}
