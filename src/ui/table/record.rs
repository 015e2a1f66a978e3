//! What is written about a creature. Each figure is kept by itself, as it is typed.

use leptos::prelude::*;

use super::desk::Desk;
use crate::damage::Ability;
use crate::form::monster::{ARMOUR_CLASS, LEGENDARY_ACTIONS, LEGENDARY_RESISTANCES, SAVE, read_challenge};
use crate::form::read_name;
use crate::form::table::read_note;
use crate::link::Panel;
use crate::monster::{Challenge, Powers};
use crate::rules::RuleSet;
use crate::text::Phrase;
use crate::tracker::{Action, Creature, CreatureId, Deed, Detail};
use crate::ui::context::Saved;
use crate::ui::kit::*;
use crate::ui::shared::PowerList;

#[component]
pub fn Record(id: CreatureId) -> impl IntoView {
    let (name, name_error) = field(
        vec![id],
        |one| one.name.clone(),
        |typed| read_name(typed).map(|name| (!name.is_empty()).then_some(Detail::Name(name))),
    );
    let (armour, armour_error) = armour_class(id);
    let (note, note_error) =
        field(vec![id], |one| one.note.clone(), |typed| read_note(typed).map(|note| Some(Detail::Note(note))));
    view! {
        <div class="fields name-and-number">
            <TextField label=t!("Имя", "Name") binding=name.test_id("rename") />
            <TextField label=fixed(rules_of(id).terms.ac()) binding=armour.test_id("armour-class") />
            <TextField class="wide" label=t!("Заметка", "Note") binding=note.test_id("note") />
            <Alert text=move || name_error.get() + &armour_error.get() + &note_error.get() />
        </div>
    }
}

#[component]
pub fn ArmourField(id: CreatureId) -> impl IntoView {
    let (binding, error) = armour_class(id);
    let ac = rules_of(id).terms.ac();
    view! {
        <TextField label=t!("{1}: {0}", "{0}’s {1}", name_of(id), ac) binding=binding.test_id("ask-ac") />
        <Alert text=error />
    }
}

/// A `named` one says whose it is.
#[component]
pub fn SaveField(id: CreatureId, ability: Ability, #[prop(optional)] named: bool) -> impl IntoView {
    let (binding, error) = field(
        vec![id],
        move |one| written(one.profile.saves.of(ability)),
        move |typed| SAVE.read_optional(typed).map(|bonus| Some(Detail::Save(ability, bonus))),
    );
    let save = ability.save_name(rules_of(id).wounds.damage.has_three_saves);
    let label =
        if named { t!("Спасбросок ({1}): {0}", "{0}’s {1} save", name_of(id), save) } else { fixed(save) };
    view! {
        <TextField label binding=binding.test_id("ask-save") />
        <Alert text=error />
    }
}

/// Of identical monsters.
#[component]
pub fn Armament(ids: Vec<CreatureId>) -> impl IntoView {
    let (saved, id) = (expect_context::<Saved>(), ids[0]);
    let rules = rules_of(id);
    let (challenge, error) = field(
        ids.clone(),
        |one| one.profile.challenge.map(String::from).unwrap_or_default(),
        |typed| read_challenge(typed).map(|own| Some(Detail::Challenge(own))),
    );
    let powers =
        move || saved.campaign(|now| now.creature(id).map(|one| one.profile.powers.clone())).unwrap_or_default();
    let change = move |powers: Powers| _ = saved.act(Action::On(ids.clone(), Deed::SetPowers(powers)));
    view! {
        <TextField label=fixed(Challenge::label(rules)) binding=challenge.test_id("ask-challenge") />
        <Alert text=error />
        <PowerList powers rules=rules on_change=change is_editable=true />
    }
}

#[component]
pub fn FiguresPanel(id: CreatureId) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let is_monster = untrack(|| desk.of_chosen(|one| !one.is_character()));
    let title = if is_monster {
        t!("Действия и спасброски", "Actions and saves")
    } else {
        t!("Спасброски", "Saves")
    };
    let save = move |&ability: &Ability| view! { <SaveField id ability /> };
    view! {
        <Fold panel=Panel::Figures title>
            <div class="stack">
                <div class="saves-fields">{rules_of(id).wounds.damage.abilities().iter().map(save).collect_view()}</div>
                {is_monster
                    .then(|| {
                        view! {
                            <Armament ids=vec![id] />
                            <Legends id />
                        }
                    })}
            </div>
        </Fold>
    }
}

#[component]
fn Legends(id: CreatureId) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (actions, error) = field(
        vec![id],
        |one| one.profile.legendary_actions.to_string(),
        |typed| LEGENDARY_ACTIONS.read(typed).map(|count| Some(Detail::LegendaryActions(count))),
    );
    let (resistances, other_error) = field(
        vec![id],
        |one| one.profile.legendary_resistances.to_string(),
        |typed| LEGENDARY_RESISTANCES.read(typed).map(|count| Some(Detail::LegendaryResistances(count))),
    );
    let restore = move |charge| {
        let label = t!("Вернуть: {0}", "Restore {0}", desk.of_chosen(|one| one.name_of(charge)));
        view! { <Button label on_press=move || desk.selected.do_to_chosen(Deed::Use(charge, 0)) /> }
    };
    let used =
        move || desk.of_chosen(|one| one.charges().into_iter().filter(|own| one.used(*own) > 0).collect::<Vec<_>>());
    view! {
        <div class="fields">
            <Stepper field=LEGENDARY_ACTIONS binding=actions.test_id("legendary") />
            <Stepper field=LEGENDARY_RESISTANCES binding=resistances.test_id("resistances") />
            <Alert text=move || error.get() + &other_error.get() />
        </div>
        <div class="keys">
            <For each=used key=|charge| *charge children=restore />
        </div>
    }
}

fn armour_class(id: CreatureId) -> (Binding, Words) {
    field(
        vec![id],
        |one| written(one.profile.armour_class),
        |typed| ARMOUR_CLASS.read_optional(typed).map(|class| Some(Detail::ArmourClass(class))),
    )
}

fn written(number: Option<i32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

fn name_of(id: CreatureId) -> Option<String> {
    expect_context::<Saved>().campaign(|now| now.creature(id).map(|one| one.name.clone()))
}

fn rules_of(id: CreatureId) -> &'static RuleSet {
    untrack(|| expect_context::<Saved>().campaign(|now| now.creature(id).map_or(now.edition(), Creature::rules)))
}

/// `read` gives nothing for text that is no mistake, but not worth keeping yet. The field follows another tab's edit.
fn field(
    ids: Vec<CreatureId>,
    kept: impl Fn(&Creature) -> String + Send + Sync + 'static,
    read: impl Fn(&str) -> Result<Option<Detail>, Phrase> + Copy + Send + Sync + 'static,
) -> (Binding, Words) {
    let (saved, first) = (expect_context::<Saved>(), ids[0]);
    let kept = Memo::new(move |_| saved.campaign(|now| now.creature(first).map(&kept)).unwrap_or_default());
    let input = Input::new(RwSignal::new(kept.get_untracked()), read);
    Effect::new(move || {
        let kept = kept.get();
        if untrack(|| input.value()) != read(&kept).ok() {
            input.text.set(kept);
        }
    });
    let on_input = move |typed: String| {
        input.text.set(typed);
        if let Some(detail) = input.value().flatten() {
            saved.act(Action::On(ids.clone(), Deed::Describe(detail)));
        }
    };
    (Binding::new(move || input.text.get(), on_input).with_error(input.error()), input.error())
}
