//! What was read of a monster besides its hit points, to be corrected or filled in.

use leptos::prelude::*;

use super::MonsterInputs;
use crate::damage::{Ability, Defence, Stance};
use crate::form::monster::{DetailsForm, Field, LEGENDARY_ACTIONS, LEGENDARY_RESISTANCES};
use crate::link::Panel;
use crate::monster::Challenge;
use crate::ui::kit::*;
use crate::ui::shared::DefenceFields;

impl MonsterInputs {
    fn shown(self) -> DetailsForm {
        self.form.read().shown_details(Language::current())
    }

    fn detail(self, field: Field, key: &'static str, test_id: &'static str) -> Binding {
        Binding::new(move || self.shown().0.text(key), move |typed| self.edit(|form| form.details.0.set(key, &typed)))
            .invalid_if(move || self.is_invalid(field))
            .test_id(test_id)
    }
}

#[component]
pub fn Details(inputs: MonsterInputs) -> impl IntoView {
    view! {
        <div class="card fields name-and-number">
            <TextField
                label=t!("Имя", "Name")
                placeholder=t!("Монстр", "Monster")
                binding=inputs.detail(Field::Name, "name", "name")
            />
            <TextField
                label=words(move || inputs.form.read().rule_set().terms.ac())
                binding=inputs.detail(Field::ArmourClass, "ac", "armour-class")
            />
            <Alert text=inputs.message_about(|field| matches!(field, Field::Name | Field::ArmourClass)) />
        </div>
    }
}

#[component]
pub fn Corrections(inputs: MonsterInputs) -> impl IntoView {
    let rules = Memo::new(move |_| inputs.form.read().rule_set());
    let save = move |&ability: &Ability| {
        let set = move |typed: String| {
            let saves = inputs.shown().saves_with(ability, &typed);
            inputs.edit(|form| form.details.0.set("saves", &saves));
        };
        let label = fixed(ability.save_name(rules.get().wounds.damage.has_three_saves));
        view! { <TextField label binding=Binding::new(move || inputs.shown().save(ability), set) /> }
    };
    let profile = move || inputs.described.get().map(|described| described.profile).unwrap_or_default();
    let defend = move |(stance, defence, is_on): (Stance, Defence, bool)| {
        let defences = profile().defences(stance).with(&defence, is_on);
        inputs.edit(|form| form.details.0.set(Stance::ALL[stance as usize].1, &defences.ids()));
    };
    view! {
        <Fold panel=Panel::Corrections title=t!("Исправить или дополнить", "Correct or fill in")>
            <div class="stack">
                <div class="saves-fields">
                    {move || rules.get().wounds.damage.abilities().iter().map(save).collect_view()}
                </div>
                <div class="fields">
                    <TextField
                        label=words(move || Challenge::label(rules.get()))
                        binding=inputs.detail(Field::Challenge, "cr", "challenge")
                    />
                    <TextField
                        label=t!("Регенерация", "Regeneration")
                        digits=true
                        binding=inputs.detail(Field::Regeneration, "regeneration", "regeneration")
                    />
                    <Stepper
                        field=LEGENDARY_ACTIONS
                        binding=inputs.detail(Field::Legendary, "legendary", "legendary")
                    />
                    <Stepper
                        field=LEGENDARY_RESISTANCES
                        binding=inputs.detail(Field::Legendary, "resistances", "resistances")
                    />
                    <Alert text=inputs.message_about(Field::is_correction) />
                </div>
                <DefenceFields profile rules on_change=defend />
            </div>
        </Fold>
    }
}
