//! Monsters to choose from, for a group that is being prepared.

use leptos::prelude::*;

use crate::monster::Known;
use crate::ui::kit::*;

const AT_A_TIME: usize = 20;

/// A tap on a row opens it, where there is `open`, and else adds it.
#[component]
pub fn MonsterRows(
    all: Memo<Vec<Known>>,
    #[prop(into)] add: Signal<Option<Callback<Known>>>,
    #[prop(optional, into)] open: Option<Callback<Known>>,
) -> impl IntoView {
    let shown = RwSignal::new(AT_A_TIME);
    Effect::new(move || {
        all.track();
        shown.set_if_changed(AT_A_TIME);
    });
    let row = move |known: &Known| {
        let (name, figures, known) = (say(&known.name), say(&known.figures()), StoredValue::new(known.clone()));
        let run = move |action: Option<Callback<Known>>| _ = action.map(|action| action.run(known.get_value()));
        let shown = name.clone();
        let label = say(&phrase!("Добавить в группу: {0}", "Add to the group: {0}", name));
        view! {
            <li data-testid="found" data-value=name>
                <Button repeats=open.is_none() on_press=move || run(open.or(add.get()))>
                    <span class="entry">
                        <bdi>{shown}</bdi>
                        <small>{figures}</small>
                    </span>
                </Button>
                <Show when=move || add.read().is_some()>
                    <Button
                        class="icon-only quiet"
                        test_id="add-found"
                        icon=icon::PLUS
                        name=label.clone()
                        repeats=true
                        on_press=move || run(add.get())
                    />
                </Show>
            </li>
        }
    };
    let more = move || all.read().len().saturating_sub(shown.get());
    view! {
        <ul class="list">{move || all.read().iter().take(shown.get()).map(row).collect_view()}</ul>
        <Show when=move || { more() > 0 }>
            <Button
                class="quiet"
                label=t!("Показать ещё (осталось {0})", "Show more ({0} left)", more())
                on_press=move || { *shown.write() += 2 * AT_A_TIME }
            />
        </Show>
    }
}
