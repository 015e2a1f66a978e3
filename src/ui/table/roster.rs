//! Who is there: by group, or in the order of their turns.

use leptos::prelude::*;

use super::desk::Desk;
use super::folded::Folded;
use super::prepare::OutlookButton;
use super::row::{Row, RowSignals};
use crate::text::{Isolated, Phrase};
use crate::tracker::{Action, Campaign, CreatureId, GroupId};
use crate::ui::kit::*;

#[component]
pub fn Roster(folded: Folded) -> impl IntoView {
    let desk = expect_context::<Desk>();
    let (saved, signals) = (desk.saved, RowSignals::new(desk));
    let turns =
        Memo::new(move |_| if desk.is_fighting.get() { saved.campaign(Campaign::turns) } else { Default::default() });
    let (standing, fallen) = (Memo::new(move |_| turns.read().0.clone()), Memo::new(move |_| turns.read().1.clone()));
    // In a fight only those who wait keep their headers.
    let sections = Memo::new(move |_| {
        saved.campaign(|campaign| {
            let is_listed = |id: &Option<GroupId>| campaign.fight.is_none() || campaign.is_waiting(*id);
            campaign.sides().into_iter().filter(is_listed).collect::<Vec<_>>()
        })
    });
    // A newcomer is selected alone, and must be in sight.
    Effect::new(move || {
        if let [id] = desk.selected.ids()[..]
            && let Some(group) = untrack(|| saved.campaign(|campaign| campaign.creature(id)?.place.group))
            && untrack(|| folded.has(group))
        {
            folded.set(group, false);
        }
    });
    view! {
        <div class="roster" class:aiming=move || desk.is_aiming()>
            <Rows ids=standing signals />
            <Show when=move || !fallen.read().is_empty()>
                <Fallen ids=fallen signals />
            </Show>
            <For each=move || sections.get() key=|id| *id let:id>
                <Section id signals folded />
            </For>
            <Show when=move || !desk.is_fighting.get()>
                <ClearFallen />
            </Show>
        </div>
    }
}

#[component]
fn Rows(ids: Memo<Vec<CreatureId>>, signals: RowSignals) -> impl IntoView {
    view! {
        <ul>
            <For each=move || ids.get() key=|id| *id let:id>
                <Row id signals />
            </For>
        </ul>
    }
}

/// One line, which unfolds.
#[component]
fn Fallen(ids: Memo<Vec<CreatureId>>, signals: RowSignals) -> impl IntoView {
    let (saved, is_open) = (expect_context::<Desk>().saved, RwSignal::new(false));
    let title = words(move || {
        let names = saved.campaign(|campaign| {
            let fallen = ids.get().into_iter().filter_map(|id| campaign.creature(id));
            Phrase::joined(", ", fallen.map(|one| Phrase::of(&Isolated(&one.name))))
        });
        phrase!("Пали ({0}): {1}", "Fallen ({0}): {1}", ids.read().len(), names)
    });
    view! {
        <div class="group">
            <Heading test_id="fallen" title is_open on_press=move || is_open.set(!is_open.get()) />
        </div>
        <Show when=move || is_open.get()>
            <Rows ids signals />
            <ClearFallen />
        </Show>
    }
}

#[component]
fn ClearFallen() -> impl IntoView {
    let saved = expect_context::<Desk>().saved;
    view! {
        <Show when=move || saved.campaign(|campaign| !campaign.fallen_enemies().is_empty())>
            <Button
                class="quiet"
                test_id="clear-fallen"
                label=t!("Убрать павших противников", "Clear the fallen enemies")
                on_press=move || _ = saved.act(Action::ClearFallen)
            />
        </Show>
    }
}

#[component]
fn Heading(
    test_id: &'static str,
    title: Words,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button
            class="heading"
            test_id
            label=title
            icon=icon::CHEVRON
            attr:aria-expanded=move || is_open.get().to_string()
            on_press
        />
    }
}

/// A group, or with no id the party.
#[component]
fn Section(id: Option<GroupId>, signals: RowSignals, folded: Folded) -> impl IntoView {
    let saved = expect_context::<Desk>().saved;
    let members = Memo::new(move |_| saved.campaign(|campaign| campaign.members(id)));
    let is_waiting = Memo::new(move |_| saved.campaign(|campaign| campaign.is_waiting(id)));
    let is_folded = move || id.is_some_and(|id| folded.has(id));
    let ids = Memo::new(move |_| if is_folded() { Vec::new() } else { members.get() });
    let title = words(move || {
        phrase!("{0} · {1}", "{0} · {1}", saved.campaign(|campaign| campaign.title_of(id)), members.read().len())
    });
    let header = id.map(|id| {
        view! {
            <div class="group">
                <Heading
                    test_id="group"
                    title
                    is_open=move || !is_folded()
                    on_press=move || folded.set(id, !is_folded())
                />
                <OutlookButton id />
                <StandBy id />
            </div>
        }
    });
    view! {
        <section class:waiting=is_waiting aria-label=title>
            {header}
            <Rows ids signals />
        </section>
    }
}

/// Takes a group out of the fight, or brings it in.
#[component]
pub fn StandBy(id: GroupId) -> impl IntoView {
    let Desk { saved, selected, .. } = expect_context();
    let is_waiting = move || saved.campaign(|campaign| campaign.is_waiting(Some(id)));
    let flip = move || {
        saved.act(Action::SetWaiting(id, !is_waiting()));
        // A hit must not land on someone who has left the fight.
        if is_waiting() {
            let members = saved.campaign(|campaign| campaign.members(Some(id)));
            selected.set(selected.ids().into_iter().filter(|id| !members.contains(id)).collect());
        }
    };
    let label = words(move || if is_waiting() { text!("В бой", "Bring in") } else { text!("В запас", "Stand by") });
    view! { <Button class="quiet" test_id="in-fight" label on_press=flip /> }
}
