//! What is done for the whole table: each button opens a sheet.

use leptos::prelude::*;

use super::AddForm;
use super::concerns::SaveSheet;
use super::desk::Desk;
use super::effects::EffectSheet;
use super::order::OrderForm;
use super::prepare::PrepareSheet;
use super::remedy_form::RemedySheet;
use super::rest::RestForm;
use super::share::ShareForm;
use super::volley::VolleySheet;
use crate::tracker::{Action, Creature};
use crate::ui::kit::*;
use crate::ui::shared::{LEVEL_UP, LevelUp, Levelled};

#[component]
pub fn Tools() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let sheets = desk.sheets;
    let anyone = move |test: fn(&Creature) -> bool| desk.saved.campaign(|now| now.creatures.iter().any(test));
    view! {
        <div class="tools">
            <Button
                test_id="open-add"
                label=t!("Добавить", "Add")
                icon=icon::PLUS
                on_press=move || desk.open_for_typing(sheets.add)
            />
            <Show when=move || desk.is_fighting.get()>
                <Button
                    test_id="order"
                    label=t!("Инициатива", "Initiative")
                    icon=icon::LIST
                    on_press=move || desk.open_for_typing(sheets.order)
                />
            </Show>
            // Someone alone has it beside the hit dice.
            <Show when=move || anyone(Creature::is_character) && !desk.is_alone()>
                <RestButton />
            </Show>
            <Show when=move || anyone(|creature| creature.build().is_some())>
                <Button
                    test_id="level-up"
                    label=t!("Уровень", "Level up")
                    icon=icon::UP
                    on_press=move || sheets.level_up.open()
                />
            </Show>
            <Button
                test_id="share-table"
                label=t!("Поделиться", "Share")
                icon=icon::SHARE
                on_press=move || sheets.share.open()
            />
        </div>
    }
}

#[component]
pub fn RestButton() -> impl IntoView {
    let rest = expect_context::<Desk>().sheets.rest;
    view! { <Button test_id="rest" label=t!("Отдых", "Rest") icon=icon::MOON on_press=move || rest.open() /> }
}

#[component]
pub fn ToolSheets() -> impl IntoView {
    let Desk { saved, sheets, .. } = expect_context();
    let characters = move || {
        saved.campaign(|campaign| {
            campaign.travellers().into_iter().filter_map(|id| Some((id, campaign.creature(id)?.character()?))).collect()
        })
    };
    let take_levels = move |levelled: Vec<Levelled>| {
        saved.act(Action::LevelUp(levelled.into_iter().map(|one| (one.id, one.character)).collect()));
    };
    view! {
        <Sheet handle=sheets.add title=t!("Добавить на стол", "Add to the table")>
            <AddForm />
        </Sheet>
        <Sheet handle=sheets.order title=t!("Инициатива", "Initiative")>
            <OrderForm sheet=sheets.order />
        </Sheet>
        <Sheet handle=sheets.rest title=t!("Отдых", "Rest")>
            <RestForm sheet=sheets.rest />
        </Sheet>
        <Sheet handle=sheets.level_up title=fixed(LEVEL_UP)>
            <LevelUp characters on_take=take_levels />
        </Sheet>
        <Sheet handle=sheets.share title=t!("Поделиться выбранными", "Share the selection")>
            <ShareForm />
        </Sheet>
        <RemedySheet />
        <EffectSheet />
        <SaveSheet />
        <VolleySheet />
        <PrepareSheet />
    }
}
