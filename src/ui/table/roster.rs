//! Who is there: by group, or in the order of their turns.

use leptos::prelude::*;

use super::Pad;
use super::folded::Folded;
use super::row::{Row, RowSignals};
use crate::text::Phrase;
use crate::tracker::{Action, Campaign, CreatureId, GroupId};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Roster(pad: Pad, folded: Folded) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let signals = RowSignals::new(pad);
    let is_ordered = memo(move || saved.campaign(|campaign| campaign.fight.is_some()));
    let party =
        memo(move || Vec::from_iter(saved.campaign(|campaign| (!campaign.members(None).is_empty()).then_some(None))));
    let groups = memo(move || saved.campaign(|campaign| campaign.groups.iter().map(|group| Some(group.id)).collect()));
    let sections = move |ids: Memo<Vec<Option<GroupId>>>| {
        view! {
            <div>
                <Each each=move || ids.get() key=|id| *id let:id>
                    <Section id signals is_ordered folded />
                </Each>
            </div>
        }
    };
    let order = memo(move || if is_ordered.get() { saved.campaign(Campaign::order) } else { Vec::new() });
    // A newcomer is selected alone, and must be in sight.
    effect(move || {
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
            <Each each=move || ids.get() key=|id| *id let:id>
                <Row id signals />
            </Each>
        </ul>
    }
}

/// A group's header, and those of its rows that are not in the turn order. With no id, it is the party.
#[component]
fn Section(id: Option<GroupId>, signals: RowSignals, is_ordered: Memo<bool>, folded: Folded) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let group = move || saved.campaign(|campaign| campaign.group(id?).cloned());
    let members = memo(move || saved.campaign(|campaign| campaign.members(id)));
    let is_waiting = derive(move || group().is_some_and(|group| group.is_waiting));
    let is_folded = derive(move || id.is_some_and(|id| folded.has(id)));
    let is_in_order = move || is_ordered.get() && !is_waiting.get();
    let ids = memo(move || if is_folded.get() || is_in_order() { Vec::new() } else { members.get() });
    let title = words(move || group().map_or(phrase!("Отряд", "The party"), |group| group.title()));
    let has_fallen = derive(move || id.is_some_and(|id| saved.campaign(|campaign| !campaign.fallen(id).is_empty())));
    let count = words(move || Phrase::of(&members.read().len()));
    let fold = move |_| id.into_iter().for_each(|id| folded.set(id, !is_folded.get()));
    let clear = press(move || _ = id.map(|id| saved.act(Action::ClearFallen(id))));
    let flip = press(move || {
        let (Some(id), is_waiting) = (id, !is_waiting.get()) else { return };
        saved.act(Action::SetWaiting(id, is_waiting));
        folded.set(id, is_waiting);
        // A hit must not land on someone who is out of sight.
        if is_waiting {
            selected.set(selected.ids().into_iter().filter(|id| !members.read().contains(id)).collect());
        }
    });
    view! {
        <section>
            <div class="group">
                <Switch
                    name=t!("Выбрать всех: {0}", "Select all: {0}", title.get())
                    test_id="select-group"
                    is_on=derive(move || selected.now.with(|now| members.read().iter().all(|id| now.has(*id))))
                    on_flip=press(move || selected.toggle_all(&members.read()))
                />
                <When is=derive(move || group().is_none() || is_in_order())>
                    <h2>
                        <bdi>{title}</bdi>
                        <small>{count}</small>
                    </h2>
                </When>
                <When is=derive(move || group().is_some() && !is_in_order())>
                    <button class="title" aria-expanded=derive(move || (!is_folded.get()).to_string()) on:click=fold>
                        <bdi>{title}</bdi>
                        <small>{count}</small>
                        <Icon shape=icon::CHEVRON />
                    </button>
                </When>
                <When is=derive(move || group().is_some())>
                    <When is=has_fallen>
                        <Button
                            class="quiet"
                            test_id="clear-fallen"
                            label=t!("Убрать павших", "Clear the fallen")
                            on_press=clear
                        />
                    </When>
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
                </When>
            </div>
            <Rows ids signals />
        </section>
    }
}
