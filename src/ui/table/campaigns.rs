//! Several tables, one for each campaign.

use leptos::prelude::*;

use crate::form::read_name;
use crate::link::Panel;
use crate::text::Phrase;
use crate::tracker::Tracker;
use crate::ui::context::{Saved, Undo};
use crate::ui::kit::*;

fn has_several(saved: Saved) -> Signal<bool> {
    derive(move || saved.with(|tracker| tracker.tables.len() > 1))
}

#[component]
pub fn Switcher() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let choices = derive(move || {
        saved.with(|tracker| {
            tracker.tables.iter().map(|table| Choice::new(&table.id.to_string(), &table.title())).collect()
        })
    });
    let switch =
        move |id: String| id.parse().into_iter().for_each(|id| saved.change(move |tracker| tracker.show_table(id)));
    let binding = Binding::new(derive(move || saved.with(|tracker| tracker.current.to_string())), typing(switch))
        .test_id("table");
    view! {
        <When is=has_several(saved)>
            <Select class="switcher" label=t!("Кампания", "Campaign") choices binding />
        </When>
    }
}

#[component]
pub fn Campaigns() -> impl IntoView {
    let (saved, undo, messages) = (expect_context::<Saved>(), expect_context::<Undo>(), expect_context::<Messages>());
    let name = Input::new(RwSignal::default(), read_name);
    let typed = move || name.value().filter(|name| !name.is_empty());
    let with_name = move |action: fn(&mut Tracker, &str) -> Result<(), Phrase>| {
        press(move || match typed().map(|typed| saved.change(move |tracker| action(tracker, &typed))) {
            Some(Ok(())) => {
                name.clear();
                undo.offer();
            }
            Some(Err(error)) => messages.tell(error),
            None => {}
        })
    };
    let (add, disabled) = (with_name(Tracker::add_table), derive(move || typed().is_none()));
    let remove = press(move || {
        saved.change(Tracker::remove_table);
        undo.offer();
    });
    view! {
        <Fold panel=Panel::Tables title=t!("Кампании", "Campaigns")>
            <OnEnter class="stack tight" action=add>
                <Hint text=t!(
                    "У каждой кампании свой стол: отряд и монстры.", "Each campaign has its own table, with its party and monsters."
                ) />
                <TextField
                    label=t!("Название кампании", "A campaign’s name")
                    binding=name.binding("table-name")
                />
                <Alert text=name.error() />
                <div class="keys">
                    <Button
                        test_id="add-table"
                        label=t!("Создать новую", "Start a new one")
                        disabled
                        on_press=add
                    />
                    <Button
                        label=t!("Переименовать эту", "Rename this one")
                        disabled
                        on_press=with_name(|tracker, name| {
                            tracker.rename_table(name);
                            Ok(())
                        })
                    />
                    <When is=has_several(saved)>
                        <Button
                            label=t!("Удалить эту кампанию", "Remove this campaign")
                            on_press=remove
                        />
                    </When>
                </div>
            </OnEnter>
        </Fold>
    }
}
