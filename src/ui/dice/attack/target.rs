//! Fills in the target's numbers from a monster, or from someone at the table.

use leptos::prelude::*;

use crate::form::AttackForm;
use crate::monster::{Found, Known, index, look_up};
use crate::text::{Phrase, Say};
use crate::tracker::{Campaign, Creature};
use crate::ui::context::Saved;
use crate::ui::kit::*;
use crate::ui::shared::Suggestions;

const MOST_CHIPS: usize = 50;

#[component]
pub fn TargetPicker(form: MappedSignal<AttackForm>) -> impl IntoView {
    let (saved, messages) = (expect_context::<Saved>(), expect_context::<Messages>());
    let (name, rules) = (RwSignal::new(String::new()), move || saved.campaign(Campaign::edition));
    let labelled = move |known: &Known| match known.rules == rules() {
        true => known.name.clone(),
        false => phrase!("{0} ({1})", "{0} ({1})", known.name, known.rules.name),
    };
    let aim = move |who: &dyn Say, hit_points, armour_class: Option<i32>| {
        form.write().aim_at(hit_points, armour_class);
        name.set(String::new());
        messages.tell(match armour_class {
            Some(_) => phrase!("Цель: {0}.", "The target: {0}.", who),
            None => phrase!("Цель: {0}. Класс доспеха введите сами.", "The target: {0}. Enter its armour class.", who),
        });
    };
    let points = |found: &Found| found.line.monster(None).ledger().total();
    let suggestions =
        Memo::new(move |_| saved.with(|library| index::suggest(&name.read(), rules(), &library.monsters)));
    let choose = Callback::new(move |known: Known| match look_up(&known.line, known.rules, &[]) {
        Ok(found) => aim(&labelled(&known), points(&found), known.profile.armour_class),
        Err(message) => messages.tell(message),
    });
    let take_typed = move || {
        let (typed, nearest) = (name.get(), suggestions.get().into_iter().next());
        match (saved.with(|library| look_up(&typed, rules(), &library.monsters)), nearest) {
            (Ok(found), _) if found.name.is_empty() => aim(&typed, points(&found), found.profile.armour_class),
            (Ok(found), _) => {
                let name: Phrase = found.known.as_ref().map_or(found.name.clone(), labelled);
                aim(&name, points(&found), found.profile.armour_class);
            }
            (_, Some(nearest)) => choose.run(nearest),
            (Err(message), None) => messages.tell(message),
        }
    };
    let chip = move |Creature { name, pools, profile, .. }: &Creature| {
        let (name, points, class) = (name.clone(), pools.hp + pools.temporary, profile.armour_class);
        view! { <Button label=name.clone() on_press=move || aim(&name, points, class) /> }.into_any()
    };
    let chips = move |campaign: &Campaign| -> Vec<AnyView> {
        campaign.creatures.iter().filter(|one| one.pools.hp > 0).take(MOST_CHIPS).map(chip).collect()
    };
    view! {
        <OnEnter class="stack tight" action=take_typed>
            <TextField
                label=t!("Или цель по названию", "Or a target by name")
                placeholder=t!("тролль", "troll")
                binding=Binding::to(name).test_id("attack-target")
            />
            <Suggestions suggestions choose />
            <div class="chips">{move || saved.campaign(chips)}</div>
        </OnEnter>
    }
}
