//! What is done with the selected characters as characters: a new level, or a look in the calculator.

use leptos::prelude::*;

use crate::form::HpForm;
use crate::link::Page;
use crate::rules::Character;
use crate::text::Phrase;
use crate::tracker::Tracker;
use crate::ui::context::{Route, Saved, Selected};
use crate::ui::hp::{Calculator, LevelUpSheet};
use crate::ui::kit::*;

#[component]
pub fn PartyActions(calculator: Calculator) -> impl IntoView {
    let (saved, selected, route) = (expect_context::<Saved>(), expect_context::<Selected>(), expect_context::<Route>());
    let has_any = derive(move || {
        saved
            .with(|tracker| selected.ids().iter().any(|id| tracker.creature(*id).is_some_and(|one| one.is_character())))
    });
    let characters = derive(move || {
        saved.with(Tracker::characters).into_iter().filter(|(id, _)| selected.now.read().has(*id)).collect::<Vec<_>>()
    });
    let take_levels = Callback::new(move |levelled: Vec<(i32, Character, Phrase)>| {
        let characters: Vec<_> = levelled.into_iter().map(|(id, character, _)| (id, character)).collect();
        saved.change(move |tracker| tracker.rebuild(&characters));
    });
    let open = press(move || {
        if let Some((id, character)) = characters.get().pop() {
            calculator.open(HpForm::of(&character, Some(id)));
            route.go_to(Page::Hp);
        }
    });
    let level_up = SheetHandle::default();
    view! {
        <When is=has_any>
            <div class="keys">
                <Button
                    test_id="level-up"
                    label=t!("Новый уровень", "Level up")
                    icon=icon::UP
                    on_press=level_up.opener()
                />
                <When is=derive(move || !route.is_embed.get())>
                    <Button
                        test_id="to-calculator"
                        label=t!("В калькулятор", "To the calculator")
                        icon=icon::HEART
                        on_press=open
                    />
                </When>
            </div>
        </When>
        <LevelUpSheet handle=level_up characters on_take=take_levels />
    }
}
