//! Fills in the target from a monster, or from someone at the table.

use leptos::prelude::*;

use crate::form::AttackForm;
use crate::form::attack::{Field, Foe};
use crate::monster::{Known, index, unknown_name};
use crate::rules::RuleSet;
use crate::text::Phrase;
use crate::tracker::{Campaign, Creature};
use crate::ui::context::{Bestiary, Saved, Slot};
use crate::ui::dice::DiceTray;
use crate::ui::kit::*;
use crate::ui::shared::{Late, Suggestions};

const MOST_CHIPS: usize = 50;

#[component]
pub fn TargetPicker(form: MappedSignal<AttackForm>) -> impl IntoView {
    let (bestiary, messages) = (expect_context::<Bestiary>(), expect_context::<Messages>());
    let name = RwSignal::new(String::new());
    let rules = Memo::new(move |_| form.read().rules().or(bestiary.edition.get()).unwrap_or(RuleSet::standard()));
    let choose = Callback::new(move |known: Known| {
        let (Known { rules, ref profile, .. }, hit_points) = (known.clone(), known.hit_points().unwrap_or(1));
        name.set(String::new());
        aim(
            form,
            Foe {
                name: say(&known.name),
                rules,
                hit_points,
                armour_class: profile.armour_class,
                guard: profile.guard(rules),
            },
        );
    });
    let suggestions = Memo::new(move |_| index::suggest(&name.read(), rules.get(), &bestiary.own.read()));
    let take_typed = move || {
        let (typed, own) = (name.get(), bestiary.own.get());
        let named = index::find_in_any_form(&typed, rules.get(), &own).or_else(|| Known::of_line(&typed, rules.get()));
        match named.or_else(|| suggestions.get().into_iter().next()) {
            Some(known) => choose.run(known),
            None => messages.tell(unknown_name(&typed, rules.get(), &own)),
        }
    };
    view! {
        <OnEnter class="stack tight" action=take_typed>
            <Target form />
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

/// Who it is, and the defences that the figures heed.
#[component]
fn Target(form: MappedSignal<AttackForm>) -> impl IntoView {
    let guard = Memo::new(move |_| form.read().read().map(|matchup| matchup.defender.guard).unwrap_or_default());
    let name = move || form.read().text(Field::Name).to_owned();
    let conditions = move || Phrase::joined(", ", guard.read().conditions().take(1).map(|own| Phrase::of(own)));
    let flip = move || {
        let typed = if form.read().overcomes() { "" } else { "1" };
        form.write().set(Field::Overcomes, typed.to_owned());
    };
    view! {
        <Show when=move || !name().is_empty() || !guard.read().words().is_empty()>
            <ul class="list">
                <li>
                    <p class="entry" data-testid="foe" data-value=name>
                        <bdi>{name}</bdi>
                        <small>{words(move || guard.read().words())}</small>
                    </p>
                    <IconButton
                        icon=icon::CLOSE
                        name=t!("Забыть цель", "Forget the target")
                        on_press=move || form.write().forget_target()
                    />
                </li>
            </ul>
        </Show>
        <Show when=move || !conditions().is_empty()>
            <Switch
                label=t!("Свойство оружия: {0}", "The weapon is: {0}", conditions())
                test_id="overcomes"
                is_on=move || form.read().overcomes()
                on_flip=flip
            />
        </Show>
    }
}

#[component]
pub fn TableTargets() -> impl IntoView {
    let (saved, form) = (expect_context::<Saved>(), expect_context::<DiceTray>().attack);
    let chip = move |creature: &Creature| {
        let foe = Foe::of(creature);
        view! { <Button label=creature.name.clone() on_press=move || aim(form, foe.clone()) /> }.into_any()
    };
    let chips = move |campaign: &Campaign| -> Vec<AnyView> {
        campaign.creatures.iter().filter(|one| one.pools.hp > 0).take(MOST_CHIPS).map(chip).collect()
    };
    view! { <div class="chips">{move || saved.campaign(chips)}</div> }
}

fn aim(form: MappedSignal<AttackForm>, foe: Foe) {
    if foe.armour_class.is_none() {
        expect_context::<Messages>().tell(phrase!(
            "{0} цели введите сами.",
            "Enter the target’s {0}.",
            form.read_untracked().terms().ac()
        ));
    }
    form.write().aim_at(foe);
}
