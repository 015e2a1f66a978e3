//! The line at the top: whose table or whose turn it is, Undo, and the way on.

use leptos::prelude::*;

use super::campaigns::Switcher;
use super::desk::Desk;
use crate::text::Phrase;
use crate::ui::kit::*;

#[component]
pub fn Bar() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let has_turns = Memo::new(move |_| desk.is_fighting.get() && !desk.is_alone());
    view! {
        <div class="bar">
            <div class="title">
                <Show when=move || desk.is_alone()>
                    <LoneName />
                </Show>
                <Show when=move || has_turns.get()>
                    <Turn />
                </Show>
                <Show when=move || desk.is_at_leisure()>
                    <Switcher fallback=|| view! { <h2>{t!("Стол", "Table")}</h2> } />
                </Show>
            </div>
            <Button
                class="icon-only"
                test_id="undo"
                icon=icon::UNDO
                name=t!("Отменить", "Undo")
                repeats=true
                disabled=move || !desk.can_undo()
                on_press=move || desk.take_back()
            />
            <Button
                class="icon-only"
                test_id="more"
                icon=icon::MORE
                name=t!("Меню стола", "The table’s menu")
                on_press=move || desk.sheets.more.open()
            />
            <Show when=move || desk.is_at_leisure() && { desk.count.get() > 0 }>
                <Button
                    class="strong"
                    test_id="order"
                    label=t!("Бой", "Fight")
                    icon=icon::FLAG
                    on_press=move || desk.open_for_typing(desk.sheets.order)
                />
            </Show>
            <Show when=move || desk.is_fighting.get()>
                <Button
                    class="strong"
                    test_id="next-turn"
                    label=t!("Дальше", "Next")
                    on_press=move || desk.next_turn()
                />
            </Show>
        </div>
    }
}

#[component]
fn LoneName() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let name = move || desk.of_chosen(|one| one.name.clone());
    let about = words(move || desk.of_chosen(|one| Phrase::of(&one.build().map(|build| build.character.title()))));
    view! {
        <h2 data-testid="creature" data-value=name>
            <bdi>{name}</bdi>
        </h2>
        <small>{about}</small>
    }
}

#[component]
fn Turn() -> impl IntoView {
    let saved = expect_context::<Desk>().saved;
    let round = move || saved.campaign(|campaign| campaign.fight.map(|fight| fight.round));
    let name = move || saved.campaign(|campaign| campaign.whose_turn().map(|one| one.name.clone()));
    view! {
        <p role="status" data-testid="turn" data-value=name data-round=round>
            <small>{t!("Раунд {0}", "Round {0}", round())}</small>
            <bdi>{name}</bdi>
        </p>
    }
}
