//! Healing in one tap: hit dice, and what the creature keeps at hand.

use leptos::prelude::*;

use super::desk::Desk;
use super::tools::RestButton;
use crate::dice::die_name;
use crate::tracker::{Action, Creature, Deed, Refill, RemedyName, SURGE};
use crate::ui::kit::*;

const MOST_DOTS: i32 = 6;

#[component]
pub fn Remedies() -> impl IntoView {
    let desk = expect_context::<Desk>();
    // Hit dice are for a rest, but a surge is spent in a fight too.
    let sizes = move || {
        let is_resting = desk.is_alone() || !desk.is_fighting.get();
        let sizes = desk.of_chosen(Creature::reserves).into_iter().map(|reserve| reserve.sides);
        sizes.filter(|sides| is_resting || *sides == SURGE).collect::<Vec<_>>()
    };
    let names = move || desk.of_chosen(Creature::all_remedies).into_iter().map(|one| one.name).collect::<Vec<_>>();
    let is_lone_character = move || desk.is_alone() && desk.of_chosen(Creature::is_character);
    view! {
        <div class="remedies">
            <div class="chips">
                <For each=sizes key=|sides| *sides let:sides>
                    <HitDie sides />
                </For>
                <Show when=is_lone_character>
                    <RestButton />
                </Show>
            </div>
            <div class="chips">
                <For each=names key=RemedyName::clone let:name>
                    <RemedyButton name />
                </For>
                <Show when=is_lone_character>
                    <Button
                        class="add"
                        test_id="remedies"
                        icon=icon::PLUS
                        label=words(move || {
                            desk.of_chosen(|one| match one.remedies.is_empty() {
                                true if one.rules().wounds.has_potions => Some(text!("Зелье", "Potion")),
                                true => Some(text!("Своё лечение", "Own healing")),
                                false => None,
                            })
                        })
                        name=t!("Зелье или своё лечение", "Potion or own healing")
                        on_press=move || desk.sheets.remedies.open()
                    />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn HitDie(sides: i32) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let reserve = move || desk.of_chosen(Creature::reserves).into_iter().find(|reserve| reserve.sides == sides);
    let label = words(move || match desk.of_chosen(Creature::reserves).len() {
        _ if sides == SURGE => phrase!("Исцеление", "Surge"),
        1 => phrase!("Кость хитов {0}", "Hit die {0}", die_name(sides)),
        _ => die_name(sides),
    });
    let spend =
        move || _ = desk.chosen.get().map(|one| desk.saved.act(Action::Spend { id: one.id, sides, face: None }));
    view! {
        <Button
            test_id="hit-die"
            label
            disabled=move || !desk.of_chosen(|one| one.can_spend(sides, None))
            on_press=spend
        >
            <Left of=move || reserve().map(|dice| (dice.count - dice.spent, Some(dice.count))) />
        </Button>
    }
}

#[component]
fn RemedyButton(name: RemedyName) -> impl IntoView {
    let (desk, name) = (expect_context::<Desk>(), StoredValue::new(name));
    let remedy = Memo::new(move |_| {
        desk.of_chosen(Creature::all_remedies).into_iter().find(|remedy| remedy.name == *name.read_value())
    });
    let left = move || remedy.get()?.uses.map(|uses| (uses.left, (uses.refill != Refill::Never).then_some(uses.most)));
    view! {
        <Button
            test_id="remedy"
            label=words(move || name.get_value())
            attr:title=move || remedy.get().map(|remedy| remedy.formula)
            disabled=move || !remedy.get().is_some_and(|remedy| desk.of_chosen(|one| one.can_take(&remedy)))
            on_press=move || desk.selected.do_to_chosen(Deed::Take(name.get_value()))
        >
            <Left of=left />
        </Button>
    }
}

/// How many are left, and of how many if they come back.
#[component]
pub fn Left(#[prop(into)] of: Signal<Option<(i32, Option<i32>)>>) -> impl IntoView {
    let shown = move || {
        of.get().map(|(left, most)| match most {
            Some(most @ ..=MOST_DOTS) => (0..most).map(|at| if at < left { '●' } else { '○' }).collect(),
            Some(most) => format!("{left}/{most}"),
            None => format!("×\u{a0}{left}"),
        })
    };
    let spoken = move || of.get().map(|(left, _)| say(&phrase!("осталось {0}", "{0} left", left)));
    view! {
        <small role=move || of.get().map(|_| "img") aria-label=spoken>
            {shown}
        </small>
    }
}
