//! Renaming, copying and removing.

use leptos::prelude::*;

use super::Chosen;
use crate::form::read_name;
use crate::link::Panel;
use crate::text::Phrase;
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;

#[component]
pub fn CreaturePanel(chosen: Chosen) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let name = Input::new(RwSignal::default(), read_name);
    let new_name = move || name.value().filter(|name| !name.is_empty());
    let rename = press(move || {
        if let Some(new_name) = new_name() {
            selected.act_on_chosen(move |creature, _| creature.rename(&new_name));
            name.clear();
        }
    });
    let remove_label = words(move || match selected.ids().len() {
        count @ 2.. => phrase!("Убрать выбранных ({0})", "Remove the {0} selected", count),
        _ => phrase!("Убрать", "Remove"),
    });
    let remove = press(move || {
        let ids = selected.ids();
        saved.change(move |tracker| tracker.remove(&ids));
    });
    view! {
        <Fold panel=Panel::Creature title=t!("Имя, копия, удаление", "Rename, duplicate, remove")>
            <div class="stack tight">
                <OnEnter class="row" action=rename>
                    <TextField
                        label=t!("Новое имя", "New name")
                        placeholder=words_of(chosen, |creature| Phrase::of(&creature.name))
                        binding=name.binding("rename")
                    />
                    <Button
                        label=t!("Сменить", "Rename")
                        disabled=derive(move || new_name().is_none())
                        on_press=rename
                    />
                </OnEnter>
                <Alert text=name.error() />
                <div class="keys">
                    <Button
                        label=t!("Сделать копию", "Duplicate")
                        on_press=press(move || _ = selected.bring(chosen.get().into_iter().collect()))
                    />
                    <Button label=remove_label on_press=remove />
                </div>

            </div>
        </Fold>
    }
}
