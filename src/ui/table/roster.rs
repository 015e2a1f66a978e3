//! Who is there: by group, or in the order of their turns.

use leptos::prelude::*;

use super::Pad;
use super::row::{Row, RowSignals};
use crate::text::Phrase;
use crate::tracker::Tracker;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn Roster(pad: Pad) -> impl IntoView {
    let saved = expect_context::<Saved>();
    let signals = RowSignals::new(pad);
    let is_ordered = memo(move || saved.with(|tracker| tracker.table().fight.is_some()));
    let party = memo(move || {
        saved.with(|tracker| {
            tracker.members(tracker.current).iter().take(1).map(|_| tracker.current).collect::<Vec<_>>()
        })
    });
    let groups =
        memo(move || saved.with(|tracker| tracker.table().groups.iter().map(|group| group.id).collect::<Vec<_>>()));
    let order = memo(move || if is_ordered.get() { saved.with(Tracker::order) } else { Vec::new() });
    let sections = move |ids: Memo<Vec<i32>>| {
        view! {
            <div>
                <Each each=move || ids.get() key=|id| *id let:id>
                    <Section id signals is_ordered />
                </Each>
            </div>
        }
    };
    view! {
        <div class="roster">
            <Rows ids=order signals />
            {sections(party)}
            {sections(groups)}
        </div>
    }
}

#[component]
fn Rows(ids: Memo<Vec<i32>>, signals: RowSignals) -> impl IntoView {
    view! {
        <ul>
            <Each each=move || ids.get() key=|id| *id let:id>
                <Row id signals />
            </Each>
        </ul>
    }
}

/// A group's header, and those of its rows that are not in the turn order.
#[component]
fn Section(id: i32, signals: RowSignals, is_ordered: Memo<bool>) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    // `None` for the party, which is not a stored group.
    let group = move || saved.with(|tracker| tracker.table().group(id).cloned());
    let members = memo(move || saved.with(|tracker| tracker.members(id)));
    let is_waiting = derive(move || group().is_some_and(|group| group.is_waiting));
    let is_folded = derive(move || group().is_some_and(|group| group.is_folded));
    let is_in_order = move || is_ordered.get() && !is_waiting.get();
    let ids = memo(move || if is_folded.get() || is_in_order() { Vec::new() } else { members.get() });
    let title = words(move || group().map_or(phrase!("Отряд", "The party"), |group| group.title()));
    let fallen = move || saved.with(|tracker| tracker.fallen(id));
    let count = words(move || Phrase::of(&members.read().len()));
    let fold = move |_| {
        let is_folded = !is_folded.get();
        saved.change(move |tracker| tracker.fold(id, is_folded));
    };
    let clear = press(move || {
        let ids = fallen();
        saved.change(move |tracker| tracker.remove(&ids));
    });
    let flip = press(move || {
        let is_waiting = !is_waiting.get();
        saved.change(move |tracker| tracker.set_waiting(id, is_waiting));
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
                    <When is=derive(move || !fallen().is_empty())>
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
