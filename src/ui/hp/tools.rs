//! The buttons under the answer, which act on the character as a whole.

use leptos::prelude::*;

use super::identity::{EarlyIdentity, Room};
use super::saving::{AwaitedSaver, SaveButton, SaveTarget};
use crate::form::CharacterForm;
use crate::ui::context::{Calculator, Part, Parts, Route, Slot, Stage};
use crate::ui::kit::*;
use crate::ui::shared::{Awaited, CopyLink, LEVEL_UP, Late, LevelUp, Levelled};

#[component]
pub fn Tools(calculator: Calculator) -> impl IntoView {
    let (route, parts) = (expect_context::<Route>(), expect_context::<Parts>());
    let (list, level_up) = (SheetHandle::new(), SheetHandle::new());
    let is_whole = move || !route.is_embed.get();
    // A Save that waits is about to turn the page, which would close a sheet under the player's finger.
    let is_leaving = move || calculator.is_saving() && parts.stage(Part::Table) != Stage::Failed;
    let characters = t!("Персонажи", "Characters");
    provide_context(SaveTarget::default());
    provide_context(Room::for_form_of(calculator));
    view! {
        <div class="character">
            <Show when=is_whole>
                <Late at=Slot::Identity fallback=EarlyIdentity />
            </Show>
            <div class="tools" class:leaving=is_leaving>
                <Show when=is_whole>
                    <Button test_id="characters" label=characters icon=icon::LIST on_press=move || list.open() />
                </Show>
                <Button
                    test_id="level-up"
                    label=fixed(LEVEL_UP)
                    icon=icon::UP
                    disabled=move || calculator.draft.is_unread()
                    on_press=move || level_up.open()
                />
                <Show when=is_whole fallback=|| view! { <CopyLink /> }>
                    <SaveButton />
                </Show>
            </div>
            <Late at=Slot::Saver fallback=AwaitedSaver />
            <Sheet handle=list title=characters>
                <Late at=Slot::Characters fallback=|| view! { <Awaited parts=&[Part::Table] /> } />
            </Sheet>
            <Sheet handle=level_up title=fixed(LEVEL_UP)>
                <Late at=Slot::LevelUp fallback=|| view! { <Awaited parts=&[Part::Calculator] /> } />
            </Sheet>
        </div>
    }
}

#[component]
pub fn LevelUpDraft() -> impl IntoView {
    let calculator = expect_context::<Calculator>();
    let characters = move || Vec::from_iter(calculator.draft.character.get().map(|one| (Default::default(), one)));
    let take_level = move |mut levelled: Vec<Levelled>| {
        if let Some(Levelled { character, words, .. }) = levelled.pop() {
            calculator.change(|form| {
                form.character = CharacterForm::of(&character);
                words
            });
        }
    };
    view! { <LevelUp characters on_take=take_level /> }
}
