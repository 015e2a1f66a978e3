//! The buttons of the monster whose turn it is.

use leptos::prelude::*;

use super::desk::Desk;
use super::remedies::Left;
use crate::attack::{routine, routine_in_words};
use crate::text::Isolated;
use crate::tracker::{Action, Charge, Creature, Deed};
use crate::ui::kit::*;

#[component]
pub fn Acting() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let buttons = move || {
        let monster = desk.actor.get()?;
        let all = routine(monster.powers());
        let whole = (all.len() > 1).then(|| {
            let label = say(&routine_in_words(monster.powers()));
            view! { <Button class="primary" test_id="routine" label on_press=move || desk.use_powers(&all) /> }
        });
        // In its own turn a monster has no use for what it does in others'.
        let mut order: Vec<usize> = (0..monster.powers().len()).collect();
        let has_turn = desk.saved.campaign(|now| now.fight.is_none_or(|fight| fight.turn == monster.id));
        order.sort_by_key(|at| (monster.powers()[*at].is_for_own_turn() != has_turn, !monster.powers()[*at].is_area));
        let counters =
            [Charge::LegendaryActions, Charge::LegendaryResistance].map(|charge| counter(desk, &monster, charge));
        Some(view! {
            <div
                class="chips acting"
                role="group"
                aria-label=say(&phrase!("Действия: {0}", "What {0} can do", Isolated(&monster.name)))
            >
                {(!has_turn || !desk.is_fighting.get()).then(|| view! { <bdi>{monster.name.clone()}</bdi> })}
                {whole}
                {order.into_iter().map(|at| power(desk, &monster, at)).collect_view()}
                {counters}
            </div>
        })
    };
    // Each monster gets a new row, which starts at its first button.
    view! { <For each=move || desk.actor.read().as_ref().map(|one| one.id) key=|id| *id children=move |_| buttons /> }
}

fn power(desk: Desk, monster: &Creature, at: usize) -> impl IntoView + use<> {
    let (power, wounds, charge) = (&monster.powers()[at], &monster.rules().wounds, Charge::Power(at));
    let figures = say(&power.figures(wounds.damage, wounds.has_descending_armour, true));
    let (title, is_spent) = (say(&power.title()), !monster.can_use(at));
    let left = monster.left_of(charge).map(|left| (left, Some(monster.most_of(charge))));
    let id = monster.id;
    let is_chosen =
        move || desk.pad.pending.read().source.as_ref().is_some_and(|(own, _)| (own.by, own.at) == (id, at));
    view! {
        <Button test_id="power" disabled=is_spent class:chosen=is_chosen on_press=move || desk.use_powers(&[at])>
            <span>{title} " " <Left of=left /></span>
            <small>{figures}</small>
        </Button>
    }
}

/// A tap uses one, and when none is left brings them all back.
fn counter(desk: Desk, monster: &Creature, charge: Charge) -> Option<impl IntoView + use<>> {
    let (id, most, left, name) =
        (monster.id, monster.most_of(charge), monster.left_of(charge)?, say(&monster.name_of(charge)));
    let used = if left == 0 { 0 } else { most - left + 1 };
    Some(view! {
        <Button test_id="counter" on_press=move || _ = desk.saved.act(Action::On(vec![id], Deed::Use(charge, used)))>
            <span>{name}</span>
            <Left of=Some((left, Some(most))) />
        </Button>
    })
}
