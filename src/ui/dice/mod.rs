//! The dice roller. The exports other than its page rest on saved data, and fill its slots later.

mod attack;
mod form;
mod kept;
mod mini;
mod notation;
mod odds;
mod roll;
mod tray;
mod tweaks;

pub use attack::TableTargets;
pub use kept::{KeptRolls, RollChips};
pub use mini::MiniDice;
pub use tray::DiceTray;

use leptos::prelude::*;

use super::context::{Route, Slot};
use crate::ui::shared::{CopyLink, Late};
use attack::AttackPanel;
use form::FormulaCard;
use notation::Notation;
use odds::{OddsCard, RivalPanel};
use roll::RollResult;
use tweaks::Tweaks;

#[component]
pub fn DicePage(tray: DiceTray) -> impl IntoView {
    let route = expect_context::<Route>();
    let last = Memo::new(move |_| tray.roll_on_show());
    view! {
        <div class="page dice">
            <FormulaCard tray />
            <div class="result">
                <RollResult tray last />
                <Tweaks tray />
                <div class="folds">
                    <AttackPanel tray />
                </div>
                <OddsCard tray last />
                <div class="actions">
                    <CopyLink class="quiet" />
                </div>
            </div>
            <div class="folds">
                <Show when=move || !route.is_embed.get()>
                    <Late at=Slot::KeptRolls />
                </Show>
                <RivalPanel tray />
                <Notation tray />
            </div>
        </div>
    }
}
