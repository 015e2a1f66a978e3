use leptos::prelude::*;

use super::Calculator;
use super::draft::LeaveOut;
use crate::form::character::Field;
use crate::link::Panel;
use crate::rules::RULE_SETS;
use crate::ui::kit::*;

#[component]
pub fn RulesPanel(calculator: Calculator) -> impl IntoView {
    let draft = calculator.draft;
    let editions = derive(|| {
        RULE_SETS
            .iter()
            .filter(|rules| rules.has_characters())
            .map(|rules| Choice::new(rules.id, &rules.label()))
            .collect()
    });
    let edition = Binding {
        on_input: typing(move |id| calculator.change(&|form| form.switch_rules(&id))),
        ..draft.bind(Field::Rules)
    };
    let ancestries = move || draft.rules.get().ancestries;
    view! {
        <Fold panel=Panel::Rules title=t!("Правила", "Rules") status=words(move || draft.rules.get().name)>
            <div class="stack">
                <Select label=t!("Редакция", "Edition") choices=editions binding=edition />
                <Alert text=draft.messages(|field| field.panel() == Some(Panel::Rules)) />
                <When is=derive(move || ancestries().is_empty())>
                    <LeaveOut draft field=Field::Ancestry />
                </When>
                <When is=derive(move || !ancestries().is_empty())>
                    <Select
                        label=t!("Народ", "Ancestry")
                        choices=derive(move || {
                            ancestries()
                                .iter()
                                .map(|ancestry| Choice::new(ancestry.name.id, &ancestry.label()))
                                .collect()
                        })
                        binding=draft.bind(Field::Ancestry)
                    />
                </When>
                <Hint text=words(move || draft.rules.get().about) />
            </div>
        </Fold>
    }
}
