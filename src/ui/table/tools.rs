//! What is done for the whole table: each button opens a sheet.

use leptos::prelude::*;

use super::order::OrderForm;
use super::rest::RestForm;
use super::share::ShareForm;
use super::turn::TurnBar;
use super::{AddForm, TableInputs};
use crate::browser::screen;
use crate::tracker::{Creature, Tracker};
use crate::ui::context::{Saved, Selected};
use crate::ui::hp::{LevelUpSheet, Levelled};
use crate::ui::kit::*;

#[component]
pub fn Tools(inputs: TableInputs) -> impl IntoView {
    let (saved, selected) = (expect_context::<Saved>(), expect_context::<Selected>());
    let anyone = move |test: fn(&Creature) -> bool| {
        derive(move || saved.with(|tracker| tracker.present().into_iter().any(test)))
    };
    let characters = derive(move || {
        let mut all = saved.with(Tracker::characters);
        all.retain(|(id, _)| selected.now.read().has(*id));
        all
    });
    let take_levels = Callback::new(move |levelled: Vec<Levelled>| {
        let characters: Vec<_> = levelled.into_iter().map(|one| (one.id, one.character)).collect();
        saved.change(move |tracker| tracker.rebuild(&characters));
    });
    let [add, order, rest, level_up, share] = [(); 5].map(|()| SheetHandle::default());
    let for_characters = move |sheet: SheetHandle| {
        press(move || {
            selected.set(saved.with(|tracker| selected.now.read().or_the_party(&tracker.present())));
            sheet.open();
        })
    };
    let for_typing = move |sheet: SheetHandle| {
        press(move || {
            sheet.open();
            screen::focus_soon("dialog[open] input".to_owned());
        })
    };
    view! {
        <div class="tools">
            <Button test_id="open-add" label=t!("Добавить", "Add") icon=icon::PLUS on_press=for_typing(add) />
            <When is=derive(move || saved.with(|tracker| tracker.present().len() > 1))>
                <Button
                    test_id="order"
                    label=t!("Очередь", "Turns")
                    icon=icon::LIST
                    on_press=for_typing(order)
                />
            </When>
            <When is=anyone(Creature::is_character)>
                <Button test_id="rest" label=t!("Отдых", "Rest") icon=icon::MOON on_press=for_characters(rest) />
            </When>
            <When is=anyone(|creature| creature.stats.character.is_some())>
                <Button
                    test_id="level-up"
                    label=t!("Уровень", "Level up")
                    icon=icon::UP
                    on_press=for_characters(level_up)
                />
            </When>
            <Button
                test_id="share-table"
                label=t!("Поделиться", "Share")
                icon=icon::SHARE
                on_press=share.opener()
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
        <LevelUpSheet handle=level_up characters on_take=take_levels />
        <Sheet handle=share title=t!("Поделиться выбранными", "Share the selection")>
            <ShareForm inputs />
        </Sheet>
    }
}
