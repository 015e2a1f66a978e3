use leptos::prelude::*;

use super::leave_out::LeaveOut;
use crate::form::character::{BONUS, BONUS_PER_LEVEL, Field, count_field};
use crate::link::Panel;
use crate::rules::{Character, Feature};
use crate::ui::context::Draft;
use crate::ui::kit::*;

#[component]
pub fn FeaturesPanel(draft: Draft) -> impl IntoView {
    view! {
        <Fold
            panel=Panel::Features
            title=t!("Черты и бонусы", "Features and bonuses")
            status=words_of(draft.character, Character::extras)
        >
            <div class="stack">
                <div>
                    {move || {
                        draft.rules.get().features.iter().map(|feature| control(draft, feature)).collect_view()
                    }}
                </div>
                <div class="fields">
                    <Stepper field=BONUS binding=draft.bind(Field::Bonus) />
                    <Stepper field=BONUS_PER_LEVEL binding=draft.bind(Field::BonusPerLevel) />
                </div>
                <Alert text=draft.messages(|field| field.panel() == Some(Panel::Features)) />
                <LeaveOut draft field=Field::Features />
            </div>
        </Fold>
    }
}

fn control(draft: Draft, feature: &'static Feature) -> AnyView {
    let (label, hint) = (words(move || feature.label()), fixed(feature.hint));
    if feature.is_counted() {
        let level = move || draft.character.read().as_ref().map_or(draft.rules.get().max_level, Character::level);
        return view! {
            <div class="fields counted">
                <Stepper
                    label
                    field=move || count_field(feature, level())
                    binding=draft.bind(Field::Count(feature.id))
                />
                <small>{hint}</small>
            </div>
        }
        .into_any();
    }
    let is_on = move || draft.form.read().has_feature(feature);
    let flip = move || draft.edit(|form| form.set_feature(feature, if form.has_feature(feature) { "" } else { "1" }));
    view! { <Switch label hint is_on on_flip=flip /> }.into_any()
}
