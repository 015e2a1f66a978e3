//! Fills in the target's numbers from a monster, or from someone at the table.

use leptos::prelude::*;

use crate::form::AttackForm;
use crate::monster::{Found, Known, index, look_up};
use crate::rules::RuleSet;
use crate::text::{Phrase, Say};
use crate::tracker::{Campaign, Creature};
use crate::ui::context::{Bestiary, Saved, Slot};
use crate::ui::dice::DiceTray;
use crate::ui::kit::*;
use crate::ui::shared::{Late, Suggestions};

const MOST_CHIPS: usize = 50;

#[component]
pub fn TargetPicker(form: MappedSignal<AttackForm>) -> impl IntoView {
    let (bestiary, messages) = (expect_context::<Bestiary>(), expect_context::<Messages>());
    let (name, rules) = (RwSignal::new(String::new()), move || bestiary.edition.get().unwrap_or(RuleSet::standard()));
    let labelled = move |known: &Known| match known.rules == rules() {
        true => known.name.clone(),
        false => phrase!("{0} ({1})", "{0} ({1})", known.name, known.rules.name),
    };
    let aim = move |who: &dyn Say, hit_points, armour_class: Option<i32>| {
        name.set(String::new());
        aim(form, who, hit_points, armour_class);
    };
    let points = |found: &Found| found.line.monster(None).ledger().total();
    let suggestions = Memo::new(move |_| index::suggest(&name.read(), rules(), &bestiary.own.read()));
    let choose = Callback::new(move |known: Known| match look_up(&known.line, known.rules, &[]) {
        Ok(found) => aim(&labelled(&known), points(&found), known.profile.armour_class),
        Err(message) => messages.tell(message),
    });
    let take_typed = move || {
        let (typed, nearest) = (name.get(), suggestions.get().into_iter().next());
        match (look_up(&typed, rules(), &bestiary.own.get()), nearest) {
            (Ok(found), _) if found.name.is_empty() => aim(&typed, points(&found), found.profile.armour_class),
            (Ok(found), _) => {
                let name: Phrase = found.known.as_ref().map_or(found.name.clone(), labelled);
                aim(&name, points(&found), found.profile.armour_class);
            }
            (_, Some(nearest)) => choose.run(nearest),
            (Err(message), None) => messages.tell(message),
        }
    };
    view! {
        <OnEnter class="stack tight" action=take_typed>
            <TextField
                label=t!("Или цель по названию", "Or a target by name")
                placeholder=t!("тролль", "troll")
                binding=Binding::to(name).test_id("attack-target")
            />
            <Suggestions suggestions choose />
            <Late at=Slot::Targets />
        </OnEnter>
    }
}

#[component]
pub fn TableTargets() -> impl IntoView {
    let (saved, form) = (expect_context::<Saved>(), expect_context::<DiceTray>().attack);
    let chip = move |Creature { name, pools, profile, .. }: &Creature| {
        let (name, points, class) = (name.clone(), pools.hp + pools.temporary, profile.armour_class);
        view! { <Button label=name.clone() on_press=move || aim(form, &name, points, class) /> }.into_any()
    };
    let chips = move |campaign: &Campaign| -> Vec<AnyView> {
        campaign.creatures.iter().filter(|one| one.pools.hp > 0).take(MOST_CHIPS).map(chip).collect()
    };
    view! { <div class="chips">{move || saved.campaign(chips)}</div> }
}

fn aim(form: MappedSignal<AttackForm>, who: &dyn Say, hit_points: i32, armour_class: Option<i32>) {
    form.write().aim_at(hit_points, armour_class);
    expect_context::<Messages>().tell(match armour_class {
        Some(_) => phrase!("Цель: {0}.", "The target: {0}.", who),
        None => phrase!("Цель: {0}. Класс доспеха введите сами.", "The target: {0}. Enter its armour class.", who),
    });
}
