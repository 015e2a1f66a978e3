use leptos::prelude::*;

use crate::link::Panel;
use crate::ui::context::Saved;
use crate::ui::kit::*;

#[component]
pub fn Log() -> impl IntoView {
    let saved = expect_context::<Saved>();
    let entries = move || {
        saved.with(|tracker| {
            let own = tracker.journal.iter().filter(|entry| entry.table == tracker.current);
            own.map(|entry| (entry.id, say(&entry.words))).collect()
        })
    };
    let invitation = text!("Здесь появятся все действия.", "Every action will be listed here.");
    view! {
        <Fold panel=Panel::Log title=t!("Журнал", "Log")>
            <div>
                <Hint text=words(move || saved.with(|tracker| tracker.journal.is_empty()).then_some(invitation)) />
                <ul class="log" tabindex="0">
                    <Each each=entries key=|entry: &(i32, String)| entry.clone() let:entry>
                        <li>{entry.1}</li>
                    </Each>
                </ul>
            </div>
        </Fold>
    }
}
