//! What is done for the whole table: each button opens a sheet.

use leptos::prelude::*;

use super::AddForm;
use super::order::OrderForm;
use super::rest::RestForm;
use super::share::ShareForm;
use super::turn::TurnBar;
use crate::browser::screen;
use crate::tracker::{Action, Creature};
use crate::ui::context::{Saved, Selected};
use crate::ui::kit::*;
use crate::ui::shared::{LEVEL_UP, LevelUp, Levelled};

#[component]
pub fn Tools() -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let anyone = move |test: fn(&Creature) -> bool| {
        Signal::derive(move || saved.campaign(|campaign| campaign.creatures.iter().any(test)))
    };
    let characters = move || {
        saved.campaign(|campaign| {
            let chosen = campaign.creatures.iter().filter(|one| selected.now.read().has(one.id));
            chosen.filter_map(|one| Some((one.id, one.character()?))).collect()
        })
    };
    let take_levels = move |levelled: Vec<Levelled>| {
        saved.act(Action::LevelUp(levelled.into_iter().map(|one| (one.id, one.character)).collect()));
    };
    let [add, order, rest, level_up, share] = [(); 5].map(|()| SheetHandle::new());
    let for_characters = move |sheet: SheetHandle| {
        move || {
            selected.set(saved.campaign(|campaign| selected.now.read().or_the_party(campaign)));
            sheet.open();
        }
    };
    let for_typing = move |sheet: SheetHandle| {
        move || {
            sheet.open();
            screen::focus_soon("dialog[open] input".to_owned());
        }
    };
    view! {
        <div class="tools">
            <Button test_id="open-add" label=t!("Добавить", "Add") icon=icon::PLUS on_press=for_typing(add) />
            <Show when=move || saved.campaign(|campaign| campaign.creatures.len() > 1)>
                <Button
                    test_id="order"
                    label=t!("Очередь", "Turns")
                    icon=icon::LIST
                    on_press=for_typing(order)
                />
            </Show>
            <Show when=move || anyone(Creature::is_character).get()>
                <Button test_id="rest" label=t!("Отдых", "Rest") icon=icon::MOON on_press=for_characters(rest) />
            </Show>
            <Show when=move || anyone(|creature| creature.build().is_some()).get()>
                <Button
                    test_id="level-up"
                    label=t!("Уровень", "Level up")
                    icon=icon::UP
                    on_press=for_characters(level_up)
                />
            </Show>
            <Button
                test_id="share-table"
                label=t!("Поделиться", "Share")
                icon=icon::SHARE
                on_press=move || share.open()
            />
        </div>
        <TurnBar />
        <Sheet handle=add title=t!("Добавить на стол", "Add to the table")>
            <AddForm />
        </Sheet>
        <Sheet handle=order title=t!("Очередь ходов", "Turn order")>
            <OrderForm sheet=order />
        </Sheet>
        <Sheet handle=rest title=t!("Отдых", "Rest")>
            <RestForm sheet=rest />
        </Sheet>
        <Sheet handle=level_up title=fixed(LEVEL_UP)>
            <LevelUp characters on_take=take_levels />
        </Sheet>
        <Sheet handle=share title=t!("Поделиться выбранными", "Share the selection")>
            <ShareForm />
        </Sheet>
    }
}
