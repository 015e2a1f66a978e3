use leptos::prelude::*;

use super::DiceTray;
use super::roll::{Faces, RollBar};
use crate::browser::entropy;
use crate::export::Brief;
use crate::link::Page;
use crate::ui::kit::*;
use crate::ui::shared::{Mini, answer_asks};

/// A formula to roll.
#[component]
pub fn MiniDice(tray: DiceTray) -> impl IntoView {
    let last = Memo::new(move |_| tray.roll_on_show());
    answer_asks(Page::Dice, move || {
        let (formula, times) = tray.to_roll().ok_or_else(|| tray.error().unwrap_or_default())?;
        Brief::of_roll(&formula, times, &mut entropy::roller())
    });
    view! {
        <Mini error=words(move || tray.error())>
            <RollBar tray last title=move || tray.formula.get().map(|own| own.text().to_owned()).unwrap_or_default() />
            <div class="rest" tabindex="0">
                <Faces last />
            </div>
        </Mini>
    }
}
