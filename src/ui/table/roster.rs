//! Who is there: by group, or in the order of their turns.

use leptos::prelude::*;

use super::folded::Folded;
use super::row::{Row, RowSignals};
use crate::text::Phrase;
use crate::tracker::{Action, Campaign, CreatureId, GroupId};
use crate::ui::context::{Pad, Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Roster(pad: Pad, folded: Folded) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let signals = RowSignals::new(pad);
    let is_ordered = Memo::new(move |_| saved.campaign(|campaign| campaign.fight.is_some()));
    let party = Memo::new(move |_| {
        Vec::from_iter(saved.campaign(|campaign| (!campaign.members(None).is_empty()).then_some(None)))
    });
    let groups =
        Memo::new(move |_| saved.campaign(|campaign| campaign.groups.iter().map(|group| Some(group.id)).collect()));
    let sections = move |ids: Memo<Vec<Option<GroupId>>>| {
        view! {
            <div>
                <For each=move || ids.get() key=|id| *id let:id>
                    <Section id signals is_ordered folded />
                </For>
            </div>
        }
    };
    let order = Memo::new(move |_| if is_ordered.get() { saved.campaign(Campaign::order) } else { Vec::new() });
    // A newcomer is selected alone, and must be in sight.
    Effect::new(move || {
        if let [id] = selected.ids()[..]
            && let Some(group) = untrack(|| saved.campaign(|campaign| campaign.creature(id)?.place.group))
            && untrack(|| folded.has(group))
        {
            folded.set(group, false);
        }
    });
    view! {
        <div class="roster">
            <Rows ids=order signals />
            {sections(party)}
            {sections(groups)}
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

/// A group's header, and those of its rows that are not in the turn order. With no id, it is the party.
#[component]
fn Section(id: Option<GroupId>, signals: RowSignals, is_ordered: Memo<bool>, folded: Folded) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let group = move || saved.campaign(|campaign| campaign.group(id?).cloned());
    let members = Memo::new(move |_| saved.campaign(|campaign| campaign.members(id)));
    let is_waiting = Signal::derive(move || group().is_some_and(|group| group.is_waiting));
    let is_folded = move || id.is_some_and(|id| folded.has(id));
    let is_in_order = move || is_ordered.get() && !is_waiting.get();
    let ids = Memo::new(move |_| if is_folded() || is_in_order() { Vec::new() } else { members.get() });
    let title = words(move || group().map_or(phrase!("Отряд", "The party"), |group| group.title()));
    let has_fallen = move || id.is_some_and(|id| saved.campaign(|campaign| !campaign.fallen(id).is_empty()));
    let count = words(move || Phrase::of(&members.read().len()));
    let fold = move |_| {
        if let Some(id) = id {
            folded.set(id, !is_folded());
        }
    };
    let clear = move || _ = id.map(|id| saved.act(Action::ClearFallen(id)));
    let flip = move || {
        let (Some(id), is_waiting) = (id, !is_waiting.get()) else { return };
        saved.act(Action::SetWaiting(id, is_waiting));
        folded.set(id, is_waiting);
        // A hit must not land on someone who is out of sight.
        if is_waiting {
            selected.set(selected.ids().into_iter().filter(|id| !members.read().contains(id)).collect());
        }
    };
    view! {
        <section>
            <div class="group">
                <Switch
                    name=t!("Выбрать всех: {0}", "Select all: {0}", title.get())
                    test_id="select-group"
                    is_on=move || selected.now.with(|now| members.read().iter().all(|id| now.has(*id)))
                    on_flip=move || selected.toggle_all(&members.read())
                />
                <Show when=move || group().is_none() || is_in_order()>
                    <h2>
                        <bdi>{title}</bdi>
                        <small>{count}</small>
                    </h2>
                </Show>
                <Show when=move || group().is_some() && !is_in_order()>
                    <button class="title" aria-expanded=move || (!is_folded()).to_string() on:click=fold>
                        <bdi>{title}</bdi>
                        <small>{count}</small>
                        <Icon shape=icon::CHEVRON />
                    </button>
                </Show>
                <Show when=move || group().is_some()>
                    <Show when=has_fallen>
                        <Button
                            class="quiet"
                            test_id="clear-fallen"
                            label=t!("Убрать павших", "Clear the fallen")
                            on_press=clear
                        />
                    </Show>
                    <Button
                        class="quiet"
                        test_id="in-fight"
                        label=words(move || {
                            if is_waiting.get() {
                                text!("В бой", "Bring in")
                            } else {
                                text!("В запас", "Stand by")
                            }
                        })
                        on_press=flip
                    />
                </Show>
            </div>
            <Rows ids signals />
        </section>
    }
}
