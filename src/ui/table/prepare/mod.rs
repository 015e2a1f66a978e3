//! A group in one place: who is in it, and how hard it is.

mod gaps;
mod kinds;
mod verdict;

use leptos::prelude::*;

use super::desk::Desk;
use crate::encounter::Encounter;
use crate::form::read_name;
use crate::library::Command;
use crate::text::Phrase;
use crate::tracker::{Action, Group, GroupId};
use crate::ui::context::Preparing;
use crate::ui::kit::*;
use kinds::{Kinds, Search};
use verdict::{Odds, Scale};

/// Opens a group, and says the book's verdict in a word.
#[component]
pub fn OutlookButton(id: GroupId) -> impl IntoView {
    let (saved, preparing) = (expect_context::<Desk>().saved, expect_context::<Preparing>());
    let word =
        Memo::new(move |_| saved.campaign(|campaign| Encounter::of(campaign, id).weight().map(|own| own.word())));
    view! {
        <Button
            class="quiet"
            test_id="outlook"
            label=words(move || word.get().unwrap_or(phrase!("Оценить", "Outlook")))
            attr:title=t!("Состав и сложность боя", "Who is in it, and how hard it is")
            on_press=move || preparing.open(Some(id))
        />
    }
}

#[component]
pub fn PrepareSheet() -> impl IntoView {
    let preparing = expect_context::<Preparing>();
    let id = Memo::new(move |_| preparing.group.get().map(|group| group.id));
    let title =
        words(move || preparing.group.get().map_or(phrase!("Новый бой", "A new fight"), |group| group.title()));
    view! {
        <Sheet handle=preparing.sheet title>
            <Scale id />
            <Kinds id />
            <Search />
            <Show when=move || id.get().is_some()>
                <Odds id />
            </Show>
            <Name />
            <Show when=move || id.get().is_some()>
                <GroupTools />
            </Show>
        </Sheet>
    }
}

/// It is kept when the field is left, as a name on its way may be another group's.
#[component]
fn Name() -> impl IntoView {
    let (saved, preparing) = (expect_context::<Desk>().saved, expect_context::<Preparing>());
    let (name, refusal) = (Input::new(RwSignal::default(), read_name), RwSignal::new(Phrase::default()));
    Effect::new(move || name.text.set(preparing.group.get().map(|group| group.name).unwrap_or_default()));
    // Closing the sheet leaves the field too, when its signals are already gone.
    let keep = move |event: leptos::ev::Event| {
        let Some(name) = read_name(&event_target_value(&event)).ok().filter(|name| !name.is_empty()) else { return };
        let Some(group) = preparing.group.get() else { return preparing.name.set(name) };
        let renamed = saved.try_run(Command::Act(saved.campaign_id(), Action::RenameGroup(group.id, name)));
        refusal.set(Phrase::of(&renamed.err()));
    };
    view! {
        <TextField
            label=t!("Название группы", "The group’s name")
            placeholder=move || preparing.group.get().map_or_else(|| preparing.new_name(), |group| say(&group.title()))
            binding=name.binding("rename-group")
            on:change=keep
        />
        <Alert text=move || name.error().get() + &say(&refusal.get()) />
    }
}

#[component]
fn GroupTools() -> impl IntoView {
    let (desk, preparing) = (expect_context::<Desk>(), expect_context::<Preparing>());
    let with_group = move |act: fn(Desk, Preparing, Group)| {
        move || _ = preparing.group.get().map(|group| act(desk, preparing, group))
    };
    let copy = with_group(|desk, preparing, group| {
        let like = if group.name.is_empty() { say(&group.title()) } else { group.name };
        let name = desk.saved.campaign(|campaign| campaign.free_group_name(&like));
        preparing.make(Action::CopyGroup(group.id, name.clone()), &name);
    });
    let share = with_group(|desk, _, group| desk.export(desk.saved.campaign(|now| now.members(Some(group.id)))));
    let bring_in = with_group(|desk, preparing, group| {
        preparing.sheet.close();
        desk.saved.act(Action::SetWaiting(group.id, false));
    });
    view! {
        <div class="keys">
            <Button test_id="copy-group" label=t!("Копия", "Copy") icon=icon::COPY on_press=copy />
            <Button
                test_id="reset-group"
                label=t!("Заново", "Reset")
                name=t!("Заново: все снова целы", "Reset: all are as good as new")
                icon=icon::UNDO
                on_press=with_group(|desk, _, group| _ = desk.saved.act(Action::ResetGroup(group.id)))
            />
            <Button test_id="share-group" label=t!("Экспорт", "Export") icon=icon::SHARE on_press=share />
        </div>
        <div class="keys pinned">
            <Button
                test_id="next-group"
                label=t!("Ещё один бой", "Another fight")
                icon=icon::PLUS
                on_press=move || {
                    preparing.open(None);
                    crate::browser::screen::focus_soon("dialog[open] input[type=text]".to_owned());
                }
            />
            <Show when=move || preparing.group.get().is_some_and(|group| group.is_waiting)>
                <Button
                    class="primary"
                    test_id="bring-in"
                    label=t!("В бой", "Bring in")
                    icon=icon::FLAG
                    on_press=bring_in
                />
            </Show>
        </div>
    }
}
