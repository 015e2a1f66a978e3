use leptos::prelude::*;

use crate::link::Panel;
use crate::tracker::{Stamp, log_entry};
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn Log() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let stamps = move || {
        saved.campaign(|campaign| {
            let entries = campaign.journal.iter().filter(|entry| entry.is_logged());
            entries.map(|entry| entry.stamp).collect::<Vec<_>>()
        })
    };
    // An entry never changes, so it is worded once.
    let line = move |stamp: Stamp| {
        let text = untrack(|| {
            saved.campaign(|campaign| {
                Some(log_entry(&campaign.journal.iter().find(|entry| entry.stamp == stamp)?.logged()))
            })
        });
        view! { <li>{words(move || text.clone())}</li> }
    };
    let invitation = text!("Здесь появятся все действия.", "Every action will be listed here.");
    view! {
        <Fold panel=Panel::Log title=t!("Журнал", "Log")>
            <div>
                <Hint text=words(move || stamps().is_empty().then_some(invitation)) />
                <ul class="log" tabindex="0">
                    <For each=stamps key=|stamp: &Stamp| (stamp.id, stamp.order) children=line />
                </ul>
            </div>
        </Fold>
    }
}
