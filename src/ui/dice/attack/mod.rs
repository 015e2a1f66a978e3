//! The formula as an attack's damage.

mod target;
mod weapon;

pub use target::TableTargets;

use leptos::prelude::*;

use super::DiceTray;
use crate::attack::{CHARTED_CLASSES, Edge};
use crate::form::AttackForm;
use crate::form::attack::Field;
use crate::link::Panel;
use crate::rules::{RULE_SETS, RuleSet};
use crate::text::Phrase;
use crate::ui::kit::*;
use crate::ui::shared::{LineChart, Lines};
use target::TargetPicker;
use weapon::{Weapon, WeaponFigures};

#[component]
pub fn AttackPanel(tray: DiceTray) -> impl IntoView {
    view! {
        <Fold panel=Panel::Attack title=t!("Атака", "An attack")>
            <AttackFields tray />
        </Fold>
    }
}

#[component]
fn AttackFields(tray: DiceTray) -> impl IntoView {
    let form = tray.attack;
    let error = move |picks: &dyn Fn(Field) -> bool| form.read().read().err().map(|errors| errors.about(picks));
    let bind = move |field: Field| {
        let text = move || form.read().text(field).to_owned();
        Binding::new(text, move |typed| form.write().set(field, typed))
            .with_error(words(move || error(&|bad| bad == field)))
            .test_id(AttackForm::KEYS[field as usize])
    };
    let stepper =
        move |field| view! { <Stepper field=move || form.read().number(field) binding=bind(field) /> }.into_any();
    let is_second = |field| field as usize >= Field::SecondDamage as usize;
    let edges = || Edge::ALL.iter().map(|(_, id, name)| Choice::new(id, name)).collect::<Vec<_>>();
    let (first, second) = (Weapon::first(tray), Weapon::second(tray));
    let has_second = move || form.read().has_second();
    let is_descending = move || form.read().is_descending();
    let editions = || {
        let all = RULE_SETS.iter().map(|rules| Choice::new(rules.id, &rules.name));
        [Choice::new("", &text!("как у цели", "the target’s"))].into_iter().chain(all).collect::<Vec<_>>()
    };
    let lines = move || Lines {
        axis: (Phrase::of(&form.read().terms().ac()), *CHARTED_CLASSES.start()),
        series: [first, second]
            .iter()
            .filter_map(|weapon| Some((Phrase::of(&weapon.name()), weapon.outlook.get()?.by_class)))
            .collect(),
    };
    view! {
        <div class="stack">
            <Hint text=words(move || {
                let rules = form.read().rules().unwrap_or(RuleSet::standard());
                let descending = rules
                    .wounds
                    .has_descending_armour
                    .then_some(
                        text!(
                            "Чтобы попасть, нужно выбросить не меньше THAC0 − КД.", "A roll of THAC0 − AC or more hits."
                        ),
                    );
                let damage = phrase!(
                    "Формула — урон одного попадания; вид урона пишется рядом: 2к6 огнём.", "The formula is the damage of one hit, with its type: 2d6 fire."
                );
                Phrase::joined(" ", [damage, Phrase::of(&descending), Phrase::of(&rules.wounds.criticals.rule())])
            }) />
            <div class="fields">
                {stepper(Field::Bonus)} {stepper(Field::Attacks)}
                <Segments
                    label=t!("Бросок атаки", "The attack roll")
                    choices=edges
                    binding=bind(Field::Edge)
                /> {stepper(Field::ArmourClass)} {stepper(Field::HitPoints)}
                <Select label=t!("Правила", "Rules") choices=editions binding=bind(Field::Rules) />
                <Show when=is_descending>{stepper(Field::Thac0)}</Show> <TargetPicker form />
                <Alert text=words(move || error(&|field| !is_second(field))) />
            </div>
            <div class="fields">
                <TextField
                    class="wide"
                    label=t!(
                        "Урон второго оружия, для сравнения", "A second weapon’s damage, to compare"
                    )
                    placeholder="1d12+3"
                    binding=bind(Field::SecondDamage)
                />
                <Show when=has_second>{stepper(Field::SecondBonus)} {stepper(Field::SecondAttacks)}</Show>
                <Alert text=words(move || error(&is_second)) />
            </div>
            <div class="weapons">
                <WeaponFigures weapon=first />
                <Show when=has_second>
                    <WeaponFigures weapon=second />
                </Show>
            </div>
            <Show when=move || second.outlook.read().is_some() && !is_descending()>
                <Hint text=t!(
                    "Урон за раунд при разном {0}", "Damage a round, by {0}", form.read().terms().ac()
                ) />
                <LineChart lines />
            </Show>
        </div>
    }
}
