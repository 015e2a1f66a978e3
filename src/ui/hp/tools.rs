//! The buttons under the answer, which act on the character as a whole.

use leptos::prelude::*;

use super::Calculator;
use super::characters::CharacterList;
use super::level_up::{LevelUpSheet, Levelled};
use super::saving::{Identity, SaveAsNew, SaveChanges};
use crate::form::CharacterForm;
use crate::ui::context::Route;
use crate::ui::copy_link::CopyLink;
use crate::ui::kit::*;

#[component]
pub fn Tools(calculator: Calculator) -> impl IntoView {
    let (draft, route) = (calculator.draft, expect_context::<Route>());
    let (list, level_up) = (SheetHandle::default(), SheetHandle::default());
    let is_whole = derive(move || !route.is_embed.get());
    let take_level = Callback::new(move |mut levelled: Vec<Levelled>| {
        if let Some(Levelled { character, words, .. }) = levelled.pop() {
            calculator.change(&|form| {
                form.character = CharacterForm::of(&character);
                words.clone()
            });
        }
    });
    view! {
        <div class="character">
            <When is=is_whole>
                <Identity calculator />
            </When>
            <div class="tools">
                <When is=is_whole>
                    <Button
                        test_id="characters"
                        label=t!("Персонажи", "Characters")
                        icon=icon::LIST
                        on_press=list.opener()
                    />
                </When>
                <Button
                    test_id="level-up"
                    label=t!("Новый уровень", "Level up")
                    icon=icon::UP
                    disabled=draft.is_unread()
                    on_press=level_up.opener()
                />
                <When is=derive(move || is_whole.get() && calculator.subject.read().is_none())>
                    <SaveAsNew calculator label=t!("Сохранить на стол", "Save to the table") />

                </When>
                <When is=derive(move || is_whole.get() && calculator.subject.read().is_some())>
                    <SaveChanges calculator />
                </When>
                <When is=route.is_embed.into()>
                    <CopyLink />
                </When>
            </div>
            <Sheet handle=list title=t!("Персонажи", "Characters")>
                <CharacterList calculator list />
            </Sheet>
            <LevelUpSheet
                handle=level_up
                characters=derive(move || {
                    draft.character.get().map(|one| (Default::default(), one)).into_iter().collect()
                })
                on_take=take_level
            />
        </div>
    }
}
